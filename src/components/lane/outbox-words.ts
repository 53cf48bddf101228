import { joined } from '../../language/phrase.ts';
import { msg, say } from '../../language/say.ts';
import type { OutboxItem } from '../../storage/finished-games/index.ts';

/** What a place's screen says of the games that it has not been given, if anything. */
export function outboxWords(items: readonly OutboxItem[]): string | undefined {
  const sentences = items.flatMap(({ state, reason = '' }) => {
    if (state === 'sending') return [];
    return state === 'refused'
      ? say(reason)
      : say(
          joined([
            msg('The game is not entered yet.'),
            reason,
            msg('UWOBowl tries again every few seconds.'),
          ]),
        );
  });
  return [...new Set(sentences)].join(' ') || undefined;
}
