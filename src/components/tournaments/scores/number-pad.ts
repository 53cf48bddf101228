import backspace from '@phosphor-icons/core/bold/backspace-bold.svg?raw';
import { css, html, type TemplateResult } from 'lit';
import { msg } from '../../../language/say.ts';
import { textButton } from '../../ui/buttons.ts';
import { icon } from '../../ui/icon.ts';

/** What a key of the pad says. */
export type PadKey = `${number}` | 'erase' | 'next';

/** What `numberPad` needs. */
export const numberPadStyles = css`
  .pad {
    display: grid;
    grid-template: repeat(4, 1fr) / repeat(3, 1fr);
    gap: 0.5rem;
  }
  .pad .button {
    padding: 0;
    border-radius: var(--option-radius);
    font-size: 1.25rem;
  }
  /* A key is as wide as the others, so a long word is set smaller. */
  .pad .worded {
    container-type: inline-size;
  }
  .pad .worded span {
    font-size: min(1em, 150cqw / var(--letters));
  }
  .pad .figures {
    font-size: calc(2rem * var(--figures-scale));
    line-height: 0.7;
  }
`;

/** A large number pad. Touching it leaves the focus in the field that it types into. */
export function numberPad(press: (key: PadKey) => void, hasNext: boolean): TemplateResult {
  const digit = (key: number): unknown => textButton(`${key}`, () => press(`${key}`), 'figures');
  const next = msg('Next');
  const keepFocus = (event: Event): void => event.preventDefault();
  return html`
    <div
      class="pad"
      role="group"
      aria-label=${msg('Number pad')}
      data-repeats
      @mousedown=${keepFocus}
    >
      ${[1, 2, 3, 4, 5, 6, 7, 8, 9].map(digit)}
      <button class="button" aria-label=${msg('Erase')} @click=${() => press('erase')}>
        ${icon(backspace)}
      </button>
      ${digit(0)}
      <button class="button worded" ?disabled=${!hasNext} @click=${() => press('next')}>
        <span .style=${`--letters: ${next.length}`}>${next}</span>
      </button>
    </div>
  `;
}
