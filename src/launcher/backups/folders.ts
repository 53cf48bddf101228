import { mkdir, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { basename, isAbsolute, join, resolve } from 'node:path';
import { inEnglish, joined, phrase, str, type Wording } from '../../language/phrase.ts';
import type { BackupFile, Folder, FolderListing } from '../../league/backup/automatic.ts';
import { timeInName } from '../../league/backup/backup-file.ts';
import { thisMachine, type Machine } from '../data-folder.ts';
import { codeOf, Problem } from '../problem.ts';

/**
 * Backups go into a folder of this name inside the chosen one. A drive's mount point may still be
 * there when the drive is not, and this folder's absence is how that shows.
 */
const SUBFOLDER = 'UWOBowl backups';

const MOST_FOLDERS = 500;

/** What went wrong with a folder, as a sentence for the owner. `error` may be just its code. */
export function folderProblem(folder: string, error: unknown): Wording {
  const code = codeOf(error) ?? String(error);
  switch (code) {
    case 'ENOENT':
      return phrase(str`The folder ${folder} is missing. If it is on a USB stick, plug that in.`);
    case 'ENOTDIR':
    case 'EEXIST':
      return phrase(str`The folder ${folder} is not a folder.`);
    case 'ENOSPC':
    case 'EDQUOT':
      return phrase(str`The folder ${folder} is full.`);
    case 'EROFS':
      return phrase(str`The folder ${folder} is read-only.`);
    case 'EACCES':
    case 'EPERM':
      return phrase(str`The folder ${folder} is closed to this user.`);
    default:
      return phrase(str`The folder ${folder} cannot be used (${code}).`);
  }
}

/** Whether a folder is there now. */
export async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
}

/** The backups in a folder, whoever wrote them. A folder that cannot be read has none. */
export async function backupsIn(folder: string): Promise<(BackupFile & { changed: number })[]> {
  const found = [];
  for (const name of await readdir(folder).catch(() => [])) {
    const made = timeInName(name);
    if (made === undefined) continue;
    const file = await stat(join(folder, name)).catch(() => undefined);
    if (file?.isFile()) found.push({ name, made, bytes: file.size, changed: file.mtimeMs });
  }
  return found;
}

/** Makes ready the folder for backups in the one that the owner picked, and gives its path. */
export async function prepareFolder(picked: string): Promise<string> {
  if (!isAbsolute(picked)) throw new Problem(phrase('Choose a folder from the list.'));
  const isReady = basename(picked) === SUBFOLDER;
  const folder = isReady ? resolve(picked) : join(picked, SUBFOLDER);
  const trial = join(folder, `.uwobowl-trial-${process.pid}`);
  try {
    if (!(await isFolder(folder))) await mkdir(folder);
    await writeFile(trial, 'UWOBowl', { flush: true });
  } catch (error) {
    throw new Problem(joined([folderProblem(picked, error), phrase('Nothing was changed.')]));
  } finally {
    await rm(trial, { force: true }).catch(() => undefined);
  }
  return folder;
}

/** The folders inside one or, for an empty path, the drives and the user's own folders. */
export async function listFolders(path: string, machine = thisMachine): Promise<FolderListing> {
  if (!path) return { folders: await startingPoints(machine) };
  if (!isAbsolute(path)) throw new Problem(phrase('Choose a folder from the list.'));
  const folders = await foldersIn(path).catch((error: unknown) => {
    throw new Problem(folderProblem(path, error));
  });
  return { path, folders };
}

async function foldersIn(path: string): Promise<Folder[]> {
  const entries = await readdir(path, { withFileTypes: true });
  const folders = entries
    .filter((entry) => (entry.isDirectory() || entry.isSymbolicLink()) && !/^[.$]/.test(entry.name))
    .map(({ name }) => ({ name, path: join(path, name) }))
    .sort((a, b) => a.name.localeCompare(b.name));
  return thoseThatExist(folders.slice(0, MOST_FOLDERS));
}

async function startingPoints(machine: Machine): Promise<Folder[]> {
  const { userFolder } = machine;
  const place = (wording: Wording, path: string): Folder => ({
    name: inEnglish(wording),
    wording,
    path,
  });
  return thoseThatExist([
    ...(await drivesOf(machine)).map(({ name, path }) => place(phrase(str`Drive ${name}`), path)),
    place(phrase('Documents'), join(userFolder, 'Documents')),
    place(phrase('Desktop'), join(userFolder, 'Desktop')),
    place(phrase('Home folder'), userFolder),
  ]);
}

async function drivesOf({ platform, userFolder }: Machine): Promise<Folder[]> {
  if (platform === 'win32') {
    const letters = Array.from('DEFGHIJKLMNOPQRSTUVWXYZC');
    return letters.map((letter) => ({ name: `${letter}:`, path: `${letter}:\\` }));
  }
  const user = basename(userFolder);
  const linux = [`/media/${user}`, `/run/media/${user}`, '/media', '/mnt'];
  const mounts = platform === 'darwin' ? ['/Volumes'] : linux;
  const drives = await Promise.all(mounts.map((path) => mountedIn(path).catch(() => [])));
  return drives.flat();
}

/** A mount point with nothing mounted is on this PC's own disk, and must not pass for a drive. */
async function mountedIn(parent: string): Promise<Folder[]> {
  const [{ dev }, folders] = [await stat(parent), await foldersIn(parent)];
  const devices = await Promise.all(folders.map(async ({ path }) => (await stat(path)).dev));
  return folders.filter((_, at) => devices[at] !== dev);
}

async function thoseThatExist(folders: readonly Folder[]): Promise<Folder[]> {
  const exist = await Promise.all(folders.map(({ path }) => isFolder(path)));
  return folders.filter((_, at) => exist[at]);
}
