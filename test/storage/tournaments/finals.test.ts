import { newGame, turnOf } from '../../../src/bowling/game.ts';
import { sideScores, winningSides } from '../../../src/bowling/sides.ts';
import { addBall } from '../../../src/bowling/steps.ts';
import { bookingFor } from '../../../src/components/tournaments/scores/booking.ts';
import { afterStep, closedGame, openGame } from '../../../src/league/games/game-record.ts';
import { typedEntry } from '../../../src/league/tournaments/entering.ts';
import { placesOf } from '../../../src/league/tournaments/places.ts';
import { gameSlot, slotId } from '../../../src/league/tournaments/tournament.ts';
import { stepladder } from '../../../src/plugins/brackets/stepladder/index.ts';
import { tenPin } from '../../../src/plugins/pins/ten-pin/index.ts';
import { change, read } from '../../../src/storage/db/records.ts';
import { deliver } from '../../../src/storage/finished-games/destinations.ts';
import { holds } from '../../../src/storage/roster/index.ts';
import { correctEntries } from '../../../src/storage/tournaments/corrections.ts';
import { setWithdrawn } from '../../../src/storage/tournaments/finals.ts';
import { removeTournament } from '../../../src/storage/tournaments/tournaments.ts';
import { expect } from '../../language/english.ts';
import { emptyStorage, failure } from '../helpers.ts';
import { begin, beginFinals, enrol, plugins, score, slot } from './helpers.ts';

const at = (round, seed, game = 0) => gameSlot({ round, seed }, game);
const firstMatch = async (store) => (await store.read()).rounds[0].matches[0];
const totals = async (store) =>
  (await firstMatch(store)).sides.map(({ entries }) => entries[0]?.total);
const withdraw = (name, isWithdrawn = true) =>
  change((draft) => setWithdrawn(draft, 'finals', `open/${name}`, isWithdrawn, plugins));

async function type(store, where, pins) {
  const { tournament, versions } = await store.read();
  const entry = typedEntry(tournament.entrants[where.seed], [pins], 10, 1);
  return store.enter(where, entry, versions.get(slotId(where)));
}

/** A finished game for a slot and its opponent, in which each side fells so many pins a frame. */
async function bowled(store, where, opponent, pins, key = 'game') {
  const booking = bookingFor(await store.read(), where, { frames: 10, entry: 'manual' }, opponent);
  let game = newGame(booking);
  for (let turn; (turn = turnOf(tenPin, game));) {
    const felled = turn.balls.length === 0 ? pins[game.bowlers[turn.bowler].side] : 0;
    game = addBall(tenPin, game, { down: tenPin.pins.slice(0, felled).map(({ id }) => id) });
  }
  const scores = game.bowlers.map(({ side }) => 10 * pins[side]);
  return { ...afterStep(openGame(game, booking, new Date()), game, scores), key };
}

