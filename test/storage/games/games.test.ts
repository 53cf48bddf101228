import { join, setPresence, undo } from '../../../src/bowling/steps.ts';
import { leagueStore } from '../../../src/storage/db/generation.ts';
import {
  isGameInPlay,
  resumeGame,
  startGame,
  watchGameInPlay,
} from '../../../src/storage/games/sessions.ts';
import {
  bowledOut,
  driver,
  emptyStorage,
  everythingStored,
  failWritesAfter,
  gameOf,
  guest,
  openTab,
  until,
  withBall,
} from '../helpers.ts';
import { expect } from '../../language/english.ts';

const ann = { playerKey: 'ann', firstName: 'Ann', lastName: 'Lee' };
const bob = { playerKey: 'bob', firstName: 'Bob', lastName: 'Ray' };
const team = { key: 'owls', name: 'Owls' };
const onDisk = async () => JSON.stringify(await everythingStored());

async function resumeAsOwner() {
  const session = await resumeGame();
  await until(session.$role, (role) => role === 'owner');
  return session;
}

async function startElsewhere(game, prepare) {
  const tab = await openTab(prepare);
  const session = (await tab.load('games/sessions')).startGame(game);
  await session.save(game);
  return { tab, session };
}

describe('the game in play', () => {
  beforeEach(emptyStorage);

  it('finds nothing to resume in a new installation', async () => {
    expect(await resumeGame()).to.equal(undefined);
    expect(await isGameInPlay()).to.equal(false);
  });

  it('resumes at the same ball after its tab is killed', async () => {
    const game = withBall(gameOf(guest('Zed'), ann), '1', '2');
    const { tab } = await startElsewhere(game);
    tab.close();
    const session = await resumeAsOwner();
    expect(session.record.game).to.deep.equal(game);
    await session.quit();
  });

  it('lets a second tab watch, and take over when the first goes', async () => {
    const game = gameOf(guest('Zed'));
    const { tab, session } = await startElsewhere(game);
    const watcher = await resumeGame();
    expect(watcher.$role.get()).to.equal('watcher');
    expect(await isGameInPlay()).to.equal(true);
    await watcher.quit();
    await session.save(withBall(game, '7'));
    await until(watcher.$record, (record) => record.game.steps.length === 1);
    tab.close();
    await until(watcher.$role, (role) => role === 'owner');
    expect(watcher.record.game).to.deep.equal(withBall(game, '7'));
    await watcher.quit();
  });

  it('tells a watcher and an overhead screen that the game was quit', async () => {
    const { tab, session } = await startElsewhere(gameOf(guest('Zed')));
    const watcher = await resumeGame();
    const $overhead = watchGameInPlay();
    await until($overhead, (record) => record?.game.bowlers[0].firstName === 'Zed');
    await session.quit();
    await until(watcher.$ended, Boolean);
    await until($overhead, (record) => !record);
    expect(watcher.$role.get()).to.equal('watcher');
    tab.close();
  });

  it('writes steps taken together once, with strict durability', async () => {
    let game = gameOf(guest('Zed'));
    const session = startGame(game);
    await session.save(game);
    const { put } = IDBObjectStore.prototype;
    const writes = [];
    IDBObjectStore.prototype.put = function (...args) {
      writes.push(this.transaction.durability);
      return put.apply(this, args);
    };
    for (let ball = 0; ball < 5; ball++) void session.save((game = withBall(game)));
    expect(session.$saving.get().state).to.equal('saving');
    await until(session.$saving, ({ state }) => state === 'saved');
    IDBObjectStore.prototype.put = put;
    // PouchDB also stores its index of revisions.
    expect(writes).to.deep.equal(driver.prepare ? ['strict', 'strict', 'strict'] : ['strict']);
    expect(await onDisk()).to.contain(JSON.stringify(game));
    await session.quit();
  });

  it('erases a quit game, whatever is saved after it', async () => {
    const game = gameOf(guest('Zed'), ann);
    const session = startGame(game);
    await session.save(withBall(game, '1'));
    void session.quit();
    expect(await resumeGame()).to.equal(undefined);
    await session.save(game);
    await until(session.$saving, ({ state }) => state === 'saved');
    expect(await onDisk()).not.to.match(/Zed|Ann|games\//);
  });

  it('resumes a finished game on its result, and keeps only league players once closed', async () => {
    const game = setPresence(gameOf(guest('Zed'), ann, bob), 2, 'left');
    const { tab, session } = await startElsewhere(game);
    await session.save(...bowledOut(game));
    tab.close();
    const resumed = await resumeAsOwner();
    expect(resumed.record.status).to.equal('finished');
    expect(await isGameInPlay()).to.equal(false);
    await resumed.close();
    expect(await onDisk())
      .to.contain('"total":12')
      .and.not.to.match(/Zed|Bob/);
    expect(await resumeGame()).to.equal(undefined);
  });

  it('leaves nothing of guests, or of a game that Undo reopened', async () => {
    const guests = startGame(gameOf(guest('Zed')), { group: 'Party' });
    await guests.save(...bowledOut(guests.record.game));
    await guests.close();
    const reopened = startGame(gameOf(ann));
    await reopened.save(...bowledOut(reopened.record.game));
    await reopened.save(undo(reopened.record.game));
    await reopened.close();
    expect(await onDisk()).not.to.match(/Zed|Party|Ann|games\//);
  });

  it('counts for the team only those who started, and nobody if one of them left', async () => {
    const session = startGame(gameOf(ann), { team });
    const forTeam = () => session.record.lines.map((line) => Boolean(line.forTeam));
    await session.save(...bowledOut(join(gameOf(ann), bob)));
    expect(forTeam()).to.deep.equal([true, false]);
    await session.save(...bowledOut(setPresence(gameOf(ann, bob), 1, 'left')));
    expect(forTeam()).to.deep.equal([false]);
    await session.quit();
  });

  it('plays on when storage is full, and heals with a later save', async () => {
    const fault = failWritesAfter(0);
    const game = withBall(gameOf(guest('Zed')), '1');
    const session = startGame(game);
    await session.save(game);
    fault.mend();
    expect(session.$saving.get().reason).to.contain('full');
    await session.save(withBall(game, '2'));
    expect(session.$saving.get()).to.deep.equal({ state: 'saved' });
    expect(await onDisk()).to.contain(JSON.stringify(withBall(game, '2')));
    await session.quit();
  });

  it('plays on, and keeps settings in memory, without any storage', async () => {
    const { tab, session } = await startElsewhere(gameOf(guest('Zed')), (page) =>
      Object.defineProperty(page, 'indexedDB', { value: undefined }),
    );
    expect(session.$saving.get().state).to.equal('failed');
    expect(await (await tab.load('games/sessions')).resumeGame()).to.equal(undefined);
    const { $sound } = await tab.load('device/settings');
    await $sound.ready;
    $sound.set(true);
    expect($sound.get()).to.equal(true);
    tab.close();
  });

  it('saves and resumes without Web Locks or randomUUID', async () => {
    const plainHttp = (page) => {
      delete page.Navigator.prototype.locks;
      delete page.Crypto.prototype.randomUUID;
    };
    const game = withBall(gameOf(guest('Zed')), '1');
    (await startElsewhere(game, plainHttp)).tab.close();
    const tab = await openTab(plainHttp);
    const session = await (await tab.load('games/sessions')).resumeGame();
    await until(session.$role, (role) => role === 'owner');
    expect(session.record.game).to.deep.equal(game);
    tab.close();
  });

  it('sets a damaged game aside, and leaves a newer one untouched', async () => {
    const { tab, session } = await startElsewhere(gameOf(guest('Zed')));
    tab.close();
    const store = await leagueStore();
    await store.set(`games/${session.key}`, { format: 99, version: 'v', data: 'Zed' });
    const before = await onDisk();
    expect(await resumeGame()).to.equal(undefined);
    expect(await onDisk()).to.equal(before);
    await store.set(`games/${session.key}`, { format: 1, version: 'v', data: 'Zed' });
    expect(await resumeGame()).to.equal(undefined);
    const stored = Object.entries(await everythingStored()).map((entry) => JSON.stringify(entry));
    expect(stored.filter((entry) => entry.includes('set-aside/')).join()).to.contain('Zed');
  });
});

describe('settings', () => {
  beforeEach(emptyStorage);

  it('reach other tabs and later ones, with a skin for each page', async () => {
    const [first, second] = [await openTab(), await openTab()];
    const [mine, theirs] = [
      await first.load('device/settings'),
      await second.load('device/settings'),
    ];
    await mine.$skin.ready;
    mine.$skin.set('diner');
    await until(theirs.$skin, (skin) => skin === 'diner');
    await (await first.load('db/indexeddb-store')).device.set('settings/sound', 'loud');
    const third = await openTab();
    const later = await third.load('device/settings');
    await Promise.all([later.$skin.ready, later.$adminSkin.ready, later.$sound.ready]);
    expect([later.$skin.get(), later.$adminSkin.get(), later.$sound.get()]).to.deep.equal([
      'diner',
      undefined,
      false,
    ]);
    [first, second, third].forEach((tab) => tab.close());
  });
});
