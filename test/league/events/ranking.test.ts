import { finalsFor, whyNotClose } from '../../../src/league/events/closing.ts';
import { finalPlaces } from '../../../src/league/events/places.ts';
import { writtenTotal } from '../../../src/league/events/series.ts';
import { seeded } from '../../../src/plugins/brackets/seeded/index.ts';
import { column, field, visitor } from './field.ts';
import { expect } from '../../language/english.ts';

const handicap = { base: 220, percent: 90 };
const names = (progress) => column(progress, 'name').join('');

describe('an event’s ranking', () => {
  const games = { A: [150, 160, 170], B: [200, 210, 195] };
  const averages = { A: 150, B: 200 };

  it('gives 669 to 659 at 90% of 220, +30 to +5 over average, and 605 to 480 scratch', () => {
    const written = (rankedBy) => {
      const progress = field({ rankedBy, handicap }, games, { averages });
      const rows = progress.divisions[0].standings;
      return rows.map(({ name, total }) => `${name} ${writtenTotal(progress.event, total)}`);
    };
    expect(written('handicap')).to.eql(['A 669', 'B 659']);
    expect(written('over-average')).to.eql(['A +30', 'B +5']);
    expect(written('scratch')).to.eql(['B 605', 'A 480']);
    expect(writtenTotal({ rankedBy: 'over-average' }, -5)).to.equal('−5');
  });

  it('adds a pair’s two scores and no more, and gives a missed game no handicap', () => {
    const entries = { A: { bowlers: [visitor('Al', 150), visitor('Bo', 200)] } };
    const pair = {
      A: [
        [150, 200],
        [100, null],
      ],
    };
    const totals = (rankedBy) => column(field({ rankedBy, handicap }, pair, { entries }), 'total');
    expect(totals('scratch')).to.eql([450]);
    expect(totals('handicap')).to.eql([450 + 63 + 18 + 63]);
    expect(totals('over-average')).to.eql([-250]);
  });

  it('parts equal totals by the last game, then the one before, and else shares the place', () => {
    const level = { A: [120, 80, 100], B: [80, 120, 100], C: [90, 90, 120], D: [120, 80, 100] };
    const progress = field({}, { ...level, E: [1, 1, 1] });
    expect(names(progress)).to.equal('CBADE');
    expect(column(progress, 'place')).to.eql([1, 2, 3, 3, 5]);
    expect(finalPlaces(progress.divisions[0]).map(({ place }) => place)).to.eql([1, 2, 3, 3, 5]);
  });

  it('lists those who have yet to bowl and the withdrawn last, and no no-show', () => {
    const progress = field(
      { rankedBy: 'over-average', cut: 2 },
      { A: [], B: [300], C: [], D: [100] },
      { averages: { D: 150 }, entries: { B: { status: 'withdrawn' }, C: { status: 'no-show' } } },
    );
    expect(names(progress)).to.equal('DAB');
    expect(column(progress, 'place')).to.eql([1, undefined, undefined]);
    expect(column(progress, 'makesCut')).to.eql([true, false, false]);
  });

  it('ranks and cuts each division apart', () => {
    const entries = { C: { division: 1 }, D: { division: 1 } };
    const scores = { A: [100], B: [110], C: [200], D: [90] };
    const { divisions } = field({ games: 1, cut: 1, divisions: ['X', 'Y'] }, scores, { entries });
    expect(divisions.map(({ name, cutTotal }) => [name, cutTotal])).to.eql([
      ['X', 110],
      ['Y', 200],
    ]);
  });

  it('says what each needs in the last game, as pins to bowl', () => {
    const scores = { A: [200, 200], B: [150, 150], C: [100, 100], D: [100] };
    const needs = (rankedBy) => {
      const choices = { rankedBy, handicap, games: 3, cut: 1 };
      const all = { ...scores, A: [200, 200, 200] };
      return column(field(choices, all, { averages: { A: 200, B: 150, C: 100, D: 200 } }), 'needs');
    };
    expect(needs('scratch')).to.eql([undefined, 300, 400, undefined]);
    // A has 654. B has 426 and gets 63 more; C has 416 and gets 108.
    expect(needs('handicap')).to.eql([undefined, 165, 130, undefined]);
    expect(needs('over-average').filter(Boolean)).to.eql([150, 100]);
    // Until the entry at the line has finished, its pace counts: A's is 600, and B's 450.
    expect(column(field({ cut: 1 }, scores), 'needs')).to.eql([50, 300, 400, undefined]);
  });
});