describe('an event’s finals', () => {
  beforeEach(emptyStorage);

  it('hold no team, and refuse a field that their format cannot take', async () => {
    const { message } = await failure(beginFinals(['Ann']));
    expect(message).to.equal('“Stepladder” takes 2 to 12 entries, not 1.');
    await beginFinals(['Ann', 'Bob']);
    expect(await read((view) => view.all(holds))).to.eql([]);
  });

  it('are stored in format 2, while a knock-out of teams stays in format 1 when closed', async () => {
    const { teams } = await enrol('Owls', 'Cats');
    const stores = [
      await beginFinals(['Ann', 'Bob']),
      await begin('Steps', teams, stepladder),
      await begin('Cup', teams),
    ];
    await score(stores[2], 0, 0, 200);
    await score(stores[2], 0, 1, 100);
    await stores[2].close();
    const addresses = stores.map(({ key }) => `tournaments/${key}`);
    const stored = await read((view) => view.store.getMany(addresses));
    expect(stored.map(({ format }) => format)).to.eql([2, 2, 1]);
  });

  it('take both visitors’ scores from one game, with handicap and unfilled, only once', async () => {
    const store = await beginFinals(['Ann', 'Bob', { firstName: 'Cy', handicap: 21 }]);
    const game = await bowled(store, at(0, 2), 1, [7, 9]);
    expect(await deliver(game, plugins)).to.equal(undefined);
    const { versions, rounds } = await store.read();
    expect(await totals(store)).to.eql([90, 91]);
    expect(rounds[1].matches[0].teams).to.eql([0, 2]);
    expect(await deliver(game, plugins)).to.equal(undefined);
    expect((await store.read()).versions).to.eql(versions);
  });

  it('keep a score that the desk typed meanwhile, and still take the other side’s', async () => {
    const store = await beginFinals(['Ann', 'Bob']);
    const game = await bowled(store, at(0, 0), 1, [7, 9]);
    await type(store, at(0, 0), 150);
    expect(await deliver(game, plugins)).to.contain('Ann has been given 150 on another screen');
    expect(await totals(store)).to.eql([150, 90]);
  });

  it('give a game to nobody else, if they were drawn again while it was bowled', async () => {
    const game = await bowled(await beginFinals(['Ann', 'Bob']), at(0, 0), 1, [7, 9]);
    await change((draft) => removeTournament(draft, 'finals'));
    const store = await beginFinals(['Cy', 'Bob']);
    expect(await deliver(game, plugins)).to.contain('Cy did not bowl the whole game');
    expect(await totals(store)).to.eql([undefined, 90]);
  });

  it('decide a match of two games by their total, and a tie by a roll-off', async () => {
    const store = await beginFinals(['Ann', { firstName: 'Bob', handicap: 10 }], { matchGames: 2 });
    const first = await bowled(store, at(0, 0), 1, [9, 5]);
    expect(winningSides(sideScores(tenPin, first.game))).to.eql([]);
    await deliver(first, plugins);
    expect((await firstMatch(store)).awaited).to.eql([at(0, 0, 1), at(0, 1, 1)]);

    const second = await bowled(store, at(0, 1, 1), 0, [8, 6], 'second');
    expect(sideScores(tenPin, second.game).map(({ total }) => total)).to.eql([150, 150]);
    await deliver(second, plugins);
    expect((await firstMatch(store)).awaited).to.eql([slot(0, 0, 1), slot(0, 1, 1)]);
    await score(store, 0, 0, 9, 1);
    expect((await score(store, 0, 1, 20, 1)).champion).to.equal(1);

    const corrected = await type(store, at(0, 0, 1), 61);
    expect([corrected.champion, corrected.versions.size]).to.eql([0, 4]);
    expect((await failure(type(store, at(0, 0, 2), 1))).message).to.contain('no such game');
  });

  it('follow the correction of a league player’s game, and keep the visitor’s score', async () => {
    const ann = { firstName: 'Ann', playerKey: 'p', handicap: 5 };
    const store = await beginFinals([ann, 'Bob'], { matchGames: 2 });
    await deliver(await bowled(store, at(0, 0), 1, [5, 5], 'first'), plugins);
    const game = await bowled(store, at(0, 0, 1), 1, [5, 9]);
    await deliver(game, plugins);
    const corrected = { ...closedGame(game), lines: [{ ...game.lines[0], total: 150 }] };
    expect(await change((draft) => correctEntries(draft, [corrected], plugins))).to.eql([
      'Open finals, Final: Ann has 155 in place of 55. The winner is then Ann.',
    ]);
    expect(await totals(store)).to.eql([210, 140]);
  });

  describe('with a finalist who withdraws', () => {
    const order = async (store) => placesOf(await store.read()).map(({ seed }) => seed);

    it('pass over their match when it comes, and place them there', async () => {
      const store = await beginFinals(['Ann', 'Bob', 'Cy', 'Di']);
      await withdraw('Bob');
      await type(store, at(0, 2), 100);
      expect((await type(store, at(0, 3), 200)).rounds[2].matches[0].teams).to.eql([0, 3]);
      expect((await failure(type(store, at(1, 3), 1))).message).to.contain('Bob has withdrawn');
      expect((await type(store, at(0, 2), 201)).rounds[2].matches[0].teams).to.eql([0, 2]);

      await type(store, at(2, 0), 150);
      expect((await failure(type(store, at(0, 2), 1))).message).to.contain('(Final) has begun');
      const { message } = await failure(withdraw('Bob', false));
      expect(message).to.equal('Bob cannot come back into the finals, since Final has begun.');
      await type(store, at(2, 2), 100);
      expect(await order(store)).to.eql([0, 2, 1, 3]);
    });

    it('leave a walk-over as it is when its winner withdraws too', async () => {
      const store = await beginFinals(['Ann', 'Bob', 'Cy']);
      await withdraw('Bob');
      await withdraw('Cy');
      expect(await order(store)).to.eql([0, 2, 1]);
    });

    it('take them back with the games that they had bowled', async () => {
      const store = await beginFinals(['Ann', 'Bob'], { matchGames: 2 });
      await type(store, at(0, 0), 180);
      await withdraw('Ann');
      expect((await store.close()).champion).to.equal(1);
      await withdraw('Ann', false);
      const { champion, tournament } = await store.read();
      expect([champion, tournament.status]).to.eql([undefined, 'open']);
      expect(await totals(store)).to.eql([180, undefined]);
    });
  });
});
