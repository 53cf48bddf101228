import { fullName } from '../../bowling/game.ts';
import { joined, phrase, str, type Wording } from '../../language/phrase.ts';
import { writeCsv } from '../files/csv/write.ts';
import { TimeSlicer } from '../files/time-slicer.ts';
import type { WrittenFile } from '../files/rows.ts';
import { upTo } from '../lists.ts';
import { listsOf } from './awards/awards.ts';
import { awardsHeading, twoPlaces, whoQualifies } from './awards/wording.ts';
import { NO_LANE } from './fixtures.ts';
import { realSides, type Match, type Week } from './match.ts';
import { bowlerRows, hasBowlerPoints, MARKS, marksIn } from './sheet/week-games.ts';
import type { Standing } from './standings.ts';
import type { WeeklySheet } from './weekly-sheet.ts';
import { byesOf, lanesOf, namesOf, remarkOn, teamNamesOf } from './wording.ts';

type Row = (Wording | number | undefined)[];

/** The weekly sheet as CSV: each part has a title, a header and its rows, then an empty row. */
export function sheetAsCsv(sheet: WeeklySheet): Promise<WrittenFile> {
  const { title, note, part, whole, champions, holidays, results, next } = sheet;
  const bowled = results?.carried ? undefined : results;
  const parts = [
    standings(part ? [phrase('Standings'), part.name] : [phrase('Standings')], sheet.standings),
    whole && standings([phrase('Whole season')], whole),
    champions.length > 0 ? [[phrase('Champion'), ...champions.map(({ name }) => name)]] : undefined,
    bowled && resultsOf(sheet, bowled),
    next && lanes(next),
    sheet.makeUps.length > 0 ? makeUps(sheet.makeUps) : undefined,
    averages(sheet),
    results && awards(sheet),
    bowled && bowlersGames(sheet, bowled),
    holidays.length > 0 ? [[phrase('No bowling on'), ...holidays]] : undefined,
    note ? [[phrase('From the secretary'), note]] : undefined,
  ];
  const rows = parts.flatMap((each) => (each ? [[], ...each] : []));
  return writeCsv(
    {
      name: title,
      columns: [{ heading: title, type: 'text', width: 0 }],
      rows: rows.map((row) => row.map((cell) => cell ?? '')),
    },
    new TimeSlicer(),
  );
}

function standings(title: Row, rows: readonly Standing[]): Row[] {
  const anyUnearned = rows.some(({ unearned }) => unearned > 0);
  const last = (cell: Wording | number): Row => (anyUnearned ? [cell] : []);
  return [
    title,
    [
      phrase('Place'),
      phrase('Team'),
      phrase('Points won'),
      phrase('Points lost'),
      phrase('Scratch pins'),
      phrase('Total pins'),
      ...last(phrase('Unearned')),
    ],
    ...rows.map(({ place = phrase('Withdrawn'), team, won, lost, unearned, scratch, total }) => [
      ...[place, team.name, won, lost, scratch, total],
      ...last(unearned),
    ]),
  ];
}

function resultsOf({ season }: WeeklySheet, week: Week): Row[] {
  const games = upTo(season.games);
  return [
    [phrase(str`Results of week ${week.number}`), week.date],
    [
      phrase('Lanes'),
      phrase('Team'),
      ...games.map((game) => phrase(str`Game ${game}`)),
      phrase('Scratch'),
      phrase('Total'),
      phrase('Points'),
      phrase('Note'),
    ],
    ...week.matches.flatMap((match) =>
      realSides(match).map((side) => [
        pairOf(match),
        side.name,
        ...side.games.map((game) => game?.total),
        ...[side.scratch, side.total].map((pins) =>
          side.games.some(Boolean) && !side.forfeited ? pins : '',
        ),
        match.decided ? side.points : '',
        remarkOn(match, side) || (match.bye ? phrase('Bye') : ''),
      ]),
    ),
    ...byesOf(week).map((name) => {
      const points = week.counts ? season.rules.byePoints : '';
      return ['', name, ...games.map(() => ''), '', '', points, phrase('Bye')];
    }),
  ];
}

function lanes(week: Week): Row[] {
  return [
    [phrase(str`Lanes for week ${week.number}`), week.date],
    [phrase('Lanes'), phrase('Left'), phrase('Right'), phrase('Date')],
    ...week.matches.map((match) => [
      pairOf(match),
      ...namesOf(week, match),
      match.date ?? phrase('Postponed'),
    ]),
    ...byesOf(week).map((name) => [phrase('Bye'), name]),
  ];
}

function makeUps(matches: readonly Match[]): Row[] {
  return [
    [phrase('Still to be bowled')],
    [phrase('Week'), phrase('Left'), phrase('Right'), phrase('Date')],
    ...matches.map((match) => [match.week, ...teamNamesOf(match), match.date]),
  ];
}

function averages(sheet: WeeklySheet): Row[] {
  const figures = [
    phrase('Games'),
    phrase('Pins'),
    phrase('Average'),
    phrase('Entering average'),
    phrase('Handicap'),
  ];
  return [
    [phrase('Averages')],
    [phrase('Team'), phrase('Bowler'), ...figures, phrase('High game'), phrase('High series')],
    ...sheet.averages.flatMap(({ name, bowlers }) =>
      bowlers.map((one) => [
        name,
        fullName(one.bowler),
        ...[one.games, one.pins, one.average, one.entering, one.handicap],
        ...[one.highGame, one.highSeries],
      ]),
    ),
  ];
}

function awards({ season, awards: all }: WeeklySheet): Row[] {
  return [
    [phrase('Season highs'), joined([awardsHeading(all), whoQualifies(season, all)], '. ')],
    [
      phrase('Honour'),
      phrase('Pins counted'),
      phrase('Name'),
      phrase('Pins'),
      phrase('Week'),
      phrase('Place'),
      phrase('Award group'),
    ],
    ...listsOf(all).flatMap((list) =>
      list.awards.flatMap(({ title, pins, leaders }) =>
        leaders.map(({ name, figure, week, place }) => [
          ...[title, pins, name, twoPlaces(figure)],
          ...[week, place, list.name],
        ]),
      ),
    ),
  ];
}

function bowlersGames({ season }: WeeklySheet, week: Week): Row[] {
  const games = upTo(season.games).map((game) => phrase(str`Game ${game}`));
  const withPoints = hasBowlerPoints(season);
  return [
    [phrase(str`Bowlers’ games of week ${week.number}`)],
    [
      phrase('Team'),
      phrase('Bowler'),
      phrase('Average'),
      phrase('Handicap'),
      ...games,
      phrase('Series'),
      phrase('Points'),
      phrase('Note'),
    ],
    ...week.matches.flatMap(realSides).flatMap((side) =>
      bowlerRows(side).map((row) => [
        ...[side.name, row.name, row.average, row.handicap],
        ...row.games.map((game) => game?.pins),
        row.series,
        withPoints ? row.points : '',
        joined(
          marksIn([row]).map((mark) => MARKS[mark]),
          ', ',
        ),
      ]),
    ),
  ];
}

/** A spreadsheet would take “3–4” for a date. */
function pairOf(match: Match): Wording {
  const [left, right] = match.sides;
  return left.lane === NO_LANE ? lanesOf(match) : phrase(str`${left.lane} and ${right.lane}`);
}
