import { expect } from 'chai';
import { exportGames } from '../files/exported-games.ts';
import fc from 'fast-check';
import { countLine } from '../../../src/bowling/line.ts';
import { readRosterByLine, writeGames, writePlayers } from '../../../src/league/files/index.ts';
import { readScores } from '../../../src/league/files/library.ts';
import { readGameKeys } from '../../../src/storage/games/game-writes.ts';
import { undo } from '../../../src/bowling/steps.ts';
import { deleteGame } from '../../../src/storage/finished-games/delete-game.ts';
import {
  HISTORY,
  pastGame,
  playerGames,
  teamGames,
  topThrees,
} from '../../../src/storage/history/history.ts';
import { liveQuery } from '../../../src/storage/db/live.ts';
import { deletePlayer, deleteTeam } from '../../../src/storage/roster/roster.ts';
import {
  hasSample,
  isEmpty,
  loadSample,
  removeSample,
} from '../../../src/storage/sample/sample.ts';
import { read } from '../../../src/storage/db/records.ts';
import { deleteSeason } from '../../../src/storage/seasons/manage.ts';
import { seasonsIn } from '../../../src/storage/seasons/seasons.ts';
import { IndexedDbStore } from '../../../src/storage/db/indexeddb-store.ts';
import {
  exportRoster,
  importRoster,
  importScores,
  previewScores,
} from '../../../src/storage/files/import-export.ts';
import {
  bowledOut,
  driver,
  emptyStorage,
  entrant,
  failure,
  failWritesAfter,
  gameOf,
  openTab,
  until,
} from '../helpers.ts';
import {
  addPlayer,
  addTeam,
  asTenPin,
  bowl,
  finish,
  kinds,
  roster,
  scoreRows,
  shown,
  withoutKeys,
} from '../league.ts';

const scores = async (results) => (await results).map(({ score }) => score);
const top = async (list) =>
  (await topThrees(['ten-pin']))['ten-pin'][list].map(
    (one) => `${one.firstName ?? one.name} ${one.best.scaled}`,
  );

