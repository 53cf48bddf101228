// The ways in which PouchDB and CouchDB lose data when they are used as they come.
import { expect, LEAGUE, needsCouchDb, POLL, QUICK, test } from './support/fixtures.ts';
import {
  addCup,
  addPlayer,
  allEqual,
  apart,
  bowl,
  firstNames,
  scoresOf,
  toSettle,
} from './support/steps.ts';

needsCouchDb();

/** For a test of the browser's side alone, which is the same with either server. */
const ONE_SERVER = { tag: '@couchdb' };

const rename = async ([seen, ...names]) => {
  for (const firstName of names) seen = await uwo.savePlayer({ ...seen, firstName }, seen);
};

test('a stale form erases nothing; edits made apart are both kept, and a loser never returns', async ({
  centre,
}) => {
  const desks = await centre.machines('desk-front', 'desk-office');
  const [front, office] = desks;
  const ann = await addPlayer(front, 'ANN1', 'Ann', office);

  await test.step('a save names the version that was seen', async () => {
    await front.run(rename, [ann, 'Anna']);
    await office.sees(firstNames).toEqual(['Anna']);
    await expect(office.run(rename, [ann, 'Stale'])).rejects.toThrow('changed elsewhere');
  });

  await test.step('the more-edited revision does not silently win', async () => {
    const [seen] = (await front.run(() => uwo.roster())).players;
    await apart(desks, async () => {
      await front.run(rename, [seen, 'One', 'Two', 'Three']);
      await office.run(rename, [seen, 'Later']);
    });
    const versions = async () =>
      (await uwo.valueOf(uwo.$conflicts)).flat().map(({ record }) => record.data.firstName);
    for (const desk of desks) await desk.sees(versions).toEqual(['Three', 'Later']);
  });

  await test.step('two desks that settle it differently lose neither', async () => {
    const keep = async (place) => {
      const [versions] = await uwo.valueOf(uwo.$conflicts);
      await uwo.keepVersion(versions[place], versions);
    };
    await apart(desks, () => Promise.all([front.run(keep, 0), office.run(keep, 1)]));
    for (const desk of desks) await desk.sees(toSettle).toBe(1);
    await office.run(keep, 1);
    await front.sees(firstNames).toEqual(['Later']);
  });

  await front.run(async () => uwo.deletePlayer((await uwo.roster()).players[0]));
  await allEqual(centre, desks);
  expect(await office.run(firstNames)).toEqual([]);
  expect(await office.run(toSettle)).toBe(0);
});

test('clearing, wiping and restoring are refused; odd keys and dates do no harm; logins stay secret', async ({
  centre,
}) => {
  const [desk, display] = await centre.machines('desk-front', 'display-lobby');
  await addPlayer(desk, 'ANN1', 'Ann', display);
  const refusals = await desk.run(async () => {
    const store = await uwo.leagueStore();
    await store.set('_private', { n: 1 });
    const attempts = [
      () => store.use((forage) => forage.clear()),
      uwo.wipeLeague,
      uwo.goBack,
      async () => (await uwo.previewRestore(await uwo.makeBackup())).restore(),
      () => store.set('notes/date', { when: new Date() }),
      () => store.set('notes/huge', 'x'.repeat(8e6)),
    ];
    const codes = [];
    for (const attempt of attempts) codes.push((await uwo.failure(attempt())).code);
    return codes;
  });
  expect(refusals).toEqual(Array(6).fill('refused'));
  await display.sees(async () => (await uwo.leagueStore()).get('_private')).toEqual({ n: 1 });
  expect(await display.run(firstNames)).toEqual(['Ann']);
  await expect(addPlayer(display, 'BOB1', 'Bob')).rejects.toThrow('only reads');

  const { password } = centre.logins['desk-front'];
  const everywhere = [
    await desk.run(async () => uwo.textOf(await uwo.makeBackup())),
    await desk.run(() => JSON.stringify(performance.getEntriesByType('resource'))),
    JSON.stringify(await centre.records(LEAGUE)),
    centre.couch.output(),
  ];
  expect(everywhere.join()).not.toContain(password);
  expect(everywhere.join()).not.toContain(btoa(`desk-front:${password}`));
});

test('a link that goes silent is noticed, and recovers', async ({ centre }) => {
  const [desk, lane] = await centre.machines('desk-front', 'lane-1');
  const ann = await addPlayer(desk, 'ANN1', 'Ann', lane);
  lane.wire.freeze();
  await addPlayer(desk, 'BOB1', 'Bob');
  await bowl(lane, ann, 5);
  await lane.is('waiting');
  lane.wire.mend();
  await lane.sees(firstNames).toEqual(['Ann', 'Bob']);
  await desk.sees(scoresOf, ann.key).toEqual([20]);

  await test.step('a revoked lane bowls on, and sends it once it has signed in again', async () => {
    await centre.couch.command('revoke', '--login', 'lane-1');
    await bowl(lane, ann, 6);
    await lane.is('stopped');
    Object.assign(centre.logins, await centre.couch.addLogins('--lane', '1'));
    const { password } = centre.logins['lane-1'];
    await lane.run((typed) => uwo.signInAgain(typed), { address: lane.wire.url, password });
    await desk.sees(scoresOf, ann.key).toEqual([20, 24]);
  });
});

test(
  'a link that stays silent for more tries than a browser has connections recovers',
  ONE_SERVER,
  async ({ centre }) => {
    const [desk, lane] = await centre.machines('desk-front', 'lane-1');
    const ann = await addPlayer(desk, 'ANN1', 'Ann', lane);
    const useTiming = (timing) => lane.run((timing) => uwo.$timing.set(timing), timing);
    lane.wire.freeze();
    await useTiming({ ...QUICK, deadline: 200, retry: 50, patience: 50 });
    await lane.is('waiting');
    for (let asked = 0; asked < 7; asked++) await lane.run(scoresOf, ann.key);
    await expect.poll(lane.wire.swallowed, POLL).toBeGreaterThan(12);

    await useTiming(QUICK);
    lane.wire.mend();
    await addPlayer(desk, 'BOB1', 'Bob', lane);
  },
);

