import { str, type Wording } from '../../../language/phrase.ts';
import { msg, sayError } from '../../../language/say.ts';
import { confirm, inform } from '../ask.ts';
import { tell } from './tell.ts';

/** A change that cannot be taken back, and what to say before and after it. */
export interface Deletion {
  /** What goes: “Ann Lee”. */
  name: Wording;
  /** Says what follows from it, or throws the reason why it cannot be done. */
  consequences: () => Wording | Promise<Wording>;
  remove: () => Promise<void>;
  /** Runs once it is gone, to leave the page that showed it. */
  afterwards?: () => void;
}

/** Asks, deletes and says so. A refusal, before or after the question, is shown with its reason. */
export async function confirmDeletion(deletion: Deletion): Promise<void> {
  const { name, consequences, remove, afterwards } = deletion;
  try {
    if (!(await confirm(msg(str`Delete ${name}?`), await consequences(), msg('Delete')))) return;
    await remove();
    afterwards?.();
    tell(msg(str`Deleted ${name}.`));
  } catch (error) {
    await inform(msg('Not deleted'), sayError(error));
  }
}
