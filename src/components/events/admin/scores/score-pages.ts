import { fullName } from '../../../../bowling/game.ts';
import { str } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { indexesOf, type StoredEntry } from '../../../../league/events/event.ts';
import type { EventProgress } from '../../../../league/events/progress.ts';
import { upTo } from '../../../../league/lists.ts';
import { searchable, withEveryWord } from '../../../../league/problems.ts';

/** The most boxes that are drawn at once, so that a key is answered quickly in the largest event. */
const MOST_BOXES = 288;

/** Some entries whose scores are typed together. */
export interface ScorePage {
  title: string;
  entries: StoredEntry[];
}

/** The entries that can have scores, by squad and starting lane, or those that a search finds. */
export function scorePages({ event, entries }: EventProgress, sought: string): ScorePage[] {
  const lastLane = Math.max(...event.lanes);
  const laneOf = ({ lane }: StoredEntry): number => lane ?? lastLane + 1;
  const all = entries
    .filter(({ status }) => status !== 'no-show')
    .sort((a, b) => laneOf(a) - laneOf(b));
  const size = Math.floor(MOST_BOXES / (event.entrySize * event.games));
  const pagesOf = (name: string | undefined, list: StoredEntry[]): ScorePage[] =>
    upTo(Math.ceil(list.length / size)).map((page) => {
      const [from, to] = [(page - 1) * size, Math.min(page * size, list.length)];
      const range = list.length > size && msg(str`Entries ${from + 1} to ${to}`);
      return { title: [name, range].filter(Boolean).join(' · '), entries: list.slice(from, to) };
    });
  if (searchable(sought)) return pagesOf(undefined, withEveryWord(all, sought, textOf));
  return indexesOf(event.squads).flatMap((squad) =>
    pagesOf(
      event.squads[squad],
      all.filter((entry) => entry.squad === squad),
    ),
  );
}

function textOf({ name = '', bowlers }: StoredEntry): string {
  return searchable([name, ...bowlers.map(fullName)].join(' '));
}
