import { phrase, wordingOf, type Wording } from '../../../language/phrase.ts';
import { RENEW_AFTER } from '../../../league/centre/https.ts';
import { Problem } from '../../problem.ts';
import { KeyFiles, type Authority, type Keys } from './key-files.ts';
import { hostsWithin, scopeOf, type Reach } from './scope.ts';

/** A clock that says less than this is certainly wrong, as after its battery has died. */
const EARLIEST = Date.parse('2025-01-01');

const WRONG_CLOCK = phrase(
  'The date on the host’s PC is wrong, so tablets may refuse https. Set its clock.',
);

/** Keeps an authority, and a server's certificate that fits the clock and the host's addresses. */
export class Certificates {
  /** There are none until the PC has been on a network. */
  keys?: Keys;
  /** What was wrong at the last look. */
  problem?: Wording;
  readonly #files: KeyFiles;
  #turn = Promise.resolve();

  constructor(
    folder: string,
    private readonly reach: Reach,
    readonly clock: () => number = Date.now,
  ) {
    this.#files = new KeyFiles(folder);
  }

  /** Makes, renews and saves whatever needs it. It never fails: see `problem`. */
  refresh(): Promise<void> {
    return this.inTurn(async () => {
      this.keys ??= this.#files.read();
      if (!this.keys && this.reach.addresses.length > 0) {
        await this.makeAuthority(this.#files.wereSaved);
      }
      await this.renew();
    });
  }

  /**
   * Makes a new authority for where the PC is now, which every tablet must then trust. Only the
   * owner asks for this: a laptop that is taken home for a night must find its tablets as they were.
   */
  replaceAuthority(): Promise<void> {
    return this.inTurn(async () => {
      if (this.reach.addresses.length === 0)
        throw new Problem(phrase('The host’s PC is on no network.'));
      await this.makeAuthority(false);
      await this.renew();
    });
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    this.#turn = this.#turn.then(work).then(
      () => void (this.problem = this.clock() < EARLIEST ? WRONG_CLOCK : undefined),
      (error: unknown) => void (this.problem = wordingOf(error)),
    );
    return this.#turn;
  }

  private async makeAuthority(replacesLost: boolean): Promise<void> {
    const { newAuthority } = await import('./issue.ts');
    const made = await newAuthority(scopeOf(this.reach), this.clock());
    const authority: Authority = { ...made, replacesLost };
    // No tablet may come to trust an authority that a restart would forget.
    this.#files.write({ authority });
    this.keys = { authority };
  }

  private async renew(): Promise<void> {
    if (!this.keys) return;
    const { authority, server } = this.keys;
    const hosts = hostsWithin(authority, this.reach);
    // The tablets' clocks are the ones that count, so the last good date beats an impossible one.
    const now = this.clock() < EARLIEST && server ? server.issued : this.clock();
    const fits =
      server &&
      Math.abs(now - server.issued) < RENEW_AFTER &&
      hosts.every((host) => server.hosts.includes(host));
    if (!fits && hosts.length > 0) {
      const { newServerCertificate } = await import('./issue.ts');
      this.keys = { authority, server: await newServerCertificate(authority, hosts, now) };
    }
    this.#files.write(this.keys);
  }
}
