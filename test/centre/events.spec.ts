import { readFileSync } from 'node:fs';
import { expect, needsCouchDb, test } from './support/fixtures.ts';
import { addPlayer, allEqual, apart, scoresOf, toSettle } from './support/steps.ts';

needsCouchDb();

test('an event outlasts an older write check, and two desks close it alike @couchdb', async ({
  centre,
}) => {
  const { couch } = centre;
  const released = JSON.parse(readFileSync('test/centre/support/released-designs.json', 'utf8'));
  for (const [name, design] of Object.entries(released)) {
    const { _rev } = (await couch.ask('GET', `${name}/_design/uwobowl`)).body;
    await couch.ask('PUT', `${name}/_design/uwobowl`, { ...design, _rev });
  }
  const machines = await centre.machines('desk-front', 'desk-office', 'lane-1');
  const [desk, office, lane] = machines;
  const ann = await addPlayer(desk, 'ANN1', 'Ann');
  const keys = await desk.run((ann) => {
    const finals = { format: 'random', matchGames: 1 };
    return uwo.events.setUp({ games: 1, cut: 4, finals }, ann, ...'BCDE');
  }, ann);
  await allEqual(centre, machines);

  await test.step('a lane keeps its scores, which come late and yield to the desk’s', async () => {
    await lane.run(([key, ...all]) => uwo.events.bowlOnLane(key, 1, all, [1, 2, 3, 4, 5]), keys);
    await lane.sees(async () => (await uwo.readRefused()).size).toBe(5);
    await expect(lane.run(([, , b]) => uwo.events.typeAll([b], [9]), keys)).rejects.toThrow('desk');
    await desk.run(([, a]) => uwo.events.typeAll([a], [200]), keys);
    await desk.sees(scoresOf, ann.key).toEqual([10, 200]);
    await couch.command('setup');
    await desk.sees(scoresOf, ann.key).toEqual([200]);
    await allEqual(centre, machines);
  });

  await apart([desk, office], async () => {
    for (const { run } of [desk, office]) {
      await run(async ([key]) => void (await uwo.events.closeQualifying(key, uwo.plugins)), keys);
    }
  });
  await allEqual(centre, machines);
  expect(await lane.run(([key]) => uwo.events.seeds(key), keys)).toBe('Ann Lee,E,D,C');
  await desk.sees(toSettle).toBe(0);
});
