// What is said of the teams and bowlers whose totals lack something. `names` is undefined where
// all of them do, and `part` where the season is not split.
import { phrase, str, type Wording } from '../../../../language/phrase.ts';

/** The first few of some names, or nothing if they are all that there are. */
export function aFew(names: readonly string[], among: number): Wording | undefined {
  if (names.length === among) return undefined;
  const [first, more] = [names.slice(0, 5).join(', '), names.length - 5];
  return more > 0 ? phrase(str`${first} and ${more} more`) : first;
}

/** Tells of bowlers with no games. */
export function noGames(names?: Wording): Wording {
  return names
    ? phrase(str`No games are given for ${names}.`)
    : phrase('No games are given for anyone.');
}

/** Tells of teams with no points. */
export function noPoints(names?: Wording, part?: Wording): Wording {
  if (!part) {
    return names
      ? phrase(str`No points are given for ${names}.`)
      : phrase('No points are given for anyone.');
  }
  return names
    ? phrase(str`No points are given in the ${part} for ${names}.`)
    : phrase(str`No points are given in the ${part} for anyone.`);
}

/** Tells of teams with no pins. */
export function noPins(names?: Wording, part?: Wording): Wording {
  if (!part) {
    return names
      ? phrase(str`Pins with handicap break ties, and none are given for ${names}.`)
      : phrase('Pins with handicap break ties, and none are given for anyone.');
  }
  return names
    ? phrase(str`Pins with handicap break ties, and none are given in the ${part} for ${names}.`)
    : phrase(str`Pins with handicap break ties, and none are given in the ${part} for anyone.`);
}
