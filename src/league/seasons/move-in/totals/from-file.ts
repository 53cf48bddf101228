import { phrase, str, type Wording } from '../../../../language/phrase.ts';
import { isId, isMemberNumber } from '../../../files/ids.ts';
import { splitName } from '../../../files/names.ts';
import { teamNumberIn } from '../../../files/scores/game-details.ts';
import { withoutSubMark } from '../../../files/scores/substitutes.ts';
import type { SheetRow } from '../../../files/sheet.ts';
import { startsAsSum } from '../../../files/table.ts';
import { isBlank } from '../../../files/values.ts';
import { sumOf } from '../../../lists.ts';
import type { Keyed } from '../../../problems.ts';
import type { Player } from '../../../roster/player.ts';
import { partOf, partsOf } from '../../scoring/parts.ts';
import { pointsAtStake } from '../../scoring/points.ts';
import type { Season } from '../../season.ts';
import {
  matchBowlers,
  type BowlerAnswers,
  type MatchedBowlers,
  type Named,
} from '../match-bowlers.ts';
import { TeamFinder, type TeamChoices, type TeamQuestion } from '../team-finder.ts';
import {
  BOWLER_FIGURES,
  HIGHS,
  readAverage,
  readCount,
  readPoints,
  TEAM_FIGURES,
  type Figure,
  type Figures,
} from './figures.ts';
import type { TotalsMeaning } from './headings.ts';
import type { TotalsFile, TotalsTable } from './tables.ts';
import { partsBegun, type Totals } from './totals.ts';

const NOBODY =
  /^((joueur|place|[eé]quipe) )?(vacan(te?|cy)|blind|absent(ee?)?|bye|dummy|ghost|fant[oô]me|cong[eé])[\s\d]*(team|bowler)?$/i;

/** What the secretary has said about a file of totals. */
export interface TotalsAnswers extends BowlerAnswers {
  teams?: TeamChoices;
  /** Whether bowlers whom the file does not list keep the figures that they have. */
  keepOthers?: boolean;
}

/** Totals with a file's figures in them. */
export interface FilledTotals {
  totals: Totals;
  /** For each of the file's tables, how many rows it gave and which part it was taken for. */
  tables: { rows: number; part: number | 'whole' }[];
  teams: TeamQuestion[];
  bowlers: MatchedBowlers;
  notes: Wording[];
}

/** Lays a file over some totals. A table replaces all that was there for its part, or for the bowlers. */
export function fillTotals(
  season: Season,
  before: Totals,
  file: TotalsFile,
  players: readonly Keyed<Player>[],
  answers: TotalsAnswers,
): FilledTotals {
  const week = file.week ?? readCount(before.week);
  const finder = new TeamFinder(season, answers.teams);
  const ends = season.partsEndAfter.length;
  const notes: Wording[] = [];
  const byPart = new Map<number | 'whole', Record<string, Figures>>();
  const listed: (Named & { figures: Figures })[] = [];
  const tables = file.tables.map((table) => {
    const part = ends > 0 ? (table.part ?? partOf(season, week)) : 0;
    if (table.of === 'bowlers') {
      const rows = bowlerRows(table, finder);
      listed.push(...rows);
      return { rows: rows.length, part };
    }
    const teams = teamRows(table, finder);
    // Later tables for the same part are such as last week's points.
    if (!byPart.has(part)) byPart.set(part, teams);
    else
      notes.push(
        ends > 0
          ? phrase('Only the first table of standings for each part is read.')
          : phrase('Only the first table of standings is read.'),
      );
    return { rows: Object.keys(teams).length, part };
  });

  const parts = partsOf(season).map(({ index }) => byPart.get(index) ?? before.parts[index] ?? {});
  const whole = byPart.get('whole');
  const others = partsBegun(season, week).filter(({ index }) => !byPart.has(index));
  const rest =
    others.find(({ index }) => !Object.values(parts[index] ?? {}).some(({ won }) => won)) ??
    others.at(-1);
  if (whole && rest) {
    parts[rest.index] = remainder(whole, parts.toSpliced(rest.index, 1));
    notes.push(phrase(str`The ${rest.lowerName} is the whole season less the other parts.`));
  }
  for (const [index, teams] of parts.entries()) {
    if (byPart.has(index)) dropLostGames(teams, pointsAtStake(season), file, notes);
  }

  const bowlers = matchBowlers(listed, [...players, ...before.newcomers], answers);
  const read = new Map<string, Figures>();
  for (const row of listed) {
    const key = bowlers.playerOf(row)?.key;
    if (!key) continue;
    const [earlier, figures] = [read.get(key), withPins(row, notes)];
    if (earlier?.games === figures.games && earlier?.pins === figures.pins) {
      read.set(key, { ...figures, ...earlier });
      continue;
    }
    if (earlier)
      notes.push(phrase(str`${row.bowler} is listed more than once, and the rows are added up.`));
    read.set(key, earlier ? added(earlier, figures) : figures);
  }
  const isCleared = listed.length > 0 && !answers.keepOthers;
  const figures = Object.fromEntries(
    Object.entries(before.bowlers).map(([key, one]) => [
      key,
      isCleared ? { entering: one.entering } : one,
    ]),
  );
  for (const [key, one] of read) figures[key] = { entering: figures[key]?.entering, ...one };
  const newcomers = [...before.newcomers, ...bowlers.newcomers].filter(
    ({ key }) => !isCleared || read.has(key),
  );
  return {
    totals: { week: week ? String(week) : '', parts, bowlers: figures, newcomers },
    tables,
    teams: finder.questions,
    bowlers,
    notes: [...new Map(notes.map((note) => [JSON.stringify(note), note])).values()],
  };
}

