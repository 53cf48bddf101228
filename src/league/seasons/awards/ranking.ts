import { phrase, type Wording } from '../../../language/phrase.ts';

/** An award lists the first three places. */
const PLACES_LISTED = 3;

/** The two ways in which an award counts pins. */
export const SCRATCH = phrase('Scratch');
export const WITH_HANDICAP = phrase('With handicap');

/** A bowler's or team's best figure for one award. */
export interface Best {
  figure: number;
  /** When it was bowled. An average has no week, nor has a high that was carried in. */
  week?: number;
  /** The average that an improvement is measured from. */
  from?: number;
}

/** A bowler or team that is in the running for an award. */
interface Contender extends Best {
  key: string;
  name: string;
}

/** One of an award's leaders. Equal figures share a place. */
export interface Leader extends Contender {
  place: number;
}

/** What an award is called, and how its figures read. */
export interface AwardKind {
  title: Wording;
  /** For a team's award, its title under a heading that already says so. */
  shortTitle?: Wording;
  /** `SCRATCH` or `WITH_HANDICAP`. Unset where a handicap would make no difference. */
  pins?: Wording;
  /** Whether its figures are averages, which are shown to two places. */
  exact?: true;
  /** Whether its figures are gains, which are shown with a plus. */
  gain?: true;
}

/** An award, with its leaders in order. */
export interface Award extends AwardKind {
  leaders: Leader[];
}

/** The highest of some figures and one that was carried in. Of equal ones, the earliest. */
export function bestOf(bowled: readonly Best[], carried?: number): Best | undefined {
  let best: Best | undefined = carried ? { figure: carried } : undefined;
  for (const one of bowled) if (!best || one.figure > best.figure) best = one;
  return best;
}

/** The first three places, with everyone who shares one. Of those, the earlier stands first. */
export function leadersOf(contenders: readonly Contender[]): Leader[] {
  const ranked = contenders.toSorted(
    (a, b) => b.figure - a.figure || (a.week ?? 0) - (b.week ?? 0),
  );
  const lowest = ranked[PLACES_LISTED - 1]?.figure ?? -Infinity;
  return ranked
    .filter(({ figure }) => figure >= lowest)
    .map((one) => ({ ...one, place: 1 + ranked.findIndex(({ figure }) => figure === one.figure) }));
}
