import { fullName } from '../../../bowling/game.ts';
import type { WrittenFile } from '../../files/rows.ts';
import type { Table } from '../../files/sheet.ts';
import { tableOf } from '../../files/table-of.ts';
import { writeXlsx } from '../../files/xlsx/write.ts';
import { awardsAfter, listsOf } from '../awards/awards.ts';
import { twoPlaces } from '../awards/wording.ts';
import { bowlersAfter, type BowlerRecord } from '../bowlers.ts';
import type { Progress } from '../progress.ts';
import { partsOf } from '../scoring/parts.ts';
import { numberOf, type Season } from '../season.ts';
import { standingsAfter, type Standing } from '../standings.ts';

/** The standings, averages and awards after a week, as a workbook with a sheet for each. */
export function figuresAsXlsx(
  progress: Progress,
  week: number,
  bowlers = bowlersAfter(progress, week),
): Promise<WrittenFile> {
  const { season } = progress;
  const weeks = progress.weeks.slice(0, week);
  const parts = season.partsEndAfter.length > 0 ? partsOf(season) : [];
  return writeXlsx(
    standings('Standings', season, standingsAfter(season, weeks)),
    ...parts
      .filter(({ first }) => first <= week)
      .map(({ name, index }) => standings(name, season, standingsAfter(season, weeks, index))),
    averages(season, bowlers),
    awards(progress, week),
  );
}

function standings(name: string, season: Season, rows: readonly Standing[]): Table {
  return tableOf(name, rows, [
    ['Place', 'number', ({ place }) => place ?? 'Withdrawn'],
    ['Team number', 'number', ({ team }) => numberOf(season, team)],
    ['Team', 'text', ({ team }) => team.name],
    ['Points won', 'figure', ({ won }) => won],
    ['Points lost', 'figure', ({ lost }) => lost],
    ['Unearned', 'figure', ({ unearned }) => unearned],
    ['Scratch pins', 'number', ({ scratch }) => scratch],
    ['Total pins', 'number', ({ total }) => total],
  ]);
}

function averages(season: Season, rows: readonly BowlerRecord[]): Table {
  return tableOf('Averages', rows, [
    ['Bowler', 'text', ({ bowler }) => fullName(bowler)],
    ['Team', 'text', ({ team }) => team?.name ?? 'Substitute'],
    ['Award group', 'text', ({ bowler }) => season.awardGroups?.[bowler.key]],
    ['Games', 'number', ({ games }) => games],
    ['Pins', 'number', ({ pins }) => pins],
    ['Average', 'number', ({ average }) => average],
    ['Entering average', 'number', ({ bowler }) => season.entering[bowler.key]],
    ['Handicap', 'number', ({ handicap }) => handicap],
    ['High game', 'number', ({ highGame }) => highGame],
    ['High series', 'number', ({ highSeries }) => highSeries],
  ]);
}

function awards(progress: Progress, week: number): Table {
  const rows = listsOf(awardsAfter(progress, week)).flatMap((list) =>
    list.awards.flatMap((award) => award.leaders.map((leader) => ({ list, award, leader }))),
  );
  return tableOf('Awards', rows, [
    ['Award group', 'text', ({ list }) => list.name],
    ['Award', 'text', ({ award }) => award.title],
    ['Pins counted', 'text', ({ award }) => award.pins],
    ['Place', 'number', ({ leader }) => leader.place],
    ['Name', 'text', ({ leader }) => leader.name],
    ['Figure', 'figure', ({ leader }) => twoPlaces(leader.figure)],
    ['Week', 'number', ({ leader }) => leader.week],
  ]);
}
