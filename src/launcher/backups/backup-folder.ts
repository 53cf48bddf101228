import { mkdir, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { joined, phrase, str } from '../../language/phrase.ts';
import type { BackupFile } from '../../league/backup/automatic.ts';
import { troubleOf } from '../../league/centre/trouble.ts';
import { backupsIn, folderProblem, isFolder, prepareFolder } from './folders.ts';
import type { Ledger, Written } from './ledger.ts';
import { thinnedOut } from './thinning.ts';
import type { League } from './write-backup.ts';
import { Problem } from '../problem.ts';

/** Where backups are kept: the folder that the owner chose or, when that fails, the usual one. */
export class BackupFolder {
  private readonly usual: string;

  constructor(
    home: string,
    private readonly port: number,
    private readonly ledger: Ledger,
  ) {
    this.usual = join(home, 'backups');
  }

  get path(): string {
    return this.ledger.state.folder ?? this.usual;
  }

  private get paths(): string[] {
    return [...new Set([this.path, this.usual])];
  }

  /** Changes the folder. An empty path means the usual one. The earlier backups stay where they are. */
  async choose(picked: string): Promise<void> {
    const folder = picked ? await prepareFolder(picked) : undefined;
    this.ledger.update({ folder, ...troubleOf(undefined), wasMissing: undefined });
  }

  /** Whether the chosen folder was missing at the last backup, and is there now. */
  async hasReturned(): Promise<boolean> {
    return Boolean(this.ledger.state.wasMissing) && (await isFolder(this.path));
  }

  /** The backups that can be restored, the newest first. */
  async files(): Promise<BackupFile[]> {
    const found = (await Promise.all(this.paths.map(backupsIn))).flat();
    return found
      .sort((a, b) => b.made - a.made || b.changed - a.changed)
      .map(({ name, made, bytes }) => ({ name, made, bytes }));
  }

  /** The path of one of `files`. */
  async find(name: string, bytes: number): Promise<string | undefined> {
    for (const folder of this.paths) {
      const files = await backupsIn(folder);
      if (files.some((file) => file.name === name && file.bytes === bytes))
        return join(folder, name);
    }
    return undefined;
  }

  /** Writes a backup and thins the older ones. False if the league is empty. Rejects if none was written. */
  async add(league: League, now: number): Promise<boolean> {
    // If it cannot be made, writing to it says why.
    await mkdir(this.usual, { recursive: true, mode: 0o700 }).catch(() => undefined);
    const to = { folders: this.paths, port: this.port, made: new Date(now), suffix: league.suffix };
    const { path, records, bytes, failures } = await league.write(to);
    if (records === 0) return false;
    const problems = [...failures].map((failure) => folderProblem(...failure));
    if (!path) throw new Problem(joined(problems));

    const failure = failures.get(String(to.folders[0]));
    const instead = phrase(str`The backup went to ${this.usual} instead.`);
    const written = { path, bytes, records, made: now, league: `${this.port}/${league.id}` };
    this.ledger.update({
      checked: now,
      owed: undefined,
      ...troubleOf(failure && joined([problems[0], instead])),
      wasMissing: failure === 'ENOENT',
      written: [...this.ledger.state.written.filter((one) => one.path !== path), written],
    });
    await this.thin(dirname(path), now);
    return true;
  }

  /**
   * Only files that are still there as they were written count, or are deleted. The others stay in
   * the ledger, since the owner may be taking turns with two sticks.
   */
  private async thin(folder: string, now: number): Promise<void> {
    const present: Written[] = [];
    for (const one of this.ledger.state.written.filter(({ path }) => dirname(path) === folder)) {
      if ((await stat(one.path).catch(() => undefined))?.size === one.bytes) present.push(one);
    }
    const old = thinnedOut(present, now);
    const removals = await Promise.allSettled(old.map(({ path }) => rm(path)));
    const gone = old.filter((_, at) => removals[at]?.status === 'fulfilled');
    if (gone.length === 0) return;
    this.ledger.update({ written: this.ledger.state.written.filter((one) => !gone.includes(one)) });
  }
}
