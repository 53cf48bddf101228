import { fullName } from '../../../bowling/game.ts';
import { phrase, type Wording } from '../../../language/phrase.ts';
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
    standings(phrase('Standings'), season, standingsAfter(season, weeks)),
    ...parts
      .filter(({ first }) => first <= week)
      .map(({ name, index }) => standings(name, season, standingsAfter(season, weeks, index))),
    averages(season, bowlers),
    awards(progress, week),
  );
}

function standings(name: Wording, season: Season, rows: readonly Standing[]): Table {
  return tableOf(name, rows, [
    [phrase('Place'), 'number', ({ place }) => place ?? phrase('Withdrawn')],
    [phrase('Team number'), 'number', ({ team }) => numberOf(season, team)],
    [phrase('Team'), 'text', ({ team }) => team.name],
    [phrase('Points won'), 'figure', ({ won }) => won],
    [phrase('Points lost'), 'figure', ({ lost }) => lost],
    [phrase('Unearned'), 'figure', ({ unearned }) => unearned],
    [phrase('Scratch pins'), 'number', ({ scratch }) => scratch],
    [phrase('Total pins'), 'number', ({ total }) => total],
  ]);
}

function averages(season: Season, rows: readonly BowlerRecord[]): Table {
  return tableOf(phrase('Averages'), rows, [
    [phrase('Bowler'), 'text', ({ bowler }) => fullName(bowler)],
    [phrase('Team'), 'text', ({ team }) => team?.name ?? phrase('Substitute')],
    [phrase('Award group'), 'text', ({ bowler }) => season.awardGroups?.[bowler.key]],
    [phrase('Games'), 'number', ({ games }) => games],
    [phrase('Pins'), 'number', ({ pins }) => pins],
    [phrase('Average'), 'number', ({ average }) => average],
    [phrase('Entering average'), 'number', ({ bowler }) => season.entering[bowler.key]],
    [phrase('Handicap'), 'number', ({ handicap }) => handicap],
    [phrase('High game'), 'number', ({ highGame }) => highGame],
    [phrase('High series'), 'number', ({ highSeries }) => highSeries],
  ]);
}

function awards(progress: Progress, week: number): Table {
  const rows = listsOf(awardsAfter(progress, week)).flatMap((list) =>
    list.awards.flatMap((award) => award.leaders.map((leader) => ({ list, award, leader }))),
  );
  return tableOf(phrase('Awards'), rows, [
    [phrase('Award group'), 'text', ({ list }) => list.name],
    [phrase('Award'), 'text', ({ award }) => award.title],
    [phrase('Pins counted'), 'text', ({ award }) => award.pins],
    [phrase('Place'), 'number', ({ leader }) => leader.place],
    [phrase('Name'), 'text', ({ leader }) => leader.name],
    [phrase('Figure'), 'figure', ({ leader }) => twoPlaces(leader.figure)],
    [phrase('Week'), 'number', ({ leader }) => leader.week],
  ]);
}
