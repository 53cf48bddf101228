import { expect, GAMES, LEAGUE, needsCouchDb, POLL, test } from './support/fixtures.ts';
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

test('joining carries a league over, a lane’s by way of the desk, and leaving keeps a copy', async ({
  centre,
}) => {
  const [desk, lane] = await Promise.all(
    ['desk-front', 'lane-1'].map((login) => centre.machine(login, { joined: false })),
  );
  const [ann, amy] = [await addPlayer(desk, 'ANN1', 'Ann'), await addPlayer(lane, 'ANN1', 'Amy')];
  await bowl(desk, ann, 1);
  await bowl(lane, amy, 2);
  await desk.run(async () => (await uwo.leagueStore()).set('players/torn', 'torn'));
  await lane.run(async (player) => void (window.game = await uwo.finish([player], 3)), amy);

  expect(await desk.join()).toEqual({ sent: 2, offered: 0, known: 0, deleted: 0, left: 1 });
  expect(await lane.join()).toEqual({ sent: 1, offered: 1, known: 0, deleted: 0, left: 0 });
  await expect(lane.run(() => uwo.leaveCentre())).rejects.toThrow('Finish or quit');
  await lane.run(() => game.close());
  await expect(addPlayer(lane, 'BOB1', 'Bob')).rejects.toThrow('at the desk');

  await desk.sees(async () => (await uwo.valueOf(uwo.$offers)).length).toBe(1);
  await desk.run(() => uwo.answerOffers('lane-1', 'add'));
  await allEqual(centre, [desk, lane]);
  expect(await desk.run(scoresOf, amy.key)).toEqual([12, 8]);
  const duplicates = await desk.run(() => uwo.valueOf(uwo.$duplicates));
  expect(duplicates.players.flat().map(({ firstName }) => firstName)).toEqual(['Amy', 'Ann']);

  await desk.run(() => uwo.leaveCentre());
  expect(await desk.run(firstNames)).toEqual(['Amy', 'Ann']);
  expect(await desk.run(scoresOf, amy.key)).toEqual([12, 8]);
  const stored = await desk.run(async () => JSON.stringify(await uwo.everythingStored()));
  expect(stored).not.toContain(centre.logins['desk-front'].password);
  await addPlayer(desk, 'BOB1', 'Bob');
  expect(await desk.join()).toEqual({ sent: 1, offered: 0, known: 5, deleted: 0, left: 0 });
  await allEqual(centre, [desk, lane]);
  expect(await desk.run(toSettle)).toBe(0);

  await test.step('what a lane finished or edited while away is not dropped', async () => {
    const sent = { kind: 'ten-pin', frames: 4, entry: 'manual' };
    await desk.run(
      ([sent, amy]) => uwo.sendGame('lane-1', { ...sent, bowlers: [uwo.entrant(amy)] }),
      [sent, amy],
    );
    await lane.sees(async () => Boolean((window.game = await uwo.resumeGame()))).toBe(true);
    await apart([lane], () =>
      lane.run(async () => {
        await game.claimed;
        await game.save(...uwo.bowledOut(game.record.game, 1));
        await game.close();
        await uwo.leaveCentre();
        for (const seen of (await uwo.roster()).players) {
          await uwo.savePlayer({ ...seen, id: `${seen.firstName}2`, lastName: 'Poe' }, seen);
        }
      }),
    );
    await desk.run(async () => uwo.deletePlayer((await uwo.roster()).players.at(-1)));
    await allEqual(centre, [desk]);
    expect(await lane.join()).toEqual({ sent: 1, offered: 2, known: 2, deleted: 1, left: 0 });
    await desk.sees(async () => (await uwo.valueOf(uwo.$offers))[0]?.edits.length).toBe(2);
    await desk.sees(toSettle).toBe(1);
    await desk.run(async () => {
      for (const edit of (await uwo.valueOf(uwo.$offers))[0].edits) {
        const { firstName } = edit.versions[0].record.data;
        await uwo.answerEdit(edit, edit.versions[firstName === 'Amy' ? 1 : 0]);
      }
      const [versions] = await uwo.valueOf(uwo.$conflicts);
      await uwo.keepVersion(versions[1], versions);
    });
    const names = async () =>
      (await uwo.roster()).players.map((one) => `${one.firstName} ${one.lastName}`);
    await lane.sees(names).toEqual(['Ann Lee', 'Amy Poe']);
    await allEqual(centre, [desk, lane]);
    expect(await desk.run(() => uwo.valueOf(uwo.$offers))).toEqual([]);
    expect(await desk.run(scoresOf, amy.key)).toEqual([12, 4, 8]);
  });
});

