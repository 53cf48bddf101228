import { phrase } from '../../../language/phrase.ts';
import { newSecret } from '../../security.ts';
import { Refusal } from '../refusal.ts';

/** Time enough to read the browser's warning, if it does not trust the host yet. */
const LIFETIME = 10 * 60_000;

/** A screen that goes from http to https, with the login that it holds and its open games. */
interface Move {
  login: string;
  password: string;
  games: string[];
}

/**
 * A browser keeps a page's storage by address, so a screen arrives at https with nothing. It brings
 * a ticket, which works once and is worth no more than the login that asked for it.
 */
export class Moves {
  readonly #byLogin = new Map<string, Move & { ticket: string; made: number }>();

  constructor(private readonly now: () => number) {}

  /** A ticket for a move. It takes the place of any that the screen had. */
  ticketFor(move: Move): string {
    const ticket = newSecret();
    this.#byLogin.set(move.login, { ...move, ticket, made: this.now() });
    return ticket;
  }

  /** Uses a ticket up. */
  redeem(ticket: string): Move {
    const move = [...this.#byLogin.values()].find((one) => one.ticket === ticket);
    if (move) this.#byLogin.delete(move.login);
    if (move && this.now() - move.made < LIFETIME) return move;
    throw ticketRefused();
  }
}

/** What a tablet is told of a ticket that is of no use. */
export function ticketRefused(): Refusal {
  return new Refusal(
    410,
    'gone',
    phrase('This link is used or too old. Enter the desk’s code instead.'),
  );
}
