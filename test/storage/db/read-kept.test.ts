import { expect } from 'chai';
import fc from 'fast-check';
import * as v from 'valibot';
import {
  change,
  defineCollection,
  leagueNews,
  leagueStore,
  read,
  readKept,
} from '../../../src/storage/db/index.ts';
import { emptyStorage, failure, failWritesAfter, openTab } from '../helpers.ts';

const definition = { name: 'kept-cups', schema: v.object({ pins: v.number() }) };
const cups = defineCollection(definition);
const put = (key, pins) => change((draft) => draft.set(cups, key, pins && { pins }));
const pinsUnder = async (prefix) =>
  (await readKept((records) => records.all(cups, prefix))).map(({ pins }) => pins);

describe('records that a tab keeps', () => {
  beforeEach(emptyStorage);

  it('are read again only where they have changed', async () => {
    for (const pins of [1, 2, 3]) await put(`a/${pins}`, pins);
    expect(await pinsUnder('a/')).to.eql([1, 2, 3]);
    await put('a/2', 20);
    await put('b/1', 7);

    const store = await leagueStore();
    const [asked, { getMany }] = [[], store];
    store.getMany = (keys) => (asked.push(...keys), getMany.call(store, keys));
    store.pagesOf = () => expect.fail('It listed them again.');
    try {
      expect(await pinsUnder('a/')).to.eql([1, 20, 3]);
    } finally {
      delete store.getMany;
      delete store.pagesOf;
    }
    expect(asked).to.eql(['kept-cups/a/2']);
  });

  it('are what a plain read gives, after any writes and deletions', async () => {
    const key = fc.constantFrom('a/1', 'a/2', 'a/10', 'ab/1', 'b/1');
    const steps = fc.sample(fc.tuple(key, fc.constantFrom(undefined, 1, 2)), {
      seed: 18,
      numRuns: 25,
    });
    const query = (records) =>
      Promise.all([records.all(cups, 'a/'), records.all(cups), records.some(cups, ['b/1', 'a/1'])]);
    for (const step of steps) {
      await put(...step);
      expect(await readKept(query)).to.eql(await read(query));
    }
  });

  it('follow another tab, a change too large to name, and a league that is replaced', async () => {
    expect(await pinsUnder('')).to.eql([]);
    const tab = await openTab();
    const theirs = await tab.load('db/index');
    const heard = new Promise((resolve) => {
      const stop = leagueNews.listen(() => resolve(stop()));
    });
    await theirs.change((draft) => draft.add(theirs.defineCollection(definition), { pins: 5 }));
    await heard;
    tab.close();
    expect(await pinsUnder('')).to.eql([5]);

    await change((draft) => {
      for (let pins = 0; pins <= 1000; pins++) draft.add(cups, { pins });
    });
    expect(await pinsUnder('')).to.have.length(1002);
    await emptyStorage();
    expect(await pinsUnder('')).to.eql([]);
  });

  it('do not have a write that failed', async () => {
    await put('a/1', 1);
    await pinsUnder('');
    const fault = failWritesAfter(0);
    await failure(put('a/1', 2)).finally(fault.mend);
    expect(await pinsUnder('')).to.eql([1]);
  });
});
