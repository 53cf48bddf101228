import * as v from 'valibot';
import { WIDEST_HOUSE_RULES } from '../roster/house-rules.ts';
import { LAYOUTS, type Next } from './strategy.ts';

/** The most games that a match can be the total of. */
export const MOST_MATCH_GAMES = 6;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
/** A plugin as it was known on the day, so that a tournament can be shown without it. */
const titled = { id: v.string(), title: v.string() };

/** An entrant's bowler, under the name that they had when the tournament began. */
const memberSchema = v.object({
  /** A visitor has none. */
  playerKey: v.optional(v.string()),
  firstName: v.string(),
  lastName: v.string(),
  /** Pins added to each of their games, in a tournament that uses handicaps. */
  handicap: v.optional(count),
});

/** One of the league's teams or, in an event's finals, one of the event's entries. */
const entrantSchema = v.object({
  teamKey: v.optional(v.string()),
  entryKey: v.optional(v.string()),
  name: v.string(),
  rank: count,
  members: v.pipe(v.array(memberSchema), v.minLength(1)),
});

/** The stored shape of a tournament. */
export const tournamentSchema = v.object({
  name: v.string(),
  /** The centre's local date at set-up. */
  date: v.pipe(v.string(), v.isoDate()),
  kind: v.object(titled),
  format: v.object({ ...titled, layout: v.picklist(LAYOUTS) }),
  /** A team's index here is its `Seed`. */
  entrants: v.pipe(v.array(entrantSchema), v.minLength(2)),
  /** Where every random draw starts from. */
  drawSeed: count,
  /** The rule that the members' handicaps came from. */
  handicap: v.optional(v.object({ base: count, percent: count })),
  /** `closed` once the champion's screen has been left; `reopened` by the administrator. */
  status: v.picklist(['open', 'closed', 'reopened']),
  /** The key of the event whose finals these are. */
  event: v.optional(v.string()),
  /** In finals, how many games a match is the total of. One unless set. */
  matchGames: v.optional(v.pipe(count, v.minValue(1), v.maxValue(MOST_MATCH_GAMES))),
  /** In finals, the seeds of those who have withdrawn, in the order in which they did. */
  withdrawn: v.optional(v.array(count)),
});

const pairingSchema = v.object({
  teams: v.union([v.strictTuple([count]), v.strictTuple([count, count])]),
  section: v.optional(v.string()),
});

/** The stored shape of a draw. */
export const drawSchema: v.GenericSchema<Next> = v.union([
  v.object({ champion: count }),
  v.object({
    title: v.optional(v.string()),
    pairings: v.array(pairingSchema),
    decider: v.optional(v.boolean()),
  }),
]);

/** `score` is as bowled. */
const bowlerSchema = v.object({ name: v.string(), score: count, handicap: v.optional(count) });

/** The stored shape of an entry. */
export const entrySchema = v.variant('type', [
  v.object({
    type: v.literal('game'),
    bowlers: v.pipe(
      v.array(bowlerSchema),
      v.minLength(1),
      v.maxLength(WIDEST_HOUSE_RULES.teamPlayers),
    ),
    frames: v.pipe(count, v.minValue(1)),
    total: count,
    gameKey: v.optional(v.string()),
    random: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal('roll-off'), total: count }),
  v.object({ type: v.literal('forfeit') }),
]);
