import { localTime } from '../../../../league/local-time.ts';
import { writeGcg } from '../gcg/write.ts';
import type { Game } from '../rules/game.ts';

/** Downloads a game as a GCG file. */
export function saveRecord(game: Game): void {
  const { date, time } = localTime(new Date());
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([writeGcg(game)]));
  link.download = `lounge-words-${date}-${time.replace(':', '')}.gcg`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
