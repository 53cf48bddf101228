// A long run: TOUCHES=3000 SEED=7 npx playwright test random-touches
import type { BrowserContext, Page } from '@playwright/test';
import { STEP_LIMIT } from '../../scripts/test-limits.js';
import { seededRandom } from '../../src/bowling/random.ts';
import { Admin, fileOf, ROSTER, SCORES } from './support/admin.ts';
import { readScreen, type Control, type Screen } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';

const TOUCHES = Number(process.env.TOUCHES ?? 60);
const SEED = Number(process.env.SEED ?? 1);

const TYPED = ['Ann', 'Fay Wu', 'Owls', 'AB12', '150', '3', '-1', '', '<b>&', 'W'.repeat(40)];
const DATES = ['2026-01-08', '1999-12-31', '2090-06-01', ''];
const FILES = [ROSTER, SCORES, 'not a table', ''];

/** Why a user would be stuck on this screen, if they would. */
function whyStuck({ hasWords, inDialog, controls }: Screen) {
  if (!hasWords) return 'the screen is blank';
  const leadsOut = ({ name, type }: Control) =>
    inDialog ? type === 'button' : /^(Back|Quit|Retour|Quitter)\b/.test(name);
  return controls.some(leadsOut) ? undefined : 'the screen has no way out';
}

/** Someone who touches anything, types anything, and goes Back or reloads without warning. */
class RandomUser {
  readonly done: string[] = [];
  private readonly random = seededRandom(SEED);
  private readonly touchCounts = new Map<string, number>();
  private page?: Page;

  constructor(
    private readonly context: BrowserContext,
    private readonly address: string,
  ) {}

  async takeStep() {
    try {
      const screen = await this.usableScreen();
      const chance = this.random();
      if (chance < 0.03) await this.leave('Reload', () => location.reload());
      else if (chance < 0.08) await this.leave('Browser Back', () => history.back());
      else await this.touch(screen.controls);
    } catch (error) {
      // Quit closes the window, and a link may replace the page, while a step is under way.
      if (!/closed|destroyed|navigat/.test(error.message)) throw error;
    }
  }

  /** Waits until the screen can be used, and fails if it never can. */
  async usableScreen() {
    let screen: Screen;
    const look = async () => {
      if (!this.page || this.page.isClosed()) await this.openWindow();
      if (!this.page.url().includes(this.address)) await this.page.goto(this.address);
      screen = await this.page.evaluate(readScreen, undefined);
      expect(whyStuck(screen), `after ${this.done.slice(-12).join(' > ')}`).toBeUndefined();
    };
    await expect(look).toPass({ intervals: [20, 50, 100], timeout: STEP_LIMIT });
    return screen;
  }

  private async openWindow() {
    this.page = await this.context.newPage();
    this.page.on('dialog', (dialog) => dialog.accept().catch(() => undefined));
    this.page.on('popup', (popup) => popup.close());
    this.page.on('filechooser', (chooser) =>
      chooser.setFiles(fileOf(this.anyOf(FILES))).catch(() => undefined),
    );
  }

  private anyOf<Item>(items: Item[]) {
    return items[Math.floor(this.random() * items.length)];
  }

  private async leave(name: string, how: () => void) {
    this.done.push(name);
    await this.page.evaluate(how);
  }

  /** Of a few controls, the one least touched so far, so that a short run still gets about. */
  private async touch(controls: Control[]) {
    const kindOf = ({ name }: Control) => name.replace(/\d+/g, '#');
    const timesOf = (control: Control) => this.touchCounts.get(kindOf(control)) ?? 0;
    const [chosen] = [1, 2, 3]
      .map(() => this.anyOf(controls))
      .sort((a, b) => timesOf(a) - timesOf(b));
    const index = controls.indexOf(chosen);
    const control = (await this.page.evaluate(readScreen, index)).controls[index];
    if (!control) return;
    this.touchCounts.set(kindOf(control), timesOf(control) + 1);
    this.done.push(control.name.slice(0, 40));

    // The lists that a select or a date opens are the browser's own, and cannot be touched here.
    if (control.type === 'select') return this.fillIn({ share: this.random() });
    if (control.type === 'date') return this.fillIn({ value: this.anyOf(DATES) });
    await this.page.touchscreen.tap(control.x, control.y);
    if (['text', 'search', 'number', 'password', 'textarea'].includes(control.type)) {
      await this.page.keyboard.press('ControlOrMeta+A');
      await this.page.keyboard.insertText(this.anyOf(TYPED));
    }
  }

  private async fillIn(choice: { share?: number; value?: string }) {
    await this.page.evaluate(({ share, value }) => {
      const field = window.chosenControl;
      if (value === undefined) field.selectedIndex = Math.floor(share * field.length);
      else field.value = value;
      field.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
      field.dispatchEvent(new Event('change', { bubbles: true }));
    }, choice);
  }
}

for (const address of ['kiosk.html', 'admin.html']) {
  test(`random touches, Back and reloads never break ${address} or leave it without a way out`, async ({
    page,
    context,
    faults,
  }) => {
    const admin = await new Admin(page).open();
    await admin.press('Load the sample league');
    await admin.says('This is the sample league.');
    await page.close();

    const user = new RandomUser(context, address);
    for (let step = 0; step < TOUCHES; step++) {
      await user.takeStep();
      expect(faults, `after ${user.done.slice(-12).join(' > ')}`).toEqual([]);
    }
    await user.usableScreen();
    expect(new Set(user.done).size, 'different things done').toBeGreaterThan(10);
    if (process.env.TOUCHES) console.log(`${new Set(user.done).size} different controls touched.`);
  });
}
