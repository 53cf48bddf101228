import offline from '@phosphor-icons/core/bold/wifi-slash-bold.svg?raw';
import { css, html, nothing } from 'lit';
import { phrase, str, type Wording } from '../../language/phrase.ts';
import { DAY, minutesBetween } from '../../league/visits/centre-time.ts';
import type { LaneState } from '../../league/visits/lane-state.ts';
import { icon } from '../ui/icon.ts';
import { lengthOfTime } from '../ui/wording.ts';

/** What `staleMark` needs. */
export const staleMarkStyles = css`
  .stale {
    gap: 0.35em;
    padding: 0.05em 0.45em;
    border-radius: 0.3em;
    background: var(--danger);
    color: var(--on-danger);
    font-weight: 600;
  }
  .stale .icon {
    font-size: 1em;
  }
`;

/** What to say of the score of a lane that has gone silent. Nothing, if it has not. */
export function staleNote(
  { stale, heard }: Pick<LaneState, 'stale' | 'heard'>,
  now: number,
): Wording | undefined {
  if (!stale) return undefined;
  if (heard === undefined || now - heard > DAY) return phrase('Old score');
  const age = lengthOfTime(Math.max(1, minutesBetween(heard, now)));
  return phrase(str`Score ${age} old`);
}

/** A note that a score is not live, if there is one. */
export function staleMark(note: Wording | undefined): unknown {
  if (!note) return nothing;
  return html`<p class="stale row">${icon(offline)}<span class="clip">${note}</span></p>`;
}
