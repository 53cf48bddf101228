import { perfectScore } from '../../bowling/line.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import { phrase, str, translated, type Wording } from '../../language/phrase.ts';
import { englishTitle } from '../../language/plugin-names.ts';
import { comparable, plainName, problemsOf, rangeProblem, type Problems } from '../problems.ts';
import { WIDEST_HOUSE_RULES } from '../roster/house-rules.ts';
import { isDate } from '../seasons/calendar.ts';
import { USUAL_HANDICAP } from '../seasons/handicap.ts';
import { readAnyLanes } from '../seasons/lanes.ts';
import type { BracketStrategy } from '../tournaments/strategy.ts';
import { EVENT_LIMITS, type BowlingEvent } from './event.ts';

export { readAnyLanes as readEventLanes };

/** What the organiser chooses. The pin game and the format are plugins' ids. */
export interface EventPlan extends Omit<
  BowlingEvent,
  'kind' | 'finals' | 'status' | 'drawn' | 'bowledOn'
> {
  kind: string;
  finals?: { format: string; matchGames: number };
}

/** The plugins that a plan names, where they are installed. */
export interface PlanPlugins {
  rules?: PinGame;
  strategy?: BracketStrategy;
}

/** What a new event starts from: three games of singles, by scratch pins. */
export function usualPlan(date: string, kind: string): EventPlan {
  return {
    name: '',
    date,
    kind,
    entrySize: 1,
    games: 3,
    rankedBy: 'scratch',
    handicap: USUAL_HANDICAP,
    divisions: [],
    squads: [],
    lanes: [1, 2],
    entriesPerLane: 4,
    move: 0,
  };
}

/** The plan that an event was made from. */
export function planOf(event: BowlingEvent): EventPlan {
  const { kind, finals } = event;
  return {
    ...choicesOf(event),
    kind: kind.id,
    finals: finals && { format: finals.format.id, matchGames: finals.matchGames },
  };
}

/** What is wrong with a plan, by field. An annual event may keep its name, on another date. */
export function eventProblems(
  plan: EventPlan,
  { rules, strategy }: PlanPlugins,
  others: readonly { name: string; date: string }[],
): Problems {
  const { entrySize, lanes, finals } = plan;
  const rule = plan.rankedBy === 'handicap' ? plan.handicap : undefined;
  const perfect = rules ? perfectScore(rules) : Infinity;
  const isTaken = others.some(
    ({ name, date }) => date === plan.date && comparable(name) === comparable(plan.name),
  );
  const sizeProblem = rangeProblem(entrySize, 1, EVENT_LIMITS.entrySize);
  const mostOnALane = Math.floor(WIDEST_HOUSE_RULES.laneBowlers / (sizeProblem ? 1 : entrySize));
  return problemsOf({
    name: isTaken ? phrase('Another event on that date has this name.') : nameProblem(plan.name),
    date: isDate(plan.date) ? undefined : phrase('Enter the date of the event.'),
    kind: rules ? undefined : phrase('This game is not installed.'),
    entrySize: sizeProblem,
    games: rangeProblem(plan.games, 1, EVENT_LIMITS.games),
    base: rule && rangeProblem(rule.base, 0, perfect),
    percent: rule && rangeProblem(rule.percent, 0, 100),
    mostHandicap: rule && rangeProblem(rule.mostHandicap ?? 0, 0, perfect),
    divisions: namesProblem(plan.divisions, EVENT_LIMITS.divisions),
    squads: namesProblem(plan.squads, EVENT_LIMITS.squads),
    lanes: readAnyLanes(lanes.join()).problem,
    entriesPerLane: rangeProblem(plan.entriesPerLane, 1, mostOnALane),
    move: lanes.length > 0 ? rangeProblem(plan.move, 0, lanes.length - 1) : undefined,
    cut: cutProblem(plan, strategy),
    format: finals && !strategy ? phrase('This format is not installed.') : undefined,
    matchGames: finals && rangeProblem(finals.matchGames, 1, EVENT_LIMITS.matchGames),
  });
}

/** The event that a sound plan makes. */
export function newEvent(
  plan: EventPlan,
  rules: PinGame,
  strategy?: BracketStrategy,
): BowlingEvent {
  const { finals, handicap } = plan;
  const { base, percent, mostHandicap = 0 } = handicap;
  // A rule that is not in use was not checked, and may be half typed.
  const isWhole = [base, percent, mostHandicap].every((one) => Number.isInteger(one) && one >= 0);
  return {
    ...choicesOf(plan),
    name: plainName(plan.name),
    kind: { id: rules.id, title: englishTitle(rules), perfect: perfectScore(rules) },
    handicap: isWhole ? handicap : USUAL_HANDICAP,
    divisions: plan.divisions.map(plainName),
    squads: plan.squads.map(plainName),
    lanes: plan.lanes.toSorted((a, b) => a - b),
    finals: finals &&
      strategy && {
        format: { id: strategy.id, title: englishTitle(strategy) },
        matchGames: finals.matchGames,
      },
    status: 'qualifying',
  };
}

/** What is wrong with the name of an event, a division, a squad or an entry. Any sign will do. */
export function nameProblem(typed: string): Wording | undefined {
  const { length } = [...plainName(typed)];
  if (length === 0) return phrase('Enter a name.');
  const most = EVENT_LIMITS.nameLength;
  return length > most ? phrase(str`Use ${most} characters or fewer, not ${length}.`) : undefined;
}

type Choices = Omit<EventPlan, 'kind' | 'finals'>;

function choicesOf(from: Choices): Choices {
  const { name, date, entrySize, games, rankedBy, handicap, divisions, squads } = from;
  const { lanes, entriesPerLane, move, cut } = from;
  return {
    ...{ name, date, entrySize, games, rankedBy, handicap, divisions, squads },
    ...{ lanes, entriesPerLane, move, cut },
  };
}

function namesProblem(names: readonly string[], most: number): Wording | undefined {
  if (names.length > most) return phrase(str`Name ${most} at most, not ${names.length}.`);
  const plain = names.map(comparable);
  const twice = names.find((name, at) => plain.indexOf(comparable(name)) < at);
  return names.map(nameProblem).find(Boolean) ?? (twice && phrase(str`“${twice}” is there twice.`));
}

function cutProblem({ cut, finals }: EventPlan, strategy?: BracketStrategy): Wording | undefined {
  if (cut === undefined) return finals && phrase('Enter how many go on to the finals.');
  if (!finals || !strategy) return rangeProblem(cut, 1, EVENT_LIMITS.entries);
  const { least, most } = strategy.teams;
  const format = translated(strategy.title);
  return (
    rangeProblem(cut, least, most) && phrase(str`“${format}” takes ${least} to ${most} entries.`)
  );
}
