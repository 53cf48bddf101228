import { phrase, type Wording } from '../../../language/phrase.ts';
import type { Season } from '../season.ts';

type Parted = Pick<Season, 'weeks' | 'partsEndAfter' | 'rollOff'>;

/** A run of weeks with points and pins of its own. */
export interface Part {
  /** From 0. */
  index: number;
  name: Wording;
  /** The name as it stands inside a heading or sentence: “first half”. */
  lowerName: Wording;
  first: number;
  last: number;
}

type Names = [name: Wording, lowerName: Wording];

const UNSPLIT: Names = [phrase('Season'), phrase('season')];

/** By the number of parts. */
const NAMES: Record<number, Names[]> = {
  2: [
    [phrase('First half'), phrase('first half')],
    [phrase('Second half'), phrase('second half')],
  ],
  3: [
    [phrase('First third'), phrase('first third')],
    [phrase('Second third'), phrase('second third')],
    [phrase('Third third'), phrase('third third')],
  ],
  4: [
    [phrase('First quarter'), phrase('first quarter')],
    [phrase('Second quarter'), phrase('second quarter')],
    [phrase('Third quarter'), phrase('third quarter')],
    [phrase('Fourth quarter'), phrase('fourth quarter')],
  ],
};

/** A season's parts. One that is not split has a single part. A roll-off belongs to none. */
export function partsOf({ weeks, partsEndAfter, rollOff }: Parted): Part[] {
  const ends = [...partsEndAfter, rollOff ? weeks - 1 : weeks];
  return ends.map((last, index) => {
    const [name, lowerName] = NAMES[ends.length]?.[index] ?? UNSPLIT;
    return { index, name, lowerName, first: (ends[index - 1] ?? 0) + 1, last };
  });
}

/** The index of the part that a week is in. Week 0 goes with the first, and a roll-off with the last. */
export function partOf({ partsEndAfter }: Pick<Season, 'partsEndAfter'>, week: number): number {
  return partsEndAfter.filter((last) => last < week).length;
}
