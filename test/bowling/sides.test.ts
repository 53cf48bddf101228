import fc from 'fast-check';
import { lineOf, newGame, turnOf, turnOn } from '../../src/bowling/game.ts';
import { sideScores, winningSides } from '../../src/bowling/sides.ts';
import {
  addBall,
  canBecome,
  setPresence,
  turnTo,
  undo,
  whyNotJoin,
} from '../../src/bowling/steps.ts';
import { tenPin } from '../../src/plugins/pins/ten-pin/index.ts';
import { expect } from '../language/english.ts';

const STRIKE = { down: tenPin.pins.map(({ id }) => id) };

function matchOf(left, right) {
  const team = (size, side) =>
    Array.from({ length: size }, (_, n) => ({
      firstName: `${side}${n}`,
      lastName: '',
      side,
      handicap: 10,
    }));
  const sides = [
    { name: 'Left', blind: 0, blindHandicap: 0 },
    { name: 'Right', blind: 120, blindHandicap: 72 },
  ];
  const bowlers = [...team(left, 0), ...team(right, 1)];
  return newGame({ kind: tenPin.id, frames: 10, entry: 'manual', bowlers, sides });
}

describe('a game on a lane pair', () => {
  it('keeps each team’s order and frames however their balls are interleaved', () => {
    const size = fc.integer({ min: 1, max: 4 });
    const touches = fc.infiniteStream(fc.tuple(fc.constantFrom(0, 1, undefined), fc.boolean()));
    const property = fc.property(size, size, touches, (left, right, touches) => {
      let game = matchOf(left, right);
      const begun = [[], []];
      while (turnOf(tenPin, game)) {
        const [side, strikes] = touches.next().value;
        game = turnTo(game, side);
        const turn = turnOf(tenPin, game);
        const own = game.bowlers[turn.bowler].side;
        const waiting = turnOn(tenPin, game, 1 - own);
        if (turn.balls.length === 0) begun[own].push(turn.bowler);
        game = addBall(tenPin, game, strikes && turn.balls.length === 0 ? STRIKE : { down: [] });
        expect(turnOn(tenPin, game, 1 - own)).to.eql(waiting);
        expect(turnOf(tenPin, undo(game))).to.eql(turn);
      }
      const rota = (size, first) => Array.from({ length: 10 * size }, (_, n) => first + (n % size));
      expect(begun).to.eql([rota(left, 0), rota(right, left)]);
      expect(game.bowlers.every((bowler) => lineOf(tenPin, game, bowler).complete)).to.equal(true);
    });
    fc.assert(property, { seed: 8, numRuns: 20 });
  });

  it('adds blind scores and handicaps to each team’s pins', () => {
    const scores = sideScores(tenPin, addBall(tenPin, matchOf(2, 1), STRIKE));
    expect(scores.map(({ scratch, total }) => [scratch, total])).to.eql([
      [10, 30],
      [120, 202],
    ]);
    expect(winningSides(scores).map(({ name }) => name)).to.eql(['Right']);
  });

  it('names no winner while a total may still change', () => {
    expect(winningSides(sideScores(tenPin, setPresence(matchOf(2, 1), 0, 'left')))).to.eql([]);
  });

  it('lets nobody join, nor a team’s only bowler leave', () => {
    expect(whyNotJoin(matchOf(2, 1), { firstName: 'Al', lastName: '' })).to.include(
      'between games',
    );
    expect([0, 2].map((at) => canBecome(tenPin, matchOf(2, 1), at, 'left'))).to.eql([true, false]);
  });
});
