/* eslint-disable @typescript-eslint/no-non-null-assertion -- Typed arrays, read within their bounds. */
import { SYMBOLS, symbolAt } from '../lexicon/graph.ts';
import type { Play } from '../rules/play.ts';
import { BLANK, RACK_SIZE, sorted } from '../rules/tiles.ts';
import { Ceilings } from './ceilings.ts';
import { Search, type Position } from './search.ts';

/** What it is worth, in points, to keep these tiles. They come in alphabetical order. */
export type Keeping = (kept: string) => number;

/** A play, and its score plus the worth of the tiles that it keeps. */
export interface RatedPlay {
  play: Play;
  rating: number;
}

/** Keeps only the best play so far, and skips the anchors that cannot beat it. */
class BestPlay extends Search {
  private readonly ceilings = new Ceilings(this.grid);
  private best?: Play;
  private rating = 0;
  /** The worth of what is kept, by the set of rack slots that are played. */
  private readonly worths = new Float64Array(2 ** RACK_SIZE);
  /** The most that is kept, by the number of tiles played. */
  private readonly bestWorths = new Float64Array(RACK_SIZE + 1);
  /** The first slot in the sorted rack of each letter; of the blanks, at 0. */
  private readonly firstSlots = new Int32Array(SYMBOLS);

  find(position: Position, keeping?: Keeping): RatedPlay | undefined {
    this.load(position);
    this.valueLeaves(sorted(position.rack), keeping);
    this.best = undefined;
    this.rating = -Infinity;

    const { ceilings } = this;
    ceilings.measure(position, this.playable(), this.bestWorths);
    for (let anchor; (anchor = ceilings.takeHighestAbove(this.rating));) this.searchFrom(anchor);
    return this.best && { play: this.best, rating: this.rating };
  }

  private valueLeaves(rack: string, keeping?: Keeping): void {
    const { worths, bestWorths, firstSlots } = this;
    for (let slot = rack.length - 1; slot >= 0; slot--) {
      firstSlots[rack[slot] === BLANK ? 0 : symbolAt(rack, slot)] = slot;
    }
    worths.fill(0);
    bestWorths.fill(keeping ? -Infinity : 0);
    if (!keeping) return;
    const visit = (slot: number, played: number, kept: string): void => {
      if (slot < rack.length) {
        visit(slot + 1, played, kept + rack[slot]);
        // Of like tiles, the first are always the ones played.
        if (!kept.endsWith(rack[slot]!)) visit(slot + 1, played | (1 << slot), kept);
      } else if (played) {
        const count = rack.length - kept.length;
        worths[played] = keeping(kept);
        bestWorths[count] = Math.max(bestWorths[count]!, worths[played]);
      }
    };
    visit(0, 0, '');
  }

  protected found(first: number, last: number, fullScore: number, blanksLeft: number): void {
    const { tileCount, tileLetters, tilePoints, held, firstSlots } = this;
    if (fullScore + this.bestWorths[tileCount]! <= this.rating) return;

    let score = fullScore;
    let blanks = 0;
    let played = (1 << (this.blanks - blanksLeft)) - 1;
    for (let tile = 0; tile < tileCount; tile++) {
      const letter = tileLetters[tile]!;
      // Among the tiles of one letter, the blanks go where they lose least.
      let cheaper = 0;
      for (let other = 0; held[letter]! < 0 && other < tileCount; other++) {
        const saving = tilePoints[tile]! - tilePoints[other]! || tile - other;
        if (tileLetters[other] === letter && saving > 0) cheaper++;
      }
      if (cheaper < -held[letter]!) {
        blanks |= 1 << tile;
        score -= tilePoints[tile]!;
      } else {
        let slot = 1 << firstSlots[letter]!;
        while (played & slot) slot <<= 1;
        played |= slot;
      }
    }
    const rating = score + this.worths[played]!;
    if (rating <= this.rating) return;
    this.rating = rating;
    this.best = this.playOf(first, last, score, blanks);
  }
}

const search = new BestPlay();

/**
 * The play with the highest score, or with `keeping`, the highest score plus worth kept. It never
 * spends a blank on a letter while keeping that letter.
 */
export function bestPlay(position: Position, keeping?: Keeping): RatedPlay | undefined {
  return search.find(position, keeping);
}
