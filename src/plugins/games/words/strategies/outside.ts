// Not translated: its reasons are for the author of a strategy.
import * as v from 'valibot';
import { checkMove, type Move } from '../rules/game.ts';
import { moveSchema } from '../rules/move-schema.ts';
import type { Strategy, View } from './strategy.ts';
import type { Heartbeat } from './watchdog.ts';

/** A strategy from an outside plugin. Code cannot be sent to a worker, so each imports the file. */
export interface OutsideStrategy extends Pick<Strategy, 'id' | 'title' | 'description'> {
  address: string;
}

/** Imports a strategy. Whatever it does wrong is an Error that names it. */
export async function loadStrategy(
  { id, title, address }: OutsideStrategy,
  send: (heartbeat: Heartbeat) => void,
): Promise<Strategy> {
  const failure = (what: string, cause: unknown): Error =>
    new Error(`${title} ${what}: ${cause instanceof Error ? cause.message : String(cause)}`);

  function checkedMove(strategy: Strategy, view: View): Move {
    let answer: unknown;
    send({ thinking: title });
    try {
      // The board is a copy, so that the strategy cannot change the game's own.
      answer = strategy.choose({ ...view, board: [...view.board] });
    } catch (error) {
      throw failure('failed', error);
    } finally {
      send({ thinking: undefined });
    }
    try {
      const move = v.parse(moveSchema, answer, { message: 'It is no play, exchange or pass.' });
      checkMove(view, move, view.lexicon);
      return move;
    } catch (error) {
      throw failure('made an illegal move', error);
    }
  }

  send({ thinking: title });
  try {
    const file = (await import(/* @vite-ignore */ address)) as {
      default: { strategies: Strategy[] };
    };
    const strategy = file.default.strategies.find((each) => each?.id === id);
    if (!strategy) throw new Error('Its file no longer holds it.');
    return { ...strategy, choose: (view) => checkedMove(strategy, view) };
  } catch (error) {
    throw failure('could not be loaded', error);
  } finally {
    send({ thinking: undefined });
  }
}
