import { expect } from 'chai';
import '../../../src/components/ui/uwo-keyboard.ts';
import { showLanguage } from '../../../src/language/page.ts';

/** What these keys type. Each must be on the keyboard when its turn comes. */
async function typed(keys: string) {
  const target = document.createElement('input');
  const keyboard = Object.assign(document.createElement('uwo-keyboard'), { target });
  document.body.replaceChildren(target, keyboard);
  for (const key of keys) {
    await keyboard.updateComplete;
    const buttons = [...keyboard.shadowRoot.querySelectorAll('button')];
    const button = buttons.find(({ textContent }) => textContent.trim() === key);
    if (!button) return `no ${key} after “${target.value}”`;
    button.click();
  }
  return target.value;
}

describe('the on-screen keyboard', () => {
  afterEach(() => showLanguage('en'));

  it('offers an accent in English only after its plain letter', async () => {
    expect(await typed('Reneé')).to.equal('René');
    expect(await typed('René')).to.equal('no é after “Ren”');
  });

  it('types a French accent outright, or in place of its plain letter', async () => {
    await showLanguage('fr-CA');
    for (const name of ['Émile', 'Renée', 'Jérôme', 'François', 'Hélène']) {
      expect(await typed(name)).to.equal(name);
    }
    expect(await typed('Zoeé')).to.equal('Zoé');
    expect(await typed('Loiïc')).to.equal('Loïc');
  });

  it('keeps the accents of other languages on a French page', async () => {
    await showLanguage('fr-CA');
    expect(await typed('Munñoz')).to.equal('Muñoz');
    expect(await typed('Nguyeêễn')).to.equal('Nguyễn');
  });
});
