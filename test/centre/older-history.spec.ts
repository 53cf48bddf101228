// A desk that joins a large centre, compared at every step with one that holds everything.
import { runLauncher } from '../../scripts/start-launcher.js';
import { findCouchDb, startCouchDb } from '../../scripts/test-couchdb.js';
import { STEP_LIMIT } from '../../scripts/test-limits.js';
import { expect, GAMES, needsCouchDb, POLL, test } from './support/fixtures.ts';
import { addCup, apart, bowl, scoresOf, toSettle } from './support/steps.ts';

needsCouchDb();

const OUT_OF_REACH = 'Older history is out of reach';

/** Makes the centre a large one, whose games fill more than a page. */
const SIZES = { copiedAtOnce: 0, copiedLater: 0, page: 100 };

/** Old games, many at the same minute, with a season, an import and a visit. */
async function addHistory() {
  await uwo.mondays.addSeason();
  const { players, teams } = uwo.mondays;
  const gone = await uwo.addPlayer('ZED1', 'Zed');
  const line = ({ key, firstName, lastName }, total) => ({
    ...{ playerKey: key, firstName, lastName, total },
  });
  const game = (n, date, lines) => ({
    ...{ status: 'finished', date, kind: n % 9 ? 'ten-pin' : 'five-pin', frames: 10, lines },
    ...{ random: false, ...(n % 3 && { time: `1${n % 2}:00` }) },
  });
  const daysAgo = (days) => new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);
  await uwo.change(async (draft) => {
    for (let n = 0; n < 120; n++) {
      const date = `${2015 + (n % 5)}-0${1 + (n % 2)}-1${n % 4}`;
      const lines = [line(players[n % 4], 230 + (n % 20))];
      draft.add(uwo.games, game(n, date, lines), `old${n}`);
    }
    const former = { firstName: 'Old', lastName: 'Hand', total: 7, forTeam: true };
    const team = { key: teams[0].key, name: teams[0].name };
    draft.add(uwo.games, { ...game(1, '2014-05-05', [line(gone, 8), former]), team }, 'oldest');
    draft.add(uwo.games, game(1, daysAgo(3), [line(players[1], 9)]), 'recent');
    const from = Date.UTC(2015, 5, 1, 12);
    const stays = [{ key: 's', lane: 'lane-1', from, until: from + 3_600_000, games: [] }];
    const prices = { zone: 'UTC', by: 'hour', hour: 3000, rates: [] };
    await uwo.fileInDays(draft, [{ id: 'v', stays, prices, charge: { serial: 1, paid: 3000 } }]);
  });
  await uwo.deletePlayer(gone);
  await uwo.importScores(uwo.scoreRows(['Cat Lee', 160], ['Dan Lee', 170]), uwo.asTenPin);
  await uwo.mondays.bowl('match', 101);
  return { players, teams, gone, season: uwo.mondays.season };
}

/** What the screens, an export and a backup would show. */
async function everything({ players, teams, gone }) {
  const ask = (question) => uwo.read(async (view) => question(await uwo.historyIn(view)));
  const [ann, bob] = players.map(({ key }) => `players/${key}`);
  const queries = [
    [{}, 50],
    [{ from: '2016-01-12', to: '2017-01-10' }, 10],
    [{ player: players[0].key, kind: 'five-pin' }, 3],
    [{ team: teams[0].key }, 5],
    [{ date: { month: 2, day: 11 }, terms: [{ digits: '231' }] }, 3],
    [{ terms: [{ participants: [ann, bob] }, { digits: '2018' }] }, 8],
    [{ terms: [{ participants: ['former/Old Hand'] }] }, 5],
    [{ terms: [{ participants: [`players/${gone.key}`] }] }, 5],
  ];
  const lists = [];
  for (const [at, [query, limit]] of queries.entries()) {
    for (const oldestFirst of at < 3 ? [false, true] : [false]) {
      const found = [];
      let after;
      do {
        const page = await ask((history) => history.list(query, { limit, after, oldestFirst }));
        found.push(...page.games.map(({ key, version }) => `${key} ${version}`));
        after = page.next;
      } while (after);
      lists.push(found);
    }
  }
  const records = [];
  const { store } = await uwo.read(async (view) => view);
  for await (const page of store.pagesOf('')) {
    const kept = page.filter(([address]) => !address.startsWith('lane-calls/'));
    records.push(...kept.map(([address, { version }]) => `${address} ${version}`));
  }
  const byKind = (totals) => totals.toSorted((a, b) => a.kind.localeCompare(b.kind));
  const oneDay = { from: '2015-01-10', to: '2015-01-10' };
  return {
    lists,
    records,
    ofOneDay: [...(await ask((history) => history.resultsOf([ann, bob], oneDay)))],
    latest: [...(await ask((history) => history.resultsOf([bob], { limit: 3 })))],
    totals: byKind((await ask((history) => history.summaryOf([ann]))).get(ann)),
    top: await uwo.topThrees(['ten-pin', 'five-pin']),
    report: { ...(await uwo.readReport({ first: '2015-05-01', last: '2015-06-30' })), now: 0 },
  };
}

