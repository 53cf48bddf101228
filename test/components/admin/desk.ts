import { goInstead } from '../../../src/components/ui/admin/address.ts';
import { $told } from '../../../src/components/ui/admin/tell.ts';
import '../../../src/components/admin/uwo-admin.ts';
import { adminSections } from '../../../src/pages/admin/sections.ts';
import { tenPin } from '../../../src/plugins/pins/ten-pin/index.ts';
import { Registry } from '../../../src/plugins/registry.ts';
import { everyElement, pause, show, showing, wordsOf } from '../shown.ts';

/** Opens the admin page at an address, with ten-pin as its only plugin. */
export const openAdmin = (...path) => openAdminWith(new Registry().add('pins', tenPin), ...path);

/** Opens the admin page at an address. */
export function openAdminWith(plugins, ...path) {
  $told.set(undefined);
  goInstead(...path);
  return show('uwo-admin', { plugins, sections: adminSections(plugins) });
}

/** Takes the page away with its dialogs, so that no test leaves changes for the next to be asked about. */
export function closeAdmin() {
  for (const element of document.querySelectorAll('#shown, uwo-player-form')) element.remove();
  for (const question of document.querySelectorAll('uwo-question')) question.answer();
}

/** Waits until a function gives something. */
export async function eventually(look) {
  for (;;) {
    const found = await look();
    if (found) return found;
    await pause();
  }
}

/** The last element in sight that passes a test, once there is one. A dialog's come after the page's. */
export const find = (selector, test = () => true) =>
  eventually(() =>
    everyElement(document.body).findLast(
      (one) => one.matches(selector) && one.checkVisibility() && test(one),
    ),
  );

export const says = (words) => showing(document.body, words);
export const pageWords = () => wordsOf(document.body);

/** Presses buttons or follows links, by their names. */
export async function press(...names) {
  for (const name of names) {
    const isIt = (one) => !one.disabled && (one.ariaLabel ?? wordsOf(one)) === name;
    (await find('button, a', isIt)).click();
  }
}

export const field = (label) =>
  find('input, select', (one) =>
    (one.ariaLabel ?? one.labels[0]?.textContent.trim())?.startsWith(label),
  );

/** Types into fields, or picks from lists, by the start of their labels. */
export async function fill(fields) {
  for (const [label, text] of Object.entries(fields)) {
    const input = await field(label);
    if (input.options) {
      input.selectedIndex = [...input.options].findIndex((one) => one.text.startsWith(text));
    } else input.value = text;
    const type = input.options ? 'change' : 'input';
    input.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  }
}

/** Whether a reload would be questioned. */
export const warnsOfReload = () => !dispatchEvent(new Event('beforeunload', { cancelable: true }));
