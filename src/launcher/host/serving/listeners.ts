import { once } from 'node:events';
import type { RequestListener, Server, ServerOptions } from 'node:http';
import { phrase, str, type Wording } from '../../../language/phrase.ts';
import { codeOf } from '../../problem.ts';
import type { Places } from '../places.ts';
import type { Connections } from './connections.ts';
import type { Limits } from './limits.ts';

/** `createServer` of `node:http`, or a function that makes an https server with these options. */
export type MakeServer = (options: ServerOptions) => Server;

/** In milliseconds. */
const LOOK_AGAIN = 3000;

/**
 * The host's servers: one for each of its ports on each of its addresses. They follow the PC's
 * addresses, and one that could not listen is tried again, since a PC may start before its network.
 */
export class Listeners {
  /** Why the port for plain http could not be listened on. Without https the centre still works. */
  problem?: Wording;
  readonly #ports = new Map<number, MakeServer>();
  readonly #servers = new Map<string, Server>();
  readonly #timer = setInterval(() => void this.refresh(), LOOK_AGAIN).unref();
  #turn = Promise.resolve();

  constructor(
    private readonly places: Places,
    private readonly answer: RequestListener,
    private readonly connections: Connections,
    private readonly limits: Limits,
  ) {}

  /** Listens on a port, at the host's addresses now and later. */
  open(port: number, make: MakeServer): Promise<void> {
    this.#ports.set(port, make);
    return this.refresh();
  }

  /** Brings the servers in line with the PC's addresses. */
  refresh(): Promise<void> {
    this.#turn = this.#turn
      .then(() => this.follow())
      .catch((error: unknown) => {
        this.problem = phrase(str`The host cannot listen: ${String(error)}`);
      });
    return this.#turn;
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    this.#ports.clear();
    await this.#turn;
    for (const server of this.#servers.values()) server.close();
    this.connections.endAll();
  }

  private async follow(): Promise<void> {
    this.places.refresh();
    const wanted = [...this.#ports].flatMap(([port, make]) =>
      this.places.listenedOn.map((address) => ({ key: `${address}:${port}`, address, port, make })),
    );
    for (const [key, server] of this.#servers) {
      if (wanted.some((one) => one.key === key)) continue;
      server.close().closeAllConnections();
      this.#servers.delete(key);
    }
    let problem: Wording | undefined;
    for (const { key, address, port, make } of wanted) {
      if (this.#servers.has(key)) continue;
      const server = this.prepare(make);
      try {
        await once(server.listen(port, address), 'listening');
        // A connection that cannot be accepted, for want of file handles, must not end the host.
        server.on('error', (error) =>
          console.error(`The host lost a connection: ${error.message}`),
        );
        this.#servers.set(key, server);
      } catch (error) {
        if (port === this.places.port) problem ??= whyNotListening(address, port, codeOf(error));
      }
    }
    this.problem = problem;
  }

  private prepare(make: MakeServer): Server {
    const { pause, arrival, silence } = this.limits;
    const options = {
      handshakeTimeout: pause,
      headersTimeout: pause,
      requestTimeout: arrival,
      keepAliveTimeout: silence,
      connectionsCheckingInterval: Math.ceil(pause / 10),
    };
    return make(options)
      .setTimeout(silence)
      .on('connection', (socket) => this.connections.add(socket))
      .on('request', this.answer);
  }
}

function whyNotListening(address: string, port: number, code = ''): Wording {
  if (code === 'EADDRINUSE') {
    return phrase(
      str`Port ${port} is held by another program, so tablets cannot reach this PC. Close that program, or choose another port with UWOBowl host --host-port N.`,
    );
  }
  if (code === 'EADDRNOTAVAIL') {
    return phrase(
      str`This PC does not have the address ${address}. Connect it to that network, or have it serve the addresses that it has with UWOBowl host --address all.`,
    );
  }
  return phrase(str`UWOBowl may not listen on ${address}:${port} (${code}).`);
}
