import { joined, phrase, Phrase, PhraseError, type Wording } from '../../language/phrase.ts';
import type { Problems } from '../../league/problems.ts';

/** Why storage did not do as it was asked. */
export type Cause =
  | 'full'
  | 'missing'
  | 'newer'
  | 'damaged'
  | 'stale'
  | 'gone'
  | 'refused'
  | 'not-a-backup'
  | 'out-of-reach';

/** Nothing was changed. The reason is written for the user. */
export class StorageError extends PhraseError {
  constructor(
    readonly code: Cause,
    reason: Wording,
    options?: ErrorOptions,
  ) {
    super(reason, options);
  }
}

/** The refusal to read or write what a later release stored. */
export function newerData(): StorageError {
  return new StorageError(
    'newer',
    phrase(
      'This league was saved by a newer version of UWOBowl. Update UWOBowl to open it. Nothing was changed.',
    ),
  );
}

/** Any failure of the browser's storage, in the user's words. */
export function asStorageError(cause: unknown): StorageError {
  if (cause instanceof StorageError) return cause;
  return cause instanceof Error && cause.name === 'QuotaExceededError'
    ? new StorageError('full', phrase('This device’s storage is full.'), { cause })
    : new StorageError('missing', phrase('This browser’s storage cannot be used.'), { cause });
}

/** The league's rules forbid a change. `fields` says beside which field each reason belongs. */
export class Refusal extends StorageError {
  constructor(
    reason: Wording,
    readonly fields: Problems = {},
  ) {
    super('refused', reason);
  }
}

/** Throws a `Refusal` if there is a reason, or any field has a problem. */
export function refuseIf(why: Wording | Problems | undefined): void {
  if (typeof why === 'string' || why instanceof Phrase) throw new Refusal(why);
  const reasons = Object.values((why ?? {}) as Problems);
  if (reasons.length > 0) throw new Refusal(joined(reasons), why as Problems);
}
