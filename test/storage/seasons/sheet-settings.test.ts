import { expect, worded } from '../../language/english.ts';
import { awardsAfter } from '../../../src/league/seasons/awards/awards.ts';
import { deletePlayer, savePlayer } from '../../../src/storage/roster/roster.ts';
import { setFinished } from '../../../src/storage/seasons/manage.ts';
import { readSeason } from '../../../src/storage/seasons/seasons.ts';
import { saveAwardRules, saveSheetNote } from '../../../src/storage/seasons/sheet-settings.ts';
import { annsMatch, line, players, season, setUp, type } from './helpers.ts';

const stored = async () => (await readSeason(season.key)).season;
const failure = (promise) => promise.then(null, (error) => error);

describe('a season’s awards and sheet', () => {
  beforeEach(setUp);

  it('follow the award groups while it runs, and keep them once it is finished', async () => {
    const awards = async () => awardsAfter(await readSeason(season.key), 1).groups;
    const sue = await savePlayer({
      id: 'SUE1',
      firstName: 'Sue',
      lastName: 'Ray',
      awardGroup: 'Juniors',
    });
    await type(await annsMatch(), 1, [line(players[0], 150)]);
    await type(await annsMatch(), 2, [{ ...line(sue, 160), as: 'substitute' }]);
    const ann = await savePlayer({ ...players[0], awardGroup: 'Women' }, players[0]);
    const before = await awards();
    expect(before.map(({ name }) => name)).to.eql(['Juniors', 'Women']);

    await setFinished(await stored(), true);
    await savePlayer({ ...ann, awardGroup: 'Seniors' }, ann);
    await deletePlayer(sue);
    expect(await awards()).to.eql(worded(before));
  });

  it('keep a note for each week, and refuse one that is too long or a least that nobody can reach', async () => {
    await saveSheetNote(await stored(), 1, ' Fees are due.\r\n\n\n<b>Thanks</b> ');
    await saveSheetNote(await stored(), 2, 'Gone soon');
    await saveSheetNote(await stored(), 2, ' ');
    const tooLong = await failure(saveSheetNote(await stored(), 1, 'x'.repeat(1001)));
    expect(tooLong.fields.note).to.include('1,000 characters or fewer');
    expect((await stored()).notes).to.eql({ 1: 'Fees are due.\n\n<b>Thanks</b>' });

    const rules = { leastGames: 7, oneEach: false, improvedFrom: 'entering' };
    const tooMany = await failure(saveAwardRules(await stored(), rules));
    expect(tooMany.fields.leastGames).to.equal('Enter a whole number from 0 to 6.');
  });
});
