import * as v from 'valibot';
import type { Game } from '../../bowling/game.ts';
import { WIDEST_HOUSE_RULES } from '../roster/house-rules.ts';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const frames = v.pipe(count, v.minValue(1));
const balls = v.array(v.object({ down: v.array(v.string()), foul: v.optional(v.boolean()) }));
const presence = v.picklist(['here', 'skipped', 'left']);
const person = { firstName: v.string(), lastName: v.string(), playerKey: v.optional(v.string()) };
const inMatch = { side: v.optional(count), handicap: v.optional(count) };
const flag = v.optional(v.boolean());
const fixedScore = v.object({
  place: count,
  name: v.string(),
  reason: v.picklist(['absent', 'vacant', 'pre-bowled']),
  score: count,
  handicap: count,
});
const side = v.object({
  name: v.string(),
  fixedScores: v.optional(v.array(fixedScore)),
  teamHandicap: v.optional(count),
  blind: v.optional(count),
  blindHandicap: v.optional(count),
  provisional: v.optional(v.boolean()),
  series: v.optional(v.object({ pins: count, gamesLeft: count })),
});

const gameShape = v.object({
  kind: v.string(),
  frames,
  entry: v.picklist(['manual', 'random']),
  bowlers: v.pipe(
    v.array(v.object({ ...person, ...inMatch, presence, frames: v.array(balls), foulArmed: flag })),
    v.nonEmpty(),
  ),
  steps: v.array(
    v.variant('type', [
      v.object({ type: v.literal('ball'), bowler: count }),
      v.object({ type: v.literal('correction'), bowler: count, frame: count, before: balls }),
      v.object({ type: v.literal('join'), bowler: count }),
      v.object({ type: v.literal('presence'), bowler: count, before: presence }),
    ]),
  ),
  correction: v.optional(v.object({ bowler: count, frame: count, balls, foulArmed: flag })),
  sides: v.optional(v.array(side)),
  sideUp: v.optional(count),
  flipped: flag,
  twoBoxes: flag,
  lastSheet: v.optional(
    v.object({ kind: v.string(), frames, lines: v.array(v.object({ name: v.string(), balls })) }),
  ),
});

/** Stops the build if `Game` gains a step or a field that a resumed game would be refused for or lose. */
type Covered =
  Required<Game> extends Required<v.InferOutput<typeof gameShape>>
    ? keyof Game extends keyof typeof gameShape.entries
      ? typeof gameShape
      : never
    : never;
const game: v.GenericSchema<Game> = gameShape satisfies Covered;

const team = v.optional(v.object({ key: v.string(), name: v.string() }));
/** Only a former member whose score came with an imported team game has no `playerKey`. */
const line = v.object({
  ...person,
  total: count,
  /** In a season's match, its side. Elsewhere a game has one team at most, which it names itself. */
  team,
  /** Whether it counts toward the team's score. */
  forTeam: v.optional(v.boolean()),
  /** See `packBalls`. A score that was imported, typed or corrected has none. */
  balls: v.optional(v.string()),
});

function fitTheirTeams(lines: v.InferOutput<typeof line>[]): boolean {
  const sides = lines.filter(({ forTeam }) => forTeam).map((one) => one.team?.key);
  return sides.every(
    (key) => sides.filter((other) => other === key).length <= WIDEST_HOUSE_RULES.teamPlayers,
  );
}

/** The shape of a stored game. */
export const gameSchema = v.object({
  status: v.picklist(['playing', 'finished']),
  /** The centre's local date and time at the start. An imported score may lack the time. */
  date: v.pipe(v.string(), v.isoDate()),
  time: v.optional(v.pipe(v.string(), v.isoTime())),
  /** The start in milliseconds since 1970, where it is known. */
  instant: v.optional(v.number()),
  kind: v.string(),
  frames,
  random: v.boolean(),
  team,
  /** The name of a walk-in group. */
  group: v.optional(v.string()),
  /** The game's destination, under its stored name. It is erased when the game is closed. */
  errand: v.optional(v.object({ place: v.string(), task: v.string() })),
  /** While it is open: the id of its visit, and how often the desk has moved it since it had one. */
  visit: v.optional(v.string()),
  moves: v.optional(count),
  /** The results that count. Empty while the game is in play. */
  lines: v.pipe(
    v.array(line),
    // Not translated: it stands among the schema's own English reasons.
    v.check(fitTheirTeams, 'More bowled for the team than it has places'),
  ),
  /** The lines as the lane scored them, while the desk's differ. */
  asBowled: v.optional(v.array(line)),
  /** All that is on the kiosk's screen, guests included. Erased when the result screen is left. */
  game: v.optional(game),
});
