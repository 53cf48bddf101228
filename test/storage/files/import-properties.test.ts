import fc from 'fast-check';
import { importsIn } from '../../../src/storage/files/import-log.ts';
import { read } from '../../../src/storage/db/records.ts';
import { importRoster, importScores } from '../../../src/storage/files/import-export.ts';
import { expect } from '../../language/english.ts';
import { emptyStorage } from '../helpers.ts';
import { storedGames, storedRoster, undoLatest } from './helpers.ts';
import { asTenPin, shown } from '../league.ts';

const RUNS = 8;
const PEOPLE = ['Ann', 'Bob', 'Cat', 'Dan', 'Eve', 'Fay'].map((firstName, at) => ({
  id: `${firstName.toUpperCase()}1`,
  firstName,
  lastName: 'Lee',
  ...[
    { team: 'Owls', rank: 2 },
    { team: 'Hawks', rank: 4 },
  ][[0, 0, 0, 1, 1, 2][at]],
}));

/** Few different scores, so that equal ones meet. */
const score = fc.constantFrom(100, 150, 150, 190, 200, 290);
const game = fc.record({
  date: fc.constantFrom('2025-01-09', '2025-01-16'),
  team: fc.constantFrom('Owls', 'Hawks', undefined),
  scores: fc.tuple(score, score, score),
});
const scoreFile = fc
  .tuple(fc.array(game, { minLength: 1, maxLength: 5 }), fc.boolean())
  .map(([games, numbered]) =>
    games.flatMap(({ date, team, scores }, number) =>
      PEOPLE.filter((person) => person.team === team).map(({ firstName }, at) => ({
        line: number + 2,
        bowler: `${firstName} Lee`,
        date,
        score: scores[at],
        ...(team && { team, gameNumber: numbered ? number + 1 : undefined }),
      })),
    ),
  );

/** Each gives what a flawed copy has in place of one row. */
const SCORE_FLAWS = {
  'a digit too many': (row) => ({ ...row, score: row.score * 10 }),
  'a wrong score': (row) => ({ ...row, score: row.score + 1 }),
  'a misspelt name': (row) => ({ ...row, bowler: 'No Body' }),
  'another player': (row) => ({ ...row, bowler: 'Fay Lee' }),
  'a wrong date': (row) => ({ ...row, date: '2025-09-01' }),
  'a misspelt team': (row) => ({ ...row, team: 'Owsl' }),
  'a missing row': () => [],
  'a row twice': (row) => [row, row],
};
const ROSTER_FLAWS = {
  'a misspelt name': (row) => ({ ...row, lastName: 'Lea' }),
  'a bad id': (row) => ({ ...row, id: '?' }),
  'a wrong rank': (row) => ({ ...row, rank: row.rank && 5 }),
  'no team': (row) => ({ ...row, team: undefined, rank: undefined }),
  'a missing row': () => [],
};

const file = { fileName: 'file.csv' };
const SORTS = {
  scores: {
    files: scoreFile,
    flaws: SCORE_FLAWS,
    start: () => importRoster(PEOPLE),
    store: (rows) =>
      importScores(rows, { ...asTenPin, otherwise: 'correction', dropped: 'remove' }, file),
  },
  'a roster': {
    files: fc.shuffledSubarray(PEOPLE, { minLength: 1 }),
    flaws: ROSTER_FLAWS,
    start: () => undefined,
    store: (rows) => importRoster(rows, { ...file, renames: PEOPLE.map(({ id }) => id) }),
  },
};

const contents = async () => [await storedRoster(), await storedGames()];
const importCount = async () => (await read(importsIn)).length;
/** All that the pages show, keys too. Only versions differ after an undo. */
const exactly = async () => [
  JSON.stringify(await shown(), (name, part) => (name === 'version' ? undefined : part)),
  await storedGames(),
];

for (const [sort, { files, flaws, start, store }] of Object.entries(SORTS)) {
  const copies = fc
    .tuple(files, fc.nat(), fc.constantFrom(...Object.values(flaws)))
    .map(([mended, place, flaw]) => ({
      mended,
      flawed: mended.flatMap((row, at) => (at === place % mended.length ? flaw(row) : row)),
    }));
  const anew = () => emptyStorage().then(start);
  const holds = (test) =>
    fc.assert(fc.asyncProperty(copies, test).beforeEach(anew), { seed: 12, numRuns: RUNS });

  describe(`any file of ${sort}`, () => {
    it('imported twice is the same as once', () =>
      holds(async ({ flawed }) => {
        await store(flawed);
        const once = [await exactly(), await importCount()];
        await store(flawed);
        expect([await exactly(), await importCount()]).to.eql(once);
      }));

    it('imported after a flawed copy is the same as alone', () =>
      holds(async ({ flawed, mended }) => {
        await store(mended);
        const alone = await contents();
        await anew();
        await store(flawed);
        await store(mended);
        expect(await contents()).to.eql(alone);
      }));

    it('imported and undone changes nothing, even where it corrected another', () =>
      holds(async ({ flawed, mended }) => {
        const states = [];
        for (const rows of [flawed, mended]) {
          const [before, count] = [await exactly(), await importCount()];
          await store(rows);
          if ((await importCount()) > count) states.unshift(before);
        }
        for (const before of states) {
          expect((await undoLatest()).left).to.eql([]);
          expect(await exactly()).to.eql(before);
        }
      }));
  });
}
