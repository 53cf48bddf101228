// Puts on a host what the lanes of a busy night would have sent it, without a browser for each.
import { newGame, turnOf } from '../../../src/bowling/game.ts';
import { seededRandom } from '../../../src/bowling/random.ts';
import { addBall } from '../../../src/bowling/steps.ts';
import { openGame } from '../../../src/league/games/game-record.ts';
import { HOUR, MINUTE } from '../../../src/league/visits/centre-time.ts';
import { framesIn } from '../../../src/league/visits/frames.ts';
import { tenPin } from '../../../src/plugins/pins/ten-pin/index.ts';
import { GAMES, LEAGUE } from '../../centre/support/servers.ts';

/** What each of twelve lanes is doing. A larger house repeats them. */
const NIGHT = [
  { names: 'Ann Bob Cy Dee', balls: 44, earlier: 40, minutes: 58 },
  { name: 'The Okafors', names: 'Ada Obi Zara', balls: 21, minutes: 56, sold: 60 },
  {},
  { names: 'Priya Tom', balls: 30, minutes: 24, called: true },
  { name: 'Maya’s birthday', names: 'Maya Leo Ivy Sam', balls: 26, minutes: 21, part: 0 },
  { name: 'Maya’s birthday', names: 'Noor Eli Bea Kit', balls: 33, minutes: 21, part: 1 },
  { closed: true },
  { enteringNames: true },
  { names: 'Jo Max Wen', balls: 13, minutes: 17, silent: 4 },
  { name: 'Acme night out', names: 'Raj Lena Omar Fay', balls: 61, minutes: 39, sold: 120 },
  { name: 'Tremblay', minutes: 2 },
  { left: 60, minutes: 64 },
];

function bowled(names: string, balls: number, seed: number) {
  const random = seededRandom(seed);
  const bowlers = names.split(' ').map((firstName) => ({ firstName, lastName: '' }));
  let game = newGame({ kind: tenPin.id, frames: 10, entry: 'manual', bowlers });
  while (game.steps.length < balls) {
    const fallen = turnOf(tenPin, game).balls.flatMap(({ down }) => down);
    const standing = tenPin.pins.map(({ id }) => id).filter((id) => !fallen.includes(id));
    game = addBall(tenPin, game, { down: standing.filter(() => random() < 0.7) });
  }
  return game;
}

/** A zone in which it is now past seven in the evening. */
function eveningZone() {
  const behind = ((new Date().getUTCHours() - 19 + 36) % 24) - 12;
  return `Etc/GMT${behind < 0 ? '' : '+'}${behind}`;
}

/** Gives a host that many lanes, with prices and parties. */
export async function fillHouse(host, lanes: number) {
  await host.addLogins('--lane', `1-${lanes}`);
  const now = Date.now();
  const store = (database, id, data, { format = 1, ...more } = {}) =>
    host.ask('POST', `${database}/_bulk_docs`, {
      docs: [{ _id: id, by: host.admin.login, record: { format, version: id, data }, ...more }],
    });
  const prices = { zone: eveningZone(), by: 'game', game: 550, hour: 3000, rates: [] };
  await store(LEAGUE, 'visit-rules/house', { deskOnly: false, prices });

  for (let number = 1; number <= lanes; number++) {
    const [lane, does] = [`lane-${number}`, NIGHT[(number - 1) % NIGHT.length]];
    const [from, visit] = [now - does.minutes * MINUTE, `visit-${number - (does.part ?? 0)}`];
    const [key, span] = [`${lane}.game`, { key: `stay-${number}`, visit, from }];
    const count = { use: 'open', moves: 0, at: from, last: now - MINUTE, carried: 0 };
    const earlier = does.earlier ?? does.left;
    const games = earlier ? [{ ...count, game: `${lane}.earlier`, frames: earlier }] : [];
    if (does.names) {
      const game = bowled(does.names, does.balls, number);
      games.push({ ...count, game: key, frames: framesIn(tenPin, game) });
      const record = openGame(game, { visit }, new Date(from));
      await store(GAMES, `games/${key}`, record, { format: 3, lane, moves: 0 });
    }
    const stays = does.minutes ? [{ ...span, games, until: does.left && now - MINUTE }] : [];
    const written = now - (does.silent ?? 0) * MINUTE;
    const called = does.called && now - MINUTE;
    const log = { written, stays, called, enteringNames: does.enteringNames };
    await store(GAMES, `lane-logs/${lane}/tablet`, log);
    if (!does.silent) await host.ask('PUT', `${GAMES}/_local/heard-${lane}`, { at: now + HOUR });

    const sold = does.sold && { unit: 'minutes', amount: does.sold };
    const opening = { ...span, name: does.name, terms: { serial: 1, sold, part: does.part } };
    await store(LEAGUE, `lane-orders/${lane}/${host.admin.login}`, {
      setUp: { serial: 1, closed: Boolean(does.closed) },
      openings: does.name ? [opening] : [],
      filed: [],
    });
  }
}
