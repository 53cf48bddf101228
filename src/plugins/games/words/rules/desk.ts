import { shuffled, type Random } from '../../../../bowling/random.ts';
import { sameSquare, type PlacedTile, type Square } from './board.ts';
import { placedTiles, type Placement } from './play.ts';
import { asRackTiles, BLANK, without } from './tiles.ts';

/** One of a player's tiles while they work on a move. */
export interface DeskTile {
  /** Tells it from a like tile, wherever it is moved. */
  id: number;
  tile: string;
  /** Where it lies on the board. The letter is `?` for a blank that has none yet. */
  placed?: PlacedTile;
  /** Chosen for an exchange. */
  marked?: boolean;
}

/** A player's tiles in the order of their rack. One that is on the board keeps its slot. */
export type Desk = readonly DeskTile[];

/** Every tile back on the rack, and none marked. */
export function recalled(desk: Desk): Desk {
  return desk.map(({ id, tile }) => ({ id, tile }));
}

/** The desk for a new rack. Tiles kept from the last one stay in the player's order. */
export function deskFor(rack: string, last: Desk = []): Desk {
  let fresh = rack;
  const kept = last.filter(({ tile, placed, marked }) => {
    if (placed || marked || !fresh.includes(tile)) return false;
    fresh = without(fresh, tile);
    return true;
  });
  const firstId = Math.max(0, ...last.map(({ id }) => id + 1));
  return [...kept, ...[...fresh].map((tile, index) => ({ id: firstId + index, tile }))];
}

/** The tiles that are on the board. */
export function tilesDown(desk: Desk): PlacedTile[] {
  return desk.flatMap(({ placed }) => placed ?? []);
}

/** The tile that lies on a square. */
export function deskTileAt(desk: Desk, square: Square): DeskTile | undefined {
  return desk.find(({ placed }) => placed && sameSquare(placed, square));
}

/** A blank on the board that has no letter yet. */
export function unnamedBlank(desk: Desk): DeskTile | undefined {
  return desk.find(({ placed }) => placed?.letter === BLANK);
}

/** Puts a tile on a square. One that was there goes to where this one came from. */
export function put(desk: Desk, id: number, { row, column }: Square, letter?: string): Desk {
  const from = desk.find((each) => each.id === id)?.placed;
  const ousted = deskTileAt(desk, { row, column });
  return desk.map((each) => {
    const shown = each.placed?.letter ?? each.tile;
    if (each.id === id) {
      const named = each.tile === BLANK ? letter?.toLowerCase() : undefined;
      return { ...each, placed: { row, column, letter: named ?? shown } };
    }
    return each === ousted ? { ...each, placed: from && { ...from, letter: shown } } : each;
  });
}

/** Takes a tile back to the rack: to its own slot, or to another. */
export function racked(desk: Desk, id: number, slot?: number): Desk {
  const from = desk.findIndex((each) => each.id === id);
  const moved = desk[from];
  return moved
    ? desk.toSpliced(from, 1).toSpliced(slot ?? from, 0, { id, tile: moved.tile })
    : desk;
}

/** The tile on the rack that can stand for a letter: that letter, or else a blank. */
export function tileFor(desk: Desk, letter: string): DeskTile | undefined {
  const find = (tile: string): DeskTile | undefined =>
    desk.find((each) => !each.placed && each.tile === tile);
  return find(asRackTiles(letter)) ?? find(BLANK);
}

/** The desk with just this placement on the board. */
export function laidOut(desk: Desk, placement: Placement): Desk {
  return placedTiles(placement).reduce((now, square) => {
    const tile = tileFor(now, square.letter);
    return tile ? put(now, tile.id, square, square.letter) : now;
  }, recalled(desk));
}

/** Marks a tile for an exchange, or takes its mark off. */
export function toggled(desk: Desk, id: number): Desk {
  return desk.map((each) => (each.id === id ? { ...each, marked: !each.marked } : each));
}

/** The tiles in a new order, with the gaps at the end. */
export function shuffledDesk(desk: Desk, random: Random): Desk {
  return shuffled(desk, random).sort((one, other) => Number(!!one.placed) - Number(!!other.placed));
}
