import { expect } from '../../../language/english.ts';
import fc from 'fast-check';
import { createActor, SimulatedClock, waitFor } from 'xstate';
import { seededRandom } from '../../../../src/bowling/random.ts';
import { plainCopy } from '../../../../src/components/statechart/plain-copy.ts';
import { matchMachine } from '../../../../src/plugins/games/words/machines/match-machine.ts';
import { coordinate } from '../../../../src/plugins/games/words/rules/board.ts';
import { tilesDown } from '../../../../src/plugins/games/words/rules/hand.ts';
import { sorted } from '../../../../src/plugins/games/words/rules/tiles.ts';
import { dictionary, gameWith, move } from './support.ts';

const PERSON = { name: 'Ann' };
const COMPUTER = { name: 'Bot', level: 'level-1' };

function start(racks, { seats = [PERSON, COMPUTER], spent, think, bag, ...rules } = {}) {
  const [clock, saves] = [new SimulatedClock(), []];
  const services = {
    words: dictionary.all,
    random: seededRandom(1),
    now: () => clock.now(),
    think,
    suggest: async () => move('8H cAT').placement,
    save: (game) => saves.push(game),
  };
  const game = { ...gameWith(racks, { seats, ...rules }), ...(bag && { bag }) };
  const actor = createActor(matchMachine, { input: { services, game, spent }, clock }).start();
  const send = (...events) =>
    events.forEach((event) => actor.send(typeof event === 'string' ? { type: event } : event));
  const context = () => actor.getSnapshot().context;
  const down = () => tilesDown(context().hands[0]).map((tile) => tile.letter + coordinate(tile));
  return { actor, clock, saves, send, context, down, state: () => actor.getSnapshot().value };
}

const put = (id, column) => ({ type: 'put', id, square: { row: 7, column } });

describe('a word match', () => {
  it('leaves refused tiles on the board, and saves only a move that stands', () => {
    const { send, context, down, saves } = start(['TACEEEE', 'OOOOOOO']);
    send(put(0, 7), put(2, 8), 'play');
    expect([context().refusal, down(), saves.length]).to.eql([
      'TC is not in the dictionary.',
      ['TH8', 'CI8'],
      1,
    ]);
    send(put(2, 7), put(1, 9), put(1, 8), 'play');
    expect(saves.at(-1).turns[0].play.words).to.deep.equal(['CAT']);
  });

  it('asks for a blank’s letter, takes it back if none is given, and forgets it on the rack', () => {
    const { send, down, state } = start(['?ATEEEE', 'OOOOOOO']);
    send(put(0, 7));
    expect(state()).to.deep.equal({ person: 'namingBlank' });
    send('cancel');
    expect(down()).to.deep.equal([]);
    send(put(0, 7), { type: 'name', letter: 'C' }, put(0, 8));
    expect(down()).to.deep.equal(['cI8']);
    send('recall', put(0, 7));
    expect(state()).to.deep.equal({ person: 'namingBlank' });
  });

  it('keeps the player’s order of the tiles that stay', () => {
    const { send, context } = start(['ATWXYZV', 'OOOOOOO'], { bag: 'BC' });
    send({ type: 'rack', id: 6, slot: 0 }, put(0, 7), put(1, 8), 'play');
    expect(
      context()
        .hands[0].map(({ tile }) => tile)
        .join(''),
    ).to.match(/^VWXYZ(BC|CB)$/);
  });

  it('says why there is no exchange from a low bag', () => {
    const { send, context, state } = start(['ATWXYZV', 'OOOOOOO'], { bag: 'AAAAAA' });
    send('exchange');
    expect([state(), context().refusal]).to.eql([
      { person: 'arranging' },
      'An exchange needs 7 tiles in the bag, and it has 6.',
    ]);
  });

  it('gives a hint only if hints are on', async () => {
    const [off, on] = [false, true].map((hints) => start(['?ATEEEE', 'OOOOOOO'], { hints }));
    for (const match of [off, on]) match.send('hint');
    await waitFor(on.actor, (snapshot) => snapshot.matches({ person: 'arranging' }));
    expect([off.down(), on.down()]).to.deep.equal([[], ['cH8', 'AI8', 'TJ8']]);
  });

  it('holds a computer player to the same rules', async () => {
    const moves = [move('8H ZZZ'), move('8H OO')];
    const think = async () => moves.shift();
    const { actor, clock, send, context } = start(['OOOOOOO', 'AAAAAAA'], {
      seats: [COMPUTER, PERSON],
      think,
    });
    clock.increment(1000);
    await waitFor(actor, (snapshot) => snapshot.matches({ computer: 'stuck' }));
    expect(context().refusal).to.equal('Those tiles are not on your rack.');
    send('pass', 'retry');
    await waitFor(actor, (snapshot) => snapshot.matches('person'));
    expect(context().game.scores).to.deep.equal([4, 0]);
  });

  it('lets the turn of a computer player that has failed be skipped', async () => {
    const think = () => Promise.reject(new Error('Oops'));
    const { actor, clock, send, context, state } = start(['OOOOOOO', 'AAAAAAA'], {
      seats: [COMPUTER, PERSON],
      think,
    });
    clock.increment(1000);
    await waitFor(actor, (snapshot) => snapshot.matches({ computer: 'stuck' }));
    send('skip');
    expect([state(), context().refusal]).to.eql([{ person: 'arranging' }, undefined]);
    expect(context().game.turns.map((turn) => turn.move)).to.eql([move('-')]);
  });

  it('takes Play while a hint is still being worked out', () => {
    const { send, context } = start(['CATEEEE', 'OOOOOOO'], { hints: true });
    send(put(0, 7), put(1, 8), put(2, 9), 'hint', 'play');
    expect(context().game.turns.map((turn) => turn.play.words)).to.eql([['CAT']]);
  });

  it('charges a clock only from when its owner takes the screen', () => {
    const { clock, send, context, state } = start(['AAAAAAA', 'OOOOOOO'], { spent: 500 });
    expect([state(), context().viewer]).to.deep.equal(['handingOver', undefined]);
    clock.increment(60_000);
    send('take');
    clock.increment(2000);
    send('pass');
    expect(context().game.turns[0].milliseconds).to.equal(2500);
  });

  it('shows the visualiser no rack', () => {
    const { send, context } = start(['QJXZKVV', 'WWFFHHY']);
    send('pass');
    expect(JSON.stringify(plainCopy(context()))).not.to.match(/QJX|WWF|"Q"/);
  });

  it('never loses or doubles a tile, whatever is touched', () => {
    const id = fc.nat(12);
    const event = fc.oneof(
      fc.constantFrom('take', 'shuffle', 'recall', 'play', 'exchange', 'confirm', 'cancel'),
      fc.record({ type: fc.constantFrom('rack', 'mark'), id, slot: fc.nat(6) }),
      fc.tuple(id, fc.integer({ min: 6, max: 9 })).map((where) => put(...where)),
      fc.constant({ type: 'name', letter: 'A' }),
    );
    const property = fc.property(fc.array(event, { minLength: 40, maxLength: 80 }), (events) => {
      const { send, context, down } = start(['AATT?EH', 'OOEEHM?'], { seats: [PERSON, PERSON] });
      for (const each of events) {
        send(each);
        const inHands = context().hands.map((hand) =>
          sorted(hand.map(({ tile }) => tile).join('')),
        );
        expect(inHands).to.deep.equal(context().game.racks.map(sorted));
        expect(new Set(down().map((tile) => tile.slice(1))).size).to.equal(down().length);
      }
    });
    fc.assert(property, { seed: 1 });
  });
});
