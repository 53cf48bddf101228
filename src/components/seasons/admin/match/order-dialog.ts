import down from '@phosphor-icons/core/bold/arrow-down-bold.svg?raw';
import up from '@phosphor-icons/core/bold/arrow-up-bold.svg?raw';
import { css, html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { str } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { nameOf } from '../../../../league/seasons/series.ts';
import { dropDown } from '../../../ui/admin/form-parts.ts';
import { roundButton } from '../../../ui/buttons.ts';
import '../../../ui/uwo-dialog.ts';
import type { TeamSheet } from './team-sheet.ts';

/** What `orderDialog` needs. */
export const orderStyles = css`
  .order {
    gap: 0.25rem;
    padding: 0;
  }
  .order .clip {
    flex: 1;
  }
`;

/** The game whose order is being changed, from 0, or none for all, and what the dialog can do. */
interface Ordering {
  game?: number;
  pickGame: (game: number | undefined) => void;
  /** Exchanges a place with the next. */
  swap: (place: number) => void;
  close: () => void;
}

/** Moves a team's bowlers up and down, for the whole night or for one game. */
export function orderDialog({ side, games }: TeamSheet, ordering: Ordering): TemplateResult {
  const { game, pickGame, swap, close } = ordering;
  const places = games[game ?? 0]?.places ?? [];
  const typed = games.flatMap(({ lines }, at) =>
    lines ? [[at, msg(str`Game ${at + 1}`)] as const] : [],
  );
  const choices = [[undefined, msg('Every game')] as const, ...typed];
  return html`
    <uwo-dialog heading=${msg(str`Order of ${side.name}`)} @dismiss=${close}>
      <div class="stack">
        ${games.length > 1 && typed.length > 0 ? dropDown(msg('Change it in'), choices, game, pickGame) : nothing}
        <ol class="order stack">
          ${repeat(
            places,
            (place, at) => ('key' in place ? place.key : at),
            (place, at) => html`
              <li class="row">
                <span class="clip">${at + 1}. ${nameOf(place)}</span>
                ${roundButton(msg(str`Move ${nameOf(place)} up`), up, () => swap(at - 1), at > 0)}
                ${roundButton(msg(str`Move ${nameOf(place)} down`), down, () => swap(at), at < places.length - 1)}
              </li>
            `,
          )}
        </ol>
        <p class="soft">${msg('The order is saved with the scores.')}</p>
      </div>
      <button slot="actions" class="button primary" @click=${close}>${msg('Done')}</button>
    </uwo-dialog>
  `;
}
