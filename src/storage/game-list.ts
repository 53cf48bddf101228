import type { GameRecord } from '../league/game-record.ts';
import { earliestFirst } from '../league/results.ts';
import { games } from './game-collection.ts';
import { read } from './records.ts';

/** A finished game, as a list of all of them needs it. */
export type ListedGame = GameRecord & { gameKey: string };

/** Every game in the records, newest first. It reads them all, so it is for the admin page only. */
export async function allGames(): Promise<ListedGame[]> {
  return (await read((view) => view.all(games)))
    .filter(({ status, lines }) => status === 'finished' && lines.length > 0)
    .map((game) => ({ ...game, gameKey: game.key }))
    .sort((a, b) => earliestFirst(b, a));
}
