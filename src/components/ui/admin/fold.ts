import down from '@phosphor-icons/core/bold/caret-down-bold.svg?raw';
import right from '@phosphor-icons/core/bold/caret-right-bold.svg?raw';
import { css, html, nothing, type TemplateResult } from 'lit';
import { inEnglish, type Wording } from '../../../language/phrase.ts';
import { icon } from '../icon.ts';

/** Which of a form's folds are open. */
export interface Folds {
  /** Their titles, in English. */
  open: ReadonlySet<string>;
  toggle: (title: string) => void;
}

/** What `fold` needs. */
export const foldStyles = css`
  .fold {
    padding-top: 0.75rem;
    border-top: 1px solid var(--line-soft);
  }
  .fold > .row {
    flex-wrap: wrap;
    gap: 0.25rem 1rem;
  }
  .fold > .row > .button {
    flex: 0 0 min(100%, 17rem);
    justify-content: start;
  }
  .fold > .row > p {
    flex: 1 1 14rem;
  }
`;

/** A row that says how some settings stand, and shows their fields on request. */
export function fold(
  { open, toggle }: Folds,
  title: Wording,
  summary: Wording,
  content: () => unknown,
): TemplateResult {
  const key = inEnglish(title);
  const isOpen = open.has(key);
  return html`
    <div class="fold stack">
      <div class="row">
        <button class="button" data-steady aria-expanded=${isOpen} @click=${() => toggle(key)}>
          ${icon(isOpen ? down : right)}${title}
        </button>
        <p>${summary}</p>
      </div>
      ${isOpen ? content() : nothing}
    </div>
  `;
}
