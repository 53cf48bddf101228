import { defineCollection, type Reader, type Stored } from '../records.ts';
import { progressOf, type Progress } from './progress.ts';
import { drawSchema, entrySchema, tournamentSchema } from './schemas.ts';
import type { Tournament } from './tournament.ts';

export const tournaments = defineCollection({
  name: 'tournaments',
  schema: tournamentSchema,
  digested: true,
  // Format 2 has an event's finals, and the ladder.
  migrations: [(older: object): object => older],
  // A lane that closes a tournament may not change its format, so the others stay in format 1.
  formatFor: ({ event, format }: Tournament): number =>
    event !== undefined || format.layout === 'ladder' ? 2 : 1,
});
/** Keyed `TOURNAMENT/drawId`. */
export const draws = defineCollection({ name: 'tournament-draws', schema: drawSchema });
/** Keyed `TOURNAMENT/slotId`. */
export const entries = defineCollection({
  name: 'tournament-scores',
  schema: entrySchema,
  digested: true,
  // Format 2 allows more than four bowlers, which an older release would take for damage.
  migrations: [(older: object): object => older],
});

/** A stored tournament as it stands, with the version of each entry by its `slotId`. */
export interface StoredProgress extends Progress {
  tournament: Stored<Tournament>;
  versions: ReadonlyMap<string, string>;
}

/** Reads a tournament's draws and entries, and follows them. */
export async function withProgress(
  view: Reader,
  tournament: Stored<Tournament>,
): Promise<StoredProgress> {
  const prefix = `${tournament.key}/`;
  const byId = <Data>(records: Stored<Data>[]): Map<string, Stored<Data>> =>
    new Map(records.map((record) => [record.key.slice(prefix.length), record]));
  const [drawn, entered] = await Promise.all([view.all(draws, prefix), view.all(entries, prefix)]);
  const records = { tournament, draws: byId(drawn), entries: byId(entered) };
  const versions = new Map([...records.entries].map(([id, { version }]) => [id, version]));
  return { ...progressOf(records), tournament, versions };
}
