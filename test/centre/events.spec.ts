import { readFileSync } from 'node:fs';
import { expect, needsCouchDb, test } from './support/fixtures.ts';
import { allEqual, apart, toSettle } from './support/steps.ts';

needsCouchDb();

test('a lane’s late score yields to the desk’s, and two desks close qualifying alike', async ({
  centre,
}) => {
  const machines = await centre.machines('desk-front', 'desk-office', 'lane-1');
  const [desk, office, lane] = machines;
  const finals = { format: 'random', matchGames: 1 };
  const keys = await desk.run(
    (finals) => uwo.events.setUp({ games: 1, cut: 4, finals }, ...'ABCDE'),
    finals,
  );
  await allEqual(centre, machines);

  await apart([lane], async () => {
    await lane.run(([key, ...all]) => uwo.events.bowlOnLane(key, 1, all, [1, 2, 3, 4, 5]), keys);
    await desk.run(([, a]) => uwo.events.typeAll([a], [200]), keys);
  });
  await expect(lane.run(([, a]) => uwo.events.typeAll([a], [300]), keys)).rejects.toThrow('desk');
  await allEqual(centre, machines);

  await apart([desk, office], async () => {
    for (const { run } of [desk, office]) {
      await run(async ([key]) => void (await uwo.events.closeQualifying(key, uwo.plugins)), keys);
    }
  });
  await allEqual(centre, machines);
  expect(await lane.run(([key]) => uwo.events.seeds(key), keys)).toBe('A,E,D,C');
  expect(await desk.run(toSettle)).toBe(0);
});

test('under an older write check a lane keeps its scores for later @couchdb', async ({
  centre,
}) => {
  const { couch } = centre;
  const released = JSON.parse(readFileSync('test/centre/support/released-designs.json', 'utf8'));
  for (const [name, design] of Object.entries(released)) {
    const { _rev } = (await couch.ask('GET', `${name}/_design/uwobowl`)).body;
    await couch.ask('PUT', `${name}/_design/uwobowl`, { ...design, _rev });
  }
  const [desk, lane] = await centre.machines('desk-front', 'lane-1');
  const keys = await desk.run(() => uwo.events.setUp({}, 'A'));
  await allEqual(centre, [desk, lane]);
  await lane.run(([key, a]) => uwo.events.bowlOnLane(key, 1, [a], [5]), keys);
  await lane.sees(async () => (await uwo.readRefused()).size).toBe(1);
  const board = ([key]) => uwo.events.board(key);
  expect([await lane.run(board, keys), await desk.run(board, keys)]).toEqual([['A 50'], ['A 0']]);

  await couch.command('setup');
  await desk.sees(board, keys).toEqual(['A 50']);
});
