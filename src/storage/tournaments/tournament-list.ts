import { alphabetically } from '../../league/problems.ts';
import { isFinished } from '../../league/tournaments/progress.ts';
import {
  tournaments,
  withProgress,
  type StoredProgress,
} from '../../league/tournaments/records.ts';
import type { Tournament } from '../../league/tournaments/tournament.ts';
import { defineDigest, read, type View } from '../db/index.ts';

/** Enough of a tournament to tell whether the rest needs reading. */
interface ListedTournament extends Pick<Tournament, 'name' | 'date' | 'status'> {
  key: string;
  /** The keys of its teams and their players. */
  entered: string[];
}

/** The running tournaments and the latest finished ones, each newest first. */
export interface LatestTournaments {
  running: StoredProgress[];
  finished: StoredProgress[];
  /** How many finished ones are older still. */
  older: number;
}

/** Every tournament in brief, newest first. */
export const listTournaments = defineDigest(tournaments, (all): ListedTournament[] =>
  all
    .map(({ key, name, date, status, entrants }) => {
      const entered = entrants
        .flatMap(({ teamKey, members }) => [teamKey, ...members.map(({ playerKey }) => playerKey)])
        .filter((one) => one !== undefined);
      return { key, name, date, status, entered };
    })
    .sort((a, b) => b.date.localeCompare(a.date) || alphabetically(a.name, b.name)),
);

/** The tournaments that exist among these keys, as they stand. */
export async function someTournaments(view: View, keys: string[]): Promise<StoredProgress[]> {
  return Promise.all((await view.some(tournaments, keys)).map((one) => withProgress(view, one)));
}

/** Every running tournament and at most so many finished ones: all, or those of one team or player. */
export function latestTournaments(most: number, entrant?: string): Promise<LatestTournaments> {
  return read(async (view) => {
    const all = (await listTournaments(view)).filter(
      ({ entered }) => entrant === undefined || entered.includes(entrant),
    );
    // One that has not been closed may have its champion all the same, which only its scores tell.
    const passedOver = new Set(all.filter(({ status }) => status === 'closed').slice(most));
    const keys = all.flatMap((one) => (passedOver.has(one) ? [] : one.key));
    const found = await someTournaments(view, keys);
    const finished = found.filter(isFinished);
    return {
      running: found.filter((one) => !isFinished(one)),
      finished: finished.slice(0, most),
      older: passedOver.size + Math.max(0, finished.length - most),
    };
  });
}
