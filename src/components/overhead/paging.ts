/** In milliseconds. */
const PAGE_SHOWS = 10_000;

/** How many pages have had their turn by an instant. Nobody can scroll an overhead screen. */
export function turnAt(now: number): number {
  return Math.floor(now / PAGE_SHOWS);
}

/** One page of a list. */
export interface Page<Item> {
  shown: Item[];
  /** The index of its first item, and how many a full page has. */
  first: number;
  room: number;
  /** From 1. */
  number: number;
  of: number;
}

/** A list as evenly full pages. An empty one has none. */
export function pagesOf<Item>(items: readonly Item[], most: number): Page<Item>[] {
  const of = Math.ceil(items.length / most);
  const room = Math.ceil(items.length / of);
  return Array.from({ length: of }, (_, at) => {
    const first = at * room;
    return { shown: items.slice(first, first + room), first, room, number: at + 1, of };
  });
}

/** The items of the page whose turn it is, and the index of the first. */
export function pageOf<Item>(
  items: readonly Item[],
  most: number,
  turn: number,
): { shown: Item[]; first: number } {
  const pages = pagesOf(items, most);
  const { shown = [], first = 0 } = pages[turn % pages.length] ?? {};
  return { shown, first };
}
