import { EventEmitter } from 'node:events';
import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { phrase } from '../../language/phrase.ts';
import { Problem } from '../problem.ts';

/** The launcher's own browser, as far as a backup needs it. */
export interface HiddenPages {
  readonly ended: Promise<void>;
  /** Opens a page out of sight, and gives the function that closes it. */
  openHidden(address: string): Promise<() => Promise<void>>;
}

/** For how long a page may read a large league on a slow machine. */
const LONGEST_WAIT = 10 * 60_000;

/**
 * Asks for the league that a browser holds. The launcher's own browser sends it from a hidden page,
 * which shares no thread with a game and needs no window. In any other, an open page listens.
 */
export class BrowserLeague {
  /** Whether any page has listened since the launcher started. */
  wasOpen = false;
  private readonly listeners = new Set<ServerResponse>();
  private readonly news = new EventEmitter();

  constructor(
    private readonly hiddenPage: string,
    readonly own: () => HiddenPages | undefined,
  ) {}

  get canBeAsked(): boolean {
    return this.own() !== undefined || this.listeners.size > 0;
  }

  /** Keeps a page's event stream open, to call on it later. */
  addListener(response: ServerResponse): void {
    response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' });
    response.write(': listening\n\n');
    this.wasOpen = true;
    this.listeners.add(response);
    response.on('close', () => {
      this.listeners.delete(response);
      if (!this.canBeAsked) this.answered();
    });
  }

  /** Has the open pages send the league. One that is in use first waits for a lull, unless `atOnce`. */
  call(atOnce: boolean): void {
    for (const listener of this.listeners) listener.write(`data: ${atOnce ? 'now' : 'soon'}\n\n`);
  }

  /** Settles once a page's answer has been dealt with, or there is no page left to give one. */
  async ask(atOnce: boolean): Promise<void> {
    const over = new AbortController();
    const answer = new Promise((heard) => this.news.once('answer', () => heard(true)));
    const own = this.own();
    const close = await own?.openHidden(this.hiddenPage);
    if (!close) this.call(atOnce);
    try {
      const silence = sleep(LONGEST_WAIT, undefined, { signal: over.signal });
      if (!(await Promise.race([answer, silence, ...(own ? [own.ended] : [])]))) {
        throw new Problem(phrase('The browser did not hand the league over.'));
      }
    } finally {
      over.abort();
      await close?.();
    }
  }

  /** Ends the wait of `ask`. */
  answered(): void {
    this.news.emit('answer');
  }
}
