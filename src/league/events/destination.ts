import { lineOf, type Entrant, type Game } from '../../bowling/game.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import type { Destination } from '../games/game-record.ts';
import { scaledScore } from '../games/team-total.ts';
import { TOURNAMENT_PLACE } from '../tournaments/destination.ts';
import type { BowlingEvent, EventScore } from './event.ts';
import type { LaneGame } from './lanes.ts';

/** Events share the kiosk's place for tournaments. No tournament has this word as its key. */
const MARK = 'event';

/** Which game of an event a lane's game is, and whose. */
export interface EventTask {
  event: string;
  game: number;
  entrySize: number;
  /** The entries' keys. The sheet has their bowlers in this order. */
  entries: string[];
}

/** The bowlers and the destination of a lane's game of qualifying. */
export function qualifyingGame(
  event: BowlingEvent & { key: string },
  { game, entries }: Pick<LaneGame, 'game' | 'entries'>,
): { kind: string; bowlers: Entrant[]; errand: Destination } {
  const ids = entries.map(({ key }) => key.slice(event.key.length + 1));
  const task = [MARK, event.key, game, event.entrySize, ...ids].join('/');
  const bowlers = entries
    .flatMap((entry) => entry.bowlers)
    .map(({ firstName, lastName, playerKey }) => ({
      firstName,
      lastName,
      ...(playerKey && { playerKey }),
    }));
  return { kind: event.kind.id, bowlers, errand: { place: TOURNAMENT_PLACE, task } };
}

/** What a destination's `task` says, unless it is a bracket's. */
export function readEventTask(task: string): EventTask | undefined {
  const [mark, event = '', game, entrySize, ...ids] = task.split('/');
  if (mark !== MARK) return undefined;
  const entries = ids.map((id) => `${event}/${id}`);
  return { event, game: Number(game), entrySize: Number(entrySize), entries };
}

/** As `readEventTask`, for any game's destination. */
export function eventTaskOf(errand: Destination | undefined): EventTask | undefined {
  return errand?.place === TOURNAMENT_PLACE ? readEventTask(errand.task) : undefined;
}

/**
 * Each entry's scores on a sheet, so far or finished, by its key. A bowler who left has missed the
 * game, an entry that left whole is not there, and whoever joined the sheet belongs to none.
 */
export function scoresOnSheet(
  { entries, entrySize }: EventTask,
  game: Game,
  rules: PinGame,
): Map<string, EventScore['scores']> {
  const found = new Map<string, EventScore['scores']>();
  entries.forEach((key, at) => {
    const scores = game.bowlers
      .slice(at * entrySize, (at + 1) * entrySize)
      .map((bowler) =>
        bowler.presence === 'left'
          ? null
          : scaledScore(lineOf(rules, game, bowler).total, game.frames),
      );
    if (scores.some((score) => score !== null)) found.set(key, scores);
  });
  return found;
}
