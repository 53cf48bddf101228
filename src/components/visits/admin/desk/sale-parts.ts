import { html, nothing } from 'lit';
import { phrase } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import type { Sale } from '../../../../league/visits/schemas.ts';
import { $visitRules } from '../../../../storage/visits/index.ts';
import type { Option } from '../../../ui/uwo-choice.ts';

/** What a party's time on a lane is limited by. */
export type Limit = Sale['unit'] | 'none';

/** The choices of what to sell. */
export const LIMITS: Option<Limit>[] = [
  { value: 'none', label: phrase('No limit') },
  { value: 'games', label: phrase('Games') },
  { value: 'minutes', label: phrase('Minutes') },
];

/** Says so if what is being sold has no price of its own. */
export function unpricedNote(limit: Limit): unknown {
  const prices = $visitRules.get().value?.prices;
  const unit = limit === 'games' ? 'game' : 'hour';
  if (!prices || limit === 'none' || prices[unit] !== undefined) return nothing;
  // The usual unit always has a price, so they pay by the other one.
  const note =
    limit === 'games'
      ? msg('No price is set for games, so they pay by the hour.')
      : msg('No price is set for minutes, so they pay by the game.');
  return html`<p class="soft">${note}</p>`;
}
