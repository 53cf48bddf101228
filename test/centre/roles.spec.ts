import { readdirSync, readFileSync } from 'node:fs';
import { expect, GAMES, LEAGUE, needsCouchDb, test } from './support/fixtures.ts';

needsCouchDb();

/** What a lane may do to any record of each collection. Tournaments depend on theirs. */
const LANE = {
  players: '',
  teams: '',
  groups: '',
  holds: '',
  house: '',
  'house-rules': '',
  'set-aside': '',
  tournaments: '',
  'tournament-draws': 'add',
  'tournament-scores': 'add edit remove',
  events: '',
  'event-entries': '',
  'event-scores': 'add',
  'event-typed-scores': '',
  'event-roll-offs': '',
  seasons: '',
  'season-rulings': '',
  'season-fees': '',
  'season-payments': '',
  'season-typed-scores': '',
  'season-scores': 'add edit',
  'season-banked': 'add',
  'season-handicaps': '',
  'season-move-ins': '',
  'season-replaced-games': '',
  'season-line-ups': 'add edit',
  'word-results': 'add',
  'word-games': '',
  'word-lists': '',
  'word-changes': '',
  imports: '',
  'import-steps': '',
  lanes: '',
  'lane-calls': '',
  brought: '',
  'waiting-list': '',
  'visit-rules': '',
  'visit-days': '',
  'lane-orders': '',
  'lane-logs': '',
  'lane-sheets': '',
};

const record = (data?: object) => ({
  format: 1,
  version: 'v',
  ...(data ? { data } : { deleted: true }),
});

let count = 0;

/** Whether the server takes a write, sent as replication sends it. `before` is put there first. */
async function takes(couch, as, database: string, prefix: string, before, doc) {
  const _id = `${prefix}/${count++}`;
  const write = (body, ids, login) =>
    couch.ask(
      'POST',
      `${database}/_bulk_docs`,
      { new_edits: false, docs: [{ _id, ...body, _revisions: { start: ids.length, ids } }] },
      login,
    );
  if (before) await write(before, ['a'], couch.admin);
  const { status, body } = await write({ by: as?.login, ...doc }, before ? ['b', 'a'] : ['b'], as);
  return status === 201 && body.length === 0;
}

/** The names of the writes that the server takes, of some that are each `[before, doc]`. */
async function allowed(couch, as, database: string, prefix: string, writes) {
  const tried = Object.entries(writes).map(async ([name, [before, doc]]) =>
    (await takes(couch, as, database, prefix, before, doc)) ? name : [],
  );
  return (await Promise.all(tried)).flat();
}

