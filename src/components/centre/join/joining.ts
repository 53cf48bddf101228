import { atom } from 'nanostores';
import { joined, phrase, wordingOf, type Wording } from '../../../language/phrase.ts';
import type { Grant, JoinStep, Wish } from '../../../league/centre/screens.ts';
import { becomeScreen, callHost, HostRefusal } from '../../../storage/centre/index.ts';
import { noteMove } from './addresses.ts';

const TOKEN = 'uwobowl-joining';
const POLL = 1000;

/** What the join page shows. The host keeps the steps, so a reload comes back to the same one. */
export interface JoinState {
  /** `code` until the host has accepted one, and `done` once this machine is its screen. */
  at: JoinStep | { step: 'opening' | 'code' } | { step: 'done'; login: string };
  problem?: Wording;
  busy?: boolean;
}

/** This tablet's way into the centre whose host serves the page. */
export class Joining {
  readonly $state = atom<JoinState>({ at: { step: 'opening' } });
  private timer?: ReturnType<typeof setTimeout>;
  private latest?: object;

  /** Whether an earlier load of the page left joining half done. */
  static get isUnderWay(): boolean {
    return localStorage.getItem(TOKEN) !== null;
  }

  /** Goes on from where an earlier load of the page stopped, or else asks for a code. */
  async resume(): Promise<void> {
    if (Joining.isUnderWay) await this.send('step');
    else this.$state.set({ at: { step: 'code' } });
  }

  enter(code: string): Promise<void> {
    return this.send('code', { code });
  }

  /** Arrives at https with the ticket that this screen was given at http. */
  arrive(ticket: string): Promise<void> {
    return this.send('move', { ticket });
  }

  /** Asks the desk, or with no wish takes the question back. */
  ask(wish?: Wish): Promise<void> {
    return this.send('ask', { wish });
  }

  /** Drops what was begun, and asks for a code. */
  startOver(problem?: Wording): void {
    clearTimeout(this.timer);
    this.latest = undefined;
    localStorage.removeItem(TOKEN);
    this.$state.set({ at: { step: 'code' }, problem });
  }

  /** A call that gets no answer is made again, which the host takes as the same one. */
  private async send(route: string, body: object = {}): Promise<void> {
    clearTimeout(this.timer);
    const call = (this.latest = {});
    if (route !== 'step') this.$state.set({ ...this.$state.get(), busy: true });
    try {
      const at = await callHost<JoinStep>(`join/${route}`, { ...body, token: token() });
      if (call !== this.latest) return;
      this.$state.set({ at });
      if (at.step === 'admitted') await this.settleIn(at);
      else if (at.step === 'turned-away')
        this.startOver(phrase('The desk has turned this tablet away.'));
      else this.later('step');
    } catch (error) {
      if (call !== this.latest) return;
      const { at } = this.$state.get();

      // A refused code is never sent again, since each try counts as a guess.
      const isFinal = error instanceof HostRefusal && (route === 'code' || error.status < 429);
      if (isFinal) return this.startOver(wordingOf(error));
      this.$state.set({ at, problem: tryingAgain(error) });
      this.later(route, body);
    }
  }

  private later(route: string, body?: object): void {
    this.timer = setTimeout(() => void this.send(route, body), POLL);
  }

  private async settleIn(grant: Grant): Promise<void> {
    try {
      await becomeScreen(grant);
    } catch (error) {
      // The host keeps the login for this tablet, so no failure here costs it a new code.
      this.$state.set({ ...this.$state.get(), problem: tryingAgain(error) });
      return this.later('step');
    }
    const done = callHost('join/done', { token: token() });
    localStorage.removeItem(TOKEN);
    noteMove(undefined);
    await done.catch(() => undefined);
    this.$state.set({ at: { step: 'done', login: grant.login } });
  }
}

function tryingAgain(error: unknown): Wording {
  return joined([wordingOf(error), phrase('Trying again…')]);
}

/** The secret by which the host knows this tablet until it has a login. */
function token(): string {
  const made = localStorage.getItem(TOKEN) ?? crypto.getRandomValues(new Uint32Array(6)).join('-');
  localStorage.setItem(TOKEN, made);
  return made;
}
