import { newerData, StorageError } from './errors.ts';
import { device, Shelf } from './shelf.ts';

/** The version of the layout as a whole. Each collection has a format of its own as well. */
export const LAYOUT = 1;

/** The device's key for the `Pointer`. */
export const POINTER = 'league';

/** Says which database holds the league. A restore writes another, then changes only this. */
export interface Pointer {
  layout: number;
  current: string;
  /** The league that the latest restore or wipe replaced, and when. */
  previous?: { generation: string; replaced: number };
  /** Generations that are half written or no longer wanted. */
  discard?: string[];
}

/** Begins the name of a generation that is this machine's copy of a centre's league. */
export const JOINED = 'centre-';

/** Whether a generation replicates. */
export function isJoined(generation: string): boolean {
  return generation.startsWith(JOINED);
}

const shelves = new Map<string, Shelf>();

/** The pointer, which a new installation need not have written. */
export async function readPointer(): Promise<Pointer> {
  const pointer = ((await device.get(POINTER)) ?? { layout: LAYOUT, current: 'first' }) as Pointer;
  if (pointer.layout > LAYOUT) throw newerData();
  if (typeof pointer.current === 'string') return pointer;
  throw new StorageError('damaged', 'The note of where the league is stored is damaged.');
}

/** The database of one generation. */
export function shelfOf(generation: string): Shelf {
  const shelf = shelves.get(generation) ?? new Shelf(`league-${generation}`, isJoined(generation));
  shelves.set(generation, shelf);
  return shelf;
}

/** Asked anew for each piece of work, since another tab may have restored a backup. */
export async function leagueShelf(): Promise<Shelf> {
  return shelfOf((await readPointer()).current);
}
