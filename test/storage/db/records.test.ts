import { expect } from 'chai';
import * as v from 'valibot';
import { defineCollection } from '../../../src/storage/db/collection.ts';
import { leagueStore } from '../../../src/storage/db/generation.ts';
import { $damaged } from '../../../src/storage/db/health.ts';
import { checkPin, hasPin, removePin, setPin } from '../../../src/storage/device/pin.ts';
import { change, read } from '../../../src/storage/db/records.ts';
import {
  $roster,
  deleteGroup,
  deletePlayer,
  deleteTeam,
  saveGroup,
  savePlayer,
  saveTeam,
  holds,
} from '../../../src/storage/roster/roster.ts';
import { device } from '../../../src/storage/db/indexeddb-store.ts';
import { emptyStorage, everythingStored, failure, openTab, until, itAlone } from '../helpers.ts';
import { addPlayer, addTeam, roster } from '../league.ts';

const notes = defineCollection({
  name: 'notes',
  schema: v.object({ text: v.string() }),
  migrations: [({ words }) => ({ text: words.join(' ') })],
});
const allNotes = () => read((view) => view.all(notes));
const plant = async (address, value) => (await leagueStore()).set(address, value);

describe('the record store', () => {
  beforeEach(emptyStorage);

  it('refuses a save that names an old version, and one of a deleted record', async () => {
    const first = await change((draft) => draft.add(notes, { text: 'one' }));
    const second = await change((draft) => draft.update(notes, { ...first, text: 'two' }));
    expect(second.key).to.equal(first.key);
    const stale = change((draft) => draft.update(notes, { ...first, text: 'three' }));
    expect((await failure(stale)).code).to.equal('stale');
    expect(await allNotes()).to.deep.equal([second]);
    await change((draft) => draft.remove(notes, second));
    expect((await failure(change((draft) => draft.update(notes, second)))).code).to.equal('gone');
    const mark = await (await leagueStore()).get(`notes/${first.key}`);
    expect(mark).to.have.keys('format', 'version', 'deleted');
  });

  it('lets a change read its own writes, and stores none if it throws', async () => {
    const broken = change(async (draft) => {
      draft.add(notes, { text: 'one' }, 'a/1');
      draft.add(notes, { text: 'other' }, 'b/1');
      throw new Error((await draft.all(notes, 'a/')).map(({ text }) => text).join());
    });
    expect((await failure(broken)).message).to.equal('one');
    expect(await allNotes()).to.deep.equal([]);
  });

  it('takes a chosen key once, and never data that fails its schema', async () => {
    const add = (text) => change((draft) => draft.add(notes, { text }, 'round-1'));
    expect((await failure(add(7))).message).to.contain('text');
    await add('one');
    expect((await failure(add('two'))).code).to.equal('stale');
  });

  it('lists more records than one page holds, in the order in which they were added', async () => {
    const texts = Array.from({ length: 2000 }, (_, n) => String(n));
    await change((draft) => texts.map((text) => draft.add(notes, { text })));
    expect((await allNotes()).map(({ text }) => text)).to.deep.equal(texts);
  });

  it('migrates an older record as it is read', async () => {
    await plant('notes/old', { format: 1, version: 'v', data: { words: ['lane', 'three'] } });
    expect(await allNotes()).to.deep.equal([{ key: 'old', version: 'v', text: 'lane three' }]);
  });

  it('sets a damaged record aside, reports it, and opens the rest', async () => {
    const ann = await addPlayer('ANN1', 'Ann');
    const value = { format: 1, version: 'v', data: { id: 42 } };
    await plant('players/bad', value);
    await plant('teams/worse', 'not even a record');
    expect(await roster()).to.deep.include({ players: [ann], teams: [] });
    const report = await until($damaged, (live) => live.value?.length === 2);
    const kept = report.value.find(({ address }) => address === 'players/bad');
    expect(kept.value).to.deep.equal(value);
    expect(kept.reason).to.contain('id');
  });

  itAlone('refuses a newer record, or a newer layout, and touches nothing', async () => {
    await plant('players/damaged', 'junk');
    await plant('players/next', { format: 99, version: 'v', data: {} });
    for (const pointer of [undefined, { layout: 2 }]) {
      await device.set('league', pointer);
      const before = await everythingStored();
      expect((await failure(roster())).code).to.equal('newer');
      expect((await failure(addPlayer('ANN1', 'Ann'))).code).to.equal('newer');
      expect(await everythingStored()).to.deep.equal(before);
    }
  });
});

