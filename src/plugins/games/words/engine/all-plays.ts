/* eslint-disable @typescript-eslint/no-non-null-assertion -- Typed arrays, read within their bounds. */
import type { Play } from '../rules/play.ts';
import { Search, type Position } from './search.ts';

/** Lists each word once for every way of choosing its blanks. */
class AllPlays extends Search {
  private plays: Play[] = [];
  private first = 0;
  private last = 0;

  list(position: Position): Play[] {
    this.load(position);
    const { anchors, anchorCount } = this.grid;
    for (let index = 0; index < anchorCount; index++) this.searchFrom(anchors[index]!);
    const { plays } = this;
    this.plays = [];
    return plays;
  }

  protected found(first: number, last: number, score: number, blanksLeft: number): void {
    this.first = first;
    this.last = last;
    this.chooseBlanks(0, 0, score, this.blanks - blanksLeft, blanksLeft);
  }

  /** `owed` blanks must go on letters that the rack lacks; `spare` ones may go on any. */
  private chooseBlanks(
    from: number,
    chosen: number,
    score: number,
    owed: number,
    spare: number,
  ): void {
    if (owed === 0) this.plays.push(this.playOf(this.first, this.last, score, chosen));
    if (owed + spare === 0) return;
    const { held } = this;
    for (let tile = from; tile < this.tileCount; tile++) {
      const letter = this.tileLetters[tile]!;
      const lacking = held[letter]! < 0 ? 1 : 0;
      if (!lacking && !spare) continue;
      held[letter]!++;
      const less = score - this.tilePoints[tile]!;
      this.chooseBlanks(tile + 1, chosen | (1 << tile), less, owed - lacking, spare + lacking - 1);
      held[letter]!--;
    }
  }
}

const search = new AllPlays();

/** Every legal play, in no particular order. */
export function allPlays(position: Position): Play[] {
  return search.list(position);
}