test('a lane asks the server for history and rankings, and shows the last known when it is away', async ({
  centre,
}) => {
  const [desk, one, two] = await centre.machines('desk-front', 'lane-1', 'lane-2');
  const ann = await addPlayer(desk, 'ANN1', 'Ann', one, two);
  const [theirs, own] = [await bowl(two, ann, 9), await bowl(one, ann, 8)];
  const best = async () => (await uwo.topThrees(['ten-pin']))['ten-pin'].players[0]?.best.score;
  await one.sees(scoresOf, ann.key).toEqual([32, 36]);
  await one.sees(best).toBe(36);
  expect((await one.run((key) => uwo.pastGame(key), theirs)).lines[0].total).toBe(36);
  expect(Object.keys(await one.run(() => uwo.held('games/')))).toEqual([`games/${own}`]);

  await apart([one], async () => {
    await bowl(one, ann, 7);
    expect(await one.run(scoresOf, ann.key)).toEqual([28, 32, 36]);
    expect(await one.run(best)).toBe(36);
  });
  await desk.sees(scoresOf, ann.key).toEqual([28, 32, 36]);

  await test.step('the desk lists the lanes’ games, and its correction reaches both', async () => {
    const correct = async ([key, total]) =>
      uwo.correctGame({ ...(await uwo.pastGame(key)), totals: [total] }, uwo.plugins, []);
    expect(await desk.run(async () => (await uwo.allGames()).length)).toBe(3);
    await expect(one.run(correct, [theirs, 30])).rejects.toThrow('at the desk');
    await desk.run(correct, [theirs, 30]);
    for (const lane of [one, two]) await lane.sees(scoresOf, ann.key).toEqual([28, 30, 32]);
    await two.sees(best).toBe(32);
  });
  for (const key of [theirs, own]) await desk.run((key) => uwo.deleteGame(key), key);
  await one.sees(best).toBe(28);
  await one.sees(scoresOf, ann.key).toEqual([28]);
  await allEqual(centre, [desk, one, two]);
});

