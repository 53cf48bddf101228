import { phrase, str, type Wording } from '../../language/phrase.ts';
import {
  bankedGames,
  bowledCards,
  rulings,
  seasons,
  setHandicaps,
  typedCards,
} from '../../league/seasons/records/collections.ts';
import {
  seasonsIn,
  workOutSeason,
  type StoredSeason,
} from '../../league/seasons/records/reading.ts';
import type { Season } from '../../league/seasons/season.ts';
import { read, StorageError, type Collection, type View } from '../db/index.ts';
import { players, teams } from '../roster/index.ts';

export {
  bankedGames,
  bowledCards,
  lineUps,
  rulings,
  seasons,
  setHandicaps,
  typedCards,
} from '../../league/seasons/records/collections.ts';
export type { StoredSeasonRecords } from '../../league/seasons/records/reading.ts';
export { seasonsIn, type StoredSeason };

/** The collections that a season's figures are made from, for `liveQuery`. */
export const SEASONS: readonly Collection[] = [
  seasons,
  rulings,
  typedCards,
  bowledCards,
  bankedGames,
  setHandicaps,
  teams,
  players,
];

/** One season, from within a `read` or a `change`. Fails if it has been deleted. */
export async function seasonIn(view: View, key: string): Promise<StoredSeason> {
  const stored = await view.get(seasons, key);
  if (!stored) throw new StorageError('gone', phrase('This season has been deleted.'));
  return workOutSeason(view, stored);
}

/** One season, worked out. */
export function readSeason(key: string): Promise<StoredSeason> {
  return read((view) => seasonIn(view, key));
}

/** Why a season cannot be changed, if it is finished. */
export function whyClosed({ name, finished }: Season): Wording | undefined {
  return finished ? phrase(str`${name} is finished. Reopen it to change anything.`) : undefined;
}
