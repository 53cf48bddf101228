// Not translated: `scoreSeason` is for programs, and its errors are English.
// A season as a program outside the product describes it, for `scoreSeason`.

/** One place's night. `null` is a vacant place, and a `handicap` overrules the one by the rules. */
export type PlainLine = { bowler: string; games: (number | 'absent')[]; handicap?: number } | null;

/** One team's night. */
export interface PlainSide {
  team: string;
  lines: PlainLine[];
  forfeit?: true;
}

/** A season's rules and results. Teams and bowlers are known by their names. */
export interface PlainSeason {
  rules: {
    base: number;
    percent: number;
    mostHandicap?: number;
    enteringGames: number;
    absentLess: number;
    vacantScore: number;
    gamePoints: number;
    totalPoints: number;
    bowlerGamePoints?: number;
    bowlerTotalPoints?: number;
    /** If set, byes and forfeits are earned. */
    earnLess?: number;
    /** Week numbers, from 1. */
    partsEndAfter?: number[];
  };
  entering?: Record<string, number>;
  /** What was bowled before the first of `weeks`. The teams' totals count in the first part. */
  carried?: {
    bowlers?: Record<string, { games: number; pins: number }>;
    teams?: Record<string, { won: number; lost: number; unearned?: number; total: number }>;
  };
  /** Each week's matches. A side alone has a bye. */
  weeks: ([PlainSide, PlainSide] | [PlainSide])[][];
}

/** A team's points, and its pins with handicap. */
export interface PlainStanding {
  team: string;
  won: number;
  lost: number;
  unearned: number;
  total: number;
}

/** What a season comes to. Standings have the best team first, and a handicap is for the next week. */
export interface ScoredSeason {
  standings: PlainStanding[];
  parts: PlainStanding[][];
  bowlers: Record<string, { games: number; pins: number; average: number; handicap: number }>;
}

const REQUIRED = ['base', 'percent', 'enteringGames', 'absentLess', 'vacantScore'] as const;
const OPTIONAL = ['mostHandicap', 'earnLess'] as const;

/** Throws a `RangeError` that names the first thing in a season that makes no sense. */
export function checkSeason({ rules, entering, carried, weeks }: PlainSeason): void {
  for (const name of REQUIRED) requireWhole(`The rule ${name}`, rules[name]);
  for (const name of OPTIONAL) requireWhole(`The rule ${name}`, rules[name] ?? 0);
  const { gamePoints, totalPoints, bowlerGamePoints = 0, bowlerTotalPoints = 0 } = rules;
  const points = { gamePoints, totalPoints, bowlerGamePoints, bowlerTotalPoints };
  for (const [name, figure] of Object.entries(points)) requireFigure(`The rule ${name}`, figure);
  const ends = rules.partsEndAfter ?? [];
  if (ends.some((week, at) => !Number.isInteger(week) || week <= (ends[at - 1] ?? 0))) {
    throw new RangeError(`Parts end after rising week numbers, not ${ends.join(', ')}.`);
  }

  for (const [bowler, average] of Object.entries(entering ?? {})) {
    requireWhole(`The entering average of ${bowler}`, average);
  }
  for (const [bowler, { games, pins }] of Object.entries(carried?.bowlers ?? {})) {
    for (const figure of [games, pins]) requireWhole(`What ${bowler} carries`, figure);
  }
  for (const [team, { won, lost, total }] of Object.entries(carried?.teams ?? {})) {
    for (const figure of [won, lost, total]) requireFigure(`What ${team} carries`, figure);
  }
  for (const [at, matches] of weeks.entries()) checkWeek(at + 1, matches.flat());
}

function checkWeek(week: number, sides: readonly PlainSide[]): void {
  const seen = new Set<string>();
  for (const { team, lines } of sides) {
    if (seen.has(team)) throw new RangeError(`${team} is in week ${week} twice.`);
    seen.add(team);
    for (const { bowler, games, handicap = 0 } of lines.filter((line) => line !== null)) {
      requireWhole(`The handicap of ${bowler} in week ${week}`, handicap);
      for (const score of games) {
        if (score !== 'absent') requireWhole(`A score of ${bowler} in week ${week}`, score);
      }
    }
  }
}

function requireWhole(what: string, figure: number): void {
  if (!Number.isInteger(figure) || figure < 0) {
    throw new RangeError(`${what} is a whole number from 0 up, not ${figure}.`);
  }
}

function requireFigure(what: string, figure: number): void {
  if (!Number.isFinite(figure) || figure < 0) {
    throw new RangeError(`${what} is a number from 0 up, not ${figure}.`);
  }
}
