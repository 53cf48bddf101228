import { fullName } from '../../bowling/game.ts';
import { guestNameProblems } from '../../bowling/guest-name.ts';
import { phrase, str, type Wording } from '../../language/phrase.ts';
import { comparable, plainName, problemsOf, rangeProblem, type Problems } from '../problems.ts';
import {
  entryName,
  EVENT_LIMITS,
  indexesOf,
  type BowlingEvent,
  type EventBowler,
  type EventEntry,
} from './event.ts';
import { freeStart } from './lanes.ts';
import { nameProblem } from './set-up.ts';

/** An entry as it is typed, picked or imported. A squad or a lane that is left out is found. */
export type EntryInput = Pick<EventEntry, 'name' | 'bowlers'> &
  Partial<Pick<EventEntry, 'division' | 'squad' | 'lane'>>;

/** What would become of one input. */
export type PlannedEntry =
  { entry: EventEntry; problems?: undefined } | { entry?: undefined; problems: Problems };

const FULL = phrase(str`An event takes ${EVENT_LIMITS.entries} entries at most.`);

/** What is wrong with an entry beside the others. A bowler's fields end in their index: `average0`. */
export function entryProblems(
  event: BowlingEvent,
  input: EntryInput,
  others: readonly EventEntry[],
): Problems {
  return problemsAmong(event, input, others, new Entered(others));
}

/** The entry that a sound input makes. It takes a free place, and so moves nobody. */
export function newEntry(
  event: BowlingEvent,
  input: EntryInput,
  others: readonly EventEntry[],
): EventEntry {
  const name = plainName(input.name ?? '');
  return {
    ...(name && { name }),
    bowlers: input.bowlers.map(({ firstName, lastName, playerKey, average }) => ({
      firstName: plainName(firstName),
      lastName: plainName(lastName),
      ...(playerKey && { playerKey }),
      ...(average !== undefined && { average }),
    })),
    division: input.division ?? 0,
    ...freeStart(event, others, input),
    status: 'in',
  };
}

/** What adding these inputs would do, in their order. One with a problem takes no place. */
export function planEntries(
  event: BowlingEvent,
  existing: readonly EventEntry[],
  inputs: readonly EntryInput[],
): PlannedEntry[] {
  const taken = [...existing];
  const entered = new Entered(existing);
  const checked = inputs.map((input) => {
    const problems = problemsAmong(event, input, taken, entered);
    if (Object.keys(problems).length > 0) return { problems };
    const entry = newEntry(event, input, taken);
    // Those who ask for a lane, and then those who ask for a squad, are served before the rest.
    if (input.lane === undefined) entry.lane = undefined;
    taken.push(entry);
    entered.add(entry);
    return { entry, input };
  });
  const waiting = checked.flatMap((one) => (one.input && one.input.lane === undefined ? one : []));
  const isFree = ({ input }: { input: EntryInput }): number => Number(input.squad === undefined);
  for (const { entry, input } of waiting.sort((a, b) => isFree(a) - isFree(b))) {
    Object.assign(entry, freeStart(event, taken, input));
  }
  return checked.map(({ entry, problems = {} }) => (entry ? { entry } : { problems }));
}

/** Who is in an event so far. Two league players may share a name, but a visitor needs their own. */
class Entered {
  private readonly entryNames = new Set<string>();
  private readonly players = new Set<string>();
  private readonly names = new Set<string>();
  private readonly visitors = new Set<string>();

  constructor(entries: readonly Pick<EventEntry, 'name' | 'bowlers'>[]) {
    for (const entry of entries) this.add(entry);
  }

  add({ name, bowlers }: Pick<EventEntry, 'name' | 'bowlers'>): void {
    if (name) this.entryNames.add(comparable(name));
    for (const bowler of bowlers) {
      this.names.add(comparable(fullName(bowler)));
      if (bowler.playerKey) this.players.add(bowler.playerKey);
      else this.visitors.add(comparable(fullName(bowler)));
    }
  }

  hasName(name: string): boolean {
    return this.entryNames.has(comparable(name));
  }

  whyNot(bowler: EventBowler): Wording | undefined {
    const name = plainName(fullName(bowler));
    if (this.players.has(bowler.playerKey ?? ''))
      return phrase(str`${name} is already in this event.`);
    const namesakes = bowler.playerKey ? this.visitors : this.names;
    if (!namesakes.has(comparable(name))) return undefined;
    return phrase(str`${name} is already in this event. If this is someone else, add an initial.`);
  }
}

function problemsAmong(
  event: BowlingEvent,
  input: EntryInput,
  others: readonly EventEntry[],
  entered: Entered,
): Problems {
  if (others.length >= EVENT_LIMITS.entries) return { bowlers: FULL };
  const { bowlers, division = 0, squad = 0 } = input;
  if (bowlers.length !== event.entrySize) return { bowlers: sizeProblem(event, bowlers.length) };

  const name = plainName(input.name ?? '');
  const isTaken = entered.hasName(name);
  const checks: Record<string, Wording | undefined> = {
    name:
      name &&
      (isTaken ? phrase(str`There is already an entry called ${name}.`) : nameProblem(name)),
    division: indexesOf(event.divisions).includes(division)
      ? undefined
      : phrase('Choose a division.'),
    squad: indexesOf(event.squads).includes(squad) ? undefined : phrase('Choose a squad.'),
    lane: laneProblem(event, input, others),
  };
  bowlers.forEach((bowler, at) => {
    // A league player's name has passed the roster's own rules.
    const spelling = bowler.playerKey ? {} : guestNameProblems(bowler);
    const partners = new Entered([{ bowlers: bowlers.slice(0, at) }]);
    checks[`firstName${at}`] =
      spelling.firstName ?? entered.whyNot(bowler) ?? partners.whyNot(bowler);
    checks[`lastName${at}`] = spelling.lastName;
    checks[`average${at}`] = averageProblem(event, bowler);
  });
  return problemsOf(checks);
}

function sizeProblem({ entrySize }: BowlingEvent, given: number): Wording {
  return entrySize === 1
    ? phrase(str`An entry in this event is one bowler, not ${given}.`)
    : phrase(str`An entry in this event has ${entrySize} bowlers, not ${given}.`);
}

function averageProblem(event: BowlingEvent, { average }: EventBowler): Wording | undefined {
  if (average === undefined)
    return event.rankedBy === 'scratch' ? undefined : phrase('Enter an average.');
  const { perfect } = event.kind;
  return (
    rangeProblem(average, 0, perfect) &&
    phrase(str`An average is a whole number from 0 to ${perfect}.`)
  );
}

function laneProblem(
  event: BowlingEvent,
  input: EntryInput,
  others: readonly EventEntry[],
): Wording | undefined {
  const { lane } = input;
  if (lane === undefined || freeStart(event, others, input).lane === lane) return undefined;
  return event.lanes.includes(lane)
    ? phrase(str`Lane ${lane} is full.`)
    : phrase(str`Lane ${lane} is not in this event.`);
}

/** Why an entry cannot be given a status, if it cannot. */
export function whyNotStatus(
  event: BowlingEvent,
  entry: EventEntry,
  status: EventEntry['status'],
  played: number,
): Wording | undefined {
  const name = entryName(entry);
  if (status === 'no-show' && played > 0) {
    return phrase(str`${name} has a score, so cannot be a no-show. Withdraw the entry instead.`);
  }
  if (status === 'in' && event.status === 'closed' && played < event.games) {
    return phrase(str`${name} did not bowl every game. Reopen qualifying first.`);
  }
  return undefined;
}
