// Makes whole entries of a sheet's rows, where a pair or a team has a row for each bowler.

import { fullName } from '../../../bowling/game.ts';
import { phrase, str, type Wording } from '../../../language/phrase.ts';
import type { Reading } from '../../files/rows.ts';
import type { Entry } from '../../files/table.ts';
import { append } from '../../lists.ts';
import { searchable } from '../../problems.ts';
import type { SignUpRow } from './sign-up.ts';

const IN_ORDER = phrase(
  'The file names no partners and no teams, so rows that follow each other are entered together. Check the entries below.',
);

/** The entries of the right size, and a problem for each of the others. `all` is every row of the file. */
export function inEntries(
  rows: SignUpRow[],
  all: readonly Entry[],
  entrySize: number,
): Reading<SignUpRow> {
  const columns = all[0]?.table.columns;
  const isRowAnEntry =
    entrySize === 1 ||
    (columns?.name2 ?? columns?.firstName2 ?? columns?.id2) !== undefined ||
    rows.some(({ bowlers }) => bowlers.length > 1);
  const groups = isRowAnEntry
    ? rows.map((row) => [row])
    : rows.some(({ team }) => team)
      ? byTeam(rows, entrySize)
      : inOrder(rows, entrySize);
  const entries = groups.flatMap(asOneEntry).filter(({ bowlers }) => bowlers.length > 0);
  const whole = entries.filter(({ bowlers }) => bowlers.length === entrySize);
  // Someone who signed up alone may be named as a partner on another row.
  const placed = new Set(whole.flatMap(({ bowlers }) => bowlers.map(fullName).map(searchable)));
  const isPlaced = ({ bowlers }: SignUpRow): boolean =>
    bowlers.every((bowler) => placed.has(searchable(fullName(bowler))));
  const problems = entries
    .filter((entry) => entry.bowlers.length !== entrySize)
    .map((entry) => ({
      line: entry.line,
      message: sizeProblem(entry, entrySize, isPlaced(entry)),
    }));
  return { rows: whole, problems };
}

/** A team's name may be written only on its first row. */
function byTeam(rows: SignUpRow[], entrySize: number): SignUpRow[][] {
  const teams = new Map<string, SignUpRow[]>();
  let [key, lastLine] = ['', 0];
  for (const row of rows) {
    const above = teams.get(key) ?? [];
    const hasRoom = above.flatMap(({ bowlers }) => bowlers).length < entrySize;
    const isWrittenOnce = above.filter(({ team }) => team).length === 1;
    const continues = hasRoom && isWrittenOnce && row.line === lastLine + 1;
    if (row.team) key = searchable(row.team);
    else if (!continues) key = `\n${teams.size}`;
    append(teams, key, row);
    lastLine = row.line;
  }
  return [...teams.values()];
}

/** Rows that do not come out even are not guessed at, since one gap would change every pair below it. */
function inOrder(rows: SignUpRow[], entrySize: number): SignUpRow[][] {
  const runs: SignUpRow[][] = [];
  for (const [at, row] of rows.entries()) {
    if (rows[at - 1]?.line === row.line - 1) runs.at(-1)?.push(row);
    else runs.push([row]);
  }
  const groups = runs.flatMap((run) =>
    run.length % entrySize === 0
      ? run.flatMap((_, at) => (at % entrySize === 0 ? [run.slice(at, at + entrySize)] : []))
      : run.map((row) => [row]),
  );
  groups.find(({ length }) => length === entrySize)?.[0]?.notes.push(IN_ORDER);
  return groups;
}

/** The first row that gives a detail gives it for all. */
function asOneEntry(rows: SignUpRow[]): SignUpRow {
  return {
    ...(Object.assign({}, ...rows.toReversed()) as SignUpRow),
    bowlers: rows.flatMap(({ bowlers }) => bowlers),
    notes: rows.flatMap(({ notes }) => notes),
  };
}

function sizeProblem({ bowlers }: SignUpRow, entrySize: number, isPlaced: boolean): Wording {
  const names = bowlers.map((bowler) => fullName(bowler) || (bowler.number ?? ''));
  if (entrySize === 1)
    return phrase(str`Give ${names} a row each, since this event is for singles.`);
  if (bowlers.length > 1) {
    return phrase(
      str`An entry in this event has ${entrySize} bowlers, and this one has ${bowlers.length}: ${names}.`,
    );
  }
  return isPlaced
    ? phrase(str`${names} has no partner here, and is entered from another row.`)
    : phrase(
        str`${names} has nobody to bowl with. Name the others of the entry, or give their rows the same team.`,
      );
}
