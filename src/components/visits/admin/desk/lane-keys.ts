import { laneNumber } from '../../../../league/visits/lane-number.ts';

/** Digits that are typed within this many milliseconds of each other make one number. */
const ONE_NUMBER = 1000;

/** Finds the lane that a key leads to: an arrow, Home, End, or the digits of its number. */
export class LaneKeys {
  private typed = { digits: '', at: -Infinity };

  /** `from` is the place of the lane that has the focus, and `across` how many lanes make a row. */
  placeFor(
    { key, timeStamp }: Pick<KeyboardEvent, 'key' | 'timeStamp'>,
    logins: readonly string[],
    from: number,
    across: number,
  ): number | undefined {
    if (/^\d$/.test(key)) {
      const numbers = logins.map(laneNumber);
      const longer = timeStamp - this.typed.at < ONE_NUMBER ? this.typed.digits + key : key;
      const digits = numbers.some((number) => number?.startsWith(longer)) ? longer : key;
      this.typed = { digits, at: timeStamp };
      return numbers.includes(digits) ? numbers.indexOf(digits) : undefined;
    }
    this.typed = { digits: '', at: -Infinity };
    const places: Partial<Record<string, number>> = {
      ArrowLeft: from - 1,
      ArrowRight: from + 1,
      ArrowUp: from - across,
      ArrowDown: from + across,
      Home: 0,
      End: logins.length - 1,
    };
    const place = places[key];
    return place !== undefined && place in logins ? place : undefined;
  }
}
