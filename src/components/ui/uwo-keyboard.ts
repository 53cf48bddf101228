import shift from '@phosphor-icons/core/bold/arrow-fat-up-bold.svg?raw';
import backspace from '@phosphor-icons/core/bold/backspace-bold.svg?raw';
import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { msg } from '../../language/say.ts';
import { accentKeysAfter } from './accents.ts';
import { icon } from './icon.ts';
import { baseStyles } from './styles.ts';

const LETTERS = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
const SIGNS = ['1234567890', '&@#+_/()!', '?,:*"=%'];

/**
 * The on-screen keyboard. It types into `target` at the caret, as a real keyboard would, and
 * offers the accents of the letter just typed and of the page's language.
 * Its keys stay out of the tab order, since whoever
 * has a Tab key can type.
 */
@customElement('uwo-keyboard')
export class UwoKeyboard extends LitElement {
  @property({ attribute: false }) target?: HTMLInputElement;

  @state() private showSigns = false;
  /** Set by the shift key for one letter. Otherwise a word starts with a capital. */
  @state() private shifted?: boolean;
  private listening?: AbortController;

  static override styles = [
    baseStyles,
    css`
      .board {
        display: grid;
        gap: 0.25rem;
        font-size: 1.25rem;
      }
      .row {
        justify-content: center;
        gap: 0.25rem;
      }
      .button {
        flex: 0 1 10%;
        padding: 0;
        border-radius: var(--field-radius);
        box-shadow: none;
      }
      .wide {
        flex-basis: 15%;
      }
      .space {
        flex: 1;
      }
      .wide,
      .space {
        font-size: 1rem;
      }
      .accents {
        min-height: 3rem;
      }
      .accents p {
        font-size: 0.9rem;
      }
      /* Ten keys across would be too narrow to hit, so a phone gets the alphabet in sevens. */
      @media (width < 640px) {
        .board {
          grid-template-columns: repeat(7, 1fr);
          gap: 0.1875rem;
        }
        .keys {
          display: contents;
        }
        .keys .button {
          order: var(--order, 200);
        }
        .accents,
        .last {
          grid-column: 1 / -1;
          gap: 0.1875rem;
        }
        .accents {
          /* For a browser that does not know "safe", which would cut off the first keys. */
          justify-content: flex-start;
          justify-content: safe center;
          overflow-x: auto;
        }
        .last {
          order: 300;
        }
      }
    `,
  ];

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('target')) return;
    this.listening?.abort();
    this.listening = new AbortController();
    const { signal } = this.listening;
    for (const type of ['input', 'click', 'keyup']) {
      this.target?.addEventListener(type, () => this.requestUpdate(), { signal });
    }
  }

  override render(): TemplateResult {
    const [top = '', middle = '', bottom = ''] = this.showSigns ? SIGNS : LETTERS;
    return html`
      <div
        class="board"
        role="group"
        aria-label=${msg('On-screen keyboard')}
        data-repeats
        @mousedown=${keepFocusInField}
      >
        <div class="row accents">${this.accentKeys()}</div>
        <div class="row keys">${this.keys(top)}</div>
        <div class="row keys">${this.keys(middle)}</div>
        <div class="row keys">
          <button
            class="button wide"
            tabindex="-1"
            aria-label=${msg('Capital')}
            aria-pressed=${this.capital}
            @click=${() => (this.shifted = !this.capital)}
          >
            ${icon(shift)}
          </button>
          ${this.keys(bottom)}
          <button
            class="button wide"
            tabindex="-1"
            aria-label=${msg('Rub out')}
            @click=${this.rubOut}
          >
            ${icon(backspace)}
          </button>
        </div>
        <div class="row last">
          <button
            class="button wide"
            tabindex="-1"
            @click=${() => (this.showSigns = !this.showSigns)}
          >
            ${this.showSigns ? 'ABC' : '123'}
          </button>
          ${this.keys("'")}
          <button class="button space" tabindex="-1" @click=${() => this.type(' ')}>
            ${msg('Space')}
          </button>
          ${this.keys('-.')}
        </div>
      </div>
    `;
  }

  private get beforeCaret(): string {
    return this.target?.value.slice(0, this.target.selectionStart ?? undefined) ?? '';
  }

  private get capital(): boolean {
    return this.shifted ?? /(^|[\s'.-])$/.test(this.beforeCaret);
  }

  private keys(signs: string): TemplateResult[] {
    return [...signs].map((sign) => {
      const shown = this.capital ? sign.toUpperCase() : sign;
      const order = /[a-z]/.test(sign) ? sign.charCodeAt(0) : 0;
      return html`
        <button
          class="button"
          tabindex="-1"
          .style=${`--order: ${order}`}
          @click=${() => this.type(shown)}
        >
          ${shown}
        </button>
      `;
    });
  }

  private accentKeys(): TemplateResult | TemplateResult[] {
    const accents = accentKeysAfter(this.beforeCaret.slice(-1), ownLetters(), this.capital);
    if (accents.length === 0)
      return html`<p class="soft">${msg('For an accent, type the plain letter first.')}</p>`;
    return accents.map(
      ({ letter, replaces }) =>
        html`<button class="button" @click=${() => this.type(letter, replaces ? 1 : 0)}>
          ${letter}
        </button>`,
    );
  }

  private rubOut(): void {
    const selected = this.target?.selectionStart !== this.target?.selectionEnd;
    this.type('', selected ? 0 : ([...this.beforeCaret].at(-1)?.length ?? 0));
  }

  /** Puts text in place of the selection and of `replacing` characters before it. */
  private type(text: string, replacing = 0): void {
    const { target } = this;
    if (!target) return;
    const end = target.selectionEnd ?? target.value.length;
    target.setRangeText(text, this.beforeCaret.length - replacing, end, 'end');
    target.focus();
    target.dispatchEvent(new InputEvent('input', { bubbles: true, composed: true }));
    this.shifted = undefined;
  }
}

/** The accented letters of the page's language. English has none. */
function ownLetters(): string[] {
  const letters = msg('a to z', {
    id: 'accented-letters',
    desc: 'The accented letters that names in the language often have, in lower case, commonest first. Each gets a key.',
  });
  return letters.match(/(?![a-z])\p{Ll}/gu) ?? [];
}

function keepFocusInField(event: Event): void {
  event.preventDefault();
}
