import { expect, type Locator } from '@playwright/test';
import { chancesToDeal } from '../../plugins/games/words/dealing.ts';
import { Kiosk } from './kiosk.ts';

/** Drives Lounge Words. */
export class Words extends Kiosk {
  async enter() {
    await this.open();
    await this.press(/^Lounge Words/);
    await expect(this.button('Start')).toBeVisible();
    return this;
  }

  /** Starts the game with chance arranged to deal these tiles first, and seeded from then on. */
  async deal(tiles: string) {
    await this.page.evaluate((arranged) => {
      let seed = 1;
      Math.random = () => arranged.shift() ?? (seed = (seed * 48_271) % 0x7fffffff) / 0x7fffffff;
    }, chancesToDeal(tiles));
    await this.press('Start');
    await expect(this.status).toBeVisible();
  }

  get status() {
    return this.page.locator('uwo-words-match .status');
  }

  get scores() {
    return this.page.getByRole('list', { name: 'Scores' }).locator('b');
  }

  get rack() {
    return this.page.getByRole('group', { name: 'Rack' });
  }

  /** The rack from left to right, with a dot for a gap. */
  async tiles() {
    const names = await this.rack
      .getByRole('button')
      .evaluateAll((all) => all.map((one) => one.ariaLabel));
    return names.map((name) => ({ Blank: '?', Gap: '.' })[name] ?? name[0]).join('');
  }

  tile(letter: string) {
    const name = letter === '?' ? 'Blank' : new RegExp(`^${letter},`);
    return this.rack.getByRole('button', { name }).first();
  }

  square(name: string) {
    return this.page.locator(
      `[role=gridcell]:is([aria-label="${name}"], [aria-label^="${name},"])`,
    );
  }

  /** Touches a tile and then a square, for each of such as `C H8`. */
  async place(...moves: string[]) {
    for (const [letter, square] of moves.map((move) => move.split(' '))) {
      await this.tile(letter).tap();
      await this.square(square).tap();
    }
  }

  /** Drags with a real touch. `meanwhile` runs just before the finger lifts. */
  async drag(from: Locator, to: Locator, meanwhile?: () => Promise<unknown>) {
    const screen = await this.page.context().newCDPSession(this.page);
    const boxes = [await from.boundingBox(), await to.boundingBox()];
    const [start, end] = boxes.map((box) => [box.x + box.width / 2, box.y + box.height / 2]);
    for (let step = 0; step <= 6; step++) {
      const [x, y] = start.map((at, axis) => at + ((end[axis] - at) * step) / 6);
      const type = step === 0 ? 'touchStart' : 'touchMove';
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] });
    }
    // A finger comes to rest before it lifts; otherwise the browser takes the drag for a fling.
    await this.page.waitForTimeout(150);
    await meanwhile?.();
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await screen.detach();
  }

  async pass() {
    await this.press('Pass', 'Yes, pass');
  }

  async takeScreen() {
    await this.press(/^Show .*’s tiles$/);
  }

  get verdict() {
    return this.page.locator('uwo-words-result h2');
  }

  /** Waits for a person's turn or the end of the game, and tells whether the game goes on. */
  async nextTurn() {
    await expect(this.status.filter({ hasText: /to play\.\s*$/ }).or(this.verdict)).toBeVisible();
    return !(await this.verdict.isVisible());
  }

  /** Takes the hint and plays it, or passes if there is none. */
  async playHint() {
    await this.press('Show me a good play');
    const answer = this.status.filter({ hasText: /^\s*[A-Z, ]+ for \d+|have no play/ });
    const hasPlay = !(await answer.textContent()).includes('have no play');
    await (hasPlay ? this.press(/^Play \d+$/) : this.pass());
  }
}
