import { expect } from 'chai';
import { newGame, turnOf } from '../../src/bowling/game.ts';
import { addBall } from '../../src/bowling/steps.ts';
import '../../src/components/centre/uwo-lane-card.ts';
import '../../src/components/overhead/uwo-lane-board.ts';
import { bookingFor as matchBooking } from '../../src/components/seasons/kiosk/booking.ts';
import { bookingFor } from '../../src/components/tournaments/scores/booking.ts';
import { entryIn } from '../../src/league/tournaments/entering.ts';
import { guarded } from '../../src/plugins/outside/guard.ts';
import { tenPin } from '../../src/plugins/pins/ten-pin/index.ts';
import { playerGames } from '../../src/storage/history/history.ts';
import { readGameKeys } from '../../src/storage/games/game-writes.ts';
import { everyElement, pause, show, showing, wordsOf } from '../components/shown.ts';
import { emptyStorage, entrant, failWritesAfter, guest, openTab } from '../storage/helpers.ts';
import { addSeason, annsCards, annsScores, annsSeries } from '../storage/seasons/helpers.ts';
import { begin, enrol, score, slot } from '../storage/tournaments/helpers.ts';

const FULL = 'This device’s storage is full.';
const tabs = [];

/** A kiosk in a page of its own, so that a second one starts as after a reload. */
async function openKiosk(...games) {
  // A frame that has no address cannot be given one.
  const tab = await openTab(({ history }) => (history.replaceState = () => undefined));
  tabs.push(tab);
  const page = await tab.window.eval(`import('${location.origin}/test/pages/kiosk-page.ts')`);
  const kiosk = await page.openKiosk(...games);
  const { body } = tab.window.document;
  const gameActor = () => kiosk.actor.getSnapshot().children.game;
  return {
    ...page,
    kiosk,
    close: tab.close,
    failWrites: () => failWritesAfter(0, tab.window),
    shows: (words) => showing(body, words),
    words: () => wordsOf(body),
    async press(label) {
      const isIt = (element) => element.localName === 'button' && wordsOf(element) === label;
      while (!everyElement(body).some(isIt)) await pause();
      everyElement(body).find(isIt).click();
    },
    book: (detail) => kiosk.dispatchEvent(new CustomEvent('book', { detail })),
    ball: (...down) =>
      gameActor().getSnapshot().children.turn.send({ type: 'enter', ball: { down } }),
    /** Each frame scores 1, but the last ball adds another. */
    bowlOut() {
      for (let turn; (turn = turnOf(tenPin, kiosk.session.record.game));) {
        const isLast = turn.frame === kiosk.session.record.frames - 1;
        this.ball(...(turn.balls.length === 0 ? ['1'] : isLast ? ['2'] : []));
      }
    },
  };
}

const gameFor = (bowler, kind = tenPin.id) => ({
  kind,
  frames: 4,
  entry: 'manual',
  bowlers: [bowler],
});

async function startMatch(lane) {
  const desk = await begin('Cup', (await enrol('Owls', 'Cats')).teams);
  lane.book(bookingFor(await desk.read(), slot(0, 0), { frames: 4, entry: 'manual' }));
  await lane.flushWrites();
  return { desk, entered: async () => entryIn(await desk.read(), slot(0, 0))?.bowlers[0].score };
}

beforeEach(emptyStorage);
afterEach(() => {
  for (const tab of tabs.splice(0)) tab.close();
  sessionStorage.clear();
});

describe('a finished game, while writes fail', () => {
  it('is warned of on every screen, claimed by none, and saved once they work', async () => {
    const [player] = (await enrol('Ann')).players;
    const lane = await openKiosk();
    const fault = lane.failWrites();
    lane.book(gameFor(entrant(player)));
    lane.bowlOut();
    await lane.shows('Not being saved');
    await lane.press('Quit');
    expect(await lane.shows('Quit this game?')).to.contain(`but not saved. ${FULL}`);
    await lane.press('Yes, quit');
    expect(await lane.shows('One to four bowlers')).to.contain('Not being saved');
    lane.kiosk.actor.send({ type: 'visit', place: 'tournaments' });
    await lane.shows('Teams, players and top threes');
    await lane.shows('Not being saved');
    await lane.press('Quit');
    expect(await lane.shows('Quit UWOBowl?')).to.contain('A game is not saved, and will be lost');
    await lane.press('Yes, quit');
    await lane.shows('closing this tab would lose it');

    await lane.flushWrites();
    fault.mend();
    await lane.flushWrites();
    await lane.shows('All is saved');
    expect((await playerGames(player.key)).map(({ score }) => score)).to.eql([5]);
  });

  it('is entered in its tournament once they work, and its notice goes', async () => {
    const lane = await openKiosk();
    const { entered } = await startMatch(lane);
    const fault = lane.failWrites();
    lane.bowlOut();
    await lane.press('Done');
    await lane.shows(`The game is not entered yet. ${FULL}`);
    expect(await entered()).to.equal(undefined);

    fault.mend();
    await lane.flushWrites();
    expect(await entered()).to.equal(5);
    expect(await lane.shows('Cup')).not.to.match(/not entered|Not being saved/);
    expect((await readGameKeys()).open).to.eql([]);
  });

  it('reaches its tournament after a reload, with its last ball', async () => {
    const lane = await openKiosk();
    const { entered } = await startMatch(lane);
    lane.failWrites();
    lane.bowlOut();
    await lane.press('Done');
    await lane.shows('not entered yet');
    lane.close();

    await (await openKiosk()).flushWrites();
    expect(await entered()).to.equal(5);
    expect((await readGameKeys()).open).to.eql([]);
  });

  it('reaches its season after two reloads, and is not bowled again meanwhile', async () => {
    await addSeason();
    const booking = matchBooking(await annsSeries(), await annsCards());
    const lane = await openKiosk();
    lane.failWrites();
    lane.book(booking);
    lane.bowlOut();
    await lane.press('Enter the scores');
    await lane.shows('not entered yet');
    lane.book(booking);
    await lane.shows('The last game has to be entered first.');
    lane.close();

    const again = await openKiosk();
    again.failWrites();
    await again.shows('Not being saved');
    again.close();
    await (await openKiosk()).flushWrites();
    expect(await annsScores()).to.eql([11, undefined]);
  });
});

