import { joined, phrase, str, type Wording } from '../../../language/phrase.ts';
import {
  bowlersOf,
  hasNeeds,
  legendOf,
  remarkOn,
  titleIn,
  writtenNeeds,
} from '../../events/board/wording.ts';
import type { BowlingEvent } from '../../events/event.ts';
import type { EventProgress } from '../../events/progress.ts';
import type { Ranking, Standing } from '../../events/ranking.ts';
import { writtenTotal } from '../../events/series.ts';
import type { Content } from '../competition.ts';
import { noteIf, type Table } from '../page.ts';
import { championNotes } from './places.ts';

/** Each division's leaderboard, under the champions once there are any. */
export function leaderboardPage(progress: EventProgress): Content {
  const tables = progress.divisions
    .filter(({ standings }) => standings.length > 0)
    .map((division) => table(progress.event, division));
  const empty = noteIf(tables.length === 0 && phrase('Nobody has entered yet.'));
  return {
    page: '',
    title: phrase('Leaderboard'),
    blocks: [...championNotes(progress), ...tables, ...empty],
  };
}

function table(event: BowlingEvent, ranking: Ranking): Table {
  const withNeeds = hasNeeds(ranking.standings);
  return {
    type: 'table',
    title: titleIn(phrase('Leaderboard'), ranking.name),
    note: legendOf(event, ranking),
    columns: [
      { title: phrase('Place') },
      { title: phrase('Name'), look: 'name' },
      { title: phrase('Total'), look: 'main' },
      ...(withNeeds ? [{ title: phrase('Needs') }] : []),
    ],
    rows: ranking.standings.map((row, at) => ({
      marked: row.makesCut && ranking.cutLine !== undefined,
      lineUnder: at + 1 === ranking.cutLine ? phrase('Cut line') : undefined,
      cells: [
        row.place,
        { text: row.name, note: detailsOf(ranking, row) },
        row.played > 0 ? writtenTotal(event, row.total) : undefined,
        ...(withNeeds ? [writtenNeeds(event, row)] : []),
      ],
    })),
  };
}

/** A phone has no room for a column a game, so they go under the name. */
function detailsOf(ranking: Ranking, row: Standing): Wording {
  const bowled = row.games.slice(0, row.games.findLastIndex(Boolean) + 1);
  return joined(
    [
      bowlersOf(row.entry),
      bowled.map((game) => game?.scratch ?? '–').join(', '),
      row.handicap > 0 && phrase(str`Handicap\u00a0${row.handicap}`),
      remarkOn(ranking, row),
    ],
    ' · ',
  );
}
