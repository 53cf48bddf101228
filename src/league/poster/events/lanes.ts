import { phrase, str, type Wording } from '../../../language/phrase.ts';
import { titleIn } from '../../events/board/wording.ts';
import { entryName, indexesOf, type StoredEntry } from '../../events/event.ts';
import { hasScore, laneIn } from '../../events/lanes.ts';
import type { EventProgress } from '../../events/progress.ts';
import { upTo } from '../../lists.ts';
import { alphabetically } from '../../problems.ts';
import type { Content } from '../competition.ts';
import { noteIf, type Table } from '../page.ts';

/** Each squad's entries by name, with their lanes. */
export function lanesPage(progress: EventProgress): Content {
  const tables = indexesOf(progress.event.squads)
    .map((squad) => table(progress, squad))
    .filter(({ rows }) => rows.length > 0);
  const empty = noteIf(tables.length === 0 && phrase('Nobody has entered yet.'));
  return { page: 'lanes', title: phrase('Lanes'), blocks: [...tables, ...empty] };
}

function table(progress: EventProgress, squad: number): Table {
  const { event, entries } = progress;
  const games = upTo(event.games);
  const moves = event.games > 1 && event.move % event.lanes.length !== 0;
  const lanesOf = (entry: StoredEntry): Wording | undefined => {
    if (laneIn(event, entry, 1) === undefined) return phrase('No lane yet');
    const lanes = games.map((game) => laneIn(event, entry, game)).join(', ');
    return moves ? phrase(str`Lanes ${lanes}`) : undefined;
  };
  const nextLane = (entry: StoredEntry): number | undefined => {
    const game = moves ? games.find((one) => !hasScore(progress, entry.key, one)) : 1;
    return game && laneIn(event, entry, game);
  };
  return {
    type: 'table',
    title: titleIn(phrase('Lane draw'), event.squads[squad]),
    columns: [
      { title: phrase('Name'), look: 'name' },
      { title: moves ? phrase('Next lane') : phrase('Lane'), look: 'main' },
    ],
    rows: entries
      .filter((entry) => entry.squad === squad && entry.status === 'in')
      .sort((a, b) => alphabetically(entryName(a), entryName(b)))
      .map((entry) => ({
        cells: [{ text: entryName(entry), note: lanesOf(entry) }, nextLane(entry)],
      })),
  };
}
