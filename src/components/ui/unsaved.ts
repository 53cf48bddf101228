import { str, type Wording } from '../../language/phrase.ts';
import { msg, say } from '../../language/say.ts';
import { ask } from './ask.ts';

/** A form on the page, as the guard against losing its changes sees it. */
export interface GuardedForm {
  /** Whether leaving would lose something. */
  readonly dirty: boolean;
  /** What the form is about: “the entering averages”. */
  readonly subject: Wording;
  /** Settles when a save that is under way has worked or failed. */
  readonly settled: Promise<unknown>;
  discard(): void;
}

const forms = new Set<GuardedForm>();
let question: Promise<boolean> | undefined;

/** Guards a form until the returned function is called. `FormController` does this for its host. */
export function guardForm(form: GuardedForm): () => void {
  forms.add(form);
  addEventListener('beforeunload', warnOfUnload);
  for (const type of ['back', 'quit']) addEventListener(type, holdScreenEvent, true);
  return () => forms.delete(form);
}

/** Whether any form on the page has changes that are not saved. */
export function hasUnsavedChanges(): boolean {
  return [...forms].some(({ dirty }) => dirty);
}

/** True once nothing would be lost: the forms have no changes, or the user has discarded them. */
export async function mayLeave(leaving: Iterable<GuardedForm> = forms): Promise<boolean> {
  await Promise.allSettled([...leaving].map(({ settled }) => settled));
  const changed = [...leaving].filter(({ dirty }) => dirty);
  if (changed.length === 0) return true;
  // The browser's Back still works behind the question, and must not open a second one.
  question ??= askToDiscard(changed).finally(() => (question = undefined));
  return question;
}

async function askToDiscard(changed: GuardedForm[]): Promise<boolean> {
  const subjects = [...new Set(changed.map(({ subject }) => say(subject)))];
  const discard = await ask({
    heading: msg('Discard your changes?'),
    message: msg(str`Your changes to ${subjects} are not saved.`),
    answers: [
      { label: msg('Keep editing'), value: false, look: 'primary' },
      { label: msg('Discard'), value: true, look: 'danger' },
    ],
  });
  if (discard) for (const form of changed) form.discard();
  return discard ?? false;
}

function warnOfUnload(event: Event): void {
  if (hasUnsavedChanges()) event.preventDefault();
}

/** Stops a kiosk screen's Back or Quit, and sends it again if the changes are discarded. */
function holdScreenEvent(event: Event): void {
  const [screen] = event.composedPath();
  if (!(screen instanceof Element && screen.matches('uwo-screen') && hasUnsavedChanges())) return;
  event.stopImmediatePropagation();
  void mayLeave().then((may) => may && screen.dispatchEvent(new CustomEvent(event.type, event)));
}
