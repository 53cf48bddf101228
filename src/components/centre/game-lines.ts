// A game on a lane in a few lines, for the cards of the desk and the lobby.
import { css, html, nothing, type TemplateResult } from 'lit';
import { fullName, lineOf, turnOf, type FixedScore, type Game } from '../../bowling/game.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import { fixedName, rowsOf, sideScores } from '../../bowling/sides.ts';
import { phrase, str, type Wording } from '../../language/phrase.ts';
import { msg, say } from '../../language/say.ts';
import type { OpenGame } from '../../league/games/game-record.ts';
import { firstInView, moreRows } from '../scoreboard/rows-in-view.ts';

const MOST_LINES = 6;

interface Entry {
  name: string;
  total?: number;
  isUp: boolean;
}

/** Whose game it is, in a word or two. */
export function partyOf(record: OpenGame): string {
  return nameOf(record) ?? record.game.bowlers.map(({ firstName }) => firstName).join(', ');
}

/** The name of a game’s team, group or match, if it has one. */
export function nameOf({ team, group, game }: OpenGame): string | undefined {
  return team?.name ?? group ?? say(game.sides && versus(game.sides.map(({ name }) => name)));
}

/** “Owls v Foxes”. */
export function versus([first = '', ...others]: readonly Wording[]): Wording {
  return others.reduce((one, other) => phrase(str`${one} v ${other}`), first);
}

/** Whether a game is both teams’ of a match. */
export function isPair({ sides = [] }: Game): boolean {
  return sides.length > 1;
}

/** The styles of `gameLines`. With more lines than `--card-lines`, they are drawn smaller. */
export const gameLinesStyles = css`
  ul {
    font-size: min(1em, 1em * var(--card-lines, var(--lines)) / var(--lines));
  }
  li {
    padding: 0 0.3em;
    margin-inline: -0.3em;
    border-radius: 0.25em;
  }
  li.row {
    justify-content: space-between;
    gap: 0.5em;
  }
  li[aria-current='true'] {
    background: var(--chosen-fill);
    color: var(--chosen-text);
  }
  li b {
    font-size: calc(1em * var(--figures-scale));
    line-height: 1;
  }
  .more {
    font-size: 0.8em;
  }
`;

/** A game's bowlers with their totals, and who is up. Without rules, there are no totals. */
export function gameLines(game: Game, rules: PinGame | undefined): TemplateResult {
  return entryList(entriesOf(game, rules));
}

/** A card has room for few lines, so two teams show as teams, with their handicaps. */
function entriesOf(game: Game, rules: PinGame | undefined): Entry[] {
  const up = rules && game.bowlers[turnOf(rules, game)?.bowler ?? -1];
  if (isPair(game)) {
    const sides = rules ? sideScores(rules, game) : (game.sides ?? []);
    return sides.map((side, at) => ({ ...side, isUp: at === up?.side }));
  }
  return rowsOf(game).map((row) => {
    if (!('bowler' in row)) {
      return { name: withReason(row), total: row.score, isUp: false };
    }
    const { bowler } = row;
    const total = rules && lineOf(rules, game, bowler).total;
    return { name: fullName(bowler), total, isUp: bowler === up };
  });
}

function withReason(fixed: FixedScore): string {
  const [name, { reason }] = [say(fixedName(fixed)), fixed];
  if (reason === 'absent') return msg(str`${name} (absent)`);
  return reason === 'pre-bowled' ? msg(str`${name} (pre-bowled)`) : name;
}

/** Every entry if there is room. If not, those round the turn or, once it is over, the best. */
function entryList(entries: Entry[]): TemplateResult {
  const count = entries.length;
  const rows = { count, shown: count > MOST_LINES ? MOST_LINES - 1 : count };
  const up = entries.findIndex(({ isUp }) => isUp);
  const first = firstInView(rows, up);
  const more = moreRows(rows, first);
  const inOrder =
    more && up < 0 ? entries.toSorted((a, b) => (b.total ?? 0) - (a.total ?? 0)) : entries;
  return html`
    <ul .style=${`--lines: ${Math.min(count, MOST_LINES)}`}>
      ${inOrder.slice(first, first + rows.shown).map(
        ({ name, total, isUp }) => html`
          <li class="row" aria-current=${isUp ? 'true' : 'false'}>
            <span class="clip">${name}</span>
            <b class="figures">${total}</b>
          </li>
        `,
      )}
      ${more ? html`<li class="more clip soft">${more}</li>` : nothing}
    </ul>
  `;
}
