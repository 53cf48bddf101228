import { randomInt, randomUUID } from 'node:crypto';
import { inEnglish, phrase, str, type Wording } from '../../../language/phrase.ts';
import { titleOf, type Role } from '../../../league/centre/centre.ts';
import type { Grant, JoinRequest, JoinStep, Wish } from '../../../league/centre/screens.ts';
import { Queue } from '../../queue.ts';
import type { Logins } from '../backend.ts';
import { Refusal } from '../refusal.ts';

/** How long a tablet has for each step: to choose, to be let in, and to collect its login. */
const STEP_LIFETIME = 10 * 60_000;

/** Each is spelt alike in English and French, since a tablet and its desk may differ in language. */
const WORDS =
  'Panda Koala Lion Cobra Puma Jaguar Lynx Bison Caribou Condor Python Gazelle Toucan Piranha Hamster Gecko'.split(
    ' ',
  );

/** A tablet whose code was accepted. */
interface Tablet {
  device: Wording;
  /** When it took its last step. */
  since: number;
  /** Its id is new with each wish, so that the desk lets in only what it was shown. */
  request?: JoinRequest & { role: Role };
  lost?: string;
  turnedAway?: true;
  grant?: Grant;
}

/**
 * The tablets on their way into the centre. Each is known by a secret token of its own making, so
 * any step can be repeated after a reload or a lost answer.
 */
export class Admissions {
  readonly #tablets = new Map<string, Tablet>();
  /** Logins are made and ended in several steps, which two desks or two touches must not mix. */
  readonly #queue = new Queue();

  constructor(
    private readonly logins: Logins,
    private readonly now: () => number,
    /** Told of each login that goes to a new machine. */
    private readonly onGranted: (login: string) => void,
  ) {}

  /** Whether a tablet is under way, and so needs no other code. */
  has(token: string): boolean {
    const tablet = this.#live().get(token);
    return Boolean(tablet && !tablet.turnedAway);
  }

  begin(token: string, device: Wording): void {
    this.#tablets.set(token, { device, since: this.now() });
  }

  /** Where a tablet stands. */
  async stepOf(token: string): Promise<JoinStep> {
    const { grant, turnedAway, request, lost } = this.#tablet(token);
    if (grant) return { step: 'admitted', ...grant };
    if (turnedAway) return { step: 'turned-away' };
    if (request) return { step: 'waiting', login: request.login, word: request.word };
    return { step: 'choosing', taken: await this.logins.all(), lost };
  }

  /** Puts a tablet's wish to the desk, or with none takes it back. */
  ask(token: string, wish: Wish | undefined): Promise<void> {
    return this.#queue.run(async () => {
      const tablet = this.#tablet(token);
      if (tablet.grant || tablet.turnedAway) return;
      const others = this.requests.filter(({ id }) => id !== tablet.request?.id);
      const login = wish && (await this.#loginFor(wish, others));
      if (login === tablet.request?.login) return;
      const free = WORDS.filter((word) => others.every((other) => other.word !== word));
      const word = free[randomInt(free.length || 1)] ?? String(others.length + 1);
      const request = wish && { id: randomUUID(), login, role: wish.role, word };
      Object.assign(tablet, {
        request: request && {
          ...request,
          device: inEnglish(tablet.device),
          deviceWording: tablet.device,
        },
        lost: undefined,
        since: this.now(),
      });
    });
  }

  /** What waits for the desk. */
  get requests(): JoinRequest[] {
    return [...this.#live().values()].flatMap(({ request, grant }) =>
      request && !grant ? request : [],
    );
  }

  /** Lets a tablet in. Any screen that had its login loses it. Doing so twice changes nothing. */
  admit(id: string, games: string[]): Promise<void> {
    return this.#queue.run(async () => {
      const tablet = this.#asker(id);
      if (!tablet?.request)
        throw new Refusal(410, 'gone', phrase('That tablet is no longer asking.'));
      if (!tablet.grant) await this.#grant(tablet, tablet.request, games);
    });
  }

  /** Lets a tablet in as the screen that it has proved itself to be, without asking the desk. */
  readmit(token: string, screen: { login: string; role: Role }, games: string[]): Promise<void> {
    return this.#queue.run(async () => {
      const tablet = this.#tablet(token);
      if (!tablet.grant) await this.#grant(tablet, screen, games);
    });
  }

  turnAway(id: string): Promise<void> {
    return this.#queue.run(() => {
      const tablet = this.#asker(id);
      if (tablet && !tablet.grant) Object.assign(tablet, { request: undefined, turnedAway: true });
    });
  }

  /** Forgets a tablet, and with it the password that it was given. */
  finish(token: string): void {
    this.#tablets.delete(token);
  }

  /** Ends a login, also for a tablet that has yet to collect it. */
  revoke(login: string): Promise<void> {
    return this.#queue.run(async () => {
      await this.logins.revoke(login);
      for (const [token, { grant }] of this.#tablets)
        if (grant?.login === login) this.finish(token);
    });
  }

  async #grant(
    tablet: Tablet,
    { login, role }: { login: string; role: Role },
    games: string[],
  ): Promise<void> {
    await this.logins.revoke(login);
    const password = await this.logins.add(role, login);
    if (!password)
      throw new Refusal(409, 'conflict', phrase(str`${titleOf(login)} was just made elsewhere.`));
    for (const other of this.#tablets.values()) {
      if (other === tablet || (other.grant ?? other.request)?.login !== login) continue;
      Object.assign(other, { request: undefined, grant: undefined, lost: login });
    }
    Object.assign(tablet, { grant: { login, password, games }, since: this.now() });
    this.onGranted(login);
  }

  async #loginFor({ role, number }: Wish, others: readonly JoinRequest[]): Promise<string> {
    if (number) return `${role}-${number}`;
    const taken = new Set([...(await this.logins.all()), ...others.map(({ login }) => login)]);
    let free = 1;
    while (taken.has(`${role}-${free}`)) free++;
    return `${role}-${free}`;
  }

  #asker(id: string): Tablet | undefined {
    return [...this.#live().values()].find(({ request }) => request?.id === id);
  }

  #tablet(token: string): Tablet {
    const tablet = this.#live().get(token);
    if (tablet) return tablet;
    throw new Refusal(
      410,
      'gone',
      phrase('Joining was not finished in time. Enter the desk’s new code.'),
    );
  }

  #live(): Map<string, Tablet> {
    for (const [token, { since }] of this.#tablets) {
      if (this.now() - since >= STEP_LIFETIME) this.#tablets.delete(token);
    }
    return this.#tablets;
  }
}
