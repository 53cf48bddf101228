import { nothing } from 'lit';
import { str } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import { textButton } from '../ui/buttons.ts';

const MOST_AT_ONCE = 24;

/** The button under a list of past tournaments that asks for more of them, while there are any. */
export function olderButton(older: number, show: (more: number) => unknown): unknown {
  const more = Math.min(older, MOST_AT_ONCE);
  return more > 0 ? textButton(msg(str`Show ${more} older`), () => show(more), 'more') : nothing;
}
