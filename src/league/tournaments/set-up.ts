import type { PinGame } from '../../bowling/pin-game.ts';
import { phrase, str, translated, type Wording } from '../../language/phrase.ts';
import { englishTitle } from '../../language/plugin-names.ts';
import { plainName, problemsOf, takenName, type Problems } from '../problems.ts';
import { spellingProblem } from '../roster/free-names.ts';
import { USUAL_HOUSE_RULES } from '../roster/house-rules.ts';
import type { Roster } from '../roster/roster.ts';
import { membersOf } from '../roster/team.ts';
import { drawNext } from './draw.ts';
import { progressOf, type Progress } from './progress.ts';
import type { BracketStrategy } from './strategy.ts';
import type { Entrant, Tournament } from './tournament.ts';

/** What the administrator chooses. */
export interface Plan {
  name: string;
  rules: PinGame;
  strategy: BracketStrategy;
  /** The teams' keys, in the order in which they were picked. */
  teams: string[];
  /** Chosen before the preview, so that the round which was shown is the one that is made. */
  drawSeed: number;
  /** The rule, and the pins that it gives each player, by key. */
  handicap?: { base: number; percent: number; pins: ReadonlyMap<string, number> };
}

/** What is wrong with a plan, among the league's tournaments and teams. */
export function planProblems(
  plan: Plan,
  others: readonly { name: string }[],
  roster: Roster,
): Problems<'name' | 'teams'> {
  return problemsOf({
    name: nameProblem(plan.name, others, roster),
    teams: teamsProblem(plan, roster),
  });
}

/** The tournament that a sound plan makes, with its own copy of names, ranks and members. */
export function newTournament(plan: Plan, roster: Roster, date: string): Tournament {
  const { rules, strategy, drawSeed, handicap } = plan;
  return {
    name: plainName(plan.name),
    date,
    kind: { id: rules.id, title: englishTitle(rules) },
    format: formatOf(strategy),
    // The sort is stable, so equal ranks keep the order in which they were picked.
    entrants: entrantsOf(plan, roster).sort((a, b) => a.rank - b.rank),
    drawSeed,
    ...(handicap && { handicap: { base: handicap.base, percent: handicap.percent } }),
    status: 'open',
  };
}

/** What a tournament keeps of its format, so that it can be shown without the plugin. */
export function formatOf(strategy: BracketStrategy): Tournament['format'] {
  const { id, layout = 'redrawn' } = strategy;
  return { id, title: englishTitle(strategy), layout };
}

/** A tournament with its first round drawn and nothing stored. */
export function preview(tournament: Tournament, strategy: BracketStrategy): Progress {
  const first = drawNext({ tournament, rounds: [] }, strategy);
  return progressOf({ tournament, draws: new Map([['0', first]]), entries: new Map() });
}

function entrantsOf({ teams, handicap }: Plan, roster: Roster): Entrant[] {
  return teams.flatMap((teamKey) => {
    const team = roster.teams.find(({ key }) => key === teamKey);
    if (!team) return [];
    const members = membersOf(team, roster.players).map(({ key, firstName, lastName }) => ({
      playerKey: key,
      firstName,
      lastName,
      ...(handicap && { handicap: handicap.pins.get(key) ?? 0 }),
    }));
    return members.length > 0 ? { teamKey, name: team.name, rank: team.rank, members } : [];
  });
}

function nameProblem(
  name: string,
  others: readonly { name: string }[],
  { houseRules: { freeNames } = USUAL_HOUSE_RULES }: Roster,
): Wording | undefined {
  if (!plainName(name)) return phrase('Enter a name for the tournament.');
  return (
    spellingProblem(name, 'tournament', freeNames) ??
    takenName(name, others, (taken) => phrase(str`There is already a tournament called ${taken}.`))
  );
}

function teamsProblem(plan: Plan, roster: Roster): Wording | undefined {
  const { title, teams: limits } = plan.strategy;
  const picked = plan.teams.length;
  if (picked < limits.least) return phrase(str`Pick at least ${limits.least} teams.`);
  if (picked > limits.most) {
    return phrase(str`“${translated(title)}” takes at most ${limits.most} teams, not ${picked}.`);
  }
  if (new Set(plan.teams).size < picked) return phrase('A team can be entered only once.');
  const allKnown = entrantsOf(plan, roster).length === picked;
  return allKnown ? undefined : phrase('One of these teams is no longer in the league.');
}
