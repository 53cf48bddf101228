import { html, type TemplateResult } from 'lit';
import { figure } from '../../../language/formats.ts';
import { phrase, type Wording } from '../../../language/phrase.ts';
import type { Standing } from '../../../league/seasons/standings.ts';
import { pointsOf } from '../../../league/seasons/wording.ts';
import type { Press } from '../../ui/buttons.ts';

/** A figure of a team's row in the standings. */
export type Figure = Exclude<keyof Standing, 'team'>;

/** The heading of each. */
export const TITLES: Record<Figure, Wording> = {
  place: phrase('Place'),
  matches: phrase('Matches'),
  won: phrase('Won'),
  lost: phrase('Lost'),
  unearned: phrase('Unearned'),
  scratch: phrase('Scratch'),
  total: phrase('Total pins'),
};

/** A figure as it is written. */
export function written(column: Figure, value: number): string {
  return column === 'scratch' || column === 'total' ? figure(value) : pointsOf(value);
}

/** A run of weeks, as “1–13”. */
export function weekSpan(first: number, last: number): string {
  return first === last ? String(first) : `${first}–${last}`;
}

/** A cell of a `uwo-table` that opens what lies behind it. */
export function opener(shown: unknown, label: string, press: Press): TemplateResult {
  return html`<button class="opens" aria-label=${label} @click=${press}>${shown}</button>`;
}
