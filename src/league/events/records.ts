import { defineCollection, type Reader, type Stored } from '../records.ts';
import { players } from '../roster/collections.ts';
import { tournaments, withProgress, type StoredProgress } from '../tournaments/records.ts';
import {
  scoreKey,
  type BowlingEvent,
  type EventBowler,
  type EventRecords,
  type StoredEntry,
} from './event.ts';
import { eventProgressOf, type EventProgress } from './progress.ts';
import { eventEntrySchema, eventSchema, eventScoreSchema, rollOffSchema } from './schemas.ts';

export const events = defineCollection({ name: 'events', schema: eventSchema, digested: true });
/** Keyed `EVENT/ID`. */
export const eventEntries = defineCollection({ name: 'event-entries', schema: eventEntrySchema });
/** What the lanes sent, keyed `EVENT/ID/GAME`. */
export const bowledScores = defineCollection({ name: 'event-scores', schema: eventScoreSchema });
/** What the desk typed, under the same keys. It overrules a lane, whichever came first. */
export const typedScores = defineCollection({
  name: 'event-typed-scores',
  schema: eventScoreSchema,
});
/** Keyed `EVENT/ID/ATTEMPT`. */
export const rollOffs = defineCollection({ name: 'event-roll-offs', schema: rollOffSchema });

/** The collections whose keys begin with an event's. */
export const OF_AN_EVENT = [eventEntries, bowledScores, typedScores, rollOffs];

/** Reads an event's entries, scores and finals, and works out how it stands. */
export async function withEventProgress(
  view: Reader,
  event: Stored<BowlingEvent>,
): Promise<EventProgress> {
  const prefix = `${event.key}/`;
  const [entries, bowled, typed, rolled, finals] = await Promise.all([
    entriesOf(view, event),
    view.all(bowledScores, prefix).then(byKey),
    view.all(typedScores, prefix).then(byKey),
    view.all(rollOffs, prefix).then(byKey),
    finalsOf(view, event),
  ]);
  return eventProgressOf({ event, entries, bowled, typed, rollOffs: rolled }, finals);
}

/** Only these of an event's entries, and their scores in one game, of what may be thousands. */
export async function oneGameOf(
  view: Reader,
  event: Stored<BowlingEvent>,
  entryKeys: readonly string[],
  game: number,
): Promise<EventRecords> {
  const keys = entryKeys.map((key) => scoreKey(key, game));
  const [entries, bowled, typed] = await Promise.all([
    entriesOf(view, event, entryKeys),
    view.some(bowledScores, keys).then(byKey),
    view.some(typedScores, keys).then(byKey),
  ]);
  return { event, entries, bowled, typed, rollOffs: new Map() };
}

/** The tournaments that are an event's finals, as they stand. */
export async function finalsOf(
  view: Reader,
  { drawn = [] }: Pick<BowlingEvent, 'drawn'>,
): Promise<StoredProgress[]> {
  const keys = drawn.map(({ tournament }) => tournament);
  return Promise.all((await view.some(tournaments, keys)).map((one) => withProgress(view, one)));
}

/**
 * An event's entries, in the order of signing up. Until qualifying closes a league player has
 * today's name, and one who has been deleted bowls on as a visitor.
 */
export async function entriesOf(
  view: Reader,
  event: Stored<BowlingEvent>,
  only?: readonly string[],
): Promise<StoredEntry[]> {
  const entries = await (only
    ? view.some(eventEntries, only)
    : view.all(eventEntries, `${event.key}/`));
  entries.sort((a, b) => (a.key < b.key ? -1 : 1));
  if (event.status === 'closed') return entries;

  const keys = entries.flatMap(({ bowlers }) => bowlers.flatMap((one) => one.playerKey ?? []));
  const known = byKey(await view.some(players, keys));
  const today = ({ playerKey, ...bowler }: EventBowler): EventBowler => {
    const player = playerKey === undefined ? undefined : known.get(playerKey);
    if (!player) return bowler;
    return { ...bowler, firstName: player.firstName, lastName: player.lastName, playerKey };
  };
  return entries.map((entry) => ({ ...entry, bowlers: entry.bowlers.map(today) }));
}

function byKey<Data>(records: Stored<Data>[]): Map<string, Stored<Data>> {
  return new Map(records.map((record) => [record.key, record]));
}
