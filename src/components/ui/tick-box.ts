import { css, html, type TemplateResult } from 'lit';
import type { Wording } from '../../language/phrase.ts';

/** The styles that `tickBox` needs, beside `baseStyles`. */
export const tickBoxStyles = css`
  .tick span {
    min-width: 0;
    text-align: start;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .tick input {
    flex: none;
    width: 1.25rem;
    height: 1.25rem;
    margin: 0;
  }
`;

/** A check box as large as a button. */
export function tickBox(label: Wording, on: boolean, set: (on: boolean) => void): TemplateResult {
  return html`
    <label class="button tick">
      <input type="checkbox" .checked=${on} @change=${() => set(!on)} />
      <span>${label}</span>
    </label>
  `;
}
