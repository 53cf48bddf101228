import { expect } from 'chai';
import fc from 'fast-check';
import { html, render } from 'lit';
import { joined, phrase, PhraseError, str } from '../../src/language/phrase.ts';
import { loadLanguage, supportedLanguage } from '../../src/language/languages.ts';
import { ENGLISH, msgParts, sayError, setPageLanguage } from '../../src/language/say.ts';
import { asDay, asFigure, asMoney, asOrdinal, asTime } from '../../src/language/values.ts';
import { languageOf, wordsOf } from '../../src/language/wording.ts';

const games = (count) => phrase(str`${count} {game|games}`);
const speaking = (tag, translation) => languageOf(tag, () => translation);
const plainSpaces = (text) => text.replace(/\s/g, ' ');

describe('putting words on a phrase', () => {
  afterEach(() => setPageLanguage(ENGLISH));

  it('chooses a plural form by the rules of the language, however many it has', () => {
    const inAll = (language) => [0, 1, 2, 5, 22].map((count) => wordsOf(games(count), language));
    expect(inAll(ENGLISH).join()).to.equal('0 games,1 game,2 games,5 games,22 games');
    expect(inAll(speaking('fr-CA', '{0} {partie|parties}')).join()).to.equal(
      '0 partie,1 partie,2 parties,5 parties,22 parties',
    );
    expect(inAll(speaking('pl', '{0} {gra|gry|gier}')).join()).to.equal(
      '0 gier,1 gra,2 gry,5 gier,22 gry',
    );
  });

  it('has each choice follow the count or the list before it, or else the first', () => {
    const both = phrase(str`${1} {team|teams} of ${1200} {player|players} in ${2026}`);
    expect(wordsOf(both, ENGLISH)).to.equal('1 team of 1,200 players in 2026');
    const absent = (names) => wordsOf(phrase(str`${names} {is|are} absent`), ENGLISH);
    expect(absent(['Ann'])).to.equal('Ann is absent');
    expect(absent(['Ann', 'Bo', 'Cy'])).to.equal('Ann, Bo and Cy are absent');
    const all = (count) => wordsOf(phrase(str`{Delete it|Delete all ${count}}`), ENGLISH);
    expect([all(1), all(3)]).to.deep.equal(['Delete it', 'Delete all 3']);
  });

  it('keeps a user’s text as it was typed', () => {
    const signs = fc.constantFrom('{0}', '{1}', '{a|b}', '$&', '<b>', '{', '|', '}', 'é', ' ');
    const names = fc.array(signs).map((parts) => parts.join(''));
    const isKept = (name) =>
      wordsOf(joined([phrase(str`${name}: ${2} {game|games}`), '.']), ENGLISH) ===
      `${name}: 2 games .`;
    fc.assert(fc.property(names, isKept), { seed: 19 });
  });

  it('agrees with a figure that has set decimals, and never with money', () => {
    const french = speaking('fr-CA', '{0} {partie|parties}');
    const tenths = (count) => asFigure(count, { minimumFractionDigits: 1 });
    expect([1.5, 2].map((count) => wordsOf(games(tenths(count)), french))).to.eql([
      '1,5 partie',
      '2,0 parties',
    ]);
    expect(wordsOf(phrase(str`{One|Some} at ${asMoney(500)}: ${1}`), ENGLISH)).to.equal(
      'One at $5: 1',
    );
  });

  it('writes dates, times, figures, money, places and lists as the language does', async () => {
    const values = [
      asDay('2026-02-01'),
      asTime('19:30'),
      asFigure(12_345.5),
      asMoney(2250),
      asMoney(-0),
      asOrdinal(1),
      asOrdinal(22),
      ['A', 'B', 'C'],
      2.5,
    ];
    const inAll = (language) => values.map((value) => plainSpaces(wordsOf(value, language)));
    expect(inAll(ENGLISH).join(' / ')).to.equal(
      'Feb 1, 2026 / 19:30 / 12,345.5 / $22.50 / $0 / 1st / 22nd / A, B and C / 2.5',
    );
    expect(inAll(await loadLanguage('fr-CA')).join(' / ')).to.equal(
      '1 févr. 2026 / 19 h 30 / 12 345,5 / 22,50 $ / 0 $ / 1er / 22e / A, B et C / 2,5',
    );
  });

  it('words a phrase that has been through JSON just the same', async () => {
    const sent = joined([asOrdinal(2), asDay('2026-08-15'), games(3)], ' · ');
    const french = await loadLanguage('fr-CA');
    expect(wordsOf(JSON.parse(JSON.stringify(sent)), french)).to.equal(wordsOf(sent, french));
  });

  it('keeps an error’s message English, and tells the user in the page’s language', () => {
    setPageLanguage(speaking('fr-CA', '{0} {partie|parties}'));
    const error = new PhraseError(games(2));
    expect([error.message, sayError(error)]).to.deep.equal(['2 games', '2 parties']);
  });

  it('lets a translation move markup, but never add any', () => {
    setPageLanguage(speaking('fr-CA', '<i>{1}</i> {0}'));
    const box = document.createElement('p');
    render(msgParts(str`${html`<b>Ann</b>`} ${'<u>'}`), box);
    expect(box.textContent).to.equal('<i><u></i> Ann');
    expect([...box.children].map(({ localName }) => localName)).to.deep.equal(['b']);
  });

  it('leaves a drawn phrase’s text alone until its words change', () => {
    const box = document.createElement('p');
    const watcher = new MutationObserver(() => undefined);
    watcher.observe(box, { childList: true, characterData: true, subtree: true });
    const draw = () => render(html`<b>${games(2)}</b>`, box);
    draw();
    watcher.takeRecords();
    draw();
    expect(watcher.takeRecords()).to.have.length(0);
    setPageLanguage(speaking('fr-CA', '{0} {partie|parties}'));
    draw();
    expect(box.textContent).to.equal('2 parties');
  });

  it('finds the language for any way of asking, and none for one that it lacks', () => {
    const asked = ['fr', 'FR-ca', 'fr-BE', 'en', 'en-US', 'xx', 'constructor', '', null];
    expect(asked.map(supportedLanguage).join()).to.equal('fr-CA,fr-CA,fr-CA,en,en,,,,');
  });
});
