import { isDeepStrictEqual } from 'node:util';
import { phrase, str, type Wording } from '../../language/phrase.ts';
import { OWN_DESK } from '../../league/centre/screens.ts';
import { troubleOf, type Trouble } from '../../league/centre/trouble.ts';
import type { Pages } from '../pages.ts';
import { Problem } from '../problem.ts';
import { Queue } from '../queue.ts';
import type { Settings } from '../settings.ts';
import { autostartEntry, startsWithPc, startWithPc, type Entry } from './autostart.ts';
import type { RunningHost } from './host.ts';
import { reportHosting } from './report.ts';
import {
  changed,
  defaultHostPort,
  type HostChanges,
  type HostSettings,
  type HostState,
} from './settings.ts';

/** Whether this launcher is the centre's server, and the switch that makes it so. */
export class Hosting {
  running?: RunningHost;
  /** Why a PC that should be hosting is not. */
  #problem?: Wording;
  /** So that a button touched twice starts one host. */
  readonly #queue = new Queue();
  readonly #entry: Entry;

  constructor(
    private readonly home: string,
    private readonly port: number,
    private readonly settings: Settings,
    private readonly pages: Pages,
  ) {
    const [node = '', main = ''] = process.argv;
    this.#entry = autostartEntry([node, main, '--admin', '--port', String(port)]);
  }

  get state(): HostState & Trouble {
    return {
      hosting: this.running !== undefined,
      addresses: this.running?.places.origins ?? [],
      ...troubleOf(this.running?.problem() ?? this.#problem),
      autostart: startsWithPc(this.#entry),
    };
  }

  /** Hosts if this PC did before. A failure is only noted, so that its own pages still open. */
  async resume(): Promise<void> {
    if (!this.settings.usual.host?.on) return;
    try {
      const wanted = this.wanted({});
      await this.#queue.run(() => this.open(wanted));
      this.settings.useHost(wanted);
      // An update of Node.js or of the package may have moved what the entry runs.
      if (startsWithPc(this.#entry)) startWithPc(this.#entry, true);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.#problem = error.wording;
    }
  }

  /** Hosts now and at every later start. If it cannot, everything stays as it was. */
  start(changes: HostChanges = {}): Promise<void> {
    return this.#queue.run(async () => {
      this.settings.refresh();
      const [before, wanted] = [this.running?.settings, this.wanted(changes)];
      const served = this.pages.plugins?.path;
      try {
        if (!before || !isDeepStrictEqual(placeOf(before), placeOf(wanted))) {
          await this.shut();
          const problem = (await this.open(wanted)).problem();
          if (problem) throw new Problem(problem);
        }
        this.settings.useHost(wanted);
      } catch (error) {
        await this.shut();
        if (before) await this.open(before);
        this.pages.usePlugins(served);
        throw error;
      }
      this.pages.usePlugins(wanted.plugins);
      if (changes.autostart !== undefined) this.startWithPc(changes.autostart);
    });
  }

  /** A login for the desk of this PC. Only a hash is kept, so each call makes a new password. */
  deskLogin(): Promise<{ login: string; password?: string }> {
    return this.#queue.run(async () => {
      if (!this.running) throw new Problem(phrase('This PC is not the centre’s server.'));
      const { logins } = this.running.backend;
      await logins.revoke(OWN_DESK);
      return { login: OWN_DESK, password: await logins.add('desk', OWN_DESK) };
    });
  }

  /** Has the system start UWOBowl when this user signs in, or no longer. */
  startWithPc(wanted: boolean): void {
    startWithPc(this.#entry, wanted);
  }

  /** Stops hosting for good. The records and logins stay, ready for another start. */
  stop(): Promise<void> {
    return this.#queue.run(async () => {
      this.settings.refresh();
      const saved = this.settings.usual.host;
      if (saved) this.settings.useHost({ ...saved, on: false });
      this.#problem = undefined;
      await this.shut();
      this.startWithPc(false);
    });
  }

  /** Stops hosting until the launcher's next start. */
  close(): Promise<void> {
    return this.#queue.run(() => this.shut());
  }

  private wanted(changes: HostChanges): HostSettings {
    const saved = this.settings.usual.host;
    const plugins = this.pages.plugins?.path ?? saved?.plugins;
    return changed({ ...saved, plugins, on: true }, changes);
  }

  private async open(wanted: HostSettings): Promise<RunningHost> {
    const hostPort = wanted.port ?? defaultHostPort;
    if ([hostPort, hostPort + 1].includes(this.port)) {
      throw new Problem(
        phrase(
          str`The host needs ports ${hostPort} and ${hostPort + 1}, and this PC’s own pages are on ${this.port}. Choose others with UWOBowl host --host-port N.`,
        ),
      );
    }
    // Loaded late, since a lone kiosk needs none of it.
    const { startHost } = await import('./host.ts');
    this.running = await startHost(this.home, wanted, this.pages.routes);
    this.running.places.on('change', () => reportHosting(this.state));
    this.#problem = undefined;
    this.pages.usePlugins(wanted.plugins);
    return this.running;
  }

  private async shut(): Promise<void> {
    const { running } = this;
    this.running = undefined;
    await running?.stop();
  }
}

const placeOf = ({ address, port, name }: HostSettings): unknown[] => [address, port, name];
