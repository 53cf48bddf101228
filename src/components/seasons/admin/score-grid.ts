import { str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { rangeProblem } from '../../../league/problems.ts';
import { placeFor } from '../../../league/seasons/line-up.ts';
import type { Side } from '../../../league/seasons/match.ts';
import { placeGames, type PlacedGame } from '../../../league/seasons/night/placing.ts';
import {
  isPresent,
  personOf,
  type Banked,
  type Line,
  type Person,
  type Place,
} from '../../../league/seasons/season.ts';
import { numberOf } from '../../ui/admin/form-parts.ts';

/** One bowler's row of a paper sheet: for each game a score, A for absent, or nothing. */
export interface GridRow {
  person: Person;
  /** As on the night, for someone who is already on a card. */
  as?: 'regular' | 'substitute';
  cells: string[];
  /** For each game, the banked score that stands in place of the cell. */
  banked?: (Banked | undefined)[];
}

const ABSENT = /^\s*(a|abs|absente?|b|blind)\s*$/i;

/** A team's night as rows to type in: those who bowled, and then the rest of its members. */
export function gridOf({ team, games }: Side): GridRow[] {
  const rows = new Map<string, GridRow>();
  const rowOf = (person: Person): GridRow => {
    const row = rows.get(person.key) ?? { person: personOf(person), cells: games.map(() => '') };
    rows.set(person.key, row);
    return row;
  };
  games.forEach((game, at) => {
    for (const { line } of game?.lines ?? []) {
      if (line.as === 'vacant') continue;
      const row = rowOf(line);
      if (line.as === 'absent') row.cells[at] = 'A';
      else if (!line.banked) row.cells[at] = String(line.score);
      if (line.as !== 'absent') row.as = line.as;
    }
  });
  team.members.forEach(rowOf);
  return [...rows.values()];
}

/** A row with those of its bowler's banked games that count. A score with the team comes first. */
export function withBankedCells(
  side: Side,
  row: GridRow,
  all: readonly (Banked | undefined)[],
): GridRow {
  const banked = all.map((one, at) => {
    const cell = row.cells[at] ?? '';
    const lines = side.games[at]?.lines;
    const hasPlace = lines?.some(({ line }) => isPresent(line) && line.key === row.person.key);
    return ABSENT.test(cell) || (!cell.trim() && (hasPlace ?? true)) ? one : undefined;
  });
  return { ...row, banked };
}

/** What is wrong with a cell. */
export function cellProblem(cell: string, most: number): string | undefined {
  if (!cell.trim() || ABSENT.test(cell) || !rangeProblem(numberOf(cell), 0, most)) return undefined;
  return msg(str`Enter a score from 0 to ${most}, or A for absent.`);
}

/** Each game of a team's rows, with its lines in their places. An empty column is no game. */
export function gamesOf(side: Side, rows: GridRow[], lineUp: readonly Place[]): PlacedGame[] {
  const columns = side.games.map((_, at) =>
    rows.flatMap(({ person, as, cells, banked: all }): Line[] => {
      const [cell = '', banked] = [cells[at], all?.[at]];
      if (banked) return [{ ...banked.bowler, score: banked.score, banked }];
      if (ABSENT.test(cell)) return [{ as: 'absent', ...person }];
      const score = numberOf(cell);
      return cell.trim() ? [{ ...placeFor(side.team, person), ...(as && { as }), score }] : [];
    }),
  );
  return placeGames(side, columns, lineUp);
}
