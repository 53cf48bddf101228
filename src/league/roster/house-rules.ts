import * as v from 'valibot';
import type { Wording } from '../../language/phrase.ts';
import { problemsOf, rangeProblem, type Problems } from '../problems.ts';

/** The limits that the administrator can widen. They bind what is entered, never what is stored. */
export interface HouseRules {
  /** The most bowlers on a lane, and so in a walk-in group. */
  laneBowlers: number;
  /** The most players on a team. */
  teamPlayers: number;
  /** Whether the names of teams and tournaments may hold digits and punctuation. */
  freeNames: boolean;
}

/** The rules that are numbers. */
export type Limit = 'laneBowlers' | 'teamPlayers';

/** What a team, a file or a season asks of the house rules, such as `{ teamPlayers: 5 }`. */
export type Needs = Partial<HouseRules>;

/** The rules of a house that has set none, which are also the narrowest. */
export const USUAL_HOUSE_RULES: HouseRules = { laneBowlers: 4, teamPlayers: 4, freeNames: false };

/** As far as each rule can be widened. */
export const WIDEST_HOUSE_RULES: HouseRules = { laneBowlers: 10, teamPlayers: 12, freeNames: true };

/** The stored shape. */
export const houseRulesSchema: v.GenericSchema<HouseRules> = v.object({
  laneBowlers: limitSchema('laneBowlers'),
  teamPlayers: limitSchema('teamPlayers'),
  freeNames: v.boolean(),
});

/** What is wrong with house rules. */
export function houseRulesProblems(rules: HouseRules): Problems<keyof HouseRules> {
  const check = (limit: Limit): Wording | undefined =>
    rangeProblem(rules[limit], USUAL_HOUSE_RULES[limit], WIDEST_HOUSE_RULES[limit]);
  return problemsOf({ laneBowlers: check('laneBowlers'), teamPlayers: check('teamPlayers') });
}

/** The rules, widened just enough to meet the needs, or as far as they go. None is narrowed. */
export function widened(rules: HouseRules, needs: Needs): HouseRules {
  const wider = (limit: Limit): number =>
    Math.max(rules[limit], Math.min(needs[limit] ?? 0, WIDEST_HOUSE_RULES[limit]));
  return {
    laneBowlers: wider('laneBowlers'),
    teamPlayers: wider('teamPlayers'),
    freeNames: rules.freeNames || needs.freeNames === true,
  };
}

/** The needs that widening the rules would meet. Undefined if there is nothing to widen. */
export function unmetNeeds(rules: HouseRules, needs: Needs): Needs | undefined {
  const changes = Object.entries(widened(rules, needs)).filter(
    ([rule, wider]) => wider !== rules[rule as keyof HouseRules],
  );
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

function limitSchema(limit: Limit): v.GenericSchema<number> {
  const [least, most] = [USUAL_HOUSE_RULES[limit], WIDEST_HOUSE_RULES[limit]];
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}
