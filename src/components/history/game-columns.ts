import { html, nothing } from 'lit';
import type { PinGame } from '../../bowling/pin-game.ts';
import { joined, phrase } from '../../language/phrase.ts';
import { msg, say } from '../../language/say.ts';
import type { Result } from '../../league/history/results.ts';
import type { Column } from '../ui/table/uwo-table.ts';
import { link } from './links.ts';
import { titleOf, whenOf } from '../ui/wording.ts';

/** What every list of games tells. */
export type Listed = Pick<Result, 'gameKey' | 'date' | 'time' | 'kind' | 'frames' | 'random'>;

/** The first columns of every list of games. The date leads to the game's sheet. */
export function gameColumns(kinds: readonly PinGame[]): Column<Listed>[] {
  return [
    {
      title: phrase('Date'),
      value: ({ date, time = '' }) => `${date} ${time}`,
      date: ({ date }) => date,
      cell: (game) => link('games', game.gameKey, whenOf(game)),
    },
    {
      title: phrase('Game', {
        id: 'kind-of-game',
        desc: 'A kind of bowling, such as five-pin',
      }),
      value: ({ kind, random }) => say(joined([titleOf(kind, kinds), random && msg('Random')])),
      cell: ({ kind, random }) =>
        html`${titleOf(kind, kinds)}
        ${random ? html`<span class="tag">${msg('Random')}</span>` : nothing}`,
    },
    { title: phrase('Frames'), value: ({ frames }) => frames, minor: true },
  ];
}
