import type { Match } from '../../../league/season/match.ts';
import { ask } from '../../ui/ask.ts';
import type { GridRow } from './score-grid.ts';

/** From the first key pressed: the match as it was then, and each side's rows. */
export interface Edit {
  seen: Match;
  grids: GridRow[][];
}

/** Typed scores that were left without saving, by the address of their page. */
export const unsaved = new Map<string, Edit>();

/** Offers the way back to them. Asking afterwards covers the browser's own Back as well as links. */
export async function askAboutUnsaved(address: string, edit: Edit): Promise<void> {
  unsaved.set(address, edit);
  // The page was locked, not left, and has them again once it is unlocked.
  if (location.hash === address) return;
  const discard = await ask({
    heading: 'The scores are not saved',
    message: `You typed scores for ${edit.seen.sides.map(({ name }) => name).join(' v ')}.`,
    answers: [
      { label: 'Back to them', value: false, look: 'primary' },
      { label: 'Discard them', value: true },
    ],
  });
  if (discard) unsaved.delete(address);
  else location.hash = address;
}
