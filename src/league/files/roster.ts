import { fullName } from '../../bowling/game.ts';
import type { Wording } from '../../language/phrase.ts';
import { playerProblems } from '../roster/player.ts';
import { comparable } from '../problems.ts';
import { rankProblem, teamNameProblem } from '../roster/team.ts';
import { WIDEST_HOUSE_RULES } from '../roster/house-rules.ts';
import { isId, readId, readMemberNumber } from './ids.ts';
import { withIds } from './import/roster-ids.ts';
import { intact, intactTeam, nameOf } from './names.ts';
import { awardGroupOf, ROSTER } from './roster-columns.ts';
import type { TimeSlicer } from './time-slicer.ts';
import type { FileReading, LinedRow, Reading, ReadOptions, RosterRow } from './rows.ts';
import { cellOf, isSumLabel, readEntries, readFile, startsAsSum, type Entry } from './table.ts';
import { isBlank, quote, RowFault, wholeNumber, withoutGaps } from './values.ts';

/** Reads players and their teams from CSV or xlsx. What is wrong comes back as problems. */
export async function readRoster(
  file: Uint8Array,
  options: ReadOptions = {},
): Promise<Reading<Omit<RosterRow, 'line'>>> {
  const reading = await readRosterByLine(file, options);
  const { rows, problems }: Reading<RosterRow> = withIds(reading.rows);
  for (const row of rows) delete row.line;
  return { rows, problems: [...reading.problems, ...problems] };
}

/** As `readRoster`, with each row's line and the file's columns, and with no id made up yet. */
export function readRosterByLine(
  file: Uint8Array,
  options: ReadOptions = {},
): Promise<FileReading<LinedRow>> {
  return readFile(file, options, ROSTER, readPlayers);
}

async function readPlayers(entries: Entry[], slicer: TimeSlicer): Promise<Reading<LinedRow>> {
  const players = new Map<string, LinedRow>();
  const ranked = new Map<string, LinedRow>();
  const reading = await readEntries(entries, slicer, (entry) => {
    if (isSum(entry)) return [];
    const row = readPlayer(entry);
    const player = players.get(row.id) ?? row;
    if (comparable(fullName(player)) !== comparable(fullName(row))) {
      throw new RowFault(
        `The id ${row.id} already belongs to ${fullName(player)}, on line ${player.line}.`,
      );
    }
    if (row.team && row.rank) {
      const first = ranked.get(comparable(row.team)) ?? row;
      if (first.rank !== row.rank) {
        throw new RowFault(
          `${row.team} has rank ${row.rank} here, but rank ${first.rank} on line ${first.line}.`,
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

function readPlayer(entry: Entry): LinedRow {
  const { line, table } = entry;
  const id = isBlank(cellOf(entry, 'id')) ? '' : readId(cellOf(entry, 'id'));
  const { firstName, lastName } = nameOf(entry);
  const memberNumber = readMemberNumber(cellOf(entry, 'memberNumber'));
  const groupHeading = table.headings[table.columns.awardGroup ?? -1] ?? '';
  const awardGroup = awardGroupOf(intact(cellOf(entry, 'awardGroup')), groupHeading);
  const player = { line, id, firstName, lastName, memberNumber, awardGroup };
  const problems = playerProblems(player, []);
  check('first name', firstName, problems.firstName);
  check('last name', lastName, problems.lastName);
  check('member number', memberNumber ?? '', problems.memberNumber);
  check('award group', awardGroup ?? '', problems.awardGroup);
  const team = readTeam(entry);
  return withoutGaps({ ...player, team, rank: team ? readRank(cellOf(entry, 'rank')) : undefined });
}

/** Any name that some house would allow is read. The import's plan applies this house's rules. */
function readTeam(entry: Entry): string | undefined {
  const name = intactTeam(cellOf(entry, 'team'));
  if (isBlank(name)) {
    // League programs give their substitutes the team number 0.
    const number = wholeNumber(cellOf(entry, 'teamNumber'));
    return number ? `Team ${number}` : undefined;
  }
  check('team', name, teamNameProblem(name, WIDEST_HOUSE_RULES));
  return name;
}

function readRank(cell: string): number | undefined {
  if (isBlank(cell)) return undefined;
  const rank = wholeNumber(cell.replace(/^#|(?<=\d)(st|nd|rd|th|er|re|e)$/i, '')) ?? NaN;
  check('rank', cell, rankProblem(rank));
  return rank;
}

function check(field: string, cell: string, problem: Wording | undefined): void {
  if (problem === undefined) return;
  throw new RowFault(cell ? `The ${field} ${quote(cell)}: ${problem}` : `The ${field} is missing.`);
}
