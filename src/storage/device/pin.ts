import * as v from 'valibot';
import { phrase, type Phrase } from '../../language/phrase.ts';
import { defineTopic, device, newKey, refuseIf, withLock } from '../db/index.ts';

// The PIN keeps passers-by out of the admin page. It encrypts nothing.

const PIN = 'pin';
const ROUNDS = 600_000;
/** Without `crypto.subtle` the hash is worked out in script, which is some twenty times slower. */
const ROUNDS_IN_SCRIPT = 30_000;
const FREE_TRIES = 3;
const FIRST_WAIT_MS = 5000;
const LONGEST_WAIT_MS = 15 * 60_000;

const pinSchema = v.object({
  salt: v.string(),
  rounds: v.number(),
  hash: v.string(),
  wrongTries: v.number(),
  lastTry: v.number(),
});
type StoredPin = v.InferOutput<typeof pinSchema>;
type Bytes = Uint8Array<ArrayBuffer>;

/** This device's PIN was set, changed or removed. */
export const pinNews = defineTopic<{ isSet: boolean }>('pin');

/** The result of a try. `too-soon` was not checked; `waitMs` is the wait before the next try. */
export interface PinAnswer {
  verdict: 'right' | 'wrong' | 'too-soon';
  waitMs: number;
}

/** What is wrong with a new PIN. */
export function pinProblem(pin: string): Phrase | undefined {
  return /^[0-9]{4,12}$/.test(pin) ? undefined : phrase('A PIN is 4 to 12 digits.');
}

/** Whether this device has a PIN. */
export async function hasPin(): Promise<boolean> {
  return (await readPin()) !== undefined;
}

/** Sets or replaces the PIN. The page asks for the old one first. */
export async function setPin(pin: string): Promise<void> {
  const problem = pinProblem(pin);
  if (problem) refuseIf({ pin: problem });
  const salt = newKey() + newKey();
  const rounds = crypto.subtle ? ROUNDS : ROUNDS_IN_SCRIPT;
  const hash = await hashOf(pin, salt, rounds);
  const stored: StoredPin = { salt, rounds, hash, wrongTries: 0, lastTry: 0 };
  await withLock(PIN, () => device.set(PIN, stored));
  pinNews.announce({ isSet: true });
}

/** Takes the PIN away, and nothing else. */
export async function removePin(): Promise<void> {
  await withLock(PIN, () => device.set(PIN, undefined));
  pinNews.announce({ isSet: false });
}

/** Tries a PIN. After three wrong ones each try must wait twice as long as the last. */
export function checkPin(pin: string, now = Date.now()): Promise<PinAnswer> {
  return withLock(PIN, async () => {
    const stored = await readPin();
    if (!stored) return { verdict: 'right', waitMs: 0 };
    const waitMs = waitAt(stored, now);
    if (waitMs > 0) return { verdict: 'too-soon', waitMs };

    // The try is counted before it is checked, so that a reload cannot skip the wait. A failed
    // write is ignored, or a full disk would lock out the person who can make a backup.
    const note = (value: StoredPin): Promise<void> => device.set(PIN, value).catch(() => undefined);
    const tried = { ...stored, wrongTries: stored.wrongTries + 1, lastTry: now };
    await note(tried);
    if ((await hashOf(pin, stored.salt, stored.rounds)) !== stored.hash) {
      return { verdict: 'wrong', waitMs: waitAt(tried, now) };
    }
    await note({ ...stored, wrongTries: 0 });
    return { verdict: 'right', waitMs: 0 };
  });
}

function waitAt({ wrongTries, lastTry }: StoredPin, now: number): number {
  if (wrongTries < FREE_TRIES) return 0;
  const wait = Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** (wrongTries - FREE_TRIES));
  // A clock that was set back by a year must not mean a year's wait.
  return Math.max(0, wait - Math.abs(now - lastTry));
}

async function readPin(): Promise<StoredPin | undefined> {
  const stored = await device.get(PIN);
  return v.is(pinSchema, stored) ? stored : undefined;
}

async function hashOf(pin: string, salt: string, rounds: number): Promise<string> {
  const bytes = (text: string): Bytes => new TextEncoder().encode(text);
  const derive = crypto.subtle ? deriveInBrowser : deriveInScript;
  return btoa(String.fromCharCode(...(await derive(bytes(pin), bytes(salt), rounds))));
}

async function deriveInBrowser(pin: Bytes, salt: Bytes, iterations: number): Promise<Uint8Array> {
  const key = await crypto.subtle.importKey('raw', pin, 'PBKDF2', false, ['deriveBits']);
  const recipe = { name: 'PBKDF2', hash: 'SHA-256', salt, iterations };
  return new Uint8Array(await crypto.subtle.deriveBits(recipe, key, 256));
}

/** The same hash for plain http, which has no `crypto.subtle`. */
async function deriveInScript(pin: Bytes, salt: Bytes, rounds: number): Promise<Uint8Array> {
  const [{ pbkdf2Async }, { sha256 }] = await Promise.all([
    import('@noble/hashes/pbkdf2.js'),
    import('@noble/hashes/sha2.js'),
  ]);
  return pbkdf2Async(sha256, pin, salt, { c: rounds, dkLen: 32 });
}
