import type { PinGame } from '../../bowling/pin-game.ts';
import { joined, str, type Wording } from '../../language/phrase.ts';
import { msg, say } from '../../language/say.ts';
import { asDay, asFigure, asTime } from '../../language/values.ts';

/** A game's date, with its time if it has one. */
export function whenOf({ date, time }: { date: string; time?: string }): string {
  return say(joined([asDay(date), time && asTime(time)], ', '));
}

/** The title of a kind of game, or its id if its plugin is gone. */
export function titleOf(kind: string, kinds: readonly PinGame[]): string {
  return kinds.find(({ id }) => id === kind)?.title ?? kind;
}

/** “3 players and 1 team”, from each count with its words. Those of none are left out. */
export function someOf(counts: readonly (readonly [count: number, words: Wording])[]): string {
  return say(counts.flatMap(([count, words]) => (count > 0 ? words : [])));
}

/** Some minutes as “25 min”, “2 h” or “1 h 5 min”. */
export function lengthOfTime(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  if (hours === 0) return msg(str`${rest} min`);
  return rest > 0 ? msg(str`${asFigure(hours)} h ${rest} min`) : msg(str`${asFigure(hours)} h`);
}
