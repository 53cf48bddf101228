// Not translated: a server gives and a machine stores these reasons. `server-reasons.ts` words them.
// Who may write what. Pages call `whyForbidden`, and the build compiles this same file into CouchDB's
// `validate_doc_update`. So it may import only types, and may call only ES5's built-in methods.
import type { Database, Role } from './centre.ts';

/** The machine that writes. */
export interface Writer {
  login: string;
  role: Role;
}

interface StoredValue {
  format?: number;
  deleted?: boolean;
  data?: unknown;
}

/** The fields of a document that the rules read. */
interface Revision {
  _id: string;
  _deleted?: boolean;
  _attachments?: unknown;
  by?: string;
  record?: StoredValue;
  lane?: string;
  moves?: number;
  ended?: boolean;
}

interface LaneRule {
  acts: ('add' | 'edit' | 'remove')[];
  /** Only under keys that begin with the lane's own login. */
  ownKeys?: true;
  /** The collection is in the games' database. */
  withGames?: true;
  /** The one change that an edit may make. */
  onlySets?: { field: string; value: string };
}

/** What a lane may do in each collection, besides bowling its own games. The rest is the desk's. */
const LANE_RULES: Record<string, LaneRule> = {
  brought: { acts: ['add'], ownKeys: true },
  'event-scores': { acts: ['add'] },
  'lane-calls': { acts: ['remove'], ownKeys: true },
  'lane-logs': { acts: ['add', 'edit'], ownKeys: true, withGames: true },
  'lane-sheets': { acts: ['add', 'edit'], ownKeys: true, withGames: true },
  'season-banked': { acts: ['add'] },
  'season-line-ups': { acts: ['add', 'edit'] },
  'season-scores': { acts: ['add', 'edit'] },
  tournaments: { acts: ['edit'], onlySets: { field: 'status', value: 'closed' } },
  'tournament-draws': { acts: ['add'] },
  'tournament-scores': { acts: ['add', 'edit', 'remove'] },
  'word-results': { acts: ['add'] },
};

/** Why a lane is refused a game that it cannot show to be its own. */
export const NOT_ITS_GAME = 'This game belongs to another lane.';

/**
 * Why a machine may not write `doc` as the revision after `old`. Undefined if it may. `leaves` are
 * the latest revisions of the document's branches, which the host knows and CouchDB does not tell.
 */
export function whyForbidden(
  { login, role }: Writer,
  database: Database,
  doc: Revision,
  old?: Revision | null,
  leaves?: readonly Revision[],
): string | undefined {
  if (role === 'desk') return undefined;
  if (role !== 'lane') return 'A display only reads.';
  if (doc.by !== login) return 'A lane writes only under its own name.';
  if (doc._attachments) return 'A lane stores no attachments.';
  const before = old?.record && !old._deleted ? old : undefined;
  const rule = ruleFor(doc._id);
  if (database === 'league')
    return checkRecord(login, doc, before, rule?.withGames ? undefined : rule);
  if (rule?.withGames) return checkRecord(login, doc, before, rule);
  const reason = checkGame(login, doc, before);
  return reason ?? (before || mayBranch(login, doc._id, leaves) ? undefined : NOT_ITS_GAME);
}

/** The login that a game began on, if its key says so, as `games/lane-3.a1b2` does. */
export function firstLaneOf(id: string): string | undefined {
  return /^games\/((?:lane|desk)-[a-z\d-]+)\./.exec(id)?.[1];
}

/** Whether two records hold the same data, whoever wrote them and in whatever order of fields. */
export function sameData(one: StoredValue | undefined, other: StoredValue | undefined): boolean {
  return JSON.stringify(one?.data, sortFields) === JSON.stringify(other?.data, sortFields);
}

function checkGame(login: string, doc: Revision, before?: Revision): string | undefined {
  if (doc._id.split('/')[0] !== 'games') return 'Only games belong here.';
  if (doc.ended || doc.record?.deleted) return 'Only the desk can delete a game.';
  const wasMoved = before && (before.lane !== login || before.moves !== doc.moves);
  if (doc.lane !== login || wasMoved) return NOT_ITS_GAME;
  if (typeof doc.moves !== 'number') return 'A game says how often it was moved.';
  return before?.record?.deleted ? 'The desk has deleted this game.' : undefined;
}

/**
 * Whether a lane may write a game without continuing a revision of its own. All that a revision says
 * can be made up, but a conflict must have the game's id. A key from before a centre names nobody.
 */
function mayBranch(login: string, id: string, leaves: readonly Revision[] = []): boolean {
  const first = firstLaneOf(id);
  if (first) return first === login;
  return leaves.length === 0 || leaves.some((leaf) => leaf.lane === login);
}

function ruleFor(id: string): LaneRule | undefined {
  const collection = String(id.split('/')[0]);
  return Object.keys(LANE_RULES).indexOf(collection) >= 0 ? LANE_RULES[collection] : undefined;
}

function checkRecord(
  login: string,
  doc: Revision,
  before?: Revision,
  rule?: LaneRule,
): string | undefined {
  if (doc._deleted || !doc.record) return 'Only the desk erases a record.';
  const collection = String(doc._id.split('/')[0]);
  const [was, now] = [before?.record, doc.record];
  const act = now.deleted ? 'remove' : was && !was.deleted ? 'edit' : 'add';
  const isOwnKey = doc._id.indexOf(`${collection}/${login}/`) === 0;
  if (!rule || rule.acts.indexOf(act) < 0 || (rule.ownKeys && !isOwnKey)) {
    return `A lane may not ${act} ${collection}.`;
  }

  const { onlySets } = rule;
  if (onlySets) {
    const data = fields(was);
    data[onlySets.field] = onlySets.value;
    if (now.format !== was?.format || !sameData(now, { data })) {
      return `A lane may only set the ${onlySets.field} of ${collection} to ${onlySets.value}.`;
    }
  }
  return undefined;
}

/** A shallow copy of a record's data with its fields in order. Empty if the data is damaged. */
function fields(record: StoredValue | undefined): Record<string, unknown> {
  const data = Object(record?.data) as Record<string, unknown>;
  const sorted = Object.create(null) as typeof data;
  for (const name of Object.keys(data).sort()) sorted[name] = data[name];
  return sorted;
}

function sortFields(_name: string, data: unknown): unknown {
  return data && typeof data === 'object' && !Array.isArray(data) ? fields({ data }) : data;
}
