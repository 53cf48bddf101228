import type { Pin } from '../../bowling/pin-game.ts';

const SPACING = 12;
const ROWS = [['1'], ['2', '3'], ['4', '5', '6'], ['7', '8', '9', '10']];

const NEIGHBOURS: readonly (readonly [string, string])[] = [
  ['2', '4'],
  ['2', '5'],
  ['3', '5'],
  ['3', '6'],
  ['4', '7'],
  ['4', '8'],
  ['5', '8'],
  ['5', '9'],
  ['6', '9'],
  ['6', '10'],
  // A pin hidden straight behind another is a sleeper, not a split.
  ['2', '8'],
  ['3', '9'],
];

/** Ten pins worth a point each, a foot apart. */
export const triangle: readonly Pin[] = ROWS.flatMap((ids, row) =>
  ids.map((id, place) => ({
    id,
    value: 1,
    x: (place - row / 2) * SPACING,
    y: row * SPACING * Math.cos(Math.PI / 6),
  })),
);

/** Whether the head pin is down and the standing pins fall into more than one group. */
export function isSplit(standing: readonly string[]): boolean {
  if (standing.includes('1')) return false;
  const group = new Set(standing.slice(0, 1));
  for (const pin of group) {
    const near = NEIGHBOURS.filter((pair) => pair.includes(pin)).flat();
    for (const other of near) if (standing.includes(other)) group.add(other);
  }
  return group.size < standing.length;
}
