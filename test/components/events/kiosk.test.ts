import { expect } from 'chai';
import { turnOf } from '../../../src/bowling/game.ts';
import { localTime } from '../../../src/league/local-time.ts';
import { keepPlaceInAddress } from '../../../src/pages/kiosk/address.ts';
import { offerOccasions } from '../../../src/pages/kiosk/occasions.ts';
import { tenPin } from '../../../src/plugins/pins/ten-pin/index.ts';
import { addEntry, deleteEvent, setEntryStatus } from '../../../src/storage/events/index.ts';
import { flushWrites } from '../../../src/storage/games/index.ts';
import { asking, board, bowlerOf, bowlOnLane, setUp } from '../../storage/events/helpers.ts';
import { emptyStorage, failWritesAfter } from '../../storage/helpers.ts';
import { controls, found, openKiosk, press } from '../lane/kiosk.ts';
import { pressKey } from '../touches.ts';

const date = localTime(new Date()).date;
/** At 90% of 200, an average of 150 gets 45 pins. */
const MOVING = { date, rankedBy: 'handicap', games: 2, move: 1 };

let kiosk;
const says = (words) => found(() => kiosk.words.includes(words) && kiosk.words);

/** Strikes to the end of the game. */
async function strikeOut() {
  const miss = await found(() => controls('Miss')[0]);
  while (turnOf(tenPin, kiosk.game)) {
    pressKey(miss, 'x');
    await scheduler.yield();
  }
}

describe('an event on a lone kiosk', () => {
  beforeEach(async () => {
    await emptyStorage();
    kiosk = await openKiosk();
    offerOccasions(kiosk.element);
    keepPlaceInAddress(kiosk.element);
    kiosk.element.actor.send({ type: 'back' });
  });

  afterEach(async () => {
    await kiosk.quit();
    kiosk.element.actor.send({ type: 'shut' });
    kiosk.element.remove();
  });

  it('is on the first screen only on its day, and under Tournaments on any', async () => {
    await setUp({ name: 'Later', date: '2199-01-01', lanes: [7] }, 'Ann');
    const [today] = await setUp({ date });
    await press(/^Today’s event/);
    await says('Nobody is entered yet.');
    await press('Back');
    await found(() => controls(/^Today’s event/)[0]);
    await deleteEvent(today);
    await found(() => controls(/^Today’s event/).length === 0);

    await press(/^Tournaments/, /^Later Qualifying Singles/);
    await says('Lane 7 · Game 1');
    await press('Leaderboard', 'Back', 'Back');
    await says('Running');
  });

  it('lists the pairs of a lane apart', async () => {
    await setUp(
      { date, entrySize: 2, entriesPerLane: 2 },
      ['Ann', 'Bo'],
      ['Cy', 'Di'],
      ['Ed', 'Flo'],
    );
    await press(/^Today’s event/);
    await found(() => controls(/^Lane 1 Game 1 Ann & Bo Ed & Flo$/)[0]);
  });

  it('bowls with handicaps, says where to go, and follows its bowlers there', async () => {
    const [key] = await setUp(MOVING, 'Ann', 'Bo');
    await press(/^Today’s event/, /^Lane 2 Game 1 Bo$/, 'Bowl game 1');
    await strikeOut();
    expect(await says('Move to lane 1 for game 2')).to.include('+45=345');
    await press('Enter the scores');
    expect(await says('Game 1 is entered')).to.match(/Bo 300 345 1 Move to lane 1 for game 2/);
    await says('Lane 1 · Game 2');
    await says('Game 1 is still to be bowled here by Ann.');
    await press('Bowl game 2');
    await strikeOut();
    await says('That was your last game');
    await press('Enter the scores');
    await says('Lane 1 · Game 1');
    expect(await board(key)).to.eql(['Bo 690', 'Ann 0']);
  });

  it('offers a game that was quit again, and a leaver’s without holding the others up', async () => {
    const [key] = await setUp({ date, lanes: [1], games: 2 }, 'Ann', 'Bo');
    await press(/^Today’s event/, 'Bowl game 1', 'Strike', 'Quit', 'Yes, quit', 'Bowl game 1');
    await press('Bowlers');
    await says('A late entry signs up at the desk');
    await press('Leave: Ann', 'Yes, leave');
    await strikeOut();
    await says('Stay on lane 1 for game 2');
    await press('Enter the scores');
    await says('Game 1 is still to be bowled here by Ann.');
    expect(await board(key)).to.eql(['Bo 300', 'Ann 0']);

    await addEntry(key, { bowlers: [bowlerOf('Cy')] });
    await says('by Ann and Cy.');
    await press('Earlier game', 'Bowl game 1');
    const { bowlers } = await found(() => kiosk.game);
    expect(bowlers.map(({ firstName }) => firstName)).to.eql(['Ann', 'Cy']);
  });

  it('keeps the first score of a game that is bowled twice, and says so', async () => {
    const [key, ann] = await setUp({ date, lanes: [1], games: 2 }, 'Ann', 'Bo');
    await press(/^Today’s event/, 'Bowl game 1');
    await bowlOnLane(key, 1, [ann], [7]);
    await strikeOut();
    await press('Enter the scores');
    await says('Game 1 was not entered for Ann (300).');
    expect(await board(key)).to.eql(['Bo 300', 'Ann 70']);
    await press('OK', 'Bowl game 2');
    await found(() => kiosk.game);
  });

  it('starts no other game while the last cannot be written, and then enters it', async () => {
    const [key, , bo] = await setUp({ date, lanes: [1], games: 2 }, 'Ann', 'Bo');
    await setEntryStatus(bo, 'no-show', asking);
    await press(/^Today’s event/, 'Bowl game 1');
    await strikeOut();
    await flushWrites();
    const fault = failWritesAfter(0);
    try {
      await press('Enter the scores');
      await says('The game is not entered yet.');
      await press('Bowl game 1');
      await says('The last game has to be entered first.');
      await press('OK');
    } finally {
      fault.mend();
    }
    await flushWrites();
    await says('Lane 1 · Game 2');
    expect(await board(key)).to.eql(['Ann 300']);
  });
});
