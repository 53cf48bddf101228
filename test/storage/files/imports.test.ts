import { wipeLeague } from '../../../src/storage/backup/replace.ts';
import { makeBackup, previewRestore } from '../../../src/storage/backup/backup.ts';
import { deleteGame } from '../../../src/storage/finished-games/delete-game.ts';
import { playerGames, teamGames } from '../../../src/storage/history/history.ts';
import { importsIn } from '../../../src/storage/files/import-log.ts';
import { previewUndo, undoImport } from '../../../src/storage/files/import-undo.ts';
import { read } from '../../../src/storage/db/records.ts';
import { deleteTeam } from '../../../src/storage/roster/roster.ts';
import * as transfer from '../../../src/storage/files/import-export.ts';
import { expect, worded } from '../../language/english.ts';
import { emptyStorage, failure, itAlone } from '../helpers.ts';
import { plugins, storedGames, storedRoster, undoLatest } from './helpers.ts';
import { addPlayer, addTeam, asTenPin, roster, scoreRows } from '../league.ts';
import * as season from '../seasons/helpers.ts';

const { importRoster, importScores, previewRoster, previewScores } = transfer;
const correcting = { ...asTenPin, otherwise: 'correction' };
const NAMES = ['Ann', 'Bob', 'Cat', 'Dan'];
const night = (...scores) =>
  scoreRows(...scores.map((score, at) => [`${NAMES[at]} Lee`, score, { team: 'Owls' }]));
const WHOLE = ['2025-01-09 Owls: Ann 150, Bob 160, Cat 170, Dan 180'];

describe('importing a mended file of scores', () => {
  let players, owls;
  beforeEach(async () => {
    await emptyStorage();
    players = [];
    for (const name of NAMES) players.push(await addPlayer(`${name}1`, name));
    owls = await addTeam('Owls', ...players);
  });

  it('completes one game when 1500 becomes 150, and deleting it leaves no score', async () => {
    await importScores(night(1500, 160, 170, 180), asTenPin);
    await importScores(night(150, 160, 170, 180), asTenPin);
    expect(await storedGames()).to.eql(WHOLE);
    await deleteGame((await teamGames(owls.key))[0].gameKey);
    expect(await playerGames(players[1].key)).to.eql([]);
  });

  it('completes one game when a name is mended', async () => {
    const rows = night(150, 160, 170, 180);
    await importScores(rows.with(0, { ...rows[0], bowler: 'Anne Lea' }), asTenPin);
    await importScores(rows, asTenPin);
    expect(await storedGames()).to.eql(WHOLE);
  });

  it('completes one game when the team is made later', async () => {
    await deleteTeam(owls);
    await importScores(night(150, 160, 170, 180), asTenPin);
    await addTeam('Owls', ...players);
    await importScores(night(150, 160, 170, 180), asTenPin);
    expect(await storedGames()).to.eql(WHOLE);
  });

  it('asks whether 190 corrects 290, and the team-mates keep their scores', async () => {
    await importScores(night(290, 160, 170, 180), asTenPin);
    const mended = night(190, 160, 170, 180);
    expect((await failure(importScores(mended, asTenPin))).code).to.equal('refused');
    const [doubt] = (await previewScores(mended, asTenPin)).doubts;
    expect(doubt.candidates.map(({ scores }) => scores)).to.eql([[290, 160, 170, 180]]);
    const corrects = { [doubt.id]: doubt.candidates[0].gameKey };
    await importScores(mended, { ...asTenPin, corrects });
    expect(await storedGames()).to.eql(['2025-01-09 Owls: Ann 190, Bob 160, Cat 170, Dan 180']);
  });

  it('keeps both, if it is said to be another game', async () => {
    await importScores(scoreRows(['Ann Lee', 290]), asTenPin);
    await importScores(scoreRows(['Ann Lee', 190]), { ...asTenPin, otherwise: 'another game' });
    expect(await storedGames()).to.eql(['2025-01-09: Ann 190', '2025-01-09: Ann 290']);
  });

  it('asks about the earlier scores when every date was wrong', async () => {
    const file = { fileName: 'night.csv' };
    const rows = night(150, 160, 170, 180);
    await importScores(
      rows.map((row) => ({ ...row, date: '2025-09-01' })),
      asTenPin,
      file,
    );
    expect(await previewScores(rows, asTenPin, file)).to.include({ needsAnswers: true });
    await importScores(rows, { ...asTenPin, dropped: 'remove' }, file);
    expect(await storedGames()).to.eql(WHOLE);
  });

  it('asks nothing of next week’s file, though it has the same name', async () => {
    const file = { fileName: 'night.csv' };
    await importScores(night(150, 160, 170, 180), asTenPin, file);
    const rows = night(151, 160, 171, 181).map((row) => ({ ...row, date: '2025-01-16' }));
    expect(await previewScores(rows, asTenPin, file)).to.include({ needsAnswers: false });
  });

  it('is undone after the import that corrected it, and says so before', async () => {
    await importScores(night(290, 160, 170, 180), asTenPin);
    await importScores(night(150, 160, 170, 180), correcting, { fileName: 'mended.csv' });
    const [, first] = await read(importsIn);
    expect((await undoImport(first.key, plugins)).left[0].why).to.contain('mended.csv');
    expect(await storedGames()).to.eql(WHOLE);
    await undoLatest();
    await undoLatest();
    expect([await storedGames(), await read(importsIn)]).to.eql([[], []]);
    expect((await failure(undoImport(first.key, plugins))).code).to.equal('gone');
  });

  it('does not bring back, by its undo, a game that was deleted since', async () => {
    await importScores(night(290, 160, 170, 180), asTenPin);
    await importScores(night(150, 160, 170, 180), correcting);
    await deleteGame((await teamGames(owls.key))[0].gameKey);
    expect((await undoLatest()).left).to.eql([]);
    expect(await storedGames()).to.eql([]);
  });

  itAlone('can be undone after a backup and its restore', async () => {
    await importScores(night(150, 160, 170, 180), asTenPin);
    await importScores(night(290, 160, 170, 180), correcting);
    const backup = await makeBackup();
    await wipeLeague();
    await (await previewRestore(backup)).restore();
    await undoLatest();
    expect(await storedGames()).to.eql(WHOLE);
  });
});

