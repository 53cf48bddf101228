import { html, nothing, type TemplateResult } from 'lit';
import { str } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { coordinate, unseenTiles } from '../rules/board.ts';
import { timeLeft } from '../rules/ending.ts';
import { idleTurns, MOST_IDLE_TURNS, tilesSpent, type Game, type Turn } from '../rules/game.ts';
import type { FormedPlay } from '../rules/play.ts';
import { ALPHABET, BLANK, countVowels, tileSetOf } from '../rules/tiles.ts';
import { tileFace } from './tile.ts';

/** The minutes that a player is allowed, and the milliseconds used. */
interface Clock {
  minutes: number;
  used: number;
}

function clockFace({ minutes, used }: Clock): TemplateResult {
  const left = timeLeft(minutes, used);
  const seconds = Math.ceil(Math.abs(left) / 1000);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return html`
    <span class="clock ${left < 0 ? 'over' : ''}" role="timer">${left < 0 ? '-' : ''}${time}</span>
  `;
}

/** The players and their scores, side by side. The `current` seats are picked out. */
export function scoreStrip(
  players: readonly { name: string }[],
  scores: readonly number[],
  current: readonly number[],
  clocks: readonly (Clock | undefined)[] = [],
): TemplateResult {
  return html`
    <ol class="scores" aria-label=${msg('Scores')}>
      ${players.map(
        ({ name }, seat) => html`
          <li class="panel" aria-current=${current.includes(seat)}>
            <span class="clip">${name}</span>
            <b class="figures">${scores[seat]}</b>
            ${clocks[seat] ? clockFace(clocks[seat]) : nothing}
          </li>
        `,
      )}
    </ol>
  `;
}

/** A play's main word and where it starts. */
export function playText(play: FormedPlay): string {
  const [word = ''] = play.words;
  return msg(str`${word} at ${coordinate(play, play.direction)}`, { id: 'word-at-square' });
}

/** What a turn did. The tiles of an exchange stay secret. */
function turnText({ play, move }: Turn): string {
  if (play) return playText(play);
  return move.kind === 'pass'
    ? msg('Passed')
    : msg(str`Exchanged ${tilesSpent(move).length} {tile|tiles}`);
}

/** A sentence about the last turn, with a warning when idle turns are about to end the game. */
export function lastTurnNews(game: Game): string {
  const turn = game.turns.at(-1);
  if (!turn) return msg('The first word covers the star.');
  const name = game.setup.seats[turn.seat]?.name ?? '';
  if (turn.play) {
    const {
      words: [word = ''],
      score,
    } = turn.play;
    return msg(str`${name} played ${word} for ${score}.`);
  }
  const tiles = tilesSpent(turn.move).length;
  const news =
    turn.move.kind === 'pass'
      ? msg(str`${name} passed.`)
      : msg(str`${name} exchanged ${tiles} {tile|tiles}.`);
  const left = MOST_IDLE_TURNS - idleTurns(game);
  const warning = msg(str`${left} more {turn|turns} with no play will end the game.`);
  return left <= 2 ? `${news} ${warning}` : news;
}

/** Some words or squares with what they score. */
export function forPoints(what: string, score: number): string {
  return msg(str`${what} for ${score}`, { id: 'word-for-points', desc: 'A word and its score' });
}

/** A table's row of who scored, for what, and how much. */
export function pointsRow(name: string | undefined, what: string, points: string): TemplateResult {
  return html`
    <tr>
      <th scope="row" class="clip soft">${name}</th>
      <td>${what}</td>
      <td class="number figures">${points}</td>
    </tr>
  `;
}

/** The plays so far, the latest first. */
export function playsPanel({ turns, setup }: Game): TemplateResult {
  if (turns.length === 0) {
    return html`
      <p class="soft">
        ${msg('No plays yet. Drag tiles to the board, or touch a tile and then a square. With a keyboard, type on the board: Space turns, and Enter plays.')}
      </p>
    `;
  }
  const rows = turns.map((turn) =>
    pointsRow(setup.seats[turn.seat]?.name, turnText(turn), `${turn.play?.score ?? 0}`),
  );
  return html`
    <table aria-label=${msg('Plays so far')}>
      <tbody>
        ${rows.reverse()}
      </tbody>
    </table>
  `;
}

/** The tiles that are neither on the board nor on the rack on show, in alphabetical order. */
export function unseenPanel({ board, bag, setup }: Game, rack: string): TemplateResult {
  const tileSet = tileSetOf(setup.tileSet);
  const unseen = unseenTiles(board, rack, tileSet);
  return html`
    <p>
      ${msg(str`${unseen.length} {tile|tiles} unseen, ${bag.length} of them in the bag. ${countVowels(unseen)} {vowel|vowels}.`)}
    </p>
    <ul class="unseen-tiles">
      ${[...ALPHABET, BLANK]
        .filter((tile) => unseen.includes(tile))
        .map(
          (tile) => html`
            <li>
              ${tileFace(tile, tileSet, 'settled')}
              <span class="unseen">${tile === BLANK ? msg('Blank') : tile}:</span>
              <span class="count">${unseen.split(tile).length - 1}</span>
            </li>
          `,
        )}
    </ul>
  `;
}
