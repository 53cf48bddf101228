import { expect, type Locator, type Page } from '@playwright/test';
import { isScripted, takeStep, type Step } from './scripted.ts';

export const SIZES = [
  { width: 1024, height: 600 },
  { width: 1920, height: 1080 },
  { width: 800, height: 1280 },
  { width: 390, height: 844 },
];

/** Touches a control, in whichever tab it is. */
export async function touch(target: Locator) {
  const page = target.page();
  // A tab behind another draws one frame a second, and a touch waits for three.
  if (page.context().pages().length > 1) await page.bringToFront();
  await target.tap();
}

/** Matches any name that has these words in it, as Playwright's search by name does. */
export const having = (name: string | RegExp) =>
  typeof name === 'string' ? RegExp(name.replace(/[^\w ]/g, '\\$&'), 'i') : name;

const pinName = (id: string) => new RegExp(`^Pin ${id}(,|$)`);

/** Drives the kiosk page, in a bowler's words. */
export class Kiosk {
  constructor(readonly page: Page) {}

  async open() {
    await this.page.goto('kiosk.html');
    return this;
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Presses one control, which `step` finds by script and `target` finds for a real touch. */
  protected async activate(step: Step, target: Locator) {
    await (isScripted(this.page) ? takeStep(this.page, step) : touch(target));
  }

  async press(...names: (string | RegExp)[]) {
    for (const name of names) {
      await this.activate({ among: 'button, [role=button]', name }, this.button(name));
    }
  }

  async choose(name: string | RegExp) {
    const step = { among: 'label:has([type=radio])', name: having(name) };
    await this.activate(step, this.page.getByRole('radio', { name }));
  }

  field(label: string) {
    return this.page.getByLabel(label, { exact: true });
  }

  async fill(fields: Record<string, string>) {
    for (const [name, text] of Object.entries(fields)) {
      if (isScripted(this.page))
        await takeStep(this.page, { among: 'input, textarea', name, text });
      else await this.field(name).fill(text);
    }
  }

  async wear(skin: string) {
    await this.press('Look');
    await this.choose(skin);
    await this.press('Close');
  }

  /** Adds a guest on the set-up screen. */
  async addGuest(name: string) {
    await this.press('Add a bowler');
    await this.name(name, 'Add guest');
  }

  /** Fills in the name dialog. */
  async name(name: string, finish: string) {
    const [first, ...last] = name.split(' ');
    await this.fill({ 'First name': first, 'Last name (optional)': last.join(' ') });
    await this.press(finish);
  }

  /** From the first screen to the first ball. `choices` are such as 'Five-pin' or 'Random'. */
  async start(guests: string[], ...choices: string[]) {
    await this.press(/^Bowl a game/);
    for (const guest of guests) await this.addGuest(guest);
    for (const choice of choices) await this.choose(choice);
    await this.press('Start');
    await expect(this.turn).toBeVisible();
  }

  pin(id: string) {
    return this.button(pinName(id));
  }

  /** Bowls balls: 'X', '/', '-', 'F', or the pins that fall, such as '1 2 4' or 'B C'. */
  async bowl(...balls: string[]) {
    const buttons = { X: 'Strike', '/': 'Spare', '-': 'Miss', F: 'Foul' };
    for (const ball of balls) {
      if (ball in buttons) await this.press(buttons[ball]);
      else await this.press(...ball.split(' ').map(pinName), /^Score \d+$/);
    }
  }

  get turn() {
    return this.page.getByRole('region', { name: 'Turn' });
  }

  get callOut() {
    return this.page.locator('uwo-call-out .words');
  }

  get standing() {
    return this.page.locator('uwo-pin-deck .pin.standing .label');
  }

  row(name: string) {
    return this.page.getByRole('row').filter({ has: this.page.getByRole('rowheader', { name }) });
  }

  marks(name: string) {
    return this.row(name).locator('.mark:not([data-coming])');
  }

  frameTotals(name: string) {
    return this.row(name).locator('.running b:not([data-coming])');
  }

  total(name: string) {
    return this.row(name).locator('.sums b');
  }

  /** Waits until all that has been bowled is on disk. */
  async saved() {
    await expect(this.page.locator('uwo-saving')).toHaveAttribute('state', 'saved');
  }
}
