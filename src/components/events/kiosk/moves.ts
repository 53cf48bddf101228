import arrow from '@phosphor-icons/core/bold/arrow-fat-lines-right-bold.svg?raw';
import flag from '@phosphor-icons/core/bold/flag-checkered-bold.svg?raw';
import pin from '@phosphor-icons/core/bold/map-pin-bold.svg?raw';
import { css, html, nothing, type TemplateResult } from 'lit';
import { listed } from '../../../language/formats.ts';
import { str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import type { EventTask } from '../../../league/events/destination.ts';
import { entryName, type EventRecords } from '../../../league/events/event.ts';
import { movesAfter, type Move } from '../../../league/events/next-game.ts';
import { icon } from '../../ui/icon.ts';

/** What `moveSigns` needs. */
export const moveStyles = css`
  .move {
    justify-content: center;
    gap: 0.6em;
    padding: 0.4em 0.8em;
    /* Ruled above and below, so that nobody takes it for a button. */
    border-block: 0.1875rem dotted;
    background: var(--surface-raised);
    color: var(--highlight);
    font-size: 1.45rem;
    font-weight: 600;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  @media (width < 640px) {
    .move {
      font-size: 1.15rem;
    }
  }
  .move small {
    display: block;
    font-size: 0.65em;
    font-weight: 400;
  }
`;

/** Signs that tell the entries of a sheet where they bowl next. They name them only if they part. */
export function moveSigns(records: EventRecords, task: EventTask): unknown {
  if (records.event.status === 'closed') return nothing;
  const moves = movesAfter(records, task);
  if (moves.length === 0) return sign(flag, msg('That was your last game'));
  return moves.map((move) => {
    const isEveryone = move.entries.length === task.entries.length;
    const who = isEveryone ? undefined : listed(move.entries.map(entryName));
    return sign(move.stays ? pin : arrow, directions(move), who);
  });
}

function directions({ lane, game, stays }: Move): string {
  return stays
    ? msg(str`Stay on lane ${lane} for game ${game}`)
    : msg(str`Move to lane ${lane} for game ${game}`);
}

function sign(picture: string, words: string, who?: string): TemplateResult {
  return html`
    <p class="move row" role="status">
      ${icon(picture)}<span>${words} ${who ? html`<small>${who}</small>` : nothing}</span>
    </p>
  `;
}
