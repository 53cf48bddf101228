import { everyElement, pause, wordsOf } from './shown.ts';

/** Waits until `look` finds something, and gives it. */
export async function until(look) {
  for (;;) {
    const found = await look();
    if (found) return found;
    await pause();
  }
}

/** The elements on the page that match a selector, through shadow roots. */
export const onPage = (selector) =>
  everyElement(document.body).filter((one) => one.matches(selector));

/** Waits until the page shows some words, and gives all that it then shows. */
export const pageSays = (words) =>
  until(() => wordsOf(document.body).includes(words) && wordsOf(document.body));

const named = (selector, name, nameOf) =>
  until(() => onPage(selector).findLast((one) => nameOf(one)?.trim().startsWith(name)));

/** The field whose label begins so, once it is there. */
export const field = (label) =>
  named('input, select', label, (one) => one.ariaLabel ?? one.labels[0]?.textContent);

/** Presses each button in turn, by the start of its name, once it is there. */
export async function press(...names) {
  for (const name of names)
    (await named('button', name, (one) => one.ariaLabel ?? one.textContent)).click();
}

/** Types into a field, or picks the option with that text. */
export async function fill(label, text) {
  const control = await field(label);
  control.value = control.options
    ? [...control.options].find((one) => one.text === text).value
    : text;
  for (const type of ['input', 'change'])
    control.dispatchEvent(new Event(type, { bubbles: true, composed: type === 'input' }));
  await new Promise((drawn) => setTimeout(drawn));
}
