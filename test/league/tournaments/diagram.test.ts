import { seededRandom } from '../../../src/bowling/random.ts';
import { feedersOf } from '../../../src/league/tournaments/diagram.ts';
import { BOX, linesOf } from '../../../src/league/tournaments/lines.ts';
import { doubleElimination } from '../../../src/plugins/brackets/double-elimination/index.ts';
import { random } from '../../../src/plugins/brackets/random/index.ts';
import { ranked } from '../../../src/plugins/brackets/ranked/index.ts';
import { seeded } from '../../../src/plugins/brackets/seeded/index.ts';
import { expect } from '../../language/english.ts';
import { closely, Evening, toForm } from './evening.ts';
import { fourTeamDouble } from './four-team-double.ts';

const SLACK = 1e-9;
const inside = (value, a, b) => value > Math.min(a, b) + SLACK && value < Math.max(a, b) - SLACK;

/** All that would make a drawing hard to follow. */
function faultsOf(diagram) {
  const faults = [];
  const boxes = [...diagram.columns.flatMap((column) => column.boxes), diagram.champion];
  const strokes = linesOf(diagram).flatMap(({ points }) =>
    points.slice(1).map((to, n) => [points[n], to]),
  );
  const across = strokes.filter(([a, b]) => a[1] === b[1]);
  const down = strokes.filter(([a, b]) => a[0] === b[0]);
  for (const [[left, y], [right]] of across) {
    for (const [[x, top], [, bottom]] of down) {
      if (inside(x, left, right) && inside(y, top, bottom)) faults.push('two lines cross');
    }
    for (const { column, middle } of boxes) {
      const level = Math.abs(y - middle) < BOX.height / 2;
      if (level && inside(column + BOX.width / 2, left, right))
        faults.push('a line runs through a box');
    }
  }
  for (const box of boxes) {
    if (!inside(box.middle, 0.49, diagram.rows - 0.49)) faults.push('a box is off the page');
    const near = boxes.filter(
      (other) => other.column === box.column && Math.abs(other.middle - box.middle) < BOX.height,
    );
    if (near.length > 1) faults.push('two boxes overlap');
  }
  return faults;
}

describe('a drawn bracket', () => {
  for (const strategy of [ranked, random, fourTeamDouble, seeded, doubleElimination]) {
    it(`of “${strategy.title}” has no crossing or overlap at any size or stage`, () => {
      const { least, most } = strategy.teams;
      for (let size = least; size <= most; size++) {
        for (let seed = 0; seed < (most > 8 ? 1 : 12); seed++) {
          const evening = new Evening(strategy, size, seed);
          const look = () => void expect(faultsOf(evening.diagram), `${size} teams`).to.eql([]);
          look();
          evening.bowl(closely(seededRandom(size + 100 * seed)), Infinity, look);
        }
      }
    });
  }

  it('shows the rounds to come, with no team or winner’s line in one that is not drawn', () => {
    const { columns } = new Evening(ranked, 7).enter(0, 1, 500).enter(0, 6, 400).diagram;
    expect(columns.map(({ title, boxes }) => [title, boxes.length])).to.eql([
      ['Round 1', 4],
      ['Semi-finals', 2],
      ['Final', 1],
    ]);
    expect(columns[1].boxes.flatMap(({ places }) => places)).to.eql([{}, {}, {}, {}]);
  });

  it('never shows a forecast winner as if it had won', () => {
    const seedsIn = (evening) => evening.diagram.columns[1].boxes[0].places.map(({ seed }) => seed);
    const evening = new Evening(seeded, 4);
    expect(seedsIn(evening)).to.eql([undefined, undefined]);
    expect(seedsIn(evening.enter(0, 1, 1).enter(0, 2, 2))).to.eql([undefined, 2]);
  });

  it('joins each team to the match that it won', () => {
    const { columns, champion } = new Evening(random, 8).bowl(toForm).diagram;
    for (const box of [...columns.slice(1).flatMap(({ boxes }) => boxes), champion]) {
      expect(feedersOf(box).map(({ match }) => match.winner)).to.eql(
        box.places.map(({ seed }) => seed),
      );
    }
  });

  it('does not show a loser as out while they play on', () => {
    const { columns } = new Evening(fourTeamDouble, 4).bowl(toForm, 2).diagram;
    expect(columns.flatMap(({ boxes }) => boxes.flatMap(({ out }) => out ?? []))).to.eql([3]);
  });
});