describe('a tie across the cut', () => {
  const games = { A: [250, 250], B: [100, 200], C: [150, 150], D: [200, 100], E: [1, 1] };
  const tied = (rollOffs = {}, more = {}, scores = games) =>
    field({ games: 2, cut: 3 }, scores, { rollOffs, ...more });
  const tieOf = (progress) => progress.divisions[0].tie;

  it('takes everyone with that total to a roll-off, whatever their last games', () => {
    expect(tieOf(tied())).to.eql({
      attempt: 1,
      entries: ['e/B', 'e/C', 'e/D'],
      places: 2,
      tiedAt: 300,
    });
    expect(whyNotClose(tied())).to.equal(
      'B, C and D are tied across the cut, and need a roll-off.',
    );
  });

  it('is none above the line, or while anyone has a game to bowl', () => {
    expect(tieOf(field({ games: 2, cut: 4 }, games))).to.equal(undefined);
    const early = tied({}, {}, { ...games, E: [1] });
    expect(tieOf(early)).to.equal(undefined);
    expect(whyNotClose(early)).to.equal('E still has a game to bowl.');
  });

  it('goes on among those who are level again across the line', () => {
    const first = { B: [300, 20], C: [300, 20], D: [300, 30] };
    expect(tieOf(tied(first))).to.deep.include({ attempt: 2, entries: ['e/B', 'e/C'], places: 1 });
    const second = { ...first, B: [300, 20, 9], C: [300, 20, 9] };
    expect(tieOf(tied(second))).to.include({ attempt: 3 });
    const settled = tied({ ...first, B: [300, 20, 9, 50], C: [300, 20, 9, 51] });
    expect([names(settled), whyNotClose(settled)]).to.eql(['ADCBE', undefined]);
    expect(column(settled, 'total')).to.eql([500, 300, 300, 300, 2]);
  });

  it('needs no second roll-off between two who both go through', () => {
    const settled = tied({ B: [300, 10], C: [300, 20], D: [300, 20] });
    expect([names(settled), tieOf(settled)]).to.eql(['ACDBE', undefined]);
  });

  it('keeps its result when a loser withdraws, and loses it when the total is corrected', () => {
    const scores = { ...games, A: [150, 150] };
    const rollOffs = { A: [300, 1], B: [300, 2], C: [300, 3], D: [300, 4] };
    const entries = { A: { status: 'withdrawn' } };
    const left = field({ games: 2, cut: 2 }, scores, { rollOffs, entries });
    expect([names(left), tieOf(left)]).to.eql(['DCBEA', undefined]);
    const corrected = tied(rollOffs, {}, { ...games, C: [150, 140], D: [150, 140] });
    expect(tieOf(corrected)).to.deep.include({ attempt: 1, entries: ['e/C', 'e/D'] });
  });
});

describe('the finals of a division', () => {
  const finals = (rankedBy, games = { A: [150], B: [190], C: [100] }) => {
    const choices = { rankedBy, handicap, games: 1, cut: 2, finals: { matchGames: 2 } };
    const { event, divisions } = field(choices, games, { averages: { A: 150, B: 200, C: 200 } });
    return finalsFor(event, divisions[0], seeded)?.tournament;
  };
  const seeds = ({ entrants }) => entrants.map(({ name, members }) => [name, members[0].handicap]);

  it('are seeded by qualifying, and scored as it was', () => {
    expect(finals('scratch')).to.include({ event: 'e', matchGames: 2 });
    expect(seeds(finals('scratch'))).to.eql([
      ['B', undefined],
      ['A', undefined],
    ]);
    expect(seeds(finals('handicap'))).to.eql([
      ['A', 63],
      ['B', 18],
    ]);
    expect(seeds(finals('over-average'))).to.eql([
      ['A', 50],
      ['B', 0],
    ]);
  });

  it('are not held for one entry', () => {
    expect(finals('scratch', { A: [150] })).to.equal(undefined);
  });
});