describe('history', () => {
  let ann, bob, owls;
  beforeEach(async () => {
    await emptyStorage();
    [ann, bob] = [await addPlayer('ANN1', 'Ann'), await addPlayer('BOB1', 'Bob')];
    owls = await addTeam('Owls', ann, bob);
  });

  it('has a game as soon as it is finished, once, and not while Undo has reopened it', async () => {
    const session = await finish([ann, bob], 5, { team: owls });
    const { game } = session.record;
    expect(await scores(playerGames(ann.key))).to.deep.equal([20]);
    expect(await top('teams')).to.deep.equal(['Owls 200']);
    await session.save(undo(game));
    expect(await scores(playerGames(ann.key))).to.deep.equal([]);
    expect(await top('teams')).to.deep.equal([]);
    await session.save(game, [20, 20]);
    await session.close();
    expect(await scores(teamGames(owls.key))).to.deep.equal([200]);
    expect((await pastGame(session.key)).lines[1].frames).to.deep.equal(game.bowlers[1].frames);
  });

  it('shows a page a game that another tab finishes', async () => {
    const $games = liveQuery(HISTORY, () => playerGames(ann.key));
    await until($games, (live) => live.value?.length === 0);
    const tab = await openTab();
    const game = gameOf(entrant(ann));
    await (await tab.load('games/sessions')).startGame(game).save(...bowledOut(game));
    await until($games, (live) => live.value?.length === 1);
    tab.close();
  });

  it('ranks each player once, scaled, the earlier of equals first, without the deleted', async () => {
    const [cat] = [await addPlayer('CAT1', 'Cat'), await addPlayer('DAN1', 'Dan')];
    await bowl([ann], 9, {}, new Date(2025, 5, 1));
    await importScores(
      scoreRows(
        ['Bob Lee', 90],
        ['Bob Lee', 89],
        ['Cat Lee', 200],
        ['Dan Lee', 10],
        ['Dan Lee', 400, { kind: 'five-pin' }],
      ),
      asTenPin,
    );
    expect(await top('players')).to.deep.equal(['Cat 200', 'Bob 90', 'Ann 90']);
    await deletePlayer(cat);
    const heir = await addPlayer('CAT1', 'Cat');
    expect(await top('players')).to.deep.equal(['Bob 90', 'Ann 90', 'Dan 10']);
    expect(await playerGames(heir.key)).to.deep.equal([]);
  });

  it('looks past the leaders when they have been deleted, and counts a game still on the kiosk', async () => {
    const everyone = [];
    for (const letter of 'ABCDEFGHIJKLM') everyone.push(await addPlayer(`${letter}001`, letter));
    const rows = everyone.map(({ id }, at) => [id, 200 - at]);
    await importScores(scoreRows(...rows), asTenPin);
    expect(await top('players')).to.eql(['A 200', 'B 199', 'C 198']);

    // The last is not among the leaders, and this game is worse than their best.
    const onKiosk = await finish([everyone.at(-1)], 1);
    for (const player of everyone.slice(2, 11)) await deletePlayer(player);
    expect(await top('players')).to.eql(['A 200', 'B 199', 'L 189']);
    await deletePlayer(everyone[0]);
    expect(await top('players')).to.eql(['B 199', 'L 189', 'M 188']);
    await onKiosk.close();
  });

  it('forgets a deleted game, even one that is still on the kiosk', async () => {
    await bowl([ann], 1);
    await deleteGame(await bowl([ann, bob], 9, { team: owls }));
    const session = await finish([ann], 8);
    await deleteGame(session.key);
    await session.close();
    expect(await top('players')).to.deep.equal(['Ann 10']);
    expect(await teamGames(owls.key)).to.deep.equal([]);
    expect(await pastGame(session.key)).to.equal(undefined);
  });

  it('rebuilds a damaged index, and answers when it cannot store one', async () => {
    await bowl([ann, bob], 5, { team: owls });
    const right = await shown();
    const index = new IndexedDbStore('index');
    const parts = [];
    for await (const page of index.pagesOf('')) parts.push(...page.map(([key]) => key));
    expect(parts).to.have.length.above(6);
    for (const key of parts) {
      await index.set(key, 'junk');
      expect(await shown()).to.deep.equal(right);
      await index.clear();
      await shown();
    }
    await index.clear();
    const fault = failWritesAfter(0);
    expect(await shown().finally(fault.mend)).to.deep.equal(right);
  });

  it('answers as a rebuilt index does, after any mix of games, imports and deletions', async () => {
    const steps = {
      bowl: (n) => bowl([ann, bob], n, { team: owls }),
      import: (n) =>
        importScores(scoreRows(['Ann Lee', 10 * n]), { ...asTenPin, otherwise: 'another game' }),
      delete: async (n) => deleteGame((await playerGames(ann.key))[n % 3]?.gameKey ?? 'none'),
    };
    const step = fc.tuple(fc.constantFrom(...Object.keys(steps)), fc.nat(9));
    const agrees = fc.asyncProperty(fc.array(step, { maxLength: 6 }), async (run) => {
      for (const [name, n] of run) await steps[name](n);
      const kept = await shown();
      await new IndexedDbStore('index').clear();
      expect(kept).to.deep.equal(await shown());
    });
    // Every run adds to one league, and a centre's driver is several times slower.
    await fc.assert(agrees, { seed: 1, numRuns: driver.prepare ? 4 : 12 });
  });

  it('indexes by itself on a kiosk that is never asked for history', async () => {
    for (let game = 0; game < 51; game++) await bowl([ann], 1);
    while ((await readGameKeys()).closed.length > 0);
    expect(await playerGames(ann.key)).to.have.length(51);
  });

  it('imports the same file once, yet counts two equal scores of one night', async () => {
    const rows = scoreRows(['Ann Lee', 150], ['Ann Lee', 150]);
    expect((await failure(importScores(rows, { kinds }))).fields).to.have.keys('kind');
    const shares = [];
    await Promise.all([
      importScores(rows, asTenPin, { onProgress: (share) => shares.push(share) }),
      importScores(rows, asTenPin),
    ]);
    expect(shares).to.deep.equal(shares.toSorted()).and.to.include(1);
    expect(await previewScores([...rows, rows[0]], asTenPin)).to.include({
      newScores: 1,
      knownScores: 2,
    });
    const results = await playerGames(ann.key);
    expect(results.map(({ score, hasBalls }) => [score, hasBalls])).to.deep.equal([
      [150, false],
      [150, false],
    ]);
  });

  it('completes a team game when a mended file is imported again', async () => {
    const file = (name) =>
      scoreRows(['Ann Lee', 100, { team: 'owls' }], [name, 200, { team: 'owls' }]);
    await importScores(file('Bob Leee'), asTenPin);
    expect(await teamGames(owls.key)).to.deep.equal([]);
    await importScores(file('Bob Lee'), asTenPin);
    expect(await scores(teamGames(owls.key))).to.deep.equal([600]);
    expect(await scores(playerGames(ann.key))).to.deep.equal([100]);
  });
});

