import { phrase, str } from '../../language/phrase.ts';
import { winnerFirst, type Revision } from '../../league/centre/winner.ts';
import { append } from '../../league/lists.ts';
import { Problem } from '../problem.ts';
import type { Backend } from './backend.ts';

/** In milliseconds. */
const LONGEST_CALL = 60_000;

/** The answer of `_changes`. With `style=all_docs` it names every branch of each document. */
export interface Changes {
  results: { id: string; changes: { rev: string }[] }[];
  last_seq: string | number;
}

interface Fetched {
  results: { docs: { ok?: Revision & { _deleted?: boolean } }[] }[];
}

/** Reads the centre's databases for one of the host's own parts. With a `body` it is a POST. */
export async function askBackend<Answer>(
  backend: Backend,
  path: string,
  query: Record<string, string>,
  body?: object,
  signal = AbortSignal.timeout(LONGEST_CALL),
): Promise<Answer> {
  const method = body ? 'POST' : 'GET';
  const call = { method, path, query: new URLSearchParams(query), body, signal };
  const response = await backend.answer(call, { login: 'desk-itself', role: 'desk' });
  if (response.ok) return (await response.json()) as Answer;
  throw new Problem(
    phrase(str`The centre’s database could not be read (status ${response.status}).`),
  );
}

/** The revision that a desk would show of each changed document, by id. An erased one has none. */
export async function winnersOf(
  backend: Backend,
  database: string,
  changed: Changes['results'],
): Promise<Map<string, Revision | undefined>> {
  const docs = changed.flatMap(({ id, changes }) => changes.map(({ rev }) => ({ id, rev })));
  if (docs.length === 0) return new Map();
  const query = { revs: 'true', latest: 'true' };
  const { results } = await askBackend<Fetched>(backend, `${database}/_bulk_get`, query, { docs });
  const byId = new Map<string, Revision[]>();
  for (const { ok: doc } of results.flatMap((result) => result.docs)) {
    if (doc && !doc._deleted) append(byId, doc._id, doc);
  }
  return new Map([...byId].map(([id, leaves]) => [id, winnerFirst(leaves)[0]]));
}
