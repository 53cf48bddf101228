import { atom, onMount } from 'nanostores';
import { phrase, PhraseError } from '../../language/phrase.ts';
import type { AutomaticBackups, BackupFile, FolderListing } from '../../league/backup/automatic.ts';
import { failureIn } from '../../league/centre/wording-header.ts';
import { isServedByLauncher } from './served.ts';

export const ROUTE = 'launcher/backups';

/** In milliseconds: how often the status is asked for, and how often while it has progress to show. */
const [LOOK_EVERY, WHILE_RESTORING] = [5000, 400];

/** Posts to the launcher. Rejects with words for the owner. */
export async function post(
  path: string,
  body?: BodyInit,
  headers?: HeadersInit,
): Promise<Response> {
  const response = await fetch(`${ROUTE}/${path}`, { method: 'POST', body, headers }).catch(() => {
    throw new PhraseError(phrase('UWOBowl does not answer. Start it again.'));
  });
  if (response.ok) return response;
  throw await failureIn(response);
}

/** The state of the automatic backups, or nothing where no launcher serves this page. */
export async function backupStatus(): Promise<AutomaticBackups | undefined> {
  if (!isServedByLauncher()) return undefined;
  try {
    const response = await fetch(ROUTE);
    return response.ok ? ((await response.json()) as AutomaticBackups) : undefined;
  } catch {
    return undefined;
  }
}

/** `backupStatus`, kept fresh while a screen shows it. */
export const $automatic = atom<AutomaticBackups | undefined>(undefined);

/** Brings `$automatic` up to date. */
export async function refreshStatus(): Promise<void> {
  const status = await backupStatus();
  if (JSON.stringify(status) !== JSON.stringify($automatic.value)) $automatic.set(status);
}

onMount($automatic, () => {
  void refreshStatus();
  const followRestore = (): void => {
    if ($automatic.value?.restore?.state === 'reading') void refreshStatus();
  };
  const timers = [
    setInterval(() => void refreshStatus(), LOOK_EVERY),
    setInterval(followRestore, WHILE_RESTORING),
  ];
  return () => timers.forEach(clearInterval);
});

/** The folders inside one of this PC's or, with no path, its drives. */
export async function listFolders(path = ''): Promise<FolderListing> {
  return (await (await post('folders', path)).json()) as FolderListing;
}

/** Names a backup to the launcher. The size tells apart two of one name, on a stick and in the usual folder. */
export function postFile(path: string, { name, bytes }: BackupFile): Promise<Response> {
  return post(path, name, { 'UWOBowl-Bytes': String(bytes) });
}

/** One of the launcher's backups, for `previewRestore`. */
export async function fetchBackup(file: BackupFile): Promise<Blob> {
  const response = await postFile('file', file);
  return response.blob().catch(() => {
    throw new PhraseError(phrase('That backup could not be read. Try an earlier one.'));
  });
}
