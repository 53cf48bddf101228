// A real touch, with Playwright's search by role, takes three times the processor time of a click
// that the page makes on itself. So the drivers click, and `test.use({ realTouch: true })` taps.
import type { BrowserContext, Page } from '@playwright/test';
import { STEP_LIMIT } from '../../../scripts/test-limits.js';

/** One thing to do to a control. */
export interface Step {
  /** Selects the controls to choose among. */
  among: string;
  name: string | RegExp;
  /** Selects an element that the control must be drawn in. */
  within?: string;
  /** Text to put in the control, in place of a click. */
  text?: string;
}

const scriptedContexts = new WeakSet<BrowserContext>();

/** Has the drivers work this context's pages by script. */
export const driveByScript = (context: BrowserContext) => void scriptedContexts.add(context);

export const isScripted = (page: Page) => scriptedContexts.has(page.context());

/** Takes a step once its control is in sight, enabled and uncovered, as a touch would wait. */
export async function takeStep(page: Page, step: Step) {
  // A tab behind another draws one frame a second.
  if (page.context().pages().length > 1) await page.bringToFront();
  for (;;) {
    try {
      return await page.evaluate(stepInPage, { ...step, limit: STEP_LIMIT });
    } catch (error) {
      // The page was replaced while the step was waiting for its control.
      if (!error.message.includes('context was destroyed')) throw error;
    }
  }
}

/** Runs in the page, so it uses nothing from outside itself. */
export async function stepInPage({ among, name, within, text, limit }: Step & { limit: number }) {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  function under(root, found = []) {
    for (const element of root.querySelectorAll('*')) {
      if (element.matches(among)) found.push(element);
      if (element.shadowRoot) under(element.shadowRoot, found);
    }
    return found;
  }
  const drawnIn = (node) => node.assignedSlot ?? node.parentNode ?? node.host;
  const isIn = (node, test) => !!node && (test(node) || isIn(drawnIn(node), test));

  function spoken(node) {
    if (node instanceof Text) return node.data;
    if (!(node instanceof Element) || node.ariaHidden === 'true') return '';
    const words = node.ariaLabel ?? [...(node.shadowRoot ?? node).childNodes].map(spoken).join('');
    const { display } = getComputedStyle(node);
    if (display === 'none') return '';
    return display === 'inline' ? words : ` ${words} `;
  }

  function hasName(control) {
    const own = spoken(control.labels?.[0] && !control.ariaLabel ? control.labels[0] : control);
    const words = own.replace(/\s+/g, ' ').trim();
    return typeof name === 'string' ? words === name : name.test(words);
  }

  function isUncovered(control, block) {
    control.scrollIntoView({ block, inline: block, behavior: 'instant' });
    const { x, y, width, height } = control.getClientRects()[0];
    const hit = control.getRootNode().elementFromPoint(x + width / 2, y + height / 2);
    return isIn(hit, (node) => node === control);
  }

  const isReady = (control) =>
    control.checkVisibility({ visibilityProperty: true }) &&
    !control.matches(':disabled, :has(:disabled), [aria-disabled=true]') &&
    (!within || isIn(control, (node) => node.matches?.(within))) &&
    hasName(control) &&
    (isUncovered(control, 'nearest') || isUncovered(control, 'center'));

  // The lane draws what a touch did one frame late.
  if (text === undefined) for (let frame = 0; frame < 2; frame++) await painted();
  const giveUp = performance.now() + limit;
  let control;
  while (!(control = under(document).find(isReady))) {
    if (performance.now() > giveUp) throw new Error(`No “${among}” named ${name} can be touched.`);
    await new Promise((later) => setTimeout(later, 80));
  }

  control.focus({ preventScroll: true });
  if (text === undefined) return control.click();
  control.value = text;
  control.dispatchEvent(new InputEvent('input', { bubbles: true, composed: true }));
  control.dispatchEvent(new Event('change', { bubbles: true }));
}
