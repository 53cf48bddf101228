import type { Box, Diagram } from './diagram.ts';
import type { Seed } from './strategy.ts';

/** A box's share of its column and of its row. The rest is for lines and captions. */
export const BOX = { width: 0.88, height: 0.9 };

/** A point, in columns from the left and rows from the top. */
export type Point = [x: number, y: number];

/** A line of the bracket. */
export interface Line {
  points: Point[];
  /** The team that has travelled along it, once one has. */
  seed?: Seed;
}

/**
 * A line from each match to its winner's next, and a connector where the draw is still to be made.
 */
export function linesOf({ columns, champion, isLadder }: Diagram): Line[] {
  const boxes = [...columns.flatMap((column) => column.boxes), champion];
  const rails = columns.flatMap(({ undrawn, boxes: after }, index) =>
    undrawn ? rail(columns[index - 1]?.boxes ?? [], after, index) : [],
  );
  return [...boxes.flatMap((box) => linesInto(box, isLadder)), ...rails];
}

function linesInto({ places, column, middle }: Box, isLadder = false): Line[] {
  const fed = places.filter(({ from }) => from?.as === 'winner').length;
  const toMiddle = isLadder ? places.length === 1 : fed === 1;
  return places.flatMap(({ from, seed }, index) => {
    if (from?.as !== 'winner') return [];
    const start = from.box.middle;
    const end = toMiddle ? middle : middle + ((index - 0.5) * BOX.height) / 2;
    const turn = gapBefore(column);
    const points: Point[] = [
      [from.box.column + BOX.width, start],
      [turn, start],
      [turn, end],
      [column, end],
    ];
    return { points, seed };
  });
}

/** Every box of one round joined to every box of the next, which suggests no pairing at all. */
function rail(before: readonly Box[], after: readonly Box[], column: number): Line[] {
  const x = gapBefore(column);
  const middles = [...before, ...after].map((box) => box.middle);
  const line = (from: Point, to: Point): Line => ({ points: [from, to] });
  return [
    line([x, Math.min(...middles)], [x, Math.max(...middles)]),
    ...before.map(({ middle }) => line([column - 1 + BOX.width, middle], [x, middle])),
    ...after.map(({ middle }) => line([x, middle], [column, middle])),
  ];
}

function gapBefore(column: number): number {
  return column - (1 - BOX.width) / 2;
}
