import { expect } from 'chai';
import { checkedHouse, tidyHouseName } from '../../../src/league/house/house.ts';
import { sizeOf } from '../../../src/league/house/logo.ts';
import { LOGO, LONG_NAME, PIXEL } from './logos.ts';

const asJson = (value) => JSON.parse(JSON.stringify(value));

describe('a house from a backup or a server', () => {
  it('is taken whole if it is sound', () => {
    const house = { name: LONG_NAME, logo: LOGO, language: 'fr-CA', hidesSwitch: true };
    expect([...LONG_NAME]).to.have.length(40);
    expect(checkedHouse({ ...house, more: 1 })).to.eql(house);
    expect(sizeOf(PIXEL)).to.eql([1, 1]);
    expect(checkedHouse('Bowl')).to.equal(undefined);
  });

  it('loses a logo that is anything but a small PNG, and keeps its name', () => {
    const [prefix, text] = PIXEL.split(',');
    const bytes = atob(text);
    const huge = `${prefix},${btoa(`${bytes.slice(0, 16)}\0\0\x7f\0${bytes.slice(20)}`)}`;
    const svg = btoa('<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>');
    for (const bad of [
      'https://example.com/logo.png',
      'javascript:alert(1)',
      `data:image/svg+xml;base64,${svg}`,
      `${prefix},${svg}`,
      `${PIXEL}" onerror="alert(1)`,
      `${PIXEL}A`,
      PIXEL + 'A'.repeat(200_000),
      PIXEL.slice(0, 50),
      huge,
      7,
    ]) {
      for (const logo of [{ ...LOGO, picture: bad }, { ...LOGO, icon: bad }, bad]) {
        expect(asJson(checkedHouse({ name: 'Zaz', logo }))).to.eql({ name: 'Zaz' });
      }
    }
  });

  it('loses a name or a language that could not have been entered', () => {
    for (const name of ['', `${LONG_NAME}s`, 'Two\nlines', '\u202eSdrawkcab', 3]) {
      expect(asJson(checkedHouse({ name, language: '../x' }))).to.eql({});
    }
    expect(tidyHouseName(' E\u0301lite\u200b \u202a\tLanes ')).to.equal('Élite Lanes');
  });
});