test('a deleted game stays deleted, a quit game leaves no name, and a finished tournament no hold', async ({
  centre,
}) => {
  const { couch } = centre;
  const machines = await centre.machines('desk-front', 'lane-1');
  const [desk, lane] = machines;
  const ann = await addPlayer(desk, 'ANN1', 'Ann', lane);
  const key = await lane.run(async (ann) => (window.game = await uwo.finish([ann], 5)).key, ann);
  await desk.sees(scoresOf, ann.key).toEqual([20]);
  await apart([lane], async () => {
    await desk.run((key) => uwo.deleteGame(key), key);
    // More edits than the desk's one, which is what CouchDB goes by.
    await lane.run(async () => {
      await game.save(uwo.undo(game.record.game));
      await game.save(...uwo.bowledOut(game.record.game));
      await game.close();
    });
  });
  await allEqual(centre, [desk, lane]);
  for (const machine of [desk, lane]) await machine.sees(scoresOf, ann.key).toEqual([]);

  const quit = await lane.run(async () => {
    window.game = uwo.startGame(uwo.gameOf(uwo.guest('Zebedee')));
    await game.save(uwo.withBall(game.record.game, '1'));
    return game.key;
  });
  const path = `${GAMES}/games%2F${quit}`;
  await lane.is('saved');
  await expect.poll(async () => (await couch.ask('GET', path)).status).toBe(200);
  const { _rev: rev } = (await couch.ask('GET', path)).body;
  await lane.run(() => game.quit());
  await expect
    .poll(async () => (await couch.ask('GET', `${path}?rev=${rev}`)).status, POLL)
    .toBe(404);
  expect(JSON.stringify(await couch.ask('GET', `${path}?open_revs=all`))).not.toContain('Zebedee');
  for (const machine of [desk, lane]) {
    await machine
      .sees(async () => JSON.stringify(await uwo.everythingStored()))
      .not.toContain('Zebedee');
  }

  await test.step('the desk frees a tournament’s teams once a lane has finished it, and not before', async () => {
    const key = await addCup(desk);
    const holds = async () => (await uwo.roster()).holds.length;
    const lift = (key) => uwo.change((draft) => draft.set(uwo.holds, key, undefined));
    await allEqual(centre, machines);
    await expect(lane.run(lift, key)).rejects.toThrow('at the desk');

    // As a lane can on a CouchDB that has not been set up again.
    const path = `${LEAGUE}/holds%2F${key}`;
    const { body } = await centre.couch.ask('GET', path);
    await centre.couch.ask('PUT', path, {
      ...body,
      record: { format: 1, version: 'v', deleted: true },
    });
    await expect
      .poll(async () => (await centre.couch.ask('GET', path)).body.record.data, POLL)
      .toEqual(body.record.data);

    await lane.run(async (key) => {
      const entry = { type: 'game', bowlers: [{ name: 'A', score: 9 }], frames: 10, total: 9 };
      await uwo.runTournament(key).enter({ round: 0, seed: 0, attempt: 0 }, entry);
      await uwo.runTournament(key).enter({ round: 0, seed: 1, attempt: 0 }, { type: 'forfeit' });
    }, key);
    for (const machine of machines) await machine.sees(holds).toBe(0);
    await allEqual(centre, machines);
  });
});

test('a moved game that both lanes finish counts once, and so does a round that both close', async ({
  centre,
}) => {
  const machines = await centre.machines('desk-front', 'lane-1', 'lane-2');
  const [desk, one, two] = machines;
  const ann = await addPlayer(desk, 'ANN1', 'Ann', one, two);
  const key = await one.run(
    (ann) => (window.game = uwo.startGame(uwo.gameOf(uwo.entrant(ann)))).key,
    ann,
  );
  await desk.sees(async () => Object.keys(await uwo.held('games/'))).toHaveLength(1);
  const finish = async (pins) => {
    await game.claimed;
    await game.save(...uwo.bowledOut(game.record.game, pins));
    await game.close();
  };
  await apart([one], async () => {
    await desk.run((key) => uwo.moveGame(key, 'lane-2'), key);
    await two.sees(async () => (window.game = await uwo.resumeGame())?.key).toBe(key);
    await two.run(finish, 2);
    await one.run(finish, 1);
  });
  await desk.sees(toSettle).toBe(1);
  expect(await desk.run(scoresOf, ann.key)).toEqual([8]);
  await desk.run(async () => {
    const [versions] = await uwo.valueOf(uwo.$conflicts);
    await uwo.keepVersion(versions[1], versions);
  });
  for (const machine of machines) await machine.sees(scoresOf, ann.key).toEqual([4]);
  await allEqual(centre, machines);
  expect(await two.run(() => uwo.held('games/'))).toEqual({});

  await test.step('lanes that close a round apart make one draw; differing scores and draws go to the desk', async () => {
    const key = await desk.run(async () => {
      const teams = [];
      for (const name of 'ABCDEFGH') {
        teams.push((await uwo.addTeam(name, await uwo.addPlayer(`${name}001`, name))).key);
      }
      const [rules, strategy] = [uwo.kinds[0], uwo.plugins.find('brackets', 'random')];
      return (await uwo.createTournament({ name: 'Cup', rules, strategy, teams, drawSeed: 7 }))
        .tournament.key;
    });
    await allEqual(centre, machines);
    const enter = async ([key, round, seeds, extra]) => {
      let progress;
      for (const seed of seeds) {
        const total = 100 + seed + extra;
        const entry = { type: 'game', bowlers: [{ name: 'Ann', score: total }], frames: 10, total };
        progress = await uwo.runTournament(key).enter({ round, seed, attempt: 0 }, entry);
      }
      return progress.rounds.at(-1).matches.map(({ teams }) => teams);
    };
    const [lanes, draws] = [[one, two], []];
    await apart(lanes, async () => {
      for (const lane of lanes)
        draws.push(await lane.run(enter, [key, 0, [0, 1, 2, 3, 4, 5, 6, 7], 0]));
    });
    expect(draws[0]).toHaveLength(2);
    expect(draws[1]).toEqual(draws[0]);
    await allEqual(centre, machines);
    expect(await desk.run(toSettle)).toBe(0);

    const [[seed]] = draws[0];
    await apart(lanes, async () => {
      for (const [extra, lane] of lanes.entries()) {
        await lane.run(enter, [key, 1, [seed], extra]);
        // As two versions of a format's plugin might draw.
        await lane.run(
          ([key, champion]) =>
            uwo.change((draft) => draft.add(uwo.draws, { champion }, `${key}/2-x`)),
          [key, extra],
        );
      }
    });
    await desk.sees(toSettle).toBe(2);
    await allEqual(centre, machines);
  });
});

