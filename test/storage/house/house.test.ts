import { expect } from 'chai';
import { HOUSE_KEY, houses } from '../../../src/league/house/house.ts';
import { makeBackup, previewRestore } from '../../../src/storage/backup/backup.ts';
import { wipeLeague } from '../../../src/storage/backup/replace.ts';
import { read } from '../../../src/storage/db/index.ts';
import { changeHouse, renameHouse } from '../../../src/storage/house/index.ts';
import { LOGO, LONG_NAME } from '../../league/house/logos.ts';
import { emptyStorage, failure } from '../helpers.ts';

const stored = () => read((view) => view.get(houses, HOUSE_KEY));

describe('the house', () => {
  beforeEach(emptyStorage);

  it('keeps what two desks set at once, and goes through a backup', async () => {
    await Promise.all([
      renameHouse(` ${LONG_NAME} `, undefined),
      changeHouse({ logo: LOGO }),
      changeHouse({ language: 'fr-CA' }),
    ]);
    const house = { name: LONG_NAME, logo: LOGO, language: 'fr-CA' };
    expect(await stored()).to.deep.include(house);

    const backup = await makeBackup();
    await wipeLeague();
    expect(await stored()).to.equal(undefined);
    await (await previewRestore(backup)).restore();
    expect(await stored()).to.deep.include(house);

    await changeHouse({ logo: undefined });
    await renameHouse('  ', LONG_NAME);
    expect(await stored()).to.include({ name: undefined, logo: undefined, language: 'fr-CA' });
  });

  it('refuses a long name, and one typed over a name that has since changed', async () => {
    await renameHouse('Zaz', undefined);
    const tooLong = await failure(renameHouse(`${LONG_NAME}s`, 'Zaz'));
    expect(String(tooLong.fields.name)).to.equal('Use 40 characters or fewer, not 41.');
    expect((await failure(renameHouse('Other', undefined))).code).to.equal('stale');
    expect((await stored()).name).to.equal('Zaz');
  });
});
