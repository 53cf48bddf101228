import backspace from '@phosphor-icons/core/bold/backspace-bold.svg?raw';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { msg } from '../../../language/say.ts';
import { CODE_LENGTH } from '../../../league/centre/screens.ts';
import { icon } from '../../ui/icon.ts';
import { send } from '../../ui/send.ts';
import { baseStyles } from '../../ui/styles.ts';
import { whileConnected } from '../../ui/while-connected.ts';

// Not translated: a key's name in a keyboard event.
const ERASE = 'Backspace';

/**
 * A keypad for the desk's code. A real keyboard works too.
 *
 * @fires code - The last digit was entered. `detail` is the code.
 */
@customElement('uwo-code-pad')
export class UwoCodePad extends LitElement {
  @state() private digits = '';

  static override styles = [
    baseStyles,
    css`
      :host {
        display: grid;
        gap: 0.75rem;
      }
      output {
        display: grid;
        grid-auto-flow: column;
        grid-auto-columns: 1fr;
        gap: 0.375rem;
        font-size: 1.9rem;
      }
      output span {
        display: grid;
        place-items: center;
        height: 3.5rem;
        border: var(--field-border);
        border-radius: var(--field-radius);
        background: var(--surface-sunken);
      }
      output span:nth-child(3) {
        margin-right: 0.25rem;
      }
      output span:nth-child(4) {
        margin-left: 0.25rem;
      }
      .keys {
        display: grid;
        grid-template-columns: repeat(3, 1fr);
        gap: 0.5rem;
        font-size: 1.6rem;
      }
      .button {
        min-height: 4rem;
        border-radius: var(--option-radius);
      }
      .zero {
        grid-column: 2;
      }
    `,
  ];

  constructor() {
    super();
    whileConnected(this, () => {
      const onKey = ({ key }: KeyboardEvent): void => this.press(key);
      addEventListener('keydown', onKey);
      return () => removeEventListener('keydown', onKey);
    });
  }

  override render(): TemplateResult {
    const boxes = Array.from({ length: CODE_LENGTH }, (_, place) => this.digits[place]);
    return html`
      <output class="figures" aria-label=${msg('Code')}>
        ${boxes.map((digit) => html`<span>${digit}</span>`)}
      </output>
      <div class="keys" data-repeats>
        ${[...'1234567890'].map(
          (digit) => html`
            <button class="button ${digit === '0' ? 'zero' : ''}" @click=${() => this.press(digit)}>
              ${digit}
            </button>
          `,
        )}
        <button class="button" aria-label=${msg('Delete')} @click=${() => this.press(ERASE)}>
          ${icon(backspace)}
        </button>
      </div>
    `;
  }

  /** A whole code stays in sight, to be compared with the desk's, until the next digit. */
  private press(key: string): void {
    if (key === ERASE) this.digits = this.digits.slice(0, -1);
    if (!/^\d$/.test(key)) return;
    this.digits = this.digits.length < CODE_LENGTH ? this.digits + key : key;
    if (this.digits.length === CODE_LENGTH) send(this, 'code', this.digits);
  }
}
