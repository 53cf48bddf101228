// The browser's half of events.bench.js.
import { newGame } from '../src/bowling/game.ts';
import { seededRandom } from '../src/bowling/random.ts';
import { addBall } from '../src/bowling/steps.ts';
import { eventTaskOf, qualifyingGame } from '../src/league/events/destination.ts';
import { scoreKey } from '../src/league/events/event.ts';
import { bowledScores } from '../src/league/events/records.ts';
import { usualPlan } from '../src/league/events/set-up.ts';
import { openGame } from '../src/league/games/game-record.ts';
import { upTo } from '../src/league/lists.ts';
import { localTime } from '../src/league/local-time.ts';
import { chooseStorage } from '../src/pages/storage.ts';
import { tenPin } from '../src/plugins/pins/ten-pin/index.ts';
import { Registry } from '../src/plugins/registry.ts';
import { change } from '../src/storage/db/index.ts';
import { addEntries, enterEventGame, saveEvent, typeScore } from '../src/storage/events/index.ts';

chooseStorage();
const plugins = new Registry();
plugins.add('pins', tenPin);

/** Stores an event of singles with handicap. Only the first `lacking` entries lack their last game. */
export async function fillEvent({ name, entryCount, games, lacking }) {
  const random = seededRandom(18);
  const between = (least, most) => least + Math.floor(random() * (most - least));
  const plan = { ...usualPlan(localTime(new Date()).date, tenPin.id), name, games, cut: 16 };
  const event = await saveEvent({ ...plan, rankedBy: 'handicap', lanes: upTo(64) }, plugins);
  const entries = await addEntries(
    event.key,
    upTo(entryCount).map((number) => ({
      bowlers: [{ firstName: 'Bowler', lastName: `Number ${number}`, average: between(120, 210) }],
    })),
  );
  await change((draft) => {
    for (const [at, { key, bowlers }] of entries.entries()) {
      for (const game of upTo(at < lacking ? games - 1 : games)) {
        const scores = [bowlers[0].average + between(-40, 40)];
        draft.add(bowledScores, { scores }, scoreKey(key, game));
      }
    }
  });
  return { event, entries: entries.slice(0, lacking) };
}

/** Each gets ready to store an entry's last game, and gives the call that does it. */
export const WAYS = {
  'typed at the desk': (event, entry) => () =>
    typeScore(entry.key, event.games, [200], { plugins }),
  'a lane’s finished game': (event, entry) => {
    const booking = qualifyingGame(event, { game: event.games, entries: [entry] });
    let game = newGame({ ...booking, frames: 10, entry: 'manual' });
    const down = tenPin.pins.map(({ id }) => id);
    for (let ball = 0; ball < 12; ball++) game = addBall(tenPin, game, { down });
    const record = { ...openGame(game, booking, new Date()), key: `game-of-${entry.key}` };
    return () => enterEventGame(eventTaskOf(booking.errand), record, plugins);
  },
};