test(
  'a server that refuses every unsigned request is linked to all the same',
  { tag: '@couchdb' },
  async ({ centre }) => {
    const { couch } = centre;
    const setting = '_node/_local/_config/chttpd/require_valid_user';
    await couch.ask('PUT', setting, 'true');
    centre.afterwards(() => couch.ask('DELETE', setting));
    expect((await couch.ask('GET', '_up', undefined, null)).status).toBe(401);
    const [desk, lane] = await centre.machines('desk-front', 'lane-1');
    await addPlayer(desk, 'ANN1', 'Ann', lane);
  },
);

test(
  'a write that the server refuses is shown, offered again, and can be dropped',
  { tag: '@couchdb' },
  async ({ centre }) => {
    const { couch } = centre;
    const [desk, lane] = await centre.machines('desk-front', 'lane-1');
    const rule = `${LEAGUE}/_design/stricter`;
    const { body } = await couch.ask('PUT', rule, {
      validate_doc_update:
        'function (doc) { if (doc.by === "lane-1") throw { forbidden: "Not today." }; }',
    });
    const score = ([key, name]) => {
      const entry = { type: 'game', bowlers: [{ name, score: 9 }], frames: 10, total: 9 };
      return uwo.change((draft) => draft.set(uwo.entries, key, entry));
    };
    const scorers = async () =>
      (await uwo.read((view) => view.all(uwo.entries))).map(({ bowlers }) => bowlers[0].name);
    await desk.run(score, ['a', 'the desk']);
    await lane.sees(scorers).toEqual(['the desk']);
    await lane.run(score, ['a', 'dropped']);
    await lane.run(score, ['b', 'kept']);
    await lane.sees(() => uwo.$status.get().refused).toBe(2);

    await lane.page.reload();
    await lane.page.waitForFunction(() => window.uwo);
    const [first] = await lane.run(() => uwo.valueOf(uwo.$refused));
    expect(first.reason).toBe('Not today.');
    await lane.run((write) => uwo.dropRefused(write), first);
    expect(await lane.run(scorers)).toEqual(['the desk', 'kept']);

    await couch.ask('DELETE', `${rule}?rev=${body.rev}`);
    await desk.run(score, ['a', 'the desk again']);
    await allEqual(centre, [desk, lane]);
    expect(await lane.run(scorers)).toEqual(['the desk again', 'kept']);

    await test.step('one that the centre has from another machine needs no dropping', async () => {
      const key = await addCup(desk);
      await allEqual(centre, [desk, lane]);
      const close = (key) =>
        uwo.change(async (draft) => {
          const cup = await draft.get(uwo.tournaments, key);
          draft.update(uwo.tournaments, { ...cup, status: 'closed' });
        });
      const path = `${LEAGUE}/tournaments%2F${key}`;
      const { _rev: rev } = (await couch.ask('GET', path)).body;
      await apart([lane], async () => {
        await Promise.all([desk.run(close, key), lane.run(close, key)]);
        await allEqual(centre, [desk]);
        // Once the revision that both continue is gone, the write check cannot see what is changed.
        await couch.ask('POST', `${LEAGUE}/_compact`, {});
        await expect
          .poll(async () => (await couch.ask('GET', `${path}?rev=${rev}`)).status, POLL)
          .toBe(404);
      });
      await lane.run(score, ['c', 'sent after it']);
      await desk.sees(scorers).toContain('sent after it');
      await allEqual(centre, [desk, lane]);
    });
  },
);

test('a server that is restored from an older backup is sent what it lost', async ({ centre }) => {
  const { couch } = centre;
  const machines = await centre.machines('desk-front', 'lane-1', 'display-lobby');
  const [desk, lane, display] = machines;
  const ann = await addPlayer(desk, 'ANN1', 'Ann', lane);
  await bowl(lane, ann, 1);
  await allEqual(centre, machines);
  const restore = couch.backUp();

  await addPlayer(desk, 'BOB1', 'Bob', lane, display);
  desk.wire.cut();
  await bowl(lane, ann, 2);
  await allEqual(centre, [lane, display]);
  await couch.kill();
  restore();
  await couch.start();
  desk.wire.mend();

  await addPlayer(desk, 'CAT1', 'Cat', lane, display);
  await allEqual(centre, machines);
  expect(await desk.run(scoresOf, ann.key)).toEqual([4, 8]);
});

test(
  'seven tabs share one link, and the next takes over when it goes',
  ONE_SERVER,
  async ({ centre }) => {
    const desk = await centre.machine('desk-front');
    const tabs = [];
    for (let count = 0; count < 6; count++) tabs.push(await desk.openTab());
    const atCentre = () => centre.records(LEAGUE).then((records) => JSON.stringify(records));
    await tabs[5].evaluate(() => uwo.addPlayer('ANN1', 'Ann'));
    await expect.poll(atCentre, POLL).toContain('Ann');
    const requests = (tab) =>
      tab.evaluate(
        (url) =>
          performance.getEntriesByType('resource').filter(({ name }) => name.startsWith(url))
            .length,
        desk.wire.url,
      );
    expect(await Promise.all(tabs.map(requests))).toEqual([0, 0, 0, 0, 0, 0]);

    await desk.page.close();
    await tabs[5].evaluate(() => uwo.addPlayer('BOB1', 'Bob'));
    await expect.poll(atCentre, POLL).toContain('Bob');
  },
);
