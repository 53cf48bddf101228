import type { Wording } from '../../language/phrase.ts';
import { firstInView, moreRows, type Rows } from './rows-in-view.ts';

/** How long the last bowler's score stays in view before the sheet goes back to its top, in ms. */
const LAST_LOOK_MS = 1200;

/** Keeps the bowler who is up in view on a sheet that is too short for all its rows. */
export class TurnFollower {
  /** Unset while every row fits. `pitch` is the distance from one row to the next, in pixels. */
  private rows?: Rows & { pitch: number };
  private up = -1;
  private balls?: number;
  private timer?: number;

  constructor(readonly sheet: HTMLElement) {}

  /** The words for the sheet's foot. They are empty while every row fits. */
  get more(): Wording {
    return this.rows ? moreRows(this.rows, this.first) : '';
  }

  private get first(): number {
    return this.rows ? Math.round(this.sheet.scrollTop / this.rows.pitch) : 0;
  }

  /** Finds how many rows have room, and stretches them to fill it so that none is cut. */
  measure(up: number): void {
    const { sheet, first } = this;
    const heightOf = (part: string): number =>
      sheet.querySelector<HTMLElement>(part)?.offsetHeight ?? 0;
    this.up = up;
    this.rows = undefined;
    sheet.style.removeProperty('--stretched-row');
    sheet.removeAttribute('data-follows');
    const count = sheet.querySelectorAll('tbody tr').length;
    if (count < 2 || heightOf('table') <= sheet.clientHeight + 1) return;

    sheet.setAttribute('data-follows', '');
    const room = sheet.clientHeight - heightOf('thead') - heightOf('.more');
    const shown = Math.max(1, Math.floor(((room + 1) * count) / heightOf('tbody')));
    const pitch = room / shown;
    this.rows = { count, shown, pitch };
    // One pixel of each row is the line above it.
    sheet.style.setProperty('--stretched-row', `${pitch - 1}px`);
    this.show(up < 0 ? first : firstInView(this.rows, up, first));
  }

  /**
   * Brings a row into view when it comes up or gains a ball. At other times the sheet stays where
   * it has been swiped to.
   */
  follow(up: number, balls: number | undefined): void {
    const { rows, up: before } = this;
    if (!rows || (up === before && balls === this.balls)) return;
    [this.up, this.balls] = [up, balls];
    if (up < 0) return;
    const first = firstInView(rows, up, this.first);
    const hidesLastBowler = up < before && before >= first + rows.shown;
    if (!hidesLastBowler) return this.show(first);
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.show(first), LAST_LOOK_MS);
  }

  private show(first: number): void {
    clearTimeout(this.timer);
    this.sheet.scrollTop = first * (this.rows?.pitch ?? 0);
  }
}