/** What an overhead screen would show. */
async function overhead() {
  return JSON.parse(
    JSON.stringify({
      games: (await uwo.valueOf(uwo.$lanes)).flatMap(({ games }) => games.map(({ key }) => key)),
      top: await uwo.topThrees(['ten-pin', 'five-pin']),
      seasons: (await uwo.currentSeasons()).map(({ weeks }) => weeks),
      cups: (await uwo.latestTournaments(0)).running.map(({ rounds }) => rounds),
    }),
  );
}

const heldGames = async () => Object.keys(await uwo.held('games/')).sort();
const correct = async ([key, total]) => {
  const { version } = await uwo.pastGame(key);
  await uwo.correctGame({ key, version, totals: [total] }, uwo.plugins, []);
};
const totalOf = async (key) => (await uwo.pastGame(key))?.lines[0].total;
const importAgain = async () =>
  (await uwo.previewScores(uwo.scoreRows(['Cat Lee', 160], ['Bob Lee', 5]), uwo.asTenPin))
    .newScores;
const typeFirstGame = async ([season, player, score]) => {
  const { mondays } = uwo;
  await mondays.type(await mondays.annsMatch(), 1, [mondays.line(player, score)], 0, season.key);
};

test('a new desk works at once, and does with older history all that a desk does', async ({
  centre,
  serverKind,
}) => {
  const { couch } = centre;
  const [office, other, lane] = await centre.machines('desk-office', 'desk-front', 'lane-1');
  const league = await office.run(addHistory);
  const [ann, bob] = league.players;
  await addCup(office);
  await other.sees(totalOf, 'old1').toBe(231);
  await apart([office, other], async () => {
    await Promise.all([office.run(correct, ['old1', 1]), other.run(correct, ['old1', 2])]);
  });
  const inPlay = await lane.run(async (bob) => (await uwo.finish([bob], 3)).key, bob);
  for (const { sees } of [office, other]) await sees(toSettle).toBe(1);
  await office.sees(totalOf, inPlay).toBe(12);
  for (const { is } of [office, other, lane]) await is('saved');
  await other.page.close();
  const restore = couch.backUp();

  const desk = await centre.machine('desk-front', { joined: false });
  await desk.run((sizes) => uwo.$sizes.set(sizes), SIZES);
  // Its questions are large, and a busy CouchDB takes longer over them than the tests' usual deadline.
  await desk.run((deadline) => uwo.$timing.set({ ...uwo.$timing.get(), deadline }), STEP_LIMIT);
  await desk.join();
  await desk.is('saved');
  const expectSame = async () => {
    for (const machine of [desk, office]) await machine.is('saved');
    let shown;
    await expect(async () => {
      shown = await desk.run(everything, league);
      expect(shown).toEqual(await office.run(everything, league));
    }).toPass({ ...POLL, timeout: STEP_LIMIT });
    return shown;
  };

  await test.step('it has the games in play and the conflicts first, and then what is recent', async () => {
    expect(await desk.run(async () => (await uwo.readHouse())[0].games[0].key)).toBe(inPlay);
    expect(await desk.run(toSettle)).toBe(1);
    const wanted = [inPlay, 'match', 'old1', 'recent'].map((key) => `games/${key}`);
    await desk.sees(heldGames).toEqual(wanted.sort());
    const names = await desk.run(() =>
      uwo.read(async (view) => [...(await (await uwo.historyIn(view)).catalogue()).names.values()]),
    );
    expect(names.flat()).toEqual(expect.arrayContaining(['Zed Lee', 'Old Hand', 'Cat Lee']));
  });

  await test.step('a new display shows what a desk would, with the server away too', async () => {
    const display = await centre.machine('display-lobby', { joined: false });
    await display.run((sizes) => uwo.$sizes.set(sizes), SIZES);
    await display.run(
      (deadline) => uwo.$timing.set({ ...uwo.$timing.get(), deadline }),
      STEP_LIMIT,
    );
    await display.join();
    await display.is('saved');
    const shown = await office.run(overhead);
    expect(shown).toMatchObject({ games: [inPlay], seasons: [{}], cups: [{}] });
    expect(shown.top['ten-pin'].players[0].best.date).toMatch(/^201/);
    await display.sees(overhead).toEqual(shown);
    await display.sees(heldGames).toContain('games/match');
    display.wire.cut();
    await display.is('waiting');
    expect(await display.run(overhead)).toEqual(shown);
    expect((await display.run(heldGames)).length).toBeLessThan(20);
    await display.page.close();
  });

  await test.step('it changes games that it does not hold', async () => {
    expect(await desk.run(importAgain)).toBe(1);
    const seen = await desk.run(() => uwo.pastGame('old6'));
    await office.run(correct, ['old6', 66]);
    await desk.sees(totalOf, 'old6').toBe(66);
    await expect(
      desk.run((seen) => uwo.correctGame({ ...seen, totals: [1] }, uwo.plugins, []), seen),
    ).rejects.toThrow('changed elsewhere');
    await desk.run(correct, ['old2', 300]);
    await desk.run(async () => {
      await uwo.deleteGame('old19');
      await uwo.undoLatest();
      const [versions] = await uwo.valueOf(uwo.$conflicts);
      await uwo.keepVersion(versions[1], versions);
    });
    await office.sees(totalOf, 'old2').toBe(300);
    await office.sees(totalOf, 'old19').toBeUndefined();
    await office.sees(importAgain).toBe(2);
    await office.sees(toSettle).toBe(0);
  });

  await test.step('with the server away it runs its season, and gives no part as the whole', async () => {
    const holdings = async () => (await (await uwo.leagueStore()).withServer()).holdings.games;
    await expect.poll(async () => String(await desk.run(holdings))).toContain(league.season.key);
    desk.wire.cut();
    await desk.is('waiting');
    await desk.run(typeFirstGame, [league.season, ann, 111]);
    expect(await desk.run(totalOf, 'match')).toBe(111);
    await bowl(desk, bob, 1);
    const [recent, ...refusals] = await desk.run(async (ann) => {
      const list = (after) =>
        uwo.read(async (view) => (await uwo.historyIn(view)).list({}, { limit: 50, after }));
      const first = await list();
      const attempts = [
        () => list(first.next),
        () => uwo.deleteGame('old3'),
        () => uwo.playerGames(ann.key),
        () => uwo.importScores(uwo.scoreRows(['Bob Lee', 5]), uwo.asTenPin),
        () => uwo.readReport({ first: '2015-05-01', last: '2015-06-30' }),
        () => uwo.gameRowPages().next(),
        () => uwo.makeBackup(),
        () => uwo.leaveCentre(),
      ];
      const messages = [];
      for (const attempt of attempts) messages.push((await uwo.failure(attempt())).message);
      return [first.games.map(({ lines }) => lines[0].total), ...messages];
    }, ann);
    expect(recent).toEqual([4, 12, 9]);
    expect(refusals).toEqual(Array(8).fill(expect.stringContaining(OUT_OF_REACH)));
    desk.wire.mend();
    await office.sees(scoresOf, bob.key).toContain(4);
    const { lists, report } = await expectSame();
    expect(lists[0]).toHaveLength(124);
    expect(lists.map(({ length }) => length)).not.toContain(0);
    expect(JSON.stringify(report)).toContain('"paid":3000');
  });

  await test.step('a server restored from before it joined is sent what it lost', async () => {
    office.wire.cut();
    await couch.kill();
    restore();
    await couch.start();
    const atServer = async () => (await couch.ask('GET', `${GAMES}/games%2Fold6`)).body.record;
    await expect.poll(async () => (await atServer()).data.lines[0].total, POLL).toBe(66);
    office.wire.mend();
    await desk.is('saved');
    await office.run(correct, ['old7', 77]);
    await desk.sees(heldGames).toContain('games/old7');
    expect((await desk.run(heldGames)).length).toBeLessThan(20);
  });

  // `npm test` has no time for a second server.
  if (serverKind === 'host' && findCouchDb() && !process.env.SERVERS_BY_TURNS) {
    await test.step('so it goes on when the host is put in front of a CouchDB', async () => {
      const behind = await startCouchDb();
      const env = { COUCHDB_USER: 'admin', COUCHDB_PASSWORD: behind.admin.password };
      centre.afterwards(behind.stop);
      const move = runLauncher(['centre', 'move', '--to', behind.url], {
        env: { ...env, UWOBOWL_HOME: couch.home },
      });
      expect(await move.ended, move.output()).toBe(0);
      await office.run(correct, ['old8', 88]);
      await desk.sees(totalOf, 'old8').toBe(88);
      await expectSame();
      expect((await desk.run(heldGames)).length).toBeLessThan(20);
    });
  }

  await test.step('leaving shows progress, and cancelling it changes nothing', async () => {
    await desk.is('saved');
    const { shares, name, databases } = await desk.run(async () => {
      const leagues = async () =>
        (await indexedDB.databases()).map(({ name }) => name).filter((name) => /league/.test(name));
      const [shares, cancel, before] = [[], new AbortController(), await leagues()];
      const onProgress = (share) => shares.push(share) && cancel.abort();
      const whenCopied = () => Promise.reject(new Error('It was not cancelled.'));
      const leaving = uwo.leaveCentre({ onProgress, signal: cancel.signal, whenCopied });
      const { name } = await leaving.catch((error) => error);
      return { shares, name, databases: (await leagues()).filter((one) => !before.includes(one)) };
    });
    expect([name, databases]).toEqual(['AbortError', []]);
    expect(shares.map((share) => share > 0 && share < 1)).toEqual([true]);
    await office.run(correct, ['old9', 99]);
    await desk.sees(heldGames).toContain('games/old9');
  });

  // The desk's live feed is held up, so that only leaving itself can fetch what happens meanwhile.
  let isHeldUp = false;
  await desk.page.route(/games\/_changes.*longpoll/, () => void (isHeldUp = true));
  await office.run(correct, ['old9', 9]);
  await expect.poll(() => isHeldUp, POLL).toBe(true);
  let pages = 0;
  await desk.page.route(/games\/_all_docs$/, async (route) => {
    if (++pages === 2) {
      expect(await desk.run(totalOf, 'recent')).toBe(9);
      await bowl(lane, ann, 2);
      await office.run(correct, ['old10', 10]);
      const atServer = async () => JSON.stringify(await centre.records(GAMES));
      await expect.poll(atServer, POLL).toMatch(/"games\/old10":.{0,400}"total":10\b/);
      await office.sees(scoresOf, ann.key).toContain(8);
    }
    await route.continue();
  });
  await desk.run(() => uwo.leaveCentre());
  expect(await desk.run(totalOf, 'old10')).toBe(10);
  expect(await desk.run(scoresOf, ann.key)).toContain(8);
  expect(await desk.run(heldGames)).toEqual(await office.run(heldGames));
});
