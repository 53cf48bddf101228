import { phrase, str, type Wording } from '../../../language/phrase.ts';
import { upTo } from '../../lists.ts';
import type { Round, Season } from '../season.ts';
import { fitRound } from './rounds.ts';

/** The teams and lanes that a schedule is for. */
export type Field = Pick<Season, 'teams' | 'lanes'>;

/** A week's team numbers as a round. With an odd number of teams, the next number is the bye. */
export function roundFrom(numbers: readonly number[], { teams, lanes }: Field): Round {
  const round = numbers.map((number) => (teams[number - 1] ? number - 1 : null));
  return fitRound(round, lanes.length);
}

/** What is wrong with a week's team numbers, each thing in a sentence. The number 0 is a bye. */
export function faultsIn(numbers: readonly number[], { teams }: Field): Wording[] {
  const times = (number: number): number => numbers.filter((one) => one === number).length;
  const bye = teams.length % 2 === 1 ? teams.length + 1 : 0;
  const strangers = [...new Set(numbers.filter((one) => one > teams.length && one !== bye))];
  const repeated = upTo(teams.length).filter((number) => times(number) > 1);
  const absent = upTo(teams.length).filter((number) => times(number) === 0);
  // A schedule may leave out the team that has the bye, but then nothing else stands in its place.
  const hasBye =
    bye > 0 && absent.length === 1 && numbers.filter(Boolean).length === teams.length - 1;
  const missing = hasBye && times(0) % 2 === 0 && times(bye) === 0 ? [] : absent;

  const named = (number: number): string => `${number} (${teams[number - 1]?.name})`;
  const faults = repeated.map((one) =>
    times(one) > 2
      ? phrase(str`Team ${named(one)} is there ${times(one)} times.`)
      : phrase(str`Team ${named(one)} is there twice.`),
  );
  if (missing.length > 0)
    faults.push(phrase(str`{Team|Teams} ${missing.map(named)} {is|are} missing.`));
  if (strangers.length > 0) {
    const unknown = strangers
      .map(String)
      .reduce<Wording>((some, next) => (some ? phrase(str`${some} or ${next}`) : next), '');
    faults.push(phrase(str`There is no team ${unknown}.`));
  }
  if (faults.length > 0) return faults;

  const isTeam = (number = 0): boolean => number >= 1 && number <= teams.length;
  const alone = numbers.filter(
    (one, at) => isTeam(one) && !isTeam(numbers[at % 2 ? at - 1 : at + 1]),
  );
  return alone.length > (bye > 0 ? 1 : 0)
    ? [phrase(str`Teams ${alone.map(named)} have no opponent.`)]
    : [];
}
