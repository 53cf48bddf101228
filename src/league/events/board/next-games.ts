import type { EventRecords } from '../event.ts';
import { gamesToBowl, type LaneGame } from '../lanes.ts';

/** Where each entry bowls next: the first game that it lacks. They go by squad, then lane. */
export function nextGames(records: EventRecords): LaneGame[] {
  const placed = new Set<string>();
  return gamesToBowl(records)
    .flatMap((one) => {
      const entries = one.entries.filter(({ key }) => !placed.has(key));
      for (const { key } of entries) placed.add(key);
      return entries.length > 0 ? { ...one, entries } : [];
    })
    .sort((a, b) => a.squad - b.squad || a.lane - b.lane || a.game - b.game);
}
