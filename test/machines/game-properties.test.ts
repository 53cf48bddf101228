import fc from 'fast-check';
import { lineOf } from '../../src/bowling/game.ts';
import { candlepin, currentFrame, noTap, fivePin, scoreLine, tenPin } from '../../src/index.ts';
import { guest, lane } from './lane.ts';
import { expect } from '../language/english.ts';

const settings = { seed: 450, numRuns: 20 };
const anyLane = fc.record({
  names: fc.subarray(['Ann', 'Bob', 'Cy', 'Di'], { minLength: 1 }),
  frames: fc.constantFrom(4, 10),
});
// A bit for each standing pin. All set, which clears the deck, comes up often.
const anyThrow = fc.record({
  pins: fc.oneof(fc.nat(1023), fc.constantFrom(1023, 1023, 1022, 0)),
  foul: fc.nat(11).map((roll) => roll === 11),
});
const anyRun = fc.array(anyThrow, { maxLength: 130, size: 'max' });
const ballAt = (game, { pins, foul }) => ({
  down: game.standing.filter((_, index) => pins & (1 << index)),
  ...(foul && { foul }),
});

/** Bowls a run of legal balls, and calls `check` with each just before it is bowled. */
function forEachBall(rules, check, finish = () => undefined) {
  fc.assert(
    fc.property(anyLane, anyRun, ({ names, frames }, run) => {
      const game = lane(rules, names, { frames });
      const bowled = names.map(() => []);
      for (const attempt of run) {
        if (!game.turn) break;
        const ball = ballAt(game, attempt);
        check(game, ball);
        bowled[game.at.bowler].push(ball);
        game.turn.send({ type: 'enter', ball });
      }
      finish(game, bowled, frames);
    }),
    settings,
  );
}

for (const rules of [tenPin, fivePin, candlepin, noTap, currentFrame]) {
  describe(`any game of ${rules.title}`, () => {
    it('gives the same sheet through the statecharts as through scoreLine', () => {
      forEachBall(
        rules,
        () => undefined,
        (game, bowled, frames) => {
          const lines = bowled.map((balls) => scoreLine(rules, balls, { frames }));
          game.game.bowlers.forEach((bowler, index) => {
            expect(bowler.frames.flat()).to.eql(bowled[index]);
            expect(bowler.frames.map((balls) => balls.length)).to.eql(
              lines[index].frames.map(({ balls }) => balls.length),
            );
            expect(lineOf(rules, game.game, bowler).total).to.equal(lines[index].total);
          });
          const complete = lines.every((line) => line.complete);
          expect(game.kept.totals).to.eql(complete ? lines.map((line) => line.total) : undefined);
        },
      );
    });

    it('is unchanged by undo and the same ball again', () => {
      forEachBall(rules, (game, ball) => {
        const before = JSON.stringify([game.game, game.up, game.standing]);
        game.turn.send({ type: 'enter', ball });
        const after = JSON.stringify(game.game);
        game.send({ type: 'undo' });
        expect(JSON.stringify([game.game, game.up, game.standing])).to.equal(before);
        game.turn.send({ type: 'enter', ball });
        expect(JSON.stringify(game.game)).to.equal(after);
        game.send({ type: 'undo' });
      });
    });

    it('refuses an impossible ball, with the reason, and changes nothing', () => {
      forEachBall(rules, (game, { down }) => {
        const { standing, game: before } = game;
        const impossible =
          rules.pins.find(({ id }) => !standing.includes(id))?.id ?? down[0] ?? 'Z';
        game.turn.send({ type: 'enter', ball: { down: [...down, impossible] } });
        expect(game.turn.getSnapshot().context.refusal).to.include(impossible);
        expect(game.game).to.equal(before);
        expect(game.standing).to.eql(standing);
      });
    });
  });
}

describe('any mix of balls, corrections and changes of bowler', () => {
  const bowler = fc.nat(4);
  const anyEvent = fc.oneof(
    { weight: 8, arbitrary: anyThrow },
    { weight: 1, arbitrary: fc.record({ type: fc.constant('correct'), bowler, frame: fc.nat(3) }) },
    { weight: 1, arbitrary: fc.constant({ type: 'join', entrant: guest('Late') }) },
    {
      weight: 2,
      arbitrary: fc.record({
        type: fc.constant('presence'),
        bowler,
        presence: fc.constantFrom('here', 'skipped', 'left'),
      }),
    },
  );

  it('resumes at the same ball from what was saved, and undoes all the way back', () => {
    fc.assert(
      fc.property(
        anyLane,
        fc.array(anyEvent, { maxLength: 60, size: 'max' }),
        ({ names }, events) => {
          const game = lane(fivePin, names, { frames: 4 });
          const start = game.game;
          for (const event of events) {
            if (event.type) game.send(event);
            else game.turn?.send({ type: 'enter', ball: ballAt(game, event) });
          }
          const resumed = lane(fivePin, [], { game: structuredClone(game.kept.game ?? start) });
          expect([resumed.game, resumed.at]).to.eql([game.game, game.at]);

          for (let step = 0; step <= events.length; step++) game.send({ type: 'undo' });
          expect(game.game).to.eql(start);
        },
      ),
      { ...settings, numRuns: 100 },
    );
  });
});
