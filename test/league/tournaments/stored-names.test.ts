import { expect } from 'chai';
import { languageOf, wordsOf } from '../../../src/language/wording.ts';
import { finalsName } from '../../../src/league/events/closing.ts';
import { tournamentName } from '../../../src/league/tournaments/stored-names.ts';
import { roundRobin } from '../../../src/plugins/brackets/round-robin/index.ts';
import { stepladder } from '../../../src/plugins/brackets/stepladder/index.ts';
import { Evening, toForm } from './evening.ts';

const FRENCH = {
  Final: 'Finale',
  'Match {0}': 'Duel {0}',
  'Play-off {0}': 'Barrage {0}',
  '{0} finals': '{0}, finales',
};
const french = languageOf('fr-CA', (code) => FRENCH[code] ?? code);
const roundsOf = ({ progress }) => progress.rounds.map(({ title }) => wordsOf(title, french));

describe('a name that is stored in English', () => {
  it('is worded for the reader when it is a round’s, and stays English in its draw', () => {
    const ladder = new Evening(stepladder, 3).bowl(toForm);
    expect(roundsOf(ladder)).to.eql(['Duel 1', 'Finale']);
    expect(ladder.draws.get('0').title).to.equal('Match 1');
  });

  it('is worded for a numbered play-off', () => {
    const level = new Evening(roundRobin, 3);
    for (const round of [0, 1, 2]) {
      const [a, b] = level.pairs(round).find((teams) => teams.length === 2);
      // Each team beats the next, so all three end level.
      level.enter(round, a, (a + 1) % 3 === b ? 200 : 100).enter(round, b, 150);
    }
    expect(roundsOf(level).at(-1)).to.equal('Barrage 1');
  });

  it('is worded for an event’s finals, but not for a name that was typed', () => {
    const name = finalsName({ name: 'Omnium' }, '');
    expect(wordsOf(tournamentName({ name, event: 'key' }), french)).to.equal('Omnium, finales');
    expect(tournamentName({ name })).to.equal('Omnium finals');
  });
});
