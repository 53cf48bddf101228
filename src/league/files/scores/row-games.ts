import { phrase, str, type Wording } from '../../../language/phrase.ts';
import { HIGHEST_SCORE, knownKind } from '../kinds.ts';
import type { ScoreCell } from '../rows.ts';
import { cellOf, type Entry } from '../table.ts';
import { isBlank, quote, RowFault, wholeNumber } from '../values.ts';
import { absentee, isBlind, isNobody, saysVacant, wasAbsent } from './blinds.ts';
import { saysSubstitute, substituteScore } from './substitutes.ts';
import { writtenName } from './sums.ts';

/** One of a row's games, bowled or not. */
export interface RowGame extends Pick<ScoreCell, 'status' | 'score'> {
  /** Missing where each game has a row, and the file does not number them. */
  number?: number;
  /** The cell as written, if it marks its score as a substitute's. */
  subMark?: string;
}

/** A row's games. An empty cell is none, unless the row marks its bowler absent. */
export function gamesOf(entry: Entry, kind: string | undefined): RowGame[] {
  const { columns, names } = entry.table;
  const highest = kind && !knownKind(kind) ? Infinity : HIGHEST_SCORE;
  const name = writtenName(entry);
  const nobody = isNobody(name) ? statusOfName(name) : undefined;

  function read(place: number, game: number | undefined, isOnly: boolean): RowGame | undefined {
    const cell = entry.cells[place] ?? '';
    const blind = nobody ?? blindIn(entry, cell, game, isOnly);
    if (blind) return { status: blind, score: wholeNumber(cell.replace(/^\D+|\D+$/g, '')) };
    // "Sub" in place of a score says that the game is on the substitute's own row.
    if (saysSubstitute(cell) || (!isOnly && isBlank(cell))) return undefined;
    const marked = substituteScore(cell);
    const score = readScore(marked ?? cell, highest, isOnly ? undefined : names[place]);
    return { status: 'bowled', score, subMark: marked && cell };
  }

  if (columns.score !== undefined) {
    const number = gameNumberOf(entry);
    const game = read(columns.score, number, true);
    if (game) game.number = number;
    return game ? [game] : [];
  }
  const games: RowGame[] = [];
  for (const [index, { place, number }] of columns.games.entries()) {
    const game = read(place, number, false);
    if (game) games.push(Object.assign(game, { number: index + 1 }));
  }
  const bowled = games.filter(({ status }) => status === 'bowled');
  if (bowled.length > 1 && bowled.every(({ score }) => score === 0)) {
    throw new RowFault(
      phrase('Every game on this row is 0, as is written for a bowler who was absent.'),
    );
  }
  return games;
}

function statusOfName(name: string): RowGame['status'] {
  return saysVacant(name.replace(absentee(name), '')) ? 'vacant' : 'absent';
}

function blindIn(
  entry: Entry,
  cell: string,
  game: number | undefined,
  isOnly: boolean,
): RowGame['status'] | undefined {
  if (isBlind(cell)) return saysVacant(cell) ? 'vacant' : 'absent';
  // An unclear mark beside an empty cell is no fault, as there is no score to be wrong about.
  const isAbsent =
    isBlank(cell) && !isOnly ? wasAbsent(entry, game, () => undefined) : wasAbsent(entry, game);
  if (!isAbsent) return undefined;
  const marks = entry.table.columns.absences.map(({ place }) => entry.cells[place] ?? '');
  return marks.some(saysVacant) ? 'vacant' : 'absent';
}

function gameNumberOf(entry: Entry): number | undefined {
  return wholeNumber(
    cellOf(entry, 'gameNumber').replace(/^(game|gm|g|partie|p|#) ?|(?<=\d)(re|e)( partie)?$/gi, ''),
  );
}

/** `heading` is given where the row has several games. */
function readScore(cell: string, highest: number, heading?: Wording): number {
  if (!cell) throw new RowFault(phrase('The score is missing.'));
  const score = wholeNumber(cell);
  if (score === undefined) {
    throw new RowFault(
      heading
        ? phrase(
            str`Under ${quote(heading)}, the score ${quote(cell)} is not a whole number of 0 or more.`,
          )
        : phrase(str`The score ${quote(cell)} is not a whole number of 0 or more.`),
    );
  }
  if (score <= highest) return score;
  throw new RowFault(
    heading
      ? phrase(str`Under ${quote(heading)}, the score ${score} is more than one game can give.`)
      : phrase(str`The score ${score} is more than one game can give.`),
  );
}
