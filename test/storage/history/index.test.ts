import { expect } from 'chai';
import fc from 'fast-check';
import { matcherOf, participantsOf } from '../../../src/league/history/game-query.ts';
import {
  bestOfEachKind,
  earliestFirst,
  resultsOf,
  resultsWithin,
} from '../../../src/league/history/results.ts';
import { totalsOf } from '../../../src/league/history/totals.ts';
import { envelope } from '../../../src/storage/db/envelope.ts';
import { leagueStore, readPointer } from '../../../src/storage/db/generation.ts';
import { IndexedDbStore } from '../../../src/storage/db/indexeddb-store.ts';
import { change, read } from '../../../src/storage/db/records.ts';
import { games } from '../../../src/storage/games/collection.ts';
import { IndexBuilder } from '../../../src/storage/games/index-builder.ts';
import { $indexing, RECORDS_A_STEP } from '../../../src/storage/games/index-migration.ts';
import { IndexStore } from '../../../src/storage/games/index-store.ts';
import { startGame } from '../../../src/storage/games/sessions.ts';
import { historyIn } from '../../../src/storage/history/history-source.ts';
import { bowledOut, emptyStorage, failWritesAfter, gameOf, openTab, until } from '../helpers.ts';

const PLAYERS = ['ann', 'bob', 'c"at\n'];
const OWNERS = [...PLAYERS.map((key) => `players/${key}`), 'teams/owls', 'teams/jays'];
const DATES = ['2018-03-01', '2018-03-02', '2024-12-31', '2025-03-01'];

const maybe = (value) => fc.option(value, { nil: undefined, freq: 2 });
const rarely = (value) => fc.oneof({ weight: 3, arbitrary: fc.constant(undefined) }, value);
const oneOf = fc.constantFrom;
const [date, kind] = [oneOf(...DATES), oneOf('ten-pin', 'five-pin')];
const team = oneOf({ key: 'owls', name: 'Owls' }, { key: 'jays', name: 'Jays' });

const line = fc.record({
  playerKey: oneOf(...PLAYERS, undefined),
  firstName: fc.constant('Old'),
  lastName: fc.constant('Hand'),
  total: oneOf(0, 18, 180, 181, 201, 1180),
  forTeam: fc.boolean(),
  team: rarely(team),
  balls: maybe(fc.constant('x')),
});
const game = fc.record({
  status: fc.constant('finished'),
  date,
  time: maybe(oneOf('18:00', '19:30')),
  instant: maybe(fc.nat(2)),
  kind,
  frames: oneOf(10, 4),
  random: fc.boolean(),
  team: maybe(team),
  lines: fc.uniqueArray(line, { selector: ({ playerKey }) => playerKey, maxLength: 3 }),
});
const term = fc.record({
  participants: maybe(fc.subarray([...OWNERS, 'former/Old Hand'], { maxLength: 2 })),
  kinds: rarely(fc.tuple(kind)),
  random: rarely(fc.boolean()),
  digits: rarely(oneOf('18', '180', '201', '2025', '1180', '19:3')),
});
const query = fc.record({
  from: rarely(date),
  to: rarely(date),
  player: rarely(oneOf(...PLAYERS)),
  team: rarely(fc.constant('owls')),
  kind: rarely(kind),
  date: rarely(oneOf({ month: 3 }, { year: 2018, day: 2 })),
  terms: maybe(fc.array(term, { maxLength: 2 })),
});
const range = fc.record({
  from: rarely(date),
  to: rarely(date),
  dates: rarely(fc.subarray(DATES)),
  kind: maybe(kind),
  frames: rarely(oneOf(10, 4)),
});
const most = oneOf({}, { limit: 1 }, { limit: 3 }, { highest: 1 }, { highest: 2 });

const ask = (question) => read(async (view) => question(await historyIn(view)));
const allGames = async () => (await read((view) => view.all(games))).filter(matcherOf({}));
const stateOfIndex = async () => new IndexStore((await readPointer()).current).state();

/** Every page of a list, and the total that the first one gave. */
async function listed(query, page) {
  const first = await ask((history) => history.list(query, page));
  const [found, pages] = [[...first.games], [first]];
  for (let after = first.next; after; after = pages.at(-1).next) {
    pages.push(await ask((history) => history.list(query, { ...page, after })));
    found.push(...pages.at(-1).games);
  }
  for (const { games } of pages) expect(games.length).to.be.at.most(page.limit);
  return { keys: found.map(({ key }) => key), total: first.total, pages: pages.length };
}

async function expectList(all, query, page) {
  const right = all
    .filter(matcherOf(query))
    .map((game) => ({ ...game, gameKey: game.key }))
    .sort((a, b) => (page.oldestFirst ? earliestFirst(a, b) : earliestFirst(b, a)));
  const { keys, total = right.length } = await listed(query, page);
  expect(keys).to.deep.equal(right.map(({ key }) => key));
  expect(total).to.equal(right.length);
}

async function expectResults(all, ranges) {
  const results = all.flatMap((game) => resultsOf(game.key, game));
  await ask(async (history) => {
    const [totals, best] = [await history.summaryOf(OWNERS), await history.best([])];
    for (const owner of OWNERS) {
      const own = results.filter(([one]) => one === owner).map(([, result]) => result);
      expect(totals.get(owner)).to.have.deep.members(totalsOf(own));
      expect(best.get(owner) ?? []).to.have.deep.members(bestOfEachKind(own));
      for (const range of ranges) {
        const lists = await history.resultsOf([owner], range);
        expect(lists.get(owner)).to.deep.equal(resultsWithin(own, range));
      }
    }
    const { names, kinds } = await history.catalogue();
    expect(names).to.deep.equal(
      new Map(all.flatMap(participantsOf).map(([one, name]) => [one, [name]])),
    );
    expect(kinds).to.have.members([...new Set(all.map(({ kind }) => kind))]);
  });
}

