// Backups, restores and wiping.
export { $lastBackup, makeBackup, previewRestore, type RestorePreview } from './backup.ts';
export { adoptIncoming, eraseIncoming, fillIncoming } from './incoming.ts';
export { packLeague } from './pack-league.ts';
export { damageOf } from './records.ts';
export {
  eraseReplaced,
  goBack,
  leaveBehind,
  $replaced,
  wipeLeague,
  withoutOpenGame,
  withPointer,
} from './replace.ts';
