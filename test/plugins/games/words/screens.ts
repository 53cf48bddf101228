import { seededRandom } from '../../../../src/bowling/random.ts';
import { UwoWords } from '../../../../src/plugins/games/words/elements/uwo-words.ts';
import { savedGame } from '../../../../src/plugins/games/words/storage/games.ts';
import { everyElement } from '../../../components/shown.ts';

const frame = () => new Promise(requestAnimationFrame);

/** Every element that matches, through all shadow roots. */
export const findAll = (selector) => everyElement(document).filter((one) => one.matches(selector));

export const find = (selector) => findAll(selector)[0];
export const textOf = (element) => element?.textContent.replace(/\s+/g, ' ').trim();

export function button(name: string | RegExp) {
  const names = (text) => (typeof name === 'string' ? text === name : name.test(text));
  return findAll('button').find((each) => names(each.ariaLabel ?? textOf(each)));
}

export const square = (name) => find(`[aria-label="${name}"], [aria-label^="${name},"]`);
export const status = () => textOf(find('p.status'));
export const rackShows = () => !!find('[aria-label=Rack]');
export const verdict = () => textOf(find('uwo-words-result')?.shadowRoot.querySelector('h2'));

/** What `look` gives, once it gives something. */
export async function eventually(look) {
  for (let found; ; await frame()) if ((found = await look())) return found;
}

export async function press(...names) {
  for (const name of names) {
    (await eventually(() => button(name))).click();
    await frame();
  }
}

/** The middle of an element, which is first scrolled into view. */
export function middleOf(element) {
  element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** Touches whatever is at a point, at a made-up time. */
export async function touchAt({ x, y }, time) {
  let target = document.elementFromPoint(x, y);
  for (let inner; (inner = target.shadowRoot?.elementFromPoint(x, y)) && inner !== target;) {
    target = inner;
  }
  const init = { bubbles: true, cancelable: true, composed: true, detail: 1 };
  const click = new MouseEvent('click', { ...init, clientX: x, clientY: y });
  target.dispatchEvent(Object.defineProperty(click, 'timeStamp', { value: time }));
  await frame();
}

const { random } = Math;

/** Takes the word game off the page, and waits for it to let go of its game. */
export async function closeWords() {
  find('uwo-words')?.remove();
  Math.random = random;
  await navigator.locks.request('uwobowl-words', () => undefined);
}

/** Opens the word game afresh, as Back and its tile would. */
export async function openWords(seed = 1) {
  await closeWords();
  Math.random = seededRandom(seed);
  const words = new UwoWords();
  words.style.cssText = 'position: fixed; inset: 0';
  document.body.append(words);
  await eventually(() => find('uwo-words-setup, uwo-words-board'));
  await frame();
}

/** Waits until the stored game passes a test. */
export const stored = (test) => eventually(async () => test((await savedGame())?.game));
