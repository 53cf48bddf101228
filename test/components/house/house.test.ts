import { expect } from 'chai';
import { $shownHouse } from '../../../src/components/house/house.ts';
import { waysToSet } from '../../../src/components/house/name-lines.ts';
import { printedParty } from '../../../src/components/phones/printed-party.ts';
import '../../../src/components/phones/uwo-phone-page.ts';
import { printedPoster } from '../../../src/components/poster/admin/printed-poster.ts';
import { pageAsFile } from '../../../src/components/ui/print/printing.ts';
import { HOUSE_KEY, houses } from '../../../src/league/house/house.ts';
import { read } from '../../../src/storage/db/index.ts';
import { renameHouse } from '../../../src/storage/house/index.ts';
import { badgeIn, LOGO, LONG_NAME } from '../../league/house/logos.ts';
import { emptyStorage } from '../../storage/helpers.ts';
import { closeAdmin, eventually, fill, find, openAdmin, press, says } from '../admin/desk.ts';
import { show } from '../shown.ts';

const stored = () => read((view) => view.get(houses, HOUSE_KEY));

describe('the house’s name', () => {
  afterEach(() => $shownHouse.set({}));

  it('is set on even lines, and loses no letter', () => {
    expect(waysToSet('Salon de quilles Saint-Jean', 3)).to.eql([
      ['Salon de quilles Saint-Jean'],
      ['Salon de quilles', 'Saint-Jean'],
      ['Salon de', 'quilles', 'Saint-Jean'],
    ]);
    for (const name of ['Z', '-', 'A - B', 'W'.repeat(40), '🎳'.repeat(40), LONG_NAME]) {
      for (const lines of waysToSet(name, 4)) {
        expect(lines.join('').replaceAll(' ', '')).to.equal(name.replaceAll(' ', ''));
      }
    }
    expect(waysToSet('W'.repeat(40), 4)).to.have.length(3);
  });

  it('is on paper as text, with the logo', async () => {
    $shownHouse.set({ name: '<b>Zaz</b>', logo: LOGO });
    for (const page of [printedParty('Party', []), printedPoster('http://centre.test/')]) {
      const saved = new DOMParser().parseFromString(await pageAsFile(page).text(), 'text/html');
      expect(saved.body.textContent).to.include('<b>Zaz</b>').and.not.include('UWOBowl');
      expect(saved.querySelector('img').src).to.equal(LOGO.picture);
    }
  });
});

describe('a phone’s page', () => {
  afterEach(() => $shownHouse.set({}));

  it('has the house’s logo and name over its own heading', async () => {
    $shownHouse.set({ name: 'Zaz', logo: LOGO });
    show('uwo-phone-page', { heading: 'Lane 3' });
    await says('Zaz Lane 3');
    expect((await find('img')).src).to.equal(LOGO.picture);
  });
});

describe('the house’s form', () => {
  beforeEach(async () => {
    await emptyStorage();
    await openAdmin('house');
  });
  afterEach(closeAdmin);

  async function pick(content) {
    const picker = await find('uwo-file-picker', (one) => !one.disabled);
    picker.dispatchEvent(new CustomEvent('pick', { detail: new File([content], 'logo.svg') }));
    await picker.getRootNode().host.updateComplete;
    await find('uwo-file-picker', (one) => !one.disabled);
  }

  it('says when another desk has renamed the house, and then saves over it', async () => {
    await fill({ 'The centre’s name': 'Mine' });
    await renameHouse('Theirs', undefined);
    await press('Save the name');
    await says('The name was changed elsewhere in the meantime.');
    await press('Save the name');
    await says('Saved the name.');
    expect((await stored()).name).to.equal('Mine');
  });

  it('keeps its logo through a bad file and a failing write, and replaces and removes it', async () => {
    await pick(badgeIn('black'));
    const { logo } = await stored();
    await pick('no picture');
    await says('logo.svg is not a picture that can be read.');

    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
    try {
      await pick(badgeIn('white'));
      await says('This device’s storage is full.');
    } finally {
      IDBObjectStore.prototype.put = put;
    }
    expect((await stored()).logo).to.eql(logo);

    await pick(badgeIn('white'));
    expect((await stored()).logo).not.to.eql(logo);
    await press('Remove the logo', 'Remove');
    await eventually(async () => !(await stored()).logo);
  });
});
