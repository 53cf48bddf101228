// Times `scoreLine` against npm's `bowling` on the same games.
import bowling from 'bowling';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { scoreLine, tenPin } from '../dist/lib/index.js';

const GAMES = 2000;
const ROUNDS = 41;

/** A game in which most balls take most of what stands. */
function bowlGame(generator) {
  const balls = [];
  let standing = [];
  for (let line = scoreLine(tenPin, balls); !line.complete; line = scoreLine(tenPin, balls)) {
    const frameOver = line.frames.length < 10 && line.frames.at(-1)?.balls.length === 2;
    if (frameOver || standing.length === 0) standing = tenPin.pins.map(({ id }) => id);
    const chance = uniformInt(generator, 60, 110);
    const down = standing.filter(() => uniformInt(generator, 0, 99) < chance);
    standing = standing.filter((id) => !down.includes(id));
    balls.push({ down });
  }
  return balls;
}

const generator = xoroshiro128plus(1958);
const byPin = Array.from({ length: GAMES }, () => bowlGame(generator));
const byCount = byPin.map((balls) => balls.map(({ down }) => down.length));
const byMark = byPin.map((balls) =>
  scoreLine(tenPin, balls).frames.map((frame) => frame.balls.map(({ mark }) => mark).join('')),
);

const rivals = {
  bowling: () => byMark.map((frames) => bowling(frames).at(-1).cumulative),
  'scoreLine, counts': () => byCount.map((balls) => scoreLine(tenPin, balls).total),
  'scoreLine, pin by pin': () => byPin.map((balls) => scoreLine(tenPin, balls).total),
};

const [theirs, ours] = Object.values(rivals).map((score) => score());
const differing = ours.filter((total, game) => total !== theirs[game]).length;
console.log(`${GAMES} games; the totals differ in ${differing}.`);

// The rivals take turns, so that a busy moment falls on all of them alike.
const times = Object.fromEntries(Object.keys(rivals).map((name) => [name, []]));
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, score] of Object.entries(rivals)) {
    const start = performance.now();
    score();
    times[name].push(((performance.now() - start) * 1000) / GAMES);
  }
}

const median = (name) => times[name].toSorted((a, b) => a - b)[ROUNDS >> 1];
for (const name of Object.keys(rivals)) {
  const speed = (median('bowling') / median(name)).toFixed(1);
  console.log(`${name}: ${median(name).toFixed(2)} µs a game, ${speed} times as fast as bowling`);
}
console.log('Target: at least 3 times as fast.');
