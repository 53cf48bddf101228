import { framesClosed, type Game } from '../../../bowling/game.ts';
import type { PinGame } from '../../../bowling/pin-game.ts';
import type { OpenGame } from '../../games/game-record.ts';
import { sumOf } from '../../lists.ts';
import { eventTaskOf, scoresOnSheet } from '../destination.ts';
import type { EventRecords } from '../event.ts';
import { hasScore } from '../lanes.ts';

/** A game on a lane's screen. A machine on its own has no lane to name. */
export interface GameOnScreen {
  lane?: string;
  record: OpenGame;
}

/** An entry's game that is still on a lane, and so does not count yet. */
export interface GameInPlay {
  lane?: string;
  /** The entry's pins so far, without handicap. */
  pins: number;
  /** The frame that its slowest bowler is in. It has none once all have finished. */
  frame?: number;
}

/** What an event's entries are bowling now, by their keys. A game that has its score is left out. */
export function gamesInPlay(
  records: EventRecords,
  onScreens: readonly GameOnScreen[],
  rulesOf: (game: Game) => PinGame | undefined,
): Map<string, GameInPlay> {
  const found = new Map<string, GameInPlay>();
  if (records.event.status === 'closed') return found;
  for (const { lane, record } of onScreens) {
    const [task, { game }] = [eventTaskOf(record.errand), record];
    const rules = task?.event === records.event.key && rulesOf(game);
    if (!task || !rules) continue;
    for (const [key, scores] of scoresOnSheet(task, game, rules)) {
      if (hasScore(records, key, task.game)) continue;
      const first = task.entries.indexOf(key) * task.entrySize;
      const closed = game.bowlers
        .slice(first, first + task.entrySize)
        .filter(({ presence }) => presence !== 'left')
        .map((bowler) => framesClosed(rules, game, bowler));
      const frame = Math.min(...closed) + 1;
      const pins = sumOf(scores, (score) => score ?? 0);
      found.set(key, { lane, pins, frame: frame > game.frames ? undefined : frame });
    }
  }
  return found;
}
