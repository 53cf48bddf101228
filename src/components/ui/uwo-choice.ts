import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import type { Wording } from '../../language/phrase.ts';
import { baseStyles, hiddenRadioStyles } from './styles.ts';

/** One of the things that a `uwo-choice` offers. */
export interface Option<Value> {
  value: Value;
  label: Wording;
  /** A smaller line under the label. */
  detail?: Wording;
  picture?: TemplateResult;
  disabled?: boolean;
}

/**
 * A row of large radio buttons.
 *
 * @fires choose - Another option was chosen. `detail` is its value.
 * @cssprop --option-width - The narrowest that an option gets before the row wraps.
 * @cssprop --option-height - The least height of an option.
 */
@customElement('uwo-choice')
export class UwoChoice<Value = string> extends LitElement {
  @property() label = '';
  /** A few words beside the label, such as about the option chosen. */
  @property() note?: Wording;
  @property({ attribute: false }) options: Option<Value>[] = [];
  @property({ attribute: false }) value?: Value;

  static override styles = [
    baseStyles,
    hiddenRadioStyles,
    css`
      :host {
        display: block;
      }
      fieldset {
        grid-template-columns: repeat(auto-fit, minmax(var(--option-width, 8rem), 1fr));
        gap: 0.5rem;
      }
      legend {
        padding: 0 0 0.3rem;
        font-weight: 600;
      }
      legend span {
        margin-left: 0.5em;
        font-size: 0.9em;
        font-weight: 400;
      }
      .button {
        position: relative;
        min-height: var(--option-height, 3rem);
        padding: 0.375rem 0.625rem;
        border-radius: var(--option-radius);
        text-align: center;
      }
      .button:has(:focus-visible) {
        outline: 0.1875rem solid var(--focus);
        outline-offset: 0.125rem;
      }
      .button:has(:disabled) {
        border-style: dashed;
        box-shadow: none;
      }
      small {
        display: block;
        margin-top: 0.2em;
        font-size: 0.75em;
        font-weight: 400;
      }
    `,
  ];

  override render(): TemplateResult {
    return html`
      <fieldset>
        <legend>
          ${this.label} ${this.note ? html`<span class="soft">${this.note}</span>` : nothing}
        </legend>
        ${this.options.map(
          ({ value, label, detail, picture, disabled }) => html`
            <label class="button">
              <input
                type="radio"
                name="choice"
                .checked=${live(value === this.value)}
                ?disabled=${disabled}
                @change=${() => this.choose(value)}
              />
              ${picture}
              <span>${label} ${detail ? html`<small>${detail}</small>` : nothing}</span>
            </label>
          `,
        )}
      </fieldset>
    `;
  }

  private choose(value: Value): void {
    this.value = value;
    this.dispatchEvent(new CustomEvent('choose', { detail: value }));
  }
}

/** Draws a `uwo-choice`. Unlike the tag, it lets the compiler check the options against `choose`. */
export function choice<Value>(
  label: Wording,
  options: Option<Value>[],
  value: Value | undefined,
  choose: (value: Value) => unknown,
): TemplateResult {
  return html`<uwo-choice
    label=${label}
    .options=${options}
    .value=${live(value)}
    @choose=${({ detail }: CustomEvent<Value>) => choose(detail)}
  ></uwo-choice>`;
}
