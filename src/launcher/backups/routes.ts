import { createReadStream } from 'node:fs';
import type { IncomingMessage, RequestListener } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { phrase, wordingOf } from '../../language/phrase.ts';
import { LARGEST_BACKUP_MB, tooLarge } from '../../league/backup/backup-file.ts';
import { BackupReader } from '../../league/backup/backup-reader.ts';
import { WORDING_HEADER, wordingFrom } from '../../league/centre/wording-header.ts';
import type { CentreBackups } from '../host/backups/centre-backups.ts';
import { unlessFromOwnPage } from '../own-pages.ts';
import { Problem } from '../problem.ts';
import { refusedWith, send, type Answer, type Call, type Route } from '../server.ts';
import type { Backups } from './backups.ts';
import { listFolders } from './folders.ts';
import { writeBackup, type Entry } from './write-backup.ts';

const BASE = 'launcher/backups';

const json = (value: unknown = true): Answer => ({ status: 200, body: JSON.stringify(value) });

/** `launcher/backups`, for the launcher's own pages only. */
export function backupRoute(backups: Backups): Route {
  const route = async (call: Call): Promise<Answer | undefined> => {
    if (call.path !== BASE && !call.path.startsWith(`${BASE}/`)) return undefined;
    return unlessFromOwnPage(call, backups.port) ?? answer(backups, call);
  };
  return Object.assign(route, { streams: [`${BASE}/league`, `${BASE}/restore/upload`] });
}

async function answer(backups: Backups, call: Call): Promise<Answer | undefined> {
  const { method, path, headers, body } = call;
  switch (`${method} ${path.slice(BASE.length + 1)}`.trim()) {
    case 'GET':
      return json(await backups.status());
    case 'GET calls':
      return (_, response) => {
        backups.browser.addListener(response);
        void backups.runIfDue();
      };
    case 'POST host':
      return json(await backups.fromHost());
    case 'POST league':
      return unlessTooLarge(call) ?? receive(backups);
    case 'POST no-league':
      await backups.fromPage(
        body ? new Problem(wordingFrom(headers[WORDING_HEADER], body)) : undefined,
      );
      return json(true);
    case 'POST folders':
      return json(await listFolders(body));
    case 'POST folder':
      await backups.folder.choose(body);
      return json(true);
    case 'POST file':
      return sendFile(await fileNamed(backups, call));
    case 'POST restore/file':
      return json(await centreOf(backups).beginRestore(await fileNamed(backups, call)));
    case 'POST restore/upload':
      return unlessTooLarge(call) ?? receiveRestore(centreOf(backups));
    case 'POST restore/finish':
      return json(await centreOf(backups).finishRestore());
    case 'POST restore/cancel':
      return json(await centreOf(backups).cancelRestore());
    default:
      return undefined;
  }
}

function receive(backups: Backups): RequestListener {
  return (request, response) => {
    const id = String(request.headers['uwobowl-league']).slice(0, 100);
    void backups
      .fromPage({ id, suffix: '-auto', write: (to) => writeBackup(pagesIn(request), to) })
      .then(() => send(json(true), request, response));
  };
}

/** A page sends a backup of all that it holds. */
async function* pagesIn(request: IncomingMessage): AsyncGenerator<Entry[]> {
  try {
    const body = request.iterator({ destroyOnReturn: false });
    yield* new BackupReader(body, Number(request.headers['content-length'])).pages();
  } catch {
    request.resume();
    throw new Problem(phrase('The league did not arrive whole from the browser.'));
  }
}

/** Takes in a file that the owner has chosen. The status tells how its restore goes. */
function receiveRestore(centre: CentreBackups): RequestListener {
  return (request, response) => {
    const begin = async (): Promise<Answer> => json(await centre.beginRestore(request));
    void begin()
      .catch((error: unknown) => refusedWith(409, wordingOf(error)))
      .then((found) => send(found, request, response));
  };
}

function centreOf({ sources }: Backups): CentreBackups {
  const centre = sources.host();
  if (!centre) throw new Problem(phrase('This PC is not the centre’s server.'));
  return centre;
}

async function fileNamed(backups: Backups, { body, headers }: Call): Promise<string> {
  const path = await backups.folder.find(body, Number(headers['uwobowl-bytes']));
  if (path) return path;
  throw new Problem(phrase('That backup is no longer there. If it is on a stick, plug that in.'));
}

function unlessTooLarge({ headers }: Call): Answer | undefined {
  if (Number(headers['content-length']) <= LARGEST_BACKUP_MB * 1e6) return undefined;
  return refusedWith(413, tooLarge('file').wording, { Connection: 'close' });
}

function sendFile(path: string): Answer {
  return (_, response) => {
    response.writeHead(200, {
      'Content-Type': 'application/octet-stream',
      'Cache-Control': 'no-store',
    });
    // A failure cuts the answer off, which the page reports.
    pipeline(createReadStream(path), response).catch(() => undefined);
  };
}
