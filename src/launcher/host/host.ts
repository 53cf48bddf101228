import { createServer, type RequestListener } from 'node:http';
import type { Wording } from '../../language/phrase.ts';
import type { Route } from '../server.ts';
import { hostApp } from './app.ts';
import { CentreBackups } from './backups/centre-backups.ts';
import type { Host } from './context.ts';
import { prepareHostFolder } from './folder.ts';
import { openBackend } from './open-backend.ts';
import { Places } from './places.ts';
import { Admission, signedIn } from './serving/admission.ts';
import { Connections } from './serving/connections.ts';
import { LIMITS } from './serving/limits.ts';
import { Listeners } from './serving/listeners.ts';
import { listenerFor } from './serving/request-listener.ts';
import type { HostSettings } from './settings.ts';
import { Https } from './tls/https.ts';

/** A host that has opened its records. `answer` lets the launcher's own port serve it too. */
export interface RunningHost extends Host {
  readonly settings: HostSettings;
  readonly answer: RequestListener;
  readonly backups: CentreBackups;
  /** Why tablets cannot reach it. It keeps trying. */
  problem(): Wording | undefined;
  stop(): Promise<void>;
}

/** Opens the centre's records and serves them, with the pages, to the network. */
export async function startHost(
  home: string,
  settings: HostSettings,
  pages: readonly Route[],
): Promise<RunningHost> {
  const folder = prepareHostFolder(home);
  const backend = await openBackend(folder);
  const backups = new CentreBackups(folder, () => backend.reopen());
  const places = new Places(settings);
  const stopping = new AbortController();
  const https = new Https(folder, places);
  const host: Host = { folder, backend, places, https, signedIn, stopped: stopping.signal };
  let listeners: Listeners | undefined;
  const stop = async (): Promise<void> => {
    stopping.abort();
    await listeners?.close();
    await backups.stop();
    await backend.close();
  };

  try {
    const connections = new Connections(LIMITS.connections);
    const admission = new Admission(backend.logins, connections, LIMITS);
    const answer = listenerFor(hostApp(host, admission, pages), LIMITS);
    listeners = new Listeners(places, answer, connections, LIMITS);
    await listeners.open(places.port, createServer);
    https.start(listeners, stopping.signal);
    return { ...host, settings, answer, backups, problem: () => listeners?.problem, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
