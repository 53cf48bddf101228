import { fullName } from '../../bowling/game.ts';
import { phrase, str, type Wording } from '../../language/phrase.ts';
import type { Language } from '../../language/wording.ts';
import { playerProblems } from '../roster/player.ts';
import { comparable } from '../problems.ts';
import { rankProblem, teamNameProblem } from '../roster/team.ts';
import { WIDEST_HOUSE_RULES } from '../roster/house-rules.ts';
import { isId, readId, readMemberNumber } from './ids.ts';

import { intact, intactTeam, nameOf } from './names.ts';
import { awardGroupReader, ROSTER } from './roster-columns.ts';
import type { TimeSlicer } from './time-slicer.ts';
import type { FileReading, LinedRow, Reading, ReadOptions } from './rows.ts';
import { cellOf, isSumLabel, readEntries, readFile, startsAsSum, type Entry } from './table.ts';
import { isBlank, madeUpName, quote, RowFault, wholeNumber, withoutGaps } from './values.ts';

/** Reads players and their teams from CSV or xlsx. No id is made up yet. */
export function readRosterByLine(
  file: Uint8Array,
  options: ReadOptions = {},
): Promise<FileReading<LinedRow>> {
  return readFile(file, options, ROSTER, (entries, slicer) =>
    readPlayers(entries, slicer, options),
  );
}

async function readPlayers(
  entries: Entry[],
  slicer: TimeSlicer,
  { language }: ReadOptions,
): Promise<Reading<LinedRow>> {
  const table = entries[0]?.table;
  const groupOf = awardGroupReader(
    table?.headings[table.columns.awardGroup ?? -1] ?? '',
    entries.map((entry) => cellOf(entry, 'awardGroup')),
  );
  const players = new Map<string, LinedRow>();
  const ranked = new Map<string, LinedRow>();
  const reading = await readEntries(entries, slicer, (entry) => {
    if (isSum(entry)) return [];
    const row = readPlayer(entry, groupOf, language);
    const player = players.get(row.id) ?? row;
    if (comparable(fullName(player)) !== comparable(fullName(row))) {
      throw new RowFault(
        phrase(
          str`The id ${row.id} already belongs to ${fullName(player)}, on line ${player.line}.`,
        ),
      );
    }
    if (row.team && row.rank) {
      const first = ranked.get(comparable(row.team)) ?? row;
      if (first.rank !== row.rank) {
        throw new RowFault(
          phrase(
            str`${row.team} has rank ${row.rank} here, but rank ${first.rank ?? ''} on line ${first.line}.`,
          ),
        );
      }
      ranked.set(comparable(row.team), first);
    }
    if (row.id) players.set(row.id, player);
    return [row];
  });
  for (const row of reading.rows) {
    const rank = row.team && !row.rank && ranked.get(comparable(row.team))?.rank;
    if (rank) row.rank = rank;
  }
  return reading;
}

function isSum(entry: Entry): boolean {
  if (!startsAsSum(entry)) return false;
  const { firstName, lastName } = nameOf(entry);
  const named = /\p{L}/u.test(firstName + lastName);
  const id = cellOf(entry, 'id');
  // With no id to go by, only a whole name tells a player of the Average Joes from a sum.
  if (isBlank(id)) {
    const name = `${firstName} ${lastName}`;
    return !(named && firstName && lastName) || isSumLabel(name) || /\btota(ls?|ux)\b/i.test(name);
  }
  // A totals row lacks an id or a name, while a team or player called "Total" has both.
  return !named || !(isId(id) || (firstName && lastName && /\d/.test(id)));
}

function readPlayer(
  entry: Entry,
  groupOf: (cell: string) => Wording,
  language?: Language,
): LinedRow {
  const { line } = entry;
  const id = isBlank(cellOf(entry, 'id')) ? '' : readId(cellOf(entry, 'id'));
  const { firstName, lastName } = nameOf(entry);
  const memberNumber = readMemberNumber(cellOf(entry, 'memberNumber'));
  const group = intact(cellOf(entry, 'awardGroup'));
  const awardGroup = isBlank(group) ? undefined : madeUpName(groupOf(group), language);
  const player = { line, id, firstName, lastName, memberNumber, awardGroup };
  const problems = playerProblems(player, []);
  if (problems.firstName && !firstName) throw new RowFault(phrase('The first name is missing.'));
  check(phrase(str`The first name ${quote(firstName)}`), problems.firstName);
  if (problems.lastName && !lastName) throw new RowFault(phrase('The last name is missing.'));
  check(phrase(str`The last name ${quote(lastName)}`), problems.lastName);
  check(phrase(str`The member number ${quote(memberNumber ?? '')}`), problems.memberNumber);
  check(phrase(str`The award group ${quote(awardGroup ?? '')}`), problems.awardGroup);
  const team = readTeam(entry, language);
  return withoutGaps({ ...player, team, rank: team ? readRank(cellOf(entry, 'rank')) : undefined });
}

/** Any name that some house would allow is read. The import's plan applies this house's rules. */
function readTeam(entry: Entry, language?: Language): string | undefined {
  const name = intactTeam(cellOf(entry, 'team'));
  if (isBlank(name)) {
    // League programs give their substitutes the team number 0.
    const number = wholeNumber(cellOf(entry, 'teamNumber'));
    return number ? madeUpName(phrase(str`Team ${number}`), language) : undefined;
  }
  check(phrase(str`The team ${quote(name)}`), teamNameProblem(name, WIDEST_HOUSE_RULES));
  return name;
}

function readRank(cell: string): number | undefined {
  if (isBlank(cell)) return undefined;
  const rank = wholeNumber(cell.replace(/^#|(?<=\d)(st|nd|rd|th|er|re|e)$/i, '')) ?? NaN;
  check(phrase(str`The rank ${quote(cell)}`), rankProblem(rank));
  return rank;
}

function check(subject: Wording, problem: Wording | undefined): void {
  if (problem) throw new RowFault(phrase(str`${subject}: ${problem}`));
}
