import { fullName } from '../../bowling/game.ts';
import { msg } from '../../language/say.ts';
import type { BowlerRecord } from '../../league/seasons/bowlers.ts';
import type { Season } from '../../league/seasons/season.ts';
import type { Column } from '../ui/table/uwo-table.ts';

type ColumnName = 'name' | 'team' | 'games' | 'entering' | 'average' | 'handicap';

/** The columns of a season's averages, on the kiosk and the admin page alike. */
export function averagesColumns(
  entering: (player: string) => number | undefined,
): Column<BowlerRecord>[] {
  return Object.values(columnsOf(entering));
}

/** At the desk they also show the games that were carried in, and which handicaps are still entering ones. */
export function deskAveragesColumns(season: Season): Column<BowlerRecord>[] {
  const { carried } = season;
  const { name, team, games, entering, average, handicap } = columnsOf(
    (player) => season.entering[player],
  );
  const cell = (row: BowlerRecord): string =>
    `${row.entering === undefined ? '' : '*'}${row.handicap ?? '–'}`;
  const carriedGames = carried
    ? [numbers(msg('Carried'), ({ bowler }) => carried.bowlers[bowler.key]?.games)]
    : [];
  return [name, team, games, ...carriedGames, entering, average, { ...handicap, cell }];
}

function columnsOf(
  entering: (player: string) => number | undefined,
): Record<ColumnName, Column<BowlerRecord>> {
  return {
    name: { title: msg('Bowler'), value: ({ bowler }) => fullName(bowler) },
    team: { title: msg('Team'), value: ({ team }) => team?.name ?? msg('Substitute'), minor: true },
    games: numbers(msg('Games'), ({ games }) => games),
    entering: numbers(msg('Entering'), ({ bowler }) => entering(bowler.key)),
    average: numbers(msg('Average'), ({ average }) => average, false),
    handicap: numbers(msg('Handicap'), ({ handicap }) => handicap, false),
  };
}

function numbers(
  title: string,
  read: (row: BowlerRecord) => number | undefined,
  minor = true,
): Column<BowlerRecord> {
  return {
    title,
    value: (row) => read(row) ?? -1,
    cell: (row) => read(row) ?? '–',
    look: 'figures',
    minor,
  };
}
