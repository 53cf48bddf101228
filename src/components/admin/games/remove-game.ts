import { fullName } from '../../../bowling/game.ts';
import type { GameRecord } from '../../../league/game-record.ts';
import { deleteGame } from '../../../storage/history.ts';
import { whenOf } from '../../league/wording.ts';
import { confirmDeletion } from '../confirm.ts';

type Game = Pick<GameRecord, 'date' | 'time' | 'lines'>;

/** “Ann Lee 180, Bo Chen 142”. */
export function scoresOf({ lines }: Game): string {
  return lines.map((line) => `${fullName(line)} ${line.total}`).join(', ');
}

/** Deletes a wrong game, having said whose scores go with it. */
export function removeGame(key: string, game: Game, afterwards?: () => void): Promise<void> {
  return confirmDeletion({
    name: `the game of ${whenOf(game)}`,
    consequences: () =>
      `It leaves every history and ranking: ${scoresOf(game)}. This cannot be undone.`,
    remove: () => deleteGame(key),
    afterwards,
  });
}
