import { phrase, str, type Wording } from '../../../language/phrase.ts';
import { leagueNews } from '../../../storage/db/index.ts';
import { readSeason, SEASONS, type StoredSeason } from '../../../storage/seasons/index.ts';

const workedOut = new Map<string, Promise<StoredSeason>>();

// This listens before any page does, so a page that asks again after a change gets a new answer.
leagueNews.listen(({ collections }) => {
  if (SEASONS.some(({ name }) => collections?.includes(name) ?? true)) workedOut.clear();
});

/** As `readSeason`, but until its records change, the list and all of a season's tabs share one reading. */
export function recallSeason(key: string): Promise<StoredSeason> {
  const known = workedOut.get(key);
  if (known) return known;
  const reading = readSeason(key);
  workedOut.set(key, reading);
  reading.catch(() => workedOut.delete(key));
  return reading;
}

/** The stage of a season that is over. */
export const FINISHED = phrase('Finished', { id: 'season-finished', desc: 'Said of a season' });

/** How far a running season has come. If it cannot be read, its own page says why. */
export function stageOf(key: string): Promise<Wording> {
  return recallSeason(key).then(
    ({ latest }) => (latest > 0 ? phrase(str`Week ${latest} bowled`) : phrase('Not begun')),
    () => phrase('Running'),
  );
}
