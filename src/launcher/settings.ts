import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { phrase, str } from '../language/phrase.ts';
import { centreAddress } from '../league/centre/centre.ts';
import { isPort } from './address.ts';
import { browserKinds, type Browser } from './browser/find.ts';
import { writePrivately } from './data-folder.ts';
import { hostSettings, type HostSettings } from './host/settings.ts';
import { Problem } from './problem.ts';

const stored = v.looseObject({
  version: v.literal(1),
  port: v.optional(v.custom<number>(isPort)),
  browser: v.optional(v.object({ kind: v.picklist(browserKinds), path: v.string() })),
  centre: v.optional(v.pipe(v.string(), v.transform(centreAddress))),
  host: v.optional(hostSettings),
});

/**
 * The port and the browser under which the league is stored: the first that were used. A call with
 * others gets a warning, and changes the saved ones only if `replace` is set.
 */
export class Settings {
  /** What is saved, with the address of the centre's server if this machine has been given one. */
  usual: v.InferOutput<typeof stored>;
  private readonly file: string;
  private readonly replace: boolean;

  constructor(home: string, { replace = false } = {}) {
    this.file = join(home, 'launcher.json');
    this.replace = replace;
    this.usual = this.read();
  }

  /** Saves or clears the address of the centre's server. */
  useCentre(centre: string | undefined): void {
    this.write({ centre });
  }

  /** Saves whether and how this PC hosts. */
  useHost(host: HostSettings): void {
    this.write({ host });
  }

  /** Reads the file again, since a later call may have changed it. */
  refresh(): void {
    this.usual = this.read();
  }

  /** Saves the port in use, and warns if the league is under another. */
  usePort(port: number): void {
    const usual = this.usual.port ?? port;
    if (usual !== port) this.warn(`under port ${usual}`, `on port ${port}`, `--port ${usual}`);
    if (usual === port || this.replace) this.write({ port });
  }

  /** Saves the browser in use, and warns if the league is in another. */
  useBrowser(browser: Browser): void {
    const usual = this.usual.browser ?? browser;
    if (usual.kind !== browser.kind) {
      const wayBack = `UWOBOWL_BROWSER=${usual.path}`;
      this.warn(`in ${nameOf(usual)}`, `in ${nameOf(browser)}`, wayBack);
    }
    if (usual.kind === browser.kind || this.replace) this.write({ browser });
  }

  private warn(there: string, here: string, wayBack: string): void {
    console.warn(
      `Warning: your games and league are stored ${there}, and will not show ${here}.\n` +
        `  Nothing is deleted: ${wayBack} shows them again.` +
        (this.replace ? '' : ' To change for good, add --remember.'),
    );
  }

  private read(): typeof this.usual {
    if (!existsSync(this.file)) return { version: 1 };
    try {
      // Notepad may begin a file with a byte order mark, which trim() removes.
      return v.parse(stored, JSON.parse(readFileSync(this.file, 'utf8').trim()));
    } catch {
      // A wrong port would show an empty league, and only this file records the right one.
      throw new Problem(
        phrase(
          str`UWOBowl cannot read ${this.file}, which names the port and browser that hold your league. Mend it, or delete it to start from the defaults: the league is not in it.`,
        ),
      );
    }
  }

  private write(change: Partial<typeof this.usual>): void {
    const changed = { ...this.usual, ...change };
    if (JSON.stringify(changed) === JSON.stringify(this.usual)) return;
    this.usual = changed;
    writePrivately(this.file, `${JSON.stringify(changed, null, 2)}\n`);
  }
}

function nameOf({ kind, path }: Browser): string {
  return kind === 'default' ? 'the default browser' : path;
}
