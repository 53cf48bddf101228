import { phrase } from '../../../language/phrase.ts';
import { StorageError } from '../../db/index.ts';
import { readMembership } from '../membership.ts';
import { Server } from '../server.ts';
import { $status } from '../status.ts';
import { timing } from '../timing.ts';

const OUT_OF_REACH = phrase(
  'Older history is out of reach, because the centre’s server is away. Try again when it is back.',
);

/** After a request has timed out, those that waited their turn behind it fail at once until this time. */
let silentUntil = 0;

/** Asks the server for what this machine does not hold. There is no partial answer: it fails instead. */
export async function askServer<Answer>(ask: (server: Server) => Promise<Answer>): Promise<Answer> {
  const { state } = $status.value ?? {};
  const asked = performance.now();
  if (state === 'waiting' || state === 'stopped' || asked < silentUntil) {
    throw new StorageError('out-of-reach', OUT_OF_REACH);
  }
  const server = new Server(await readMembership());
  try {
    return await ask(server);
  } catch (cause) {
    if (cause instanceof StorageError) throw cause;
    const { deadline, retry } = timing();
    if (performance.now() - asked >= deadline) silentUntil = performance.now() + retry;
    throw new StorageError('out-of-reach', OUT_OF_REACH, { cause });
  }
}
