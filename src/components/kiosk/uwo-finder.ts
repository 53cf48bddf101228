import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { str } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import { searchable, withEveryWord } from '../../league/problems.ts';
import { textButton } from '../ui/buttons.ts';
import { baseStyles } from '../ui/styles.ts';
import '../ui/uwo-field.ts';
import type { UwoField } from '../ui/uwo-field.ts';
import '../ui/uwo-keyboard.ts';

/** A list this short is taken in at a glance, and needs no search. */
const AT_A_GLANCE = 9;
const MOST_SHOWN = 90;

/** Something to find by its title or its detail. */
export interface Findable {
  key: string;
  title: string;
  detail: string;
}

/**
 * A list of large buttons that the on-screen keyboard narrows down. It fills its box and scrolls.
 *
 * @fires pick - `detail` is the key of the one that was touched.
 */
@customElement('uwo-finder')
export class UwoFinder extends LitElement {
  @property() label = '';
  @property({ attribute: false }) items: Findable[] = [];

  @state() private typed = '';
  @state() private typingInto?: HTMLInputElement;
  @query('uwo-field') private field!: UwoField;

  static override styles = [
    baseStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        gap: 0.375rem;
        min-height: 0;
      }
      .search {
        align-items: end;
      }
      uwo-field {
        flex: 1;
      }
      ul {
        flex: 1;
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(14rem, 100%), 1fr));
        align-content: start;
        gap: 0.5rem;
        min-height: 4.25rem;
        margin: 0 -0.375rem;
        padding: 0.375rem;
        overflow: auto;
        list-style: none;
      }
      li .button {
        display: block;
        width: 100%;
        min-height: 3.5rem;
        border-radius: var(--option-radius);
        line-height: 1.25;
        text-align: left;
      }
      li .clip {
        display: block;
      }
      small {
        font-weight: 400;
      }
      li.soft {
        grid-column: 1 / -1;
        padding: 0.5rem;
        text-align: center;
      }
    `,
  ];

  override render(): TemplateResult {
    const found = this.found();
    const more = found.length - MOST_SHOWN;
    return html`
      ${this.items.length > AT_A_GLANCE ? this.search() : nothing}
      <ul>
        ${found.slice(0, MOST_SHOWN).map(
          ({ key, title, detail }) => html`
            <li>
              <button
                class="button"
                @click=${() => this.dispatchEvent(new CustomEvent('pick', { detail: key }))}
              >
                <span class="clip">${title}</span> <small class="clip">${detail}</small>
              </button>
            </li>
          `,
        )}
        ${more > 0 ? html`<li class="soft">${msg(str`Type a few letters to find the other ${more}.`)}</li>` : nothing}
        ${found.length === 0 ? html`<li class="soft">${msg(str`Nothing matches “${this.typed}”.`)}</li>` : nothing}
      </ul>
      ${this.typingInto ? html`<uwo-keyboard .target=${this.typingInto}></uwo-keyboard>` : nothing}
    `;
  }

  private search(): TemplateResult {
    return html`
      <div class="row search">
        <uwo-field
          label=${this.label}
          keys="none"
          .value=${this.typed}
          @focusin=${() => (this.typingInto = this.field.input)}
          @input=${() => (this.typed = this.field.value)}
        ></uwo-field>
        ${this.typingInto ? textButton(msg('Hide keys'), () => (this.typingInto = undefined)) : nothing}
      </div>
    `;
  }

  private found(): Findable[] {
    if (!this.typed.trim()) return this.items;
    return withEveryWord(this.items, this.typed, ({ title, detail }) =>
      searchable(`${title} ${detail}`),
    );
  }
}