describe('the roster', () => {
  beforeEach(emptyStorage);

  it('ends with one player and one refusal when two tabs add the same id at once', async () => {
    const tabs = [await openTab(), await openTab()];
    const writers = await Promise.all(tabs.map((tab) => tab.load('roster/roster')));
    const outcomes = await Promise.allSettled(
      writers.map((writer, n) =>
        writer.savePlayer({ id: ['ab12', 'AB12'][n], firstName: 'Ann', lastName: 'Lee' }),
      ),
    );
    const reasons = outcomes.flatMap(({ reason }) => reason?.fields.id ?? []);
    expect(reasons.map(String)).to.deep.equal(['Ann Lee already has the id AB12.']);
    await until($roster, (live) => live.value?.players.length === 1);
    tabs.forEach((tab) => tab.close());
  });

  it('edits under the same rules, and a record does not clash with itself', async () => {
    const [ann] = [await addPlayer('ANN1', 'Ann'), await addPlayer('BOB1', 'Bob')];
    expect((await failure(savePlayer({ ...ann, id: 'bob1' }, ann))).fields).to.have.keys('id');
    const renamed = await savePlayer({ ...ann, firstName: ' Anne ' }, ann);
    expect(renamed).to.include({ key: ann.key, firstName: 'Anne' });
    expect((await failure(savePlayer(ann, ann))).code).to.equal('stale');
    const group = await saveGroup({ name: 'Party', guests: [{ firstName: 'Zed', lastName: '' }] });
    await deleteGroup(await saveGroup({ ...group, name: 'PARTY' }, group));
    expect((await roster()).groups).to.deep.equal([]);
  });

  it('takes a deleted player off every team, and deletes a team left empty', async () => {
    const [ann, bob] = [await addPlayer('ANN1', 'Ann'), await addPlayer('BOB1', 'Bob')];
    await addTeam('Solo', ann);
    await addTeam('Pair', ann, bob);
    await deletePlayer(ann);
    const { teams } = await roster();
    expect(teams.map(({ name, members }) => [name, members])).to.deep.equal([['Pair', [bob.key]]]);
    expect((await failure(addTeam('Ghosts', ann))).fields).to.have.keys('members');
    await deleteTeam(teams[0]);
    expect(await roster()).to.deep.include({ players: [bob], teams: [] });
  });

  it('keeps a held team and its players, names the holder, and lets go afterwards', async () => {
    const [ann, bob] = [await addPlayer('ANN1', 'Ann'), await addPlayer('BOB1', 'Bob')];
    const owls = await addTeam('Owls', ann);
    const hold = { by: 'the running tournament Spring Cup', teams: [owls.key], fixesMembers: true };
    await change((draft) => draft.set(holds, 'cup', hold));
    const addBob = (team) => saveTeam({ ...team, members: [ann.key, bob.key] }, team);
    for (const attempt of [() => deleteTeam(owls), () => deletePlayer(ann), () => addBob(owls)]) {
      expect((await failure(attempt())).message).to.contain('Spring Cup');
    }
    const renamed = await saveTeam({ ...owls, name: 'Night Owls' }, owls);
    await change((draft) => draft.set(holds, 'cup', { ...hold, fixesMembers: false }));
    const larger = await addBob(renamed);
    await change((draft) => draft.set(holds, 'cup', undefined));
    await deleteTeam(larger);
    expect((await roster()).teams).to.deep.equal([]);
  });
});

describe('the PIN', () => {
  beforeEach(emptyStorage);

  it('is stored hashed, slows down after wrong tries in every tab, and can be removed', async () => {
    expect((await failure(setPin('12'))).fields).to.have.keys('pin');
    await setPin('740193628');
    expect(JSON.stringify(await everythingStored())).not.to.contain('740193628');
    const now = 1e12;
    const waits = [];
    for (let n = 0; n < 3; n++) waits.push((await checkPin('0000', now)).waitMs);
    expect(waits).to.deep.equal([0, 0, 5000]);
    const tab = await openTab();
    const early = await (await tab.load('device/pin')).checkPin('740193628', now + 1000);
    expect(early).to.deep.equal({ verdict: 'too-soon', waitMs: 4000 });
    tab.close();
    expect(await checkPin('0000', now + 5000)).to.deep.equal({ verdict: 'wrong', waitMs: 10_000 });
    expect((await checkPin('740193628', now + 15_000)).verdict).to.equal('right');
    expect(await checkPin('0000', now + 15_000)).to.deep.equal({ verdict: 'wrong', waitMs: 0 });
    await removePin();
    expect(await hasPin()).to.equal(false);
  });

  it('is set without crypto.subtle, to the same hash as with it', async () => {
    const tab = await openTab((page) => delete page.Crypto.prototype.subtle);
    const plain = await tab.load('device/pin');
    await plain.setPin('2468');
    expect((await plain.checkPin('2469')).verdict).to.equal('wrong');
    expect((await plain.checkPin('2468')).verdict).to.equal('right');
    tab.close();
    expect((await checkPin('2468')).verdict).to.equal('right');
  });
});
