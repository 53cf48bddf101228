/** Why storage did not do as it was asked. */
export type Cause =
  'full' | 'missing' | 'newer' | 'damaged' | 'stale' | 'gone' | 'refused' | 'not-a-backup';

/** Nothing was changed. The message is written for the user. */
export class StorageError extends Error {
  constructor(
    readonly code: Cause,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** The refusal to read or write what a later release stored. */
export function newerData(what = 'This league'): StorageError {
  return new StorageError(
    'newer',
    `${what} was saved by a newer version of UWOBowl. Update UWOBowl to open it. Nothing was changed.`,
  );
}

/** Any failure of the browser's storage, in the user's words. */
export function asStorageError(cause: unknown): StorageError {
  if (cause instanceof StorageError) return cause;
  return cause instanceof Error && cause.name === 'QuotaExceededError'
    ? new StorageError('full', 'This device’s storage is full.', { cause })
    : new StorageError('missing', 'This browser’s storage cannot be used.', { cause });
}