describe('the sample league', () => {
  beforeEach(emptyStorage);

  it('fills every list with games whose balls give their totals', async () => {
    await loadSample(kinds);
    const league = await shown();
    const lists = Object.values(league.top).flatMap(Object.values);
    expect(lists.map((list) => list.length)).to.deep.equal([3, 3, 3, 3]);
    for (const { gameKey } of league.playerGames[0].filter(({ inMatch }) => !inMatch)) {
      const { kind, frames, lines } = await pastGame(gameKey);
      const rules = kinds.find(({ id }) => id === kind);
      for (const line of lines) {
        expect(countLine(rules, line.frames.flat(), frames)).to.include({
          total: line.total,
          complete: true,
        });
      }
    }
    expect((await failure(loadSample(kinds))).code).to.equal('refused');
  });

  it('is removed without what was added since', async () => {
    await loadSample(kinds);
    const [sampled] = (await roster()).players;
    const ann = await addPlayer('ANN1', 'Ann');
    await addTeam('Mixed', ann, sampled);
    await bowl([ann, sampled], 4);
    expect(hasSample(await roster())).to.equal(true);
    await removeSample();
    const left = await roster();
    expect([hasSample(left), isEmpty(left)]).to.deep.equal([false, false]);
    expect(left.teams.map(({ members }) => members)).to.deep.equal([[ann.key]]);
    expect((await exportGames()).map(({ bowler }) => bowler)).to.deep.equal(['Ann Lee']);
  });

  for (const format of ['csv', 'xlsx']) {
    it(`survives export and import as ${format}, with a deleted player’s team games`, async () => {
      await loadSample(kinds);
      for (const season of await read(seasonsIn)) await deleteSeason(season);
      await deletePlayer((await roster()).players[0]);
      await deleteTeam((await roster()).teams[0]);
      // Only today's teams are exported, so a deleted one's name does not come back.
      const compared = async () =>
        JSON.stringify(withoutKeys({ ...(await shown()), groups: [] })).replaceAll(
          ',"team":"Alley Cats"',
          '',
        );
      const before = await compared();
      const exported = await exportRoster();
      const { rows: people } = await readRosterByLine((await writePlayers(exported, format)).bytes);
      const file = await writeGames([await exportGames()], format);
      const { rows } = await readScores(new Uint8Array(await file.arrayBuffer()));
      expect(await previewScores(rows, { kinds })).to.deep.include({ games: [], problems: [] });
      expect(await importRoster(people)).to.deep.include({
        newPlayers: [],
        newTeams: [],
        changedTeams: [],
      });

      await emptyStorage();
      await importRoster(people);
      await importScores(rows, { kinds });
      expect(JSON.parse(await compared())).to.deep.equal(JSON.parse(before));
      expect(await exportRoster()).to.deep.equal(exported);
    });
  }
});
