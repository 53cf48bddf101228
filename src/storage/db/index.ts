// Records, changes, the journal and locks, over any `RecordStore`. It knows no feature.
export { anyRecordIn } from './any-record.ts';
export {
  decode,
  defineCollection,
  encode,
  envelopeSchema,
  knownCollections,
  type Collection,
  type Seen,
  type Stored,
  type Write,
} from './collection.ts';
export { defineDigest, readDigests, replicationStamp, type Digest } from './digests.ts';
export { Draft, latestOf } from './draft.ts';
export { envelope, type Envelope } from './envelope.ts';
export { asStorageError, Refusal, refuseIf, StorageError, type Cause } from './errors.ts';
export { ForageStore } from './forage-store.ts';
export {
  LAYOUT,
  leagueStore,
  POINTER,
  readPointer,
  storeOf,
  useRecordStores,
  type Pointer,
} from './generation.ts';
export { askForPersistence, $damaged, type Persistence } from './health.ts';
export { device, IndexedDbStore } from './indexeddb-store.ts';
export { rollBackJournal } from './journal.ts';
export { newKey } from './keys.ts';
export { liveQuery, type Live } from './live.ts';
export { isLocked, withLock } from './locks.ts';
export { defineTopic, leagueNews } from './news.ts';
export { inSlices, stage, type Cancellable, type WithProgress } from './progress.ts';
export { readKept } from './read-kept.ts';
export type { Entry, RecordStore } from './record-store.ts';
export { change, dryRun, NotReady, read } from './records.ts';
export { asideEntry, SET_ASIDE, setAside, type DamagedRecord } from './set-aside.ts';
export { View } from './view.ts';