test('every collection in the source has its row in the matrix', () => {
  const source = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => readFileSync(`src/${file}`, 'utf8'));
  const names = [...source.join().matchAll(/defineCollection(?:<\w+>)?\(\{\s*name: '([^']+)'/g)];
  // Games have a database and tests of their own.
  const rows = [...Object.keys(LANE), 'games'];
  expect([...names.map(([, name]) => name), 'set-aside'].sort()).toEqual(rows.sort());
});

test('each role may write what it should in the league, and nothing else', async ({ centre }) => {
  const { couch, logins } = centre;
  const old = { record: record({ n: 1 }) };
  const acts = {
    add: [undefined, { record: record({ n: 2 }) }],
    edit: [old, { record: record({ n: 2 }) }],
    remove: [old, { record: record() }],
    erase: [old, { _deleted: true }],
  };
  const may = async (as, prefix: string) =>
    (await allowed(couch, as, LEAGUE, prefix, acts)).join(' ');
  const lane = logins['lane-1'];
  for (const [collection, laneMay] of Object.entries(LANE)) {
    const roles = [lane, logins['desk-front'], logins['display-lobby'], null];
    expect(await Promise.all(roles.map((as) => may(as, collection))), collection).toEqual([
      laneMay,
      'add edit remove erase',
      '',
      '',
    ]);
  }
  expect(await may(lane, 'brought/lane-1')).toBe('add');
  expect(await may(lane, 'lane-calls/lane-1')).toBe('remove');
  expect(await may(lane, 'lane-calls/lane-2')).toBe('');
  expect(await may(lane, 'games')).toBe('');

  const cup = (name: string, status: string) => ({ record: record({ name, status }) });
  const edits = (after) => takes(couch, lane, LEAGUE, 'tournaments', cup('Cup', 'open'), after);
  expect(await edits(cup('Cup', 'closed'))).toBe(true);
  expect(await edits(cup('Mug', 'closed'))).toBe(false);
  expect(await edits({ ...cup('Cup', 'closed'), by: 'desk-front' })).toBe(false);
  expect(await edits(cup('Cup', 'reopened'))).toBe(false);
  expect(await edits({ record: { ...cup('Mug', 'closed').record, format: 2 } })).toBe(false);
  expect(await edits({ record: { ...cup('Cup', 'closed').record, format: 2 } })).toBe(false);

  const [held, lifted] = [{ fixesMembers: true }, undefined].map((data) => ({
    record: record(data),
  }));
  const holds = { place: [undefined, held], lift: [held, lifted] };
  expect(await allowed(couch, lane, LEAGUE, 'holds', holds), 'a tournament’s hold').toEqual([]);
});

test('a lane writes its own games only, and never one that the desk deleted', async ({
  centre,
}) => {
  const { couch, logins } = centre;
  const game = (lane: string, data?: object) => ({ lane, moves: 0, record: record(data) });
  const [own, other] = [game('lane-1', {}), game('lane-2', {})];
  const writes = {
    'start its own': [undefined, own],
    'bowl its own': [own, own],
    'quit its own': [own, { lane: 'lane-1', moves: 0, _deleted: true }],
    'start another’s': [undefined, other],
    'take another’s': [other, own],
    'quit another’s': [other, { lane: 'lane-1', moves: 0, _deleted: true }],
    delete: [own, game('lane-1')],
    'bring back': [game('lane-1'), own],
    'end as the desk does': [own, { ...own, ended: true }],
    'undo a move': [{ ...own, moves: 1 }, own],
    'count its moves in words': [undefined, { ...own, moves: 'many' }],
  };
  const may = (as) => allowed(couch, as, GAMES, 'games', writes);
  expect(await may(logins['lane-1'])).toEqual(['start its own', 'bowl its own', 'quit its own']);
  expect(await may(logins['desk-front'])).toEqual(Object.keys(writes));
  expect(await may(logins['display-lobby'])).toEqual([]);
  expect(await may(null)).toEqual([]);
});

test('a lane writes its own count and sheets, with the games, and no bill', async ({ centre }) => {
  const { couch, logins } = centre;
  const old = { record: record({ n: 1 }) };
  const acts = {
    add: [undefined, old],
    edit: [old, { record: record({ n: 2 }) }],
    remove: [old, { record: record() }],
    erase: [old, { _deleted: true }],
  };
  const may = async (login: string, prefix: string, database = GAMES) =>
    (await allowed(couch, logins[login], database, prefix, acts)).join(' ');
  for (const collection of ['lane-logs', 'lane-sheets']) {
    expect(await may('lane-1', `${collection}/lane-1`)).toBe('add edit');
    expect(await may('lane-1', `${collection}/lane-1`, LEAGUE)).toBe('');
    expect(await may('lane-1', `${collection}/lane-10`)).toBe('');
    expect(await may('display-lobby', `${collection}/display-lobby`)).toBe('');
    expect(await may('desk-front', `${collection}/lane-1`)).toBe('add edit remove erase');
  }
  expect(await may('lane-1', 'visit-days/lane-1')).toBe('');
  expect(await may('lane-1', 'lane-orders/lane-1', LEAGUE)).toBe('');
});

test('a lane adds no conflicting version of another lane’s game', async ({
  centre,
  serverKind,
}) => {
  const { couch, logins } = centre;
  const game = (lane: string, moves = 0) => ({ lane, moves, record: record({}) });
  /** Whether lane 1 may write a revision with these hashes, beside lane 2's `1-a`. */
  const takesConflict = async (
    key: string,
    ids: string[],
    doc: object,
    theirs = game('lane-2'),
  ) => {
    const _id = `games/${key}${count++}`;
    const send = (body, as) =>
      couch.ask('POST', `${GAMES}/_bulk_docs`, { new_edits: false, docs: [{ _id, ...body }] }, as);
    await send({ ...theirs, _rev: '1-a' }, couch.admin);
    const conflict = { ...doc, by: 'lane-1', _revisions: { start: ids.length, ids } };
    return (await send(conflict, logins['lane-1'])).body.length === 0;
  };
  const quit = { lane: 'lane-2', moves: 0, _deleted: true };
  const forged = [
    [['b'], game('lane-1')],
    [['c', 'b'], game('lane-1', 9)],
    [['b'], { ...quit, lane: 'lane-1' }],
    [['b', 'a'], game('lane-1'), quit],
  ];
  for (const write of forged) {
    for (const key of ['lane-2.', 'lane-10.', 'desk-front.']) {
      expect(await takesConflict(key, ...write), key).toBe(false);
    }
    // CouchDB shows its write check nothing that tells such a conflict from a new game.
    expect(await takesConflict('older', ...write)).toBe(serverKind === 'couchdb');
  }

  const movedHere = game('lane-1', 1);
  expect(await takesConflict('lane-2.', ['b', 'a'], movedHere, movedHere), 'moved here').toBe(true);
  expect(await takesConflict('lane-1.', ['b'], game('lane-1')), 'moved away').toBe(true);
  expect(await takesConflict('older', ['b'], game('lane-1'), movedHere), 'its own').toBe(true);
});

test('machines read, strangers do not, and no machine reads a login', async ({ centre }) => {
  const { couch, logins } = centre;
  const outsider = { login: 'outsider', password: 'of-another-app' };
  const user = { type: 'user', name: 'outsider', roles: [], password: outsider.password };
  await couch.ask('PUT', '_users/org.couchdb.user:outsider', user);
  const machines = [logins['lane-1'], logins['desk-front'], logins['display-lobby']];
  const whoMay = (method: string, path: string, body?: object) =>
    Promise.all(
      [...machines, outsider, null].map(
        async (as) => (await couch.ask(method, path, body, as)).status < 300,
      ),
    );
  const nobody = [false, false, false, false, false];
  const views = `${GAMES}/_design/uwobowl/_view`;
  for (const path of [`${LEAGUE}/_all_docs`, `${GAMES}/_changes`, `${views}/results`]) {
    expect(await whoMay('GET', path), path).toEqual([true, true, true, false, false]);
  }
  for (const path of ['_all_dbs', '_users/_all_docs', '_users/org.couchdb.user:lane-2']) {
    expect(await whoMay('GET', path), path).toEqual(nobody);
  }
  expect(await whoMay('PUT', `${LEAGUE}/_design/other`, {})).toEqual(nobody);
  expect(await whoMay('DELETE', GAMES)).toEqual(nobody);
  expect(await whoMay('POST', `${GAMES}/_compact`, {})).toEqual([false, true, false, false, false]);
});
