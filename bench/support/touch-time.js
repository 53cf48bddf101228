import { spaceTouches } from '../../test/e2e/support/spaced-touches.js';

const THROTTLING = 4;
/** Lets the page come to rest before a touch is timed. */
const PAUSE_MS = 300;

/** Strikes, spares, open frames and a turkey, as the buttons and pins to touch for each ball. */
const ROUND = [
  ['Strike'],
  ['Pin 1', 'Pin 2', 'Score 2'],
  ['Spare'],
  ['Miss'],
  ['Miss'],
  ['Strike'],
];

const button = (page, name) => page.getByRole('button', { name, exact: true });

export function percentile(values, rank) {
  const sorted = values.toSorted((a, b) => a - b);
  return Number(sorted[Math.ceil((rank / 100) * sorted.length) - 1].toFixed(1));
}

/** Opens the kiosk in a skin, and starts a ten-pin game for four guests. */
export async function startGuestGame(page, skin) {
  const press = (name) => button(page, name).tap();
  await spaceTouches(page);
  await page.goto('kiosk.html');
  await press('Look');
  await page.getByRole('radio', { name: skin }).tap();
  await press('Close');
  await press(/^Bowl a game/);
  for (const name of ['Ann', 'Bob', 'Cy', 'Di']) {
    await press('Add a bowler');
    await page.getByLabel('First name').fill(name);
    await press('Add guest');
  }
  await press('Start');
}

/**
 * Bowls on the lane screen, game after game, and times the touch that enters each ball. As on a
 * lane, the last ball's celebration is over by then, unless the bowlers are `hurried`.
 */
export async function timeBalls(page, count, { hurried = false } = {}) {
  const times = await timeTouches(page, count, async (ball) => {
    if (!hurried) await page.evaluate(animationsOver);
    // A game's last ball is counted, and its result drawn, only after that ball has been painted.
    await page.locator('[data-coming]').first().waitFor({ state: 'detached' });
    await page.locator('uwo-lane').or(button(page, 'Bowl again')).first().waitFor();
    if (await button(page, 'Bowl again').isVisible()) await button(page, 'Bowl again').tap();
    const touches = ROUND[ball % ROUND.length];
    const pins = touches.slice(0, -1).map((name) => button(page, name));
    await page.locator('uwo-lane').waitFor();
    if (pins.length > 0 && (await pins[0].isVisible())) {
      for (const pin of pins) await pin.tap();
      return button(page, touches.at(-1));
    }
    return touches[0] === 'Miss' ? button(page, 'Miss') : button(page, /^(Strike|Spare)$/);
  });
  await page.evaluate(animationsOver);
  return times;
}

/**
 * The milliseconds from the lifting of a finger until the frame that shows the result has been
 * painted, for each of `count` touches on what `prepare` gives.
 */
export async function timeTouches(page, count, prepare) {
  const devtools = await page.context().newCDPSession(page);
  const times = [];
  for (let touch = 0; touch < count; touch++) {
    const { x, y, width, height } = await (await prepare(touch)).boundingBox();
    await page.evaluate(watchNextClick);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: THROTTLING });
    // The uneven part spreads the touches over the display's refresh cycle.
    await page.waitForTimeout(PAUSE_MS + ((touch * 7) % 17));
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await page.waitForTimeout(60);
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    times.push(await page.evaluate(() => window.painted));
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  }
  return times;
}

/** Runs in the page. */
async function animationsOver() {
  const within = (root) => [
    ...root.getAnimations(),
    ...[...root.querySelectorAll('*')].flatMap(({ shadowRoot }) =>
      shadowRoot ? within(shadowRoot) : [],
    ),
  ];
  // A call-out starts a frame or two after its score.
  await new Promise((later) => setTimeout(later, 60));
  await Promise.allSettled(within(document).map(({ finished }) => finished));
}

/**
 * Runs in the page. A frame has been painted when an urgent task that it posted runs, or when the
 * next frame begins, if that is sooner.
 */
function watchNextClick() {
  window.painted = new Promise((resolve) => {
    let lifted;
    const stop = () => resolve(performance.now() - lifted);
    const onClick = () =>
      requestAnimationFrame(() => {
        window.scheduler.postTask(stop, { priority: 'user-blocking' });
        requestAnimationFrame(stop);
      });
    const first = { once: true, capture: true };
    addEventListener('pointerup', ({ timeStamp }) => (lifted = timeStamp), first);
    addEventListener('click', onClick, first);
  });
}
