import warning from '@phosphor-icons/core/bold/warning-bold.svg?raw';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Wording } from '../../language/phrase.ts';
import { icon } from './icon.ts';
import { baseStyles } from './styles.ts';

/**
 * A labelled text field with its hint or its error beneath it.
 *
 * @fires input - `value` has changed.
 * @fires enter - Enter was pressed.
 */
@customElement('uwo-field')
export class UwoField extends LitElement {
  @property() label = '';
  @property() value = '';
  @property() type: 'text' | 'search' | 'password' | 'date' | 'time' = 'text';
  /** `none` keeps the device's own keyboard away, for a field that `uwo-keyboard` types into. */
  @property() keys: 'text' | 'numeric' | 'decimal' | 'none' = 'text';
  @property() hint?: Wording;
  @property() error?: Wording;

  @query('input') input!: HTMLInputElement;

  static override shadowRootOptions = { ...LitElement.shadowRootOptions, delegatesFocus: true };

  static override styles = [
    baseStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        align-content: start;
        gap: 0.2rem;
      }
      label {
        font-weight: 600;
      }
      input {
        width: 100%;
        font-size: var(--field-size, 1em);
        -webkit-user-select: text;
        user-select: text;
      }
      p {
        font-size: 0.9em;
      }
      .row {
        align-items: start;
        gap: 0.3rem;
      }
    `,
  ];

  override render(): TemplateResult {
    return html`
      <label for="input">${this.label}</label>
      <input
        id="input"
        type=${this.type}
        inputmode=${this.keys}
        autocomplete="off"
        spellcheck="false"
        aria-invalid=${this.error ? 'true' : 'false'}
        aria-describedby=${this.error || this.hint ? 'note' : nothing}
        .value=${live(this.value)}
        @input=${() => (this.value = this.input.value)}
        @keydown=${this.onKey}
      />
      ${this.note()}
    `;
  }

  private note(): TemplateResult | typeof nothing {
    if (this.error) {
      return html`<p id="note" class="error row" role="alert">${icon(warning)}${this.error}</p>`;
    }
    return this.hint ? html`<p id="note" class="soft">${this.hint}</p>` : nothing;
  }

  private onKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    // Otherwise the same press would click whatever takes the focus next.
    event.preventDefault();
    this.dispatchEvent(new Event('enter', { bubbles: true }));
  }
}
