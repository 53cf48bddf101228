import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Wording } from '../../../language/phrase.ts';

/** The whole number that was typed, or NaN, which every rule refuses. */
export function numberOf(typed: string): number {
  return /^\s*\d+\s*$/.test(typed) ? Number(typed) : NaN;
}

/** The text of the field that an event came from. */
export function typedIn({ target }: Event): string {
  return (target as HTMLInputElement).value;
}

/** A labelled drop-down list. It needs `deskStyles`. */
export function dropDown<Value>(
  label: Wording,
  options: readonly (readonly [value: Value, text: Wording])[],
  chosen: Value | undefined,
  choose: (value: Value) => void,
): TemplateResult {
  const onChange = ({ target }: Event): void => {
    const option = options[(target as HTMLSelectElement).selectedIndex];
    if (option) choose(option[0]);
  };
  return html`
    <label class="field">
      ${label}
      <select @change=${onChange}>
        ${options.map(([value, text]) => html`<option value=${String(value)} .selected=${live(value === chosen)}>${text}</option>`)}
      </select>
    </label>
  `;
}
