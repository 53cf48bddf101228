import { phrase, PhraseError, str } from '../../../../language/phrase.ts';

const LONGEST_MOVE_MS = 10_000;

/** A worker sends an outside strategy's title before it runs that code, and no title after. */
export interface Heartbeat {
  thinking: string | undefined;
}

/** A listener for a worker's messages. Only from outside a worker can an endless loop be noticed. */
export function watchdog(onHang: (error: Error) => void): (message: object) => void {
  let timer: ReturnType<typeof setTimeout>;
  return (message) => {
    if (!('thinking' in message)) return;
    clearTimeout(timer);
    const { thinking } = message as Heartbeat;
    if (!thinking) return;
    const seconds = LONGEST_MOVE_MS / 1000;
    const complaint = phrase(str`${thinking} did not move within ${seconds} seconds.`);
    timer = setTimeout(() => onHang(new PhraseError(complaint)), LONGEST_MOVE_MS);
  };
}
