import type { ServerResponse } from 'node:http';
import { MessageChannel, Worker } from 'node:worker_threads';
import { expose, type Endpoint } from 'comlink';
import type { PosterNews } from '../../../league/poster/link.ts';
import { HOME, type PosterPage } from '../../../league/poster/page.ts';
import { askBackend } from '../ask-backend.ts';
import type { Backend } from '../backend.ts';
import { Audience } from '../phones/audience.ts';
import type { Ask } from './backend-records.ts';
import type { ChangedPages } from './kept-site.ts';

/** In milliseconds: how long the pages are kept with no phone, and how long a failure stands. */
const [LINGER, AFTER_FAILURE] = [300_000, 5000];

/** What the thread may call. */
export interface ForThread {
  ask: Ask;
  publish(pages: ChangedPages): void;
}

/**
 * Keeps phones supplied with the league's pages. The first phone starts the thread that makes them,
 * and it stops a while after the last has left, so a link that nobody opens costs nothing.
 */
export class Broadcast {
  readonly #pages = new Map<string, string>();
  /** By the name of the page that its phones have open. */
  readonly #audiences = new Map<string, Audience>();
  /** Every phone, with the page that it asked for. */
  readonly #phones = new Map<ServerResponse, string>();
  #thread?: AbortController;
  #idle?: NodeJS.Timeout;
  #failedAt = -Infinity;
  #lastFailure?: string;

  constructor(
    private readonly backend: Backend,
    private skin: string | undefined,
  ) {}

  /** Sends a phone a page and its changes. For a page that does not exist, it sends the first. */
  admit(phone: ServerResponse, page: string): void {
    // A phone that is cut off says that it is out of touch, and tries again.
    const hasFailed = performance.now() - this.#failedAt < AFTER_FAILURE;
    if (hasFailed || phone.destroyed) return void phone.destroy();
    clearTimeout(this.#idle);
    this.#phones.set(phone, page);
    phone.once('close', () => this.dismiss(phone));
    this.#thread ??= this.start();
    if (this.#pages.size > 0) this.seat(phone, page);
  }

  /** Changes the skin on every phone. */
  wear(skin: string | undefined): void {
    this.skin = skin;
    for (const [name, audience] of this.#audiences) this.tell(name, audience);
  }

  /** Tells every phone that the link has ended, and stops the thread. */
  end(): void {
    for (const audience of this.#audiences.values()) audience.end();
    this.stop();
  }

  /** Stops the thread, and cuts off the phones, which will try again. */
  stop(): void {
    clearTimeout(this.#idle);
    this.#thread?.abort();
    this.#thread = undefined;
    for (const phone of this.#phones.keys()) if (!phone.writableEnded) phone.destroy();
    this.#phones.clear();
    this.#audiences.clear();
    this.#pages.clear();
  }

  private start(): AbortController {
    const running = new AbortController();
    const { signal } = running;
    const { port1, port2 } = new MessageChannel();
    const calls: ForThread = {
      ask: (path, query, body) => askBackend(this.backend, path, query, body, signal),
      publish: (pages) => void (signal.aborted || this.publish(pages)),
    };
    expose(calls, port1 as unknown as Endpoint);
    // The build puts the host's code in `assets`, and the thread's beside that folder.
    const script = new URL(/* @vite-ignore */ '../poster-thread.js', import.meta.url);
    const worker = new Worker(script, { workerData: port2, transferList: [port2] });
    worker.on('error', (error: Error) => signal.aborted || this.fail(error));
    signal.addEventListener('abort', () => {
      port1.close();
      void worker.terminate();
    });
    return running;
  }

  private publish(changed: ChangedPages): void {
    const isFirst = this.#pages.size === 0;
    this.#lastFailure = undefined;
    for (const [name, json] of changed) {
      if (json) this.#pages.set(name, json);
      else this.#pages.delete(name);
    }
    for (const [name, audience] of this.#audiences) {
      if (audience.size === 0) this.#audiences.delete(name);
      else if (changed.has(name)) this.tell(name, audience);
    }
    if (isFirst) for (const [phone, page] of this.#phones) this.seat(phone, page);
  }

  private seat(phone: ServerResponse, page: string): void {
    const name = this.#pages.has(page) ? page : HOME;
    let audience = this.#audiences.get(name);
    if (!audience) {
      this.#audiences.set(name, (audience = new Audience()));
      this.tell(name, audience);
    }
    audience.admit(phone);
  }

  private tell(name: string, audience: Audience): void {
    const json = this.#pages.get(name) ?? this.#pages.get(HOME);
    if (!json) return;
    const page = JSON.parse(json) as PosterPage;
    void audience.tell({ skin: this.skin, page } satisfies PosterNews);
  }

  private dismiss(phone: ServerResponse): void {
    if (!this.#phones.delete(phone) || this.#phones.size > 0) return;
    this.#idle = setTimeout(() => this.stop(), LINGER).unref();
  }

  private fail({ message }: Error): void {
    if (message !== this.#lastFailure)
      console.error(`Phones cannot be shown the league: ${message}`);
    this.#lastFailure = message;
    this.#failedAt = performance.now();
    this.stop();
  }
}
