// A party as it is typed at the desk, and how it is shared out among lanes.
import { fullName, type Entrant } from '../../bowling/game.ts';
import { guestNameProblems, tidyName } from '../../bowling/guest-name.ts';
import { phrase, str, type Wording } from '../../language/phrase.ts';

/** What a list that was pasted from a message may have before each name. */
const BULLET = /^(\d+[.)]|[-*•])\s+/;

/** The guests in a list with a line, a comma or a semicolon between names. */
export function readNames(typed: string): Entrant[] {
  return typed
    .split(/[\n\r,;]/)
    .map((name) => tidyName(name).replace(BULLET, ''))
    .filter(Boolean)
    .map((name) => {
      const [firstName = '', ...rest] = name.split(' ');
      return { firstName, lastName: rest.join(' ') };
    });
}

/** What is wrong with the first of one lane's guests whose name will not do. */
export function namesProblem(guests: readonly Entrant[]): Wording | undefined {
  for (const [place, guest] of guests.entries()) {
    const { firstName, lastName } = guestNameProblems(guest, guests.slice(0, place));
    const why = firstName ?? lastName;
    const name = fullName(guest).slice(0, 45);
    if (why) return phrase(str`${name}: ${why}`);
  }
  return undefined;
}

/** Which places of a party go to each lane: in order, and as evenly as they divide. */
export function spread(size: number, lanes: number): { first: number; count: number }[] {
  const start = (lane: number): number =>
    lane * Math.floor(size / lanes) + Math.min(lane, size % lanes);
  return Array.from({ length: lanes }, (_, lane) => ({
    first: start(lane),
    count: start(lane + 1) - start(lane),
  }));
}

/**
 * The free lanes that lie closest together, or all of them if there are too few. Lanes are given by
 * their place in the house. The choice holds `wanted`, and begins with it where that is as good.
 */
export function lanesTogether(free: readonly number[], count: number, wanted?: number): number[] {
  const lanes = [...new Set([...free, wanted ?? []].flat())].sort((a, b) => a - b);
  const runs = lanes
    .map((_, at) => lanes.slice(at, at + count))
    .filter((run) => run.length === count && (wanted === undefined || run.includes(wanted)));
  const width = (run: number[]): number => Math.max(...run) - Math.min(...run);
  const inOrder = wanted === undefined ? runs : runs.toReversed();
  return inOrder.sort((a, b) => width(a) - width(b))[0] ?? lanes;
}
