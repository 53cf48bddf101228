import { expect } from 'chai';
import { newGame } from '../../src/bowling/game.ts';
import '../../src/components/centre/uwo-lane-card.ts';
import { barOf } from '../../src/components/visits/kiosk/visit-words.ts';
import { loadLanguage } from '../../src/language/languages.ts';
import { ENGLISH, say, setPageLanguage } from '../../src/language/say.ts';
import { tenPin } from '../../src/plugins/pins/ten-pin/index.ts';
import { show, showing } from '../components/shown.ts';
import { House } from '../machines/house.ts';

const switchToFrench = async () => setPageLanguage(await loadLanguage('fr-CA'));

describe('what was made in English', () => {
  afterEach(() => setPageLanguage(ENGLISH));

  it('bars a lane in the language that a party has switched to since', async () => {
    const house = new House();
    const lane = house.addLane();
    house.deskOnly = true;
    house.sync();
    const { title, detail } = barOf(lane.actor.getSnapshot());
    await switchToFrench();
    expect([say(title), say(detail)].join(' ')).to.match(/comptoir.*comptoir/);
  });

  it('names a game’s vacant place in the reader’s language', async () => {
    const vacant = { place: 1, name: 'Vacant', reason: 'vacant', score: 120, handicap: 0 };
    const game = newGame({
      kind: tenPin.id,
      frames: 10,
      entry: 'manual',
      bowlers: [{ firstName: 'Ann', lastName: '', side: 0 }],
      sides: [{ name: 'Aces', fixedScores: [vacant] }],
    });
    await switchToFrench();
    const record = { kind: tenPin.id, game };
    const card = show('uwo-lane-card', { name: '1', record, plugins: { find: () => tenPin } });
    expect(await showing(card, 'Ann')).to.match(/Place vacante 120$/);
    card.remove();
  });
});
