import { expect } from 'chai';
import { loadLanguage } from '../../../src/language/languages.ts';
import { inEnglish, Phrase, phrase, str } from '../../../src/language/phrase.ts';
import { wordsOf } from '../../../src/language/wording.ts';
import { titleOf } from '../../../src/league/centre/centre.ts';
import rules from '../../../src/league/centre/permission.ts?raw';
import { serverReason } from '../../../src/league/centre/server-reasons.ts';
import { ifItSays } from '../../../src/league/centre/trouble.ts';
import { failureIn, wordingHeaders } from '../../../src/league/centre/wording-header.ts';
import releasedRules from '../../centre/support/released-designs.json?raw';

const inPseudoLocale = async (wording) => wordsOf(wording, await loadLanguage('en-XA'));

describe('a server’s reason', () => {
  const sentencesIn = (source) => source.match(/(?<=')[A-Z][a-z ]+ [^'\n]+\.(?=')/g);
  const withValues = ['add', 'edit', 'remove'].flatMap((act) => [
    `A lane may not ${act} season-scores.`,
    `A lane may not ${act} this one of the holds.`,
  ]);

  it('has a phrase with the same English, from this write check and the released one', () => {
    const reasons = [
      ...sentencesIn(rules),
      ...sentencesIn(releasedRules),
      ...withValues,
      'A lane may only set the status of tournaments to closed.',
      'A record has at most 100 conflicting versions.',
    ];
    expect(reasons).to.include.members(['A display only reads.', 'Only the desk deletes a game.']);
    for (const reason of reasons) {
      expect(serverReason(reason), reason).to.be.instanceOf(Phrase);
      expect(inEnglish(serverReason(reason))).to.equal(reason);
    }
  });

  it('is shown as it came if it is somebody else’s', () => {
    expect(serverReason('Not today.')).to.equal('Not today.');
  });
});

describe('a launcher’s refusal', () => {
  const why = phrase(str`The folder ${'D:\\Clé’s 50%'} is full.`);
  const refusalWith = (headers) => failureIn(new Response(inEnglish(why), { headers }));

  it('keeps its English, and its phrase for the page', async () => {
    const { message, wording } = await refusalWith(wordingHeaders(why));
    expect(message).to.equal('The folder D:\\Clé’s 50% is full.');
    expect(await inPseudoLocale(wording)).to.equal(await inPseudoLocale(why));
    expect(await inPseudoLocale(wording)).not.to.equal(message);
  });

  it('is English if its phrase is missing, damaged or about something else', async () => {
    for (const headers of [{}, { 'uwobowl-wording': '%' }, { 'uwobowl-wording': '{}' }]) {
      expect((await refusalWith(headers)).wording).to.equal(inEnglish(why));
    }
    expect(ifItSays(why, 'A later problem.')).to.equal('A later problem.');
  });
});

describe('a login’s title', () => {
  it('is its number after its role, or its name before it', () => {
    const logins = 'lane-3 lane-a desk-2 desk-front desk-pro-shop display-1 display-lobby kiosk';
    expect(logins.split(' ').map((login) => inEnglish(titleOf(login)))).to.eql([
      ...['Lane 3', 'Lane a', 'Desk 2', 'Front desk', 'Pro shop desk'],
      ...['Display 1', 'Lobby display', 'Kiosk'],
    ]);
  });
});
