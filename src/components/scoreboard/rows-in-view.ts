import { joined, phrase, str, type Wording } from '../../language/phrase.ts';

/** How many rows there are, and how many of them have room. */
export interface Rows {
  count: number;
  shown: number;
}

/**
 * The first row to show so that the bowler who is up is in view and, given room, the next one too.
 * It moves no further than it must from `first`, the row that is at the top now.
 */
export function firstInView({ count, shown }: Rows, up: number, first = 0): number {
  const last = shown > 2 ? up + 1 : up;
  return Math.max(0, Math.min(Math.max(first, last + 1 - shown), up, count - shown));
}

/** Says how many rows are out of view, or nothing if none is. */
export function moreRows({ count, shown }: Rows, first: number): Wording {
  const [above, below] = [first, count - shown - first];
  const parts = [
    above > 0 && phrase(str`${above} more above`),
    below > 0 && phrase(str`${below} more below`),
  ];
  return parts.some(Boolean) ? joined(parts, ' · ') : '';
}
