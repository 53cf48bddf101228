import { randomInt } from 'node:crypto';
import { phrase, str } from '../../../language/phrase.ts';
import { CODE_LENGTH } from '../../../league/centre/screens.ts';
import { Refusal } from '../refusal.ts';

const MINUTE = 60_000;
const LIFETIME = 10 * MINUTE;
/** The desk moves on to the next code while there is still time to walk to a lane with this one. */
const SHOWN_FOR = 7 * MINUTE;
/** For so long a spent code is told from a wrong one. */
const REMEMBERED_FOR = 24 * 60 * MINUTE;

/** Of the wrong guesses within a code's lifetime: those that cost a device no wait, and the caps. */
const GUESSES = { free: 2, perDevice: 8, inAll: 30 };

function randomDigits(): string {
  return String(randomInt(10 ** CODE_LENGTH)).padStart(CODE_LENGTH, '0');
}

/** The short codes that the desk shows. Each works once, for ten minutes. */
export class Codes {
  readonly #codes = new Map<string, { made: number; used: boolean }>();
  #wrong: { device: string; at: number }[] = [];

  constructor(
    private readonly now: () => number,
    private readonly draw: () => string = randomDigits,
  ) {}

  /** Whether so many wrong guesses have come that no code is accepted. */
  get paused(): boolean {
    return this.#recentGuesses().length >= GUESSES.inAll;
  }

  /** The code for the desk to show. It is the same one until it is used or getting old. */
  current(): string {
    for (const [digits, { made, used }] of this.#codes) {
      const age = this.now() - made;
      if (!used && age < SHOWN_FOR) return digits;
      if (age > REMEMBERED_FOR) this.#codes.delete(digits);
    }
    let digits = this.draw();
    while (this.#codes.has(digits)) digits = this.draw();
    this.#codes.set(digits, { made: this.now(), used: false });
    return digits;
  }

  /** Ends every code, and forgives the guesses that were made at them. */
  startAfresh(): void {
    for (const code of this.#codes.values()) code.made = Math.min(code.made, this.now() - LIFETIME);
    this.#wrong = [];
  }

  /** Uses a code up, or throws why not. `device` is the address that the guess came from. */
  spend(digits: string, device: string): void {
    this.#mayGuess(device);
    const code = this.#codes.get(digits);
    if (!code) {
      this.#wrong.push({ device, at: this.now() });
      throw new Refusal(403, 'wrong_code', phrase('That is not the code. Check it at the desk.'));
    }
    if (code.used) {
      throw new Refusal(
        410,
        'used_code',
        phrase('That code has been used. The desk shows the next one.'),
      );
    }
    if (this.now() - code.made >= LIFETIME) {
      throw new Refusal(
        410,
        'expired_code',
        phrase('That code has expired. The desk shows a new one.'),
      );
    }
    code.used = true;
  }

  /** A device that must wait is refused before its guess is looked at, and so learns nothing. */
  #mayGuess(device: string): void {
    const own = this.#recentGuesses().filter((guess) => guess.device === device);
    if (this.paused || own.length >= GUESSES.perDevice) {
      const why = phrase('Too many wrong codes were tried. Press New code at the desk.');
      throw new Refusal(429, 'too_many_guesses', why);
    }
    const last = own.at(-1);
    if (!last || own.length <= GUESSES.free) return;
    const wait = last.at + 1000 * 2 ** (own.length - GUESSES.free) - this.now();
    if (wait <= 0) return;
    const seconds = Math.ceil(wait / 1000);
    const why = phrase(str`Several wrong codes were tried. Wait ${seconds} s, and try again.`);
    throw new Refusal(429, 'slow_down', why);
  }

  #recentGuesses(): { device: string; at: number }[] {
    return (this.#wrong = this.#wrong.filter(({ at }) => this.now() - at < LIFETIME));
  }
}