describe('an import that meets a season’s game', () => {
  beforeEach(season.setUp);

  it('corrects it only if that game is named, and the season follows both ways', async () => {
    await season.type(await season.annsMatch(), 1, [season.line(season.players[0], 290)]);
    const rows = scoreRows(['Ann Lee', 190, { date: '2026-01-05' }]);
    const { doubts, needsAnswers } = await previewScores(rows, correcting);
    expect(needsAnswers).to.equal(true);
    const corrects = { [doubts[0].id]: doubts[0].candidates[0].gameKey };
    const { effects } = await importScores(rows, { ...asTenPin, corrects });
    expect(effects.join()).to.contain('Mondays, week 1');
    expect((await season.annsScores())[0]).to.equal(190);
    await undoLatest();
    expect((await season.annsScores())[0]).to.equal(290);
  });
});

describe('importing a roster', () => {
  const row = (firstName, more) => ({
    id: `${firstName}1`.toUpperCase(),
    firstName,
    lastName: 'Lee',
    ...more,
  });
  beforeEach(emptyStorage);

  it('corrects a name only when told to', async () => {
    await importRoster([row('Ann', { lastName: 'Lea' })]);
    expect((await importRoster([row('Ann')])).otherNames).to.have.length(1);
    expect(await storedRoster()).to.eql(['ANN1 Ann Lea']);
    await importRoster([row('Ann')], { renames: ['ANN1'] });
    expect(await storedRoster()).to.eql(['ANN1 Ann Lee']);
  });

  it('says when it would add a second player of one name', async () => {
    await importRoster([row('Ann')]);
    const { notices } = await previewRoster([row('Ann', { id: 'ANN2' })]);
    expect(notices[0].message).to.contain('with the id ANN1');
  });

  it('is undone but for those who have bowled, who can go later', async () => {
    await importRoster([row('Ann', { team: 'Owls' }), row('Bob')]);
    const [{ key }] = await read(importsIn);
    await importScores(scoreRows(['Ann Lee', 150]), asTenPin);
    const preview = await previewUndo(key, plugins);
    expect(preview.left).to.eql([{ name: 'Ann Lee', why: 'Has games in the records.' }]);
    expect((await roster()).players).to.have.length(2);
    expect(await undoImport(key, plugins)).to.eql(worded(preview));
    expect(await storedRoster()).to.eql(['ANN1 Ann Lee']);
    await undoLatest();
    await undoLatest();
    expect(await storedRoster()).to.eql([]);
  });
});