test('End loses no game that a cut-off lane finished, and no lane displaces another’s', async ({
  centre,
}) => {
  const machines = await centre.machines('desk-front', 'lane-1');
  const [desk, lane] = machines;
  const ann = await addPlayer(desk, 'ANN1', 'Ann', lane);
  const start = async () => {
    const key = await lane.run(
      (ann) => (window.game = uwo.startGame(uwo.gameOf(uwo.entrant(ann)))).key,
      ann,
    );
    await desk.sees((key) => uwo.held(`games/${key}`), key).not.toEqual({});
    return key;
  };
  const finish = (pins) => game.save(...uwo.bowledOut(game.record.game, pins));
  const end = (key) => uwo.endGame(key);
  const calls = async () =>
    Object.values(await uwo.held('lane-calls/lane-1/')).some(({ data }) => data);
  const settled = async (scores: number[]) => {
    await desk.sees(calls).toBe(false);
    for (const machine of machines) await machine.sees(scoresOf, ann.key).toEqual(scores);
    await allEqual(centre, machines);
    expect(await desk.run(toSettle)).toBe(0);
  };

  const closed = await start();
  await apart([lane], async () => {
    await desk.run(end, closed);
    await lane.run(finish, 1);
    await lane.run(() => game.close());
  });
  await settled([4]);

  await test.step('one that is still on its result can be corrected', async () => {
    const key = await start();
    await apart([lane], () => Promise.all([desk.run(end, key), lane.run(finish, 2)]));
    await settled([4, 8]);
    await lane.run(async () => {
      await game.save(uwo.undo(game.record.game));
      await game.save(...uwo.bowledOut(game.record.game));
      await game.close();
    });
    await desk.run((key) => uwo.deleteGame(key), closed);
    await settled([8]);
  });

  await test.step('one that is not finished is erased', async () => {
    const key = await start();
    await apart([lane], async () => {
      await desk.run(end, key);
      await lane.run(() => game.save(uwo.withBall(game.record.game, '1')));
    });
    await settled([8]);
    expect(await lane.run(() => game.$ended.get())).toBe(true);
    const leaves = () => centre.couch.ask('GET', `${GAMES}/games%2F${key}?open_revs=all`);
    await expect.poll(async () => JSON.stringify(await leaves()), POLL).not.toContain('Ann');
  });

  await test.step('a version from another lane that an older server took is put to the desk', async () => {
    const key = await start();
    const { body } = await centre.couch.ask('GET', `${GAMES}/games%2F${key}`);
    const docs = [{ ...body, _rev: '99-a', by: 'lane-2', lane: 'lane-2', moves: 9 }];
    const write = { new_edits: false, docs };
    const send = (as) => centre.couch.ask('POST', `${GAMES}/_bulk_docs`, write, as);
    expect((await send(centre.logins['lane-2'])).body).toMatchObject([{ error: 'forbidden' }]);
    await send(centre.couch.admin);
    await desk.sees(toSettle).toBe(1);
    await desk.run(async () => {
      const [versions] = await uwo.valueOf(uwo.$conflicts);
      const own = versions.find(({ lane }) => lane === 'lane-1');
      await uwo.keepVersion(own, versions);
    });
    await settled([8]);
    await lane.run(finish, 1);
    await settled([4, 8]);
  });
});

