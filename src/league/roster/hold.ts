import * as v from 'valibot';
import { fullName } from '../../bowling/game.ts';
import { phrase, str, type Wording } from '../../language/phrase.ts';
import type { Player } from './player.ts';
import type { Keyed } from '../problems.ts';
import { teamsOf, type Team } from './team.ts';

/**
 * A running tournament's or season's claim on teams: neither they nor their players can be deleted.
 * It is stored as a record, so it applies even on a page that has not loaded that feature's code.
 */
export type Hold = v.InferOutput<typeof holdSchema>;

/** The stored shape. */
export const holdSchema = v.object({
  /** `the running tournament Spring Cup` or `the running season Mondays`, always in English. */
  by: v.string(),
  /** The teams' keys. */
  teams: v.array(v.string()),
  /** Whether their members are fixed as well. */
  fixesMembers: v.boolean(),
});

/** Why a team cannot be deleted, if it cannot. */
export function whyNotDeleteTeam(team: Keyed<Team>, holds: readonly Hold[]): Wording | undefined {
  const by = holders([team], holds);
  return by && phrase(str`${team.name} is in ${by}, so it cannot be deleted.`);
}

/** Why a player cannot be deleted, if they cannot. */
export function whyNotDeletePlayer(
  player: Keyed<Player>,
  teams: readonly Keyed<Team>[],
  holds: readonly Hold[],
): Wording | undefined {
  const by = holders(teamsOf(player.key, teams), holds);
  return by && phrase(str`${fullName(player)} is in ${by}, so cannot be deleted.`);
}

/** Why a team's members cannot change, if they cannot. */
export function whyNotChangeMembers(
  team: Keyed<Team>,
  holds: readonly Hold[],
): Wording | undefined {
  const fixing = holds.filter((hold) => hold.fixesMembers);
  const by = holders([team], fixing);
  return by && phrase(str`${team.name} is in ${by}, so its players cannot change.`);
}

function holders(teams: readonly Keyed<Team>[], holds: readonly Hold[]): Wording[] | undefined {
  const held = holds.filter((hold) => teams.some((team) => hold.teams.includes(team.key)));
  return held.length > 0 ? held.map(holderOf) : undefined;
}

/** What holds the teams: “the running season Mondays”. */
export function holderOf({ by }: Hold): Wording {
  const [, kind, name] = /^the running (season|tournament) (.*)$/s.exec(by) ?? [];
  if (!name) return by;
  return kind === 'season'
    ? phrase(str`the running season ${name}`)
    : phrase(str`the running tournament ${name}`);
}