const plainGame = (n, playerKey = PLAYERS[n % 2]) => ({
  status: 'finished',
  date: `${2016 + (n % 10)}-0${1 + (n % 7)}-1${n % 3}`,
  kind: 'ten-pin',
  frames: 10,
  random: false,
  lines: [{ playerKey, firstName: 'Old', lastName: 'Hand', total: n % 301 }],
});

describe('the history index', () => {
  beforeEach(emptyStorage);

  it('answers as a plain filter does, after any writes, corrections, deletions and crashes', async () => {
    const edits = fc.array(fc.tuple(oneOf(...'abcdefgh'), fc.option(game)), { maxLength: 6 });
    const step = fc.record({ edits, crashAfter: maybe(fc.nat(5)) });
    const page = fc.record({ limit: fc.integer({ min: 1, max: 4 }), oldestFirst: fc.boolean() });
    const property = fc.asyncProperty(
      fc.array(step, { minLength: 1, maxLength: 4 }),
      fc.array(fc.tuple(query, page), { minLength: 5, maxLength: 5 }),
      fc.tuple(range, most),
      async (steps, questions, [range, most]) => {
        await ask((history) => history.catalogue());
        for (const { edits, crashAfter = Infinity } of steps) {
          const fault = failWritesAfter(crashAfter);
          await change(async (draft) => {
            for (const [key, data] of edits) await draft.set(games, key, data ?? undefined);
          }).catch((error) => expect(error.code).to.equal('full'));
          fault.mend();
          // No crash may cost a league its index.
          expect(await stateOfIndex())
            .to.be.an('object')
            .and.not.have.property('building');
        }
        const all = await allGames();
        await expectList(all, {}, { limit: 3 });
        for (const [query, page] of questions) await expectList(all, query, page);
        await expectResults(all, [
          { ...range, ...most },
          { imported: true, ...most },
        ]);
      },
    );
    await fc.assert(property, { seed: 17, numRuns: 25 });
  });

  it('goes on with an earlier release’s games after a kill, while games are bowled and changed', async () => {
    const count = RECORDS_A_STEP * 2 + 100;
    const keyOf = (n) => `old${String(n).padStart(5, '0')}`;
    const entry = (_, n) => [`games/${keyOf(n)}`, envelope(1, plainGame(n))];
    await (await leagueStore()).setMany(Array.from({ length: count }, entry));
    await new IndexedDbStore('index').set('players/ann', ['what the earlier release kept']);

    const tab = await openTab();
    const [{ updateIndex }, migration] = [
      await tab.load('games/results-index'),
      await tab.load('games/index-migration'),
    ];
    void updateIndex();
    await until(migration.$indexing, Boolean);
    tab.close();
    expect((await stateOfIndex()).building).to.include({ read: RECORDS_A_STEP });

    await change(async (draft) => {
      await draft.set(games, keyOf(0), undefined);
      await draft.set(games, keyOf(1), plainGame(300, PLAYERS[2]));
      await draft.set(games, keyOf(count - 1), plainGame(299, PLAYERS[2]));
    });
    const shares = [];
    const stop = $indexing.listen((progress) => shares.push(progress?.share));
    const answer = ask((history) => history.list({}, { limit: 1 }));
    await until($indexing, Boolean);
    const bowled = gameOf({ playerKey: 'ann', firstName: 'Old', lastName: 'Hand' });
    const session = startGame(bowled);
    await session.save(...bowledOut(bowled));
    await session.close();
    await answer;
    stop();

    expect(shares).to.have.length.above(1);
    expect($indexing.get()).to.equal(undefined);
    const all = await allGames();
    expect(all).to.have.length(count);
    await expectList(all, { player: PLAYERS[2] }, { limit: 5 });
    await expectResults(all, [{ limit: 5 }]);
    expect(await new IndexedDbStore('index').get('players/ann')).to.equal(undefined);
  });

  it('counts a new game once, when two queries of one read both find it unindexed', async () => {
    await ask((history) => history.catalogue());
    const bowled = gameOf({ playerKey: 'ann', firstName: 'Old', lastName: 'Hand' });
    for (let lag = 0; lag < 16; lag++) {
      const session = startGame(bowled, {}, new Date(2025, 0, 1 + lag));
      await session.save(...bowledOut(bowled));
      await session.close();
      await read(async (view) => {
        const query = async (waits) => {
          for (; waits > 0; waits--) await readPointer();
          return (await historyIn(view)).summaryOf(OWNERS);
        };
        await Promise.all([query(0), query(lag)]);
      });
    }
    await expectResults(await allGames(), []);
  });

  it('is made from batches in any order, and searches a long history in steps', async () => {
    const builder = new IndexBuilder((await readPointer()).current);
    const rare = { ...plainGame(3), date: '2016-01-10', time: '07:07' };
    const all = Array.from({ length: 27_000 }, (_, n) => ({ ...plainGame(n), key: `k${n}` }));
    for (let from = 0; from < all.length; from += 9000) {
      await builder.add(all.slice(from, from + 9000));
    }
    await builder.finish();
    await expectResults(all, [{ limit: 5 }]);
    await change((draft) => draft.add(games, rare, 'rare'));
    expect(await ask((history) => history.list({}, { limit: 1 }))).to.include({ total: 27_001 });
    const search = { terms: [{ digits: '07:07' }] };
    expect(await listed(search, { limit: 5 })).to.deep.include({ keys: ['rare'], pages: 2 });
  });
});