test('a moved game that the desk ends while its lane is cut off is dropped, or offered if finished', async ({
  centre,
}) => {
  const machines = await centre.machines('desk-front', 'lane-2');
  const [desk, lane] = machines;
  const ann = await addPlayer(desk, 'ANN1', 'Ann', lane);
  const endWhile = async (bowling) => {
    const key = await desk.run(async (ann) => {
      const bowlers = [uwo.entrant(ann)];
      await uwo.sendGame('lane-1', { kind: 'ten-pin', frames: 4, entry: 'manual', bowlers });
      const held = Object.entries(await uwo.held('games/'));
      const key = held.find(([, { data }]) => data)[0].split('/')[1];
      await uwo.moveGame(key, 'lane-2');
      return key;
    }, ann);
    await lane.sees(async () => (window.game = await uwo.resumeGame())?.key).toBe(key);
    await lane.run(() => game.claimed);
    await allEqual(centre, machines);
    const path = `${GAMES}/games%2F${key}`;
    const { _rev: rev } = (await centre.couch.ask('GET', path)).body;
    await apart([lane], async () => {
      await Promise.all([desk.run((key) => uwo.endGame(key), key), lane.run(bowling)]);
      const moved = async () => {
        await centre.couch.ask('POST', `${GAMES}/_compact`, {});
        return (await centre.couch.ask('GET', `${path}?rev=${rev}`)).status;
      };
      await expect.poll(moved, POLL).toBe(404);
    });
    await allEqual(centre, machines);
  };
  const offered = async () => (await uwo.valueOf(uwo.$offers)).flatMap(({ edits }) => edits);

  await endWhile(() => game.save(uwo.withBall(game.record.game, '1')));
  expect(await desk.run(offered)).toEqual([]);

  await endWhile(async () => {
    await game.save(...uwo.bowledOut(game.record.game, 2));
    await game.close();
  });
  await desk.sees(offered).toHaveLength(1);
  expect(await desk.run(scoresOf, ann.key)).toEqual([]);
  await desk.run((edit) => uwo.answerEdit(edit, edit.versions[1]), (await desk.run(offered))[0]);
  for (const machine of machines) await machine.sees(scoresOf, ann.key).toEqual([8]);
  await allEqual(centre, machines);
});

test('with no desk on, a quit game leaves the server without another ball', async ({
  centre,
  serverKind,
}) => {
  const { couch } = centre;
  const lane = await centre.machine('lane-1');
  const start = () => (window.game = uwo.startGame(uwo.gameOf(uwo.guest('Zebedee')))).key;
  const path = `${GAMES}/games%2F${await lane.run(start)}`;
  const statusOf = async (query = '') => (await couch.ask('GET', path + query)).status;
  await expect.poll(statusOf, POLL).toBe(200);
  const { _rev: rev } = (await couch.ask('GET', path)).body;
  await lane.run(() => game.quit());
  await expect.poll(statusOf, POLL).toBe(404);
  await lane.is('saved');

  if (serverKind === 'couchdb') {
    // As if the pause after CouchDB's last compaction had passed. A channel reads `wait_secs` as it starts.
    const smoosh = '_node/_local/_config/smoosh';
    await couch.ask('PUT', `${smoosh}/wait_secs`, '0');
    const { body: channels } = await couch.ask('PUT', `${smoosh}/db_channels`, 'ratio_dbs');
    await couch.ask('PUT', `${smoosh}/db_channels`, channels);
    await couch.ask('PUT', `${smoosh}/staleness`, '0');
    centre.afterwards(() => couch.ask('DELETE', `${smoosh}/staleness`));
  }
  await expect.poll(() => statusOf(`?rev=${rev}`), POLL).toBe(404);
});
