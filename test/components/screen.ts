// Drives whole pages in an element test. Each step waits, and says what it missed if it gives up.
import { expect } from 'chai';
import { STEP_LIMIT } from '../../scripts/test-limits.js';
import { afterPaint } from '../../src/components/ui/after-paint.ts';
import { childrenOf, everyElement, pause, wordsOf } from './shown.ts';
import { elementAt, pressKey, spotIn } from './touches.ts';
import { textOf as fileText } from '../storage/backup/backup-text.ts';

/** Tries a check until it passes, and gives its result. */
export async function soon(check) {
  for (const giveUp = performance.now() + STEP_LIMIT; ;) {
    try {
      return await check();
    } catch (error) {
      if (performance.now() > giveUp) {
        error.message += `\nThe page says: ${textOf(document.body)}`;
        throw error;
      }
    }
    await pause();
  }
}

const rawText = (node) =>
  node instanceof Text ? node.data : childrenOf(node).map(rawText).join('');

/** The text under a node, through shadow roots. Unlike `wordsOf`, it adds no spaces. */
export const textOf = (node) => rawText(node).replace(/\s+/g, ' ').trim();

const isExactly = (wanted, text) => wanted.test?.(text) ?? text === wanted;
const contains = (wanted, text) => wanted.test?.(text) ?? text.includes(wanted);

/** The elements that match the last selector, inside those that match the ones before it. */
export function all(...selectors) {
  return selectors.reduce(
    (roots, selector) => roots.flatMap(everyElement).filter((one) => one.matches(selector)),
    [document.body],
  );
}

export const texts = (...selectors) => all(...selectors).map(textOf);

/** The text of each row of the table with this label. */
export const rows = (label) => texts(`table[aria-label="${label}"]`, 'tbody tr');

/** Waits until a list of texts is as wanted. Each wanted item is a whole text or a pattern. */
export function reads(look, wanted) {
  return soon(() => {
    const found = look();
    const same = found.length === wanted.length && wanted.every((w, at) => isExactly(w, found[at]));
    expect(same, `${JSON.stringify(found)} should be ${wanted.join(' | ')}`).to.equal(true);
  });
}

/** Waits until a list has some length. */
export const counts = (look, length) => soon(() => expect(look()).to.have.length(length));

function showsWords(element, words) {
  const inner = childrenOf(element).filter(
    (child) => child instanceof Element && contains(words, textOf(child)),
  );
  if (inner.length > 0) return inner.some((child) => showsWords(child, words));
  return element.checkVisibility() && contains(words, textOf(element));
}

/** Waits until some words are in sight. */
export function sees(words) {
  return soon(() => {
    if (!showsWords(document.body, words)) throw new Error(`“${words}” is not in sight.`);
  });
}

const namesOf = (control) =>
  control.ariaLabel ? [control.ariaLabel] : [textOf(control), wordsOf(control)];

/** The buttons, links and options in sight that have this name. */
export const controls = (name) =>
  all('button, a, label:has(input), [role=gridcell]').filter(
    (one) => namesOf(one).some((text) => isExactly(name, text)) && one.checkVisibility(),
  );

const parentOf = (node) => node.assignedSlot ?? node.parentNode ?? node.host;
const isWithin = (node, outer) => node === outer || (!!node && isWithin(parentOf(node), outer));

function canBeTouched(control) {
  if (control.disabled || control.ariaDisabled === 'true') return false;
  control.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
  const { clientX, clientY } = spotIn(control);
  return isWithin(elementAt(clientX, clientY), control);
}

/** Presses controls by name, each once it is enabled and nothing covers it. */
export async function touch(...names) {
  for (const name of names) {
    await soon(() => {
      const control = controls(name).find(canBeTouched);
      if (!control) throw new Error(`“${name}” cannot be touched.`);
      control.click();
    });
    await afterPaint();
  }
}

/** The first field with this label, once there is one. */
export function field(label) {
  const labelOf = (input) => input.ariaLabel ?? [...input.labels].map(textOf).join(' ');
  return soon(() => {
    const input = all('input, textarea').find((one) => isExactly(label, labelOf(one)));
    if (!input) throw new Error(`There is no field “${label}”.`);
    return input;
  });
}

/** Replaces the text of a field. */
export async function typeInto(input, text) {
  input.focus();
  input.value = text;
  input.dispatchEvent(new InputEvent('input', { bubbles: true, composed: true }));
  await new Promise((drawn) => setTimeout(drawn));
}

/** Types into fields, by their labels. */
export async function fill(fields) {
  for (const [label, text] of Object.entries(fields)) await typeInto(await field(label), text);
}

/** Types into a field, and presses Enter there. */
export async function submit(label, text) {
  await fill({ [label]: text });
  pressKey(await field(label), 'Enter');
}

/** Waits until what a screen reader says after a field's name matches a pattern. */
export function isDescribed(label, pattern) {
  return soon(async () => {
    const description = (await field(label)).ariaDescribedByElements?.map(textOf).join(' ');
    expect(description, label).to.match(pattern);
  });
}

/** Chooses a file in the picker with this label. */
export async function pickFile(label, content, name = 'file.csv') {
  const input = await field(label);
  await soon(() => expect(input.disabled, `${label} is disabled`).to.equal(false));
  giveFile(input, content, name);
}

/** Gives a file input a file, as the browser's chooser does. */
export function giveFile(input, content, name) {
  const picked = new DataTransfer();
  picked.items.add(new File([content], name));
  input.files = picked.files;
  input.dispatchEvent(new Event('change'));
}

/** Presses a button, and gives the text of the file that it offers. Nothing is saved. */
export async function download(button) {
  let address;
  HTMLAnchorElement.prototype.click = function () {
    address = this.href;
  };
  try {
    await touch(button);
    await soon(() => expect(address, `the file of “${button}”`).to.be.a('string'));
  } finally {
    delete HTMLAnchorElement.prototype.click;
  }
  return fileText(await (await fetch(address)).blob());
}
