import * as v from 'valibot';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const counting = v.pipe(count, v.minValue(1));
const date = v.pipe(v.string(), v.isoDate());
/** A plugin as it was known on the day, so that an event can be shown without it. */
const titled = { id: v.string(), title: v.string() };

/** What qualifying can be ranked by. */
const RANKINGS = ['scratch', 'handicap', 'over-average'] as const;

/**
 * The finals of one division. An entry's index here is its seed in the tournament. With no entries,
 * a correction has left a tie across the cut, and the division waits for its roll-off.
 */
const drawnSchema = v.object({
  division: count,
  tournament: v.string(),
  entries: v.array(v.string()),
});

/** The stored shape of an event. */
export const eventSchema = v.object({
  name: v.string(),
  date,
  /** The pin game, with the score of a perfect game. */
  kind: v.object({ ...titled, perfect: counting }),
  /** Bowlers to an entry: 1 for singles, 2 for doubles. */
  entrySize: counting,
  /** The games of qualifying. */
  games: counting,
  rankedBy: v.picklist(RANKINGS),
  /** It counts only when qualifying is ranked by handicap. */
  handicap: v.object({ base: count, percent: count, mostHandicap: v.optional(count) }),
  /** Their names. With none, everyone is in division 0, and likewise in squad 0. */
  divisions: v.array(v.string()),
  squads: v.array(v.string()),
  /** The lanes' numbers, lowest first. */
  lanes: v.array(counting),
  entriesPerLane: counting,
  /** How many of these lanes everyone moves to the right after each game. */
  move: count,
  /** How many of each division are above the cut line. */
  cut: v.optional(counting),
  finals: v.optional(v.object({ format: v.object(titled), matchGames: counting })),
  /** Of qualifying. Whether the finals are over is derived. */
  status: v.picklist(['qualifying', 'closed']),
  /** Once closed: the finals that were drawn. */
  drawn: v.optional(v.array(drawnSchema)),
  /** Once closed: the dates of its saved games, by which a corrected game finds its event. */
  bowledOn: v.optional(v.array(date)),
});

/** A league player if there is a `playerKey`, and else a visitor. */
const bowlerSchema = v.object({
  firstName: v.string(),
  lastName: v.string(),
  playerKey: v.optional(v.string()),
  /** As entered. Only an event that is ranked by scratch pins does without. */
  average: v.optional(count),
});

/** The stored shape of an entry. */
export const eventEntrySchema = v.object({
  /** A pair's or a team's own name. Without one it goes by its bowlers'. */
  name: v.optional(v.string()),
  bowlers: v.pipe(v.array(bowlerSchema), v.minLength(1)),
  /** Indexes into the event's lists. */
  division: count,
  squad: count,
  /** The lane of the first game. It has none while its squad's lanes are full. */
  lane: v.optional(counting),
  status: v.picklist(['in', 'no-show', 'withdrawn']),
});

/** The stored shape of one entry's game, from a lane or typed. */
export const eventScoreSchema = v.object({
  /** As bowled, in the order of the entry's bowlers. Null is a missed game. */
  scores: v.array(v.nullable(count)),
  /** The game in its league players' history. */
  saved: v.optional(v.object({ key: v.string(), date })),
});

/** The stored shape of one entry's score in a roll-off. */
export const rollOffSchema = v.object({
  score: count,
  /** The total that was tied. The roll-off counts only while the entry has that total. */
  tiedAt: v.pipe(v.number(), v.integer()),
});
