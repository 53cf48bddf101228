import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { phrase } from '../../../language/phrase.ts';
import type { Writer } from '../../../league/centre/permission.ts';
import { Unavailable, type Backend, type DatabaseCall, type Logins } from '../backend.ts';
import { openSqliteBackend } from '../store/index.ts';
import { Front } from './front.ts';
import { isPaused, readState, type FrontSettings } from './state.ts';

/** In milliseconds: how long a call waits for a move, which is less than a page waits for the call. */
const PATIENCE = 8000;
const LOOK_EVERY = 25;

const moving = (): Unavailable =>
  new Unavailable(phrase('The centre is being moved. Try again shortly.'));

/**
 * The backend that `couch.json` names, followed through a move. An outcome is given only if no move
 * had paused the host by the time that it was known, so a move copies every write that was answered.
 */
export class MovableBackend implements Backend {
  #front?: FrontSettings;
  #backend: Backend;
  #isClosed = false;
  /** Each login's password and the backend that checked it, for a call that spans a move. */
  readonly #admitted = new Map<string, { password: string; by: Backend }>();

  constructor(private readonly folder: string) {
    this.#front = readState(folder).front;
    this.#backend = this.open(this.#front);
  }

  readonly logins: Logins = {
    check: (login, password) => this.run((by) => this.check(by, login, password), true),
    add: (role, login) => this.run(({ logins }) => logins.add(role, login), false),
    revoke: (login) => this.run(({ logins }) => logins.revoke(login), false),
    all: () => this.run(({ logins }) => logins.all(), true),
  };

  answer(call: DatabaseCall, caller: Writer): Promise<Response> {
    return this.run(async (backend) => {
      const { password, by } = this.#admitted.get(caller.login) ?? {};
      if (password && by !== backend && !(await this.check(backend, caller.login, password))) {
        throw moving();
      }
      return backend.answer(call, caller);
    }, isRepeatable(call));
  }

  /** Serves from the file that a restore has just made the store. A call that is under way starts again. */
  reopen(): Promise<void> {
    const previous = this.#backend;
    this.#backend = this.open(this.#front);
    return previous.close();
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#backend.close();
  }

  private async check(by: Backend, login: string, password: string): ReturnType<Logins['check']> {
    const role = await by.logins.check(login, password);
    if (role) this.#admitted.set(login, { password, by });
    return role;
  }

  private async run<Result>(
    work: (backend: Backend) => Promise<Result>,
    mayRepeat: boolean,
  ): Promise<Result> {
    for (;;) {
      const backend = await this.afterPause();
      const outcome = work(backend);
      await outcome.catch(() => undefined);
      if (this.current() === backend) return outcome;
      if (!mayRepeat) throw moving();
    }
  }

  private async afterPause(): Promise<Backend> {
    const until = performance.now() + PATIENCE;
    for (;;) {
      const backend = this.current();
      if (backend) return backend;
      if (performance.now() > until) throw moving();
      await sleep(LOOK_EVERY);
    }
  }

  /** Nothing, while a move has paused the host. */
  private current(): Backend | undefined {
    const state = readState(this.folder);
    if (isPaused(state)) return undefined;
    if (isDeepStrictEqual(state.front, this.#front)) return this.#backend;
    if (this.#isClosed) throw moving();
    const previous = this.#backend;
    this.#backend = this.open(state.front);
    this.#front = state.front;
    previous.close().catch(console.error);
    return this.#backend;
  }

  private open(front: FrontSettings | undefined): Backend {
    return front ? new Front(front) : openSqliteBackend(this.folder);
  }
}

/** All that replication asks can be done twice. A new edit would conflict with itself. */
function isRepeatable({ method, path, body }: DatabaseCall): boolean {
  if (method === 'PUT') return path.includes('/_local');
  return !path.includes('_bulk_docs') || (body as { new_edits?: unknown })?.new_edits === false;
}
