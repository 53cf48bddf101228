import { lineOf, newGame, turnOf } from '../../../src/bowling/game.ts';
import { addBall } from '../../../src/bowling/steps.ts';
import { qualifyingGame } from '../../../src/league/events/destination.ts';
import { usualPlan } from '../../../src/league/events/set-up.ts';
import { withBrackets } from '../../../src/plugins/bundled-brackets.ts';
import { tenPin } from '../../../src/plugins/pins/ten-pin/index.ts';
import { Registry } from '../../../src/plugins/registry.ts';
import { addEntries, readEvent, saveEvent, typeScore } from '../../../src/storage/events/index.ts';
import { deliver } from '../../../src/storage/finished-games/destinations.ts';
import { startGame } from '../../../src/storage/games/sessions.ts';

export const plugins = withBrackets(new Registry().add('pins', tenPin));
export const asking = { plugins };
export const LADDER = { games: 1, cut: 3, finals: { format: 'stepladder', matchGames: 1 } };

/** A visitor by name, or a stored player. */
export const bowlerOf = (who) =>
  who.key
    ? { playerKey: who.key, firstName: who.firstName, lastName: who.lastName, average: 150 }
    : { firstName: who, lastName: '', average: 150 };

/** Stores an event with these entries, each a bowler or a list of them. Gives the keys. */
export async function setUp(choices, ...entries) {
  const plan = { ...usualPlan('2027-03-06', tenPin.id), name: 'Open', ...choices };
  const { key } = await saveEvent(plan, plugins);
  const inputs = entries.map((entry) => ({ bowlers: [entry].flat().map(bowlerOf) }));
  return [key, ...(await addEntries(key, inputs)).map((entry) => entry.key)];
}

/** Types the first game of some singles. */
export async function typeAll(entryKeys, scores) {
  for (const [at, key] of entryKeys.entries()) await typeScore(key, 1, [scores[at]], asking);
}

/** Bowls and closes a lane's game, in which each bowler takes so many pins a frame. */
export async function bowlOnLane(eventKey, number, entryKeys, pins, edit = (game) => game) {
  const progress = await readEvent(eventKey);
  const entries = entryKeys.map((key) => progress.entries.find((entry) => entry.key === key));
  const { errand, ...setup } = qualifyingGame(progress.event, { game: number, entries });
  let game = edit(newGame({ ...setup, frames: 10, entry: 'manual' }));
  const session = startGame(game, { errand });
  for (let turn; (turn = turnOf(tenPin, game));) {
    const down = tenPin.pins.slice(0, turn.balls.length === 0 ? pins[turn.bowler] : 0);
    game = addBall(tenPin, game, { down: down.map(({ id }) => id) });
  }
  await session.save(
    game,
    game.bowlers.map((bowler) => lineOf(tenPin, game, bowler).total),
  );
  const record = { ...session.record, key: session.key };
  const refusal = await deliver(record, plugins);
  await session.close();
  return { record, refusal };
}

/** The first division's leaderboard, as “Ann 180”. */
export async function board(key) {
  const { divisions } = await readEvent(key);
  return divisions[0].standings.map(({ name, total }) => `${name} ${total}`);
}

/** The names in the first division's finals, by seed. */
export async function seeds(key) {
  const { divisions } = await readEvent(key);
  return divisions[0].finals?.tournament.entrants.map(({ name }) => name).join();
}
