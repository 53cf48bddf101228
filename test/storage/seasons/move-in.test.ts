import { readScoreCells } from '../../../src/league/files/index.ts';
import { readScores } from '../../../src/league/files/library.ts';
import { totalsOf } from '../../../src/league/seasons/move-in/totals/totals.ts';
import { standingsOf } from '../../../src/league/seasons/progress.ts';
import { tenPin } from '../../../src/plugins/pins/ten-pin/index.ts';
import { importScores } from '../../../src/storage/files/index.ts';
import {
  deleteSeason,
  moveInScores,
  moveInTotals,
  readMoving,
  readSeason,
  undoMoveIn,
} from '../../../src/storage/seasons/index.ts';
import { expect } from '../../language/english.ts';
import { clean, utf8 } from '../../league/files/helpers.ts';
import { storedGames } from '../files/helpers.ts';
import { everythingStored, failure, failWritesAfter } from '../helpers.ts';
import { line, players, season, setUp, teams, type } from './helpers.ts';

const fileOf = (anns = 150, dans = 'Dan Lee') =>
  utf8(
    [
      'Date,Team,Opponent,Bowler,Game 1,Game 2',
      `2026-01-05,Anns,Bobs,Ann Lee,${anns},160`,
      '2026-01-05,Bobs,Anns,Bob Lee,140,130',
      '2026-01-05,Cats,Dans,Cat Lee,120,110',
      `2026-01-05,Dans,Cats,${dans},100,90`,
    ].join('\n'),
  );
const moveIn = async (file = fileOf(), answers = {}) =>
  moveInScores(season.key, await clean(readScoreCells(file)), 300, answers);
const importUnderFiles = async () =>
  importScores(await clean(readScores(fileOf())), { kinds: [tenPin], kind: tenPin.id });
const annsPins = async () =>
  standingsOf(await readSeason(season.key)).find(({ team }) => team.name === 'Anns').scratch;

async function moveInAnns(week, scratch) {
  const { records, open } = await readMoving(season.key);
  const parts = [{ [teams[0].key]: { won: '3', scratch } }];
  return moveInTotals(records.season, { ...totalsOf(records.season, open, ''), week, parts }, 300);
}

describe('a stored move-in', () => {
  beforeEach(setUp);

  it('is corrected by another, either way, and undone', async () => {
    await moveIn();
    await moveIn(fileOf(155, 'Zoe New'), { addUnknown: true });
    expect(await annsPins()).to.equal(315);
    expect(await storedGames())
      .to.have.length(8)
      .and.to.include('2026-01-05: Zoe 90');

    await moveInAnns('1', '400');
    expect([await annsPins(), await storedGames()]).to.eql([400, []]);
    await undoMoveIn(season.key);
    const { records, moveIn: left } = await readMoving(season.key);
    expect([records.season.rounds, records.season.carried, left]).to.eql([
      season.rounds,
      undefined,
      undefined,
    ]);
  });

  it('shows each score once, whether the file is imported before or after', async () => {
    await importUnderFiles();
    const imported = await storedGames();
    await moveIn();
    await moveIn(fileOf(155));
    expect(await storedGames())
      .to.have.length(8)
      .and.to.include('2026-01-05: Ann 155');
    await undoMoveIn(season.key);
    expect(await storedGames()).to.eql(imported);

    await moveIn();
    expect((await importUnderFiles()).newScores).to.equal(0);
    await deleteSeason((await readSeason(season.key)).season);
    expect(await storedGames()).to.have.length(8);
  });

  it('leaves alone what was bowled here', async () => {
    await moveIn();
    const [match] = (await readSeason(season.key)).weeks[1].matches;
    const at = teams.findIndex(({ key }) => key === match.sides[0].team.key);
    await type(match, 1, [line(players[at], 201)]);
    expect((await failure(moveInAnns('2', '400'))).fields.week).to.contain(
      'Week 2 has scores here',
    );
    await undoMoveIn(season.key);
    expect(await storedGames()).to.eql([`2026-01-12: ${players[at].firstName} 201`]);
  });

  it('is stored whole or not at all', async () => {
    const before = await everythingStored();
    const { mend } = failWritesAfter(1);
    await failure(moveIn()).finally(mend);
    expect((await readMoving(season.key)).records.typed).to.eql([]);
    expect(await everythingStored()).to.eql(before);
  });
});
