import { expect } from 'chai';
import fc from 'fast-check';
import { seededRandom, shuffled } from '../../../src/bowling/random.ts';
import { finalsFor } from '../../../src/league/events/closing.ts';
import { newEntry } from '../../../src/league/events/entries.ts';
import { freeStart, laneDraw, withLanes } from '../../../src/league/events/lanes.ts';
import { eventProgressOf } from '../../../src/league/events/progress.ts';
import { preview } from '../../../src/league/tournaments/set-up.ts';
import { random } from '../../../src/plugins/brackets/random/index.ts';
import { eventWith, field, visitor } from './field.ts';

const between = (min, max) => fc.integer({ min, max });
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 18, numRuns: 60 });

/** Scores so close that ties are common. */
const games = fc
  .array(fc.array(between(100, 103), { minLength: 3, maxLength: 3 }), {
    minLength: 3,
    maxLength: 20,
  })
  .map((rows) => Object.fromEntries(rows.map((row, at) => [`N${at}`, row])));

/** The same records, as another machine received them. */
function inAnotherOrder(records, seed) {
  const mixed = (items) => shuffled([...items], seededRandom(seed));
  const { entries, bowled, rollOffs } = records;
  const maps = { bowled: new Map(mixed(bowled)), rollOffs: new Map(mixed(rollOffs)) };
  return eventProgressOf({ ...records, entries: mixed(entries), ...maps });
}

/** Bowls roll-offs, which often tie again, until the cut is settled. */
function rolledOff(progress, seed) {
  const next = seededRandom(seed);
  for (let tie; (tie = progress.divisions[0].tie); progress = eventProgressOf(progress)) {
    for (const key of tie.entries) {
      const score = Math.floor(next() * 3);
      progress.rollOffs.set(`${key}/${tie.attempt}`, { score, tiedAt: tie.tiedAt });
    }
  }
  return progress;
}

describe('any event', () => {
  it('books no entry or lane twice in a game, however entries come and go', () => {
    const choices = fc.record({
      lanes: fc.uniqueArray(between(1, 24), { minLength: 1, maxLength: 7 }),
      squads: fc.constantFrom([], ['a', 'b']),
      ...{ move: between(0, 6), entriesPerLane: between(1, 4), games: between(1, 12) },
    });
    const steps = fc.array(
      fc.tuple(fc.constantFrom('add', 'add', 'no-show', 'withdrawn', 'in'), fc.nat()),
      { minLength: 10, maxLength: 50 },
    );
    check(choices, steps, (chosen, acts) => {
      const event = eventWith(chosen);
      let entries = [];
      for (const [act, pick] of acts) {
        const one = entries[pick % entries.length];
        if (act === 'add') {
          const entry = newEntry(event, { bowlers: [visitor('N')] }, entries);
          entries = [...entries, { ...entry, key: `e/${entries.length}` }];
        } else if (one && one.status !== act) {
          const start = act === 'in' ? freeStart(event, entries, one) : {};
          entries = entries.with(entries.indexOf(one), { ...one, ...start, status: act });
        }
      }
      const narrower = { ...event, lanes: event.lanes.slice(1) };
      for (const records of [
        { event, entries },
        { event: narrower, entries: withLanes(narrower, entries) },
      ]) {
        const draw = laneDraw(records);
        const lanes = draw.map(({ squad, game, lane }) => `${squad}/${game}/${lane}`);
        const booked = draw.flatMap((one) => one.entries.map(({ key }) => `${key}/${one.game}`));
        const placed = records.entries.filter(({ status, lane }) => status === 'in' && lane);
        expect(new Set(lanes).size).to.equal(lanes.length);
        expect([new Set(booked).size, booked.length]).to.eql(
          Array(2).fill(placed.length * event.games),
        );
        expect(draw.filter((one) => one.entries.length > event.entriesPerLane)).to.eql([]);
      }
    });
  });

  it('ranks alike in whatever order the scores arrive', () => {
    check(games, between(1, 8), fc.integer(), (scores, cut, seed) => {
      const progress = field({ cut }, scores);
      expect(inAnotherOrder(progress, seed).divisions).to.eql(progress.divisions);
    });
  });

  it('never lets the last game decide the cut, and keeps the totals in order', () => {
    check(games, between(1, 8), fc.integer(), (scores, cut, seed) => {
      const { standings } = rolledOff(field({ cut }, scores), seed).divisions[0];
      const totals = standings.map(({ total }) => total);
      expect(totals).to.eql(totals.toSorted((a, b) => b - a));
      for (const out of standings.slice(cut)) {
        for (const through of standings.slice(0, cut).filter(({ total }) => total === out.total)) {
          const at = through.rollOffs.findIndex((score, n) => score !== out.rollOffs[n]);
          expect(through.rollOffs[at]).to.be.above(out.rollOffs[at]);
        }
      }
    });
  });

  it('makes the same draw on two machines that close qualifying', () => {
    check(games, between(2, 8), fc.integer(), (scores, cut, seed) => {
      const here = rolledOff(field({ cut, finals: { matchGames: 1 } }, scores), seed);
      const [first, second] = [here, inAnotherOrder(here, seed)].map(({ event, divisions }) => {
        const finals = finalsFor(event, divisions[0], random);
        return { ...finals, rounds: preview(finals.tournament, random).rounds };
      });
      expect(first).to.eql(second);
      expect(first.entries).to.have.length(Math.min(cut, here.entries.length));
    });
  });
});
