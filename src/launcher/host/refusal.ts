import { inEnglish, phrase, PhraseError, type Wording } from '../../language/phrase.ts';

/** A refusal in CouchDB's shape: `error` is for programs, and `reason` for people. A page words the phrase beside it. */
export function refusal(
  status: number,
  error: string,
  why: Wording,
  headers?: Record<string, string>,
): Response {
  const wording = typeof why === 'string' ? undefined : why;
  return Response.json({ error, reason: inEnglish(why), wording }, { status, headers });
}

/** A `refusal` for code that throws it. Its message is the reason. */
export class Refusal extends PhraseError {
  constructor(
    readonly status: number,
    readonly error: string,
    why: Wording,
  ) {
    super(why);
  }

  toResponse(): Response {
    return refusal(this.status, this.error, this.wording);
  }
}

const TOO_MANY = {
  requests: phrase('Too many requests. Try again shortly.'),
  'large requests': phrase('Too many large requests. Try again shortly.'),
  'wrong passwords': phrase('Too many wrong passwords. Try again shortly.'),
};

/** The refusal of whatever has come too often. `wait` is in milliseconds. */
export function tooMany(what: keyof typeof TOO_MANY, wait: number): Response {
  const headers = { 'Retry-After': String(Math.max(1, Math.ceil(wait / 1000))) };
  return refusal(429, 'too_many_requests', TOO_MANY[what], headers);
}
