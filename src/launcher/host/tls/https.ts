import { X509Certificate } from 'node:crypto';
import type { ServerOptions } from 'node:http';
import { createServer, type Server } from 'node:https';
import { join } from 'node:path';
import { phrase, str, type Wording } from '../../../language/phrase.ts';
import type { AuthorityFacts, HttpsOffer } from '../../../league/centre/https.ts';
import { troubleOf } from '../../../league/centre/trouble.ts';
import { codeOf, Problem } from '../../problem.ts';
import type { Places } from '../places.ts';
import type { Listeners } from '../serving/listeners.ts';
import { Certificates } from './certificates.ts';
import type { Authority, ServerCertificate } from './key-files.ts';
import { hostsWithin } from './scope.ts';

/** In milliseconds. One long timer would miss a clock that is set, or a PC that has slept. */
const LOOK_AGAIN = 60_000;

/** The host's https. Whatever goes wrong here is reported by `offer`, and plain http goes on. */
export class Https {
  readonly #certificates: Certificates;
  readonly #servers = new Set<Server>();
  #shown?: ServerCertificate;
  #listenProblem?: Wording;
  #opened?: Promise<void>;
  #refreshed?: Promise<void>;

  constructor(
    folder: string,
    private readonly places: Places,
    clock?: () => number,
  ) {
    this.#certificates = new Certificates(join(folder, 'tls'), places, clock);
  }

  /** The certificate that tablets trust, as PEM. */
  get root(): string | undefined {
    return this.#certificates.keys?.authority.root;
  }

  /** Listens in the background, since the first start has keys to make. */
  start(listeners: Pick<Listeners, 'open'>, stopped: AbortSignal): void {
    const refresh = (): void => void this.refresh();
    const timer = setInterval(refresh, LOOK_AGAIN).unref();
    this.places.on('change', refresh);
    stopped.addEventListener('abort', () => {
      clearInterval(timer);
      this.places.off('change', refresh);
    });
    this.#opened = this.refresh().then(async () => {
      if (stopped.aborted) return;
      await listeners.open(this.places.securePort, (options) => this.newServer(options));
    });
  }

  /** How https stands, once all that is due has been done. */
  async offer(): Promise<HttpsOffer> {
    await Promise.all([this.#opened, this.#refreshed]);
    const { keys, problem, clock } = this.#certificates;
    const { port, securePort, addresses } = this.places;
    const isServing = keys?.server && this.#servers.size > 0;
    return {
      port,
      securePort,
      addresses,
      hosts: isServing ? hostsWithin(keys.authority, this.places) : [],
      now: clock(),
      authority: keys && factsOf(keys.authority),
      ...troubleOf(problem ?? this.#listenProblem),
    };
  }

  /** Puts a new authority in the place of the one that tablets trust. Throws if it cannot. */
  async replaceAuthority(): Promise<void> {
    const before = this.root;
    await this.#certificates.replaceAuthority();
    this.showLatest();
    if (this.root === before) throw new Problem(this.#certificates.problem ?? '');
  }

  /** Renews the certificate if it is due. Open connections go on, and new ones get the new one. */
  private refresh(): Promise<void> {
    return (this.#refreshed = this.#certificates.refresh().then(() => this.showLatest()));
  }

  private showLatest(): void {
    if (this.#shown === this.#certificates.keys?.server) return;
    this.#shown = this.#certificates.keys?.server;
    for (const server of this.#servers) this.giveCertificate(server);
  }

  private giveCertificate(server: Server): void {
    const { authority, server: own } = this.#certificates.keys ?? {};
    if (!authority || !own) return;
    server.setSecureContext({ key: own.key, cert: own.certificate + authority.signer });
  }

  private newServer(options: ServerOptions): Server {
    const server = createServer(options);
    const port = this.places.securePort;
    return server
      .on('listening', () => {
        this.#listenProblem = undefined;
        this.#servers.add(server);
        this.giveCertificate(server);
      })
      .on('close', () => this.#servers.delete(server))
      .on('error', (error) => {
        if (server.listening) return;
        const code = String(codeOf(error));
        this.#listenProblem =
          code === 'EADDRINUSE'
            ? phrase(
                str`Another program on the host’s PC holds port ${port}, which https needs. Close it.`,
              )
            : phrase(str`The host cannot listen for https on port ${port} (${code}).`);
      });
  }
}

function factsOf({ name, root, networks, names, made, replacesLost }: Authority): AuthorityFacts {
  const fingerprint = new X509Certificate(root).fingerprint256;
  return { name, fingerprint, networks, names, made, replacesLost };
}