function cellOf({ meanings }: TotalsTable, { cells }: SheetRow, meaning: TotalsMeaning): string {
  const cell = cells[meanings.indexOf(meaning)] ?? '';
  return isBlank(cell) ? '' : cell;
}

/** A row's figures. A title, a team's heading or a row of sums has none. */
function figuresOf(table: TotalsTable, row: SheetRow): Figures | undefined {
  const wanted = Object.keys(table.of === 'teams' ? TEAM_FIGURES : BOWLER_FIGURES) as Figure[];
  const given = wanted
    .map((one) => [one, cellOf(table, row, one)] as const)
    .filter(([, cell]) => cell);
  const hasFigure = given.some(([, cell]) => /^(bk? ?)?[\d½][^\p{L}]*$/iu.test(cell));
  return hasFigure ? Object.fromEntries(given) : undefined;
}

function teamRows(table: TotalsTable, finder: TeamFinder): Record<string, Figures> {
  const teams: Record<string, Figures> = {};
  for (const row of table.rows) {
    const name = cellOf(table, row, 'team');
    const number = teamNumberIn(cellOf(table, row, 'teamNumber'));
    const figures = figuresOf(table, row);
    if (!figures || (!name && !number)) continue;
    if (!finder.named(name) && (NOBODY.test(name) || startsAsSum(row))) continue;
    const team = finder.find(name, number);
    if (team) teams[team.key] ??= figures;
  }
  return teams;
}

function bowlerRows(table: TotalsTable, finder: TeamFinder): (Named & { figures: Figures })[] {
  return table.rows.flatMap((row) => {
    const cell = (meaning: TotalsMeaning): string => cellOf(table, row, meaning);
    const written = withoutSubMark(
      cell('name') || `${cell('firstName')} ${cell('lastName')}`,
    ).trim();
    const figures = figuresOf(table, row);
    const isTeam = finder.named(written) ?? teamNumberIn(written);
    const isSum = startsAsSum({ ...row, cells: [written] });
    if (!figures || !written || isTeam || isSum || NOBODY.test(written)) return [];
    const { firstName, lastName } = splitName(written);
    const id = cell('id');
    return {
      bowler: `${firstName} ${lastName}`.trim(),
      id: isId(id) ? id : undefined,
      memberNumber: cell('memberNumber') || (isMemberNumber(id) ? id : undefined),
      figures,
    };
  });
}

/** A sheet that gives only games and an average has lost the odd pins. */
function withPins({ figures }: { figures: Figures }, notes: Wording[]): Figures {
  const average = Number(figures.average?.replace(',', '.')) || readAverage(figures.average ?? '');
  const pins = Math.round(average * readCount(figures.games ?? ''));
  if (figures.pins || !pins) return figures;
  notes.push(
    phrase('Where the file gives no pins, they are games times average, which may be a few short.'),
  );
  return { ...figures, pins: String(pins) };
}

/** A regular who has also substituted has two rows. */
function added(one: Figures, other: Figures): Figures {
  const both = (figure: Figure): number[] =>
    [one, other].map((row) => readCount(row[figure] ?? '0'));
  const sum = (figure: Figure): string => String(sumOf(both(figure), (count) => count));
  const highs = (Object.keys(HIGHS) as Figure[]).map(
    (high) => [high, String(Math.max(...both(high)) || '')] as const,
  );
  const entering = one.entering ?? other.entering;
  return {
    games: sum('games'),
    pins: sum('pins'),
    ...(entering && { entering }),
    ...Object.fromEntries(highs),
  };
}

function remainder(
  whole: Record<string, Figures>,
  parts: Record<string, Figures>[],
): Record<string, Figures> {
  const less = (team: string, figure: Figure, text: string): string => {
    if (figure in HIGHS) return text;
    const read = figure === 'total' || figure === 'scratch' ? readCount : readPoints;
    const left = read(text) - sumOf(parts, (part) => read(part[team]?.[figure] || '0'));
    return Number.isNaN(left) ? text : String(left);
  };
  return Object.fromEntries(
    Object.entries(whole).map(([team, figures]) => [
      team,
      Object.fromEntries(
        Object.entries(figures).map(([one, text]) => [one, less(team, one as Figure, text)]),
      ),
    ]),
  );
}

/**
 * Where a sheet has Won, Lost and Points, Lost may count games or matches. It counts points only if
 * it makes whole matches' worth with them, for most teams.
 */
function dropLostGames(
  teams: Record<string, Figures>,
  stake: number,
  { tables }: TotalsFile,
  notes: Wording[],
): void {
  const hasBoth = tables.some(
    ({ headings, meanings }) =>
      meanings.includes('lost') &&
      /^(total (des )?|team )?(points?|pts?)( totaux)?\W*$/i.test(
        headings[meanings.indexOf('won')] ?? '',
      ),
  );
  const rows = Object.values(teams);
  const sums = rows.map(({ won = '', lost = '' }) => readPoints(won) + readPoints(lost));
  if (!hasBoth || sums.filter((sum) => sum % stake === 0).length * 2 > rows.length) return;
  for (const row of rows) delete row.lost;
  notes.push(
    phrase(
      'Lost does not count points in this file, so the points lost are worked out from the weeks.',
    ),
  );
}
