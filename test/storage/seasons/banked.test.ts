import { expect } from '../../language/english.ts';
import { gameFor } from '../../../src/league/seasons/lane/game-for.ts';
import { bankDestination, bankedAs } from '../../../src/league/seasons/night/banking.ts';
import { personOf } from '../../../src/league/seasons/season.ts';
import { tenPin } from '../../../src/plugins/pins/ten-pin/index.ts';
import { Registry } from '../../../src/plugins/registry.ts';
import { deleteGame } from '../../../src/storage/finished-games/delete-game.ts';
import { deliver } from '../../../src/storage/finished-games/destinations.ts';
import {
  correctGame,
  previewCorrection,
} from '../../../src/storage/finished-games/game-correction.ts';
import { read } from '../../../src/storage/db/records.ts';
import { games } from '../../../src/storage/games/collection.ts';
import { playerGames } from '../../../src/storage/history/history.ts';
import { saveBowlerNight } from '../../../src/storage/seasons/bowler-night.ts';
import { setFinished } from '../../../src/storage/seasons/manage.ts';
import { recordUnbowled } from '../../../src/storage/seasons/night.ts';
import { readSeason } from '../../../src/storage/seasons/seasons.ts';
import { failure } from '../helpers.ts';
import {
  annsCards,
  annsMatch,
  annsScores,
  annsSeries,
  bowl,
  gameOf,
  players,
  season,
  setUp,
  teams,
} from './helpers.ts';

const plugins = new Registry().add('pins', tenPin);
const annsNight = () => ({ week: 1, team: teams[0].key, bowler: personOf(players[0]) });
const entries = (changes) => ({ scores: [undefined, undefined], date: '2026-01-03', ...changes });
const save = (wanted, seen = {}, night = annsNight()) =>
  saveBowlerNight(season.key, night, { seen: entries(seen), wanted: entries(wanted) }, tenPin);
const onLane = (key, total, game = 1) => {
  const errand = bankDestination({ season: season.key, ...annsNight(), game });
  return deliver(gameOf(key, total, { errand, date: '2026-01-03' }), plugins);
};
const history = async () => (await playerGames(players[0].key)).map(({ score }) => score).sort();
const onlyGame = async () => (await read((view) => view.all(games)))[0];

async function expectEverywhere(scores) {
  expect((await annsScores()).filter(Boolean)).to.eql(scores);
  expect(await history()).to.eql(scores);
}

describe('a banked game', () => {
  beforeEach(setUp);

  for (const [source, bank] of [
    ['a lane', () => onLane('g', 180)],
    ['paper', () => save({ scores: [180] })],
  ]) {
    it(`from ${source} counts once, and follows a correction or deletion on either page`, async () => {
      await bank();
      await expectEverywhere([180]);
      await save({ scores: [170] }, { scores: [180] });
      await expectEverywhere([170]);

      const correction = { ...(await onlyGame()), totals: [160] };
      await correctGame(correction, plugins, await previewCorrection(correction, plugins));
      await expectEverywhere([160]);
      await deleteGame(correction.key);
      await expectEverywhere([]);
    });

    it(`from ${source} leaves the history when the desk removes it`, async () => {
      await bank();
      await save({}, { scores: [180] });
      await expectEverywhere([]);
    });
  }

  it('changes nothing when it is delivered again, whatever the desk has done since', async () => {
    await onLane('g', 180);
    await save({ scores: [170] }, { scores: [180] });
    const before = await onlyGame();
    expect(await onLane('g', 180)).to.equal(undefined);
    expect(await onlyGame()).to.eql(before);
    await save({}, { scores: [170] });
    expect(await onLane('g', 180)).to.contain('not entered');
    await expectEverywhere([]);
  });

  it('is refused where the bowler has a score, or the season is finished', async () => {
    await bowl('g1', 150);
    expect(await onLane('g2', 180)).to.contain('Ann Lee already has a score for game 1 of week 1.');
    await setFinished((await readSeason(season.key)).season, true);
    expect(await onLane('g3', 180, 2)).to.contain('Mondays is finished.');
  });

  it('is refused with an impossible score or day, or over a change made elsewhere', async () => {
    const { fields } = await failure(save({ scores: [301, NaN], date: '2199-01-01' }));
    expect(fields).to.have.keys('game1', 'game2', 'date');
    await onLane('g', 180);
    expect((await failure(save({ scores: [100] }))).code).to.equal('stale');
  });

  it('takes the place of an absence afterwards, as post-bowled', async () => {
    await recordUnbowled(season, await annsCards());
    expect(await history()).to.eql([]);
    await save({ scores: [180], date: '2026-01-07' });
    await expectEverywhere([180]);
    const match = await annsMatch();
    expect(bankedAs(match.sides[0].games[0].lines[0].line.banked, match)).to.equal('Post-bowled');
  });
});

describe('a handicap set by hand', () => {
  beforeEach(setUp);

  it('goes to the lane for that night, until it is taken back', async () => {
    const onSheet = async () => gameFor(await annsSeries(), await annsCards()).bowlers[0].handicap;
    await save({ handicap: 33 });
    expect(await onSheet()).to.equal(33);
    await save({}, { handicap: 33 });
    expect(await onSheet()).to.equal(0);
  });
});