describe('a finished game that its tournament refuses', () => {
  it('stays in its player’s games, and is spoken of until the score is settled', async () => {
    const lane = await openKiosk();
    const { desk } = await startMatch(lane);
    await score(desk, 0, 0, 100);
    const [{ playerKey }] = lane.kiosk.session.record.game.bowlers;
    lane.bowlOut();
    await lane.press('Done');
    await lane.shows('The game was not entered. Owls has been given 400');
    await lane.shows('Cats');
    await lane.flushWrites();
    expect((await playerGames(playerKey)).map(({ score }) => score)).to.contain(5);

    await score(desk, 0, 0, 111);
    expect(await lane.shows('444')).not.to.contain('not entered');
  });
});

describe('a machine that only shows scores', () => {
  it('offers no game, and starts none', async () => {
    const lane = await openKiosk();
    lane.$readOnly.set(true);
    expect(await lane.shows('Display only')).not.to.match(/Bowl a game|Lounge Words/);
    lane.book(gameFor(guest('Zed')));
    await lane.shows('This machine only shows scores.');
    expect(lane.kiosk.session).to.equal(undefined);
  });
});

describe('a plugin that changed during its game', () => {
  const mine = { ...tenPin, id: 'mine', title: 'Mine' };
  const CHANGES = {
    'other pin ids': { pins: tenPin.pins.map((pin) => ({ ...pin, id: `p${pin.id}` })) },
    'fewer balls a frame': { ballsPerFrame: 1 },
    'more balls a frame': { ballsPerFrame: 3 },
  };
  const BALLS = [['1'], ['2'], ['3']];

  async function leaveGame(bowler, bowl) {
    const lane = await openKiosk(mine);
    lane.book(gameFor(bowler, 'mine'));
    bowl(lane);
    await lane.flushWrites();
    lane.close();
    await navigator.locks.request(`uwobowl-game-${lane.kiosk.session.key}`, () => undefined);
  }

  for (const [what, change] of Object.entries(CHANGES)) {
    it(`to ${what} gives the kiosk the reason, and a way out`, async () => {
      await leaveGame(guest('Zed'), (lane) => BALLS.forEach((down) => lane.ball(...down)));
      const lane = await openKiosk({ ...mine, ...change });
      expect(await lane.shows('cannot go on')).to.match(/For Zed, in frame 1, .*Erase the game/);
      await lane.shows('Bowl a game');
      await lane.press('Erase the game');
      await lane.press('Yes, erase');
      while (lane.words().includes('cannot go on')) await new Promise(requestAnimationFrame);
      await lane.flushWrites();
      expect((await readGameKeys()).open).to.eql([]);
    });

    it(`to ${what} gives the overhead screen and the desk the reason`, async () => {
      const start = newGame(gameFor(guest('Zed'), 'mine'));
      const game = BALLS.reduce((game, down) => addBall(mine, game, { down }), start);
      const record = { kind: 'mine', game };
      const plugins = { find: () => ({ ...mine, ...change }) };
      const board = show('uwo-lane-board', { lane: { record }, plugins });
      expect(await showing(board, 'cannot be shown')).to.contain('For Zed, in frame 1');
      const card = show('uwo-lane-card', { name: 'Lane 1', record, plugins });
      expect(await showing(card, 'No totals')).to.contain('For Zed, in frame 1');
      card.remove();
    });
  }

  it('lets a finished game keep the scores that it had', async () => {
    const [player] = (await enrol('Ann')).players;
    await leaveGame(entrant(player), (lane) => lane.bowlOut());
    const lane = await openKiosk();
    await lane.shows('It needs the plugin “mine”');
    await lane.press('Keep its scores');
    await lane.flushWrites();
    expect((await readGameKeys()).open).to.eql([]);
    expect((await playerGames(player.key)).map(({ score }) => score)).to.eql([5]);
  });
});

describe('a plugin that fails only in play', () => {
  const FAILURES = {
    'goes below zero': () => -5,
    throws: () => {
      throw new Error('Not two');
    },
  };
  for (const [what, fail] of Object.entries(FAILURES)) {
    it(`is flagged on the sheet where a frame ${what}`, async () => {
      const scoreFrame = ({ points }) => (points[0] === 2 ? fail() : points[0]);
      const rules = guarded({ ...tenPin, scoreFrame }, () => undefined);
      const start = newGame({ ...gameFor(guest('Zed')), bowlers: [guest('Zed'), guest('Yan')] });
      const balls = [['1'], [], ['1', '2'], []];
      const game = balls.reduce((game, down) => addBall(rules, game, { down }), start);
      const board = show('uwo-lane-board', {
        lane: { record: { game } },
        plugins: { find: () => rules },
      });
      expect((await showing(board, 'Check total')).match(/\w+ Check total/g)).to.eql([
        'Yan Check total',
      ]);
      board.remove();
    });
  }
});
