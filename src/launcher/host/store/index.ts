import { phrase, str } from '../../../language/phrase.ts';
import { Problem } from '../../problem.ts';
import type { Backend } from '../backend.ts';
import { Refusal, refusal } from '../refusal.ts';
import { Changes } from './changes.ts';
import { Commits } from './commits.ts';
import { installDesign, rebuildViews } from './design-documents.ts';
import { Documents } from './documents.ts';
import { HashedLogins, type Accounts } from './logins.ts';
import { eraseCentre, storedAccounts } from './moving.ts';
import { Protocol } from './protocol.ts';
import { Sqlite } from './sqlite.ts';
import { StoreFiles } from './store-files.ts';

/** The host's own store, with what a move needs of it. */
export interface SqliteBackend extends Backend {
  readonly accounts: Accounts;
  erase(): Promise<void>;
}

/** The host's records and logins, in this folder. Several processes may open them. */
export function openSqliteBackend(folder: string): SqliteBackend {
  const { sqlite, league, games } = open(new StoreFiles(folder).current);
  const commits = new Commits(sqlite);
  const logins = new HashedLogins(sqlite, commits, league);
  const changes = new Changes(commits, logins);
  const protocol = new Protocol([league, games], commits, changes);
  const closed = new AbortController();
  for (const { views } of [league, games]) void rebuildViews(views, commits, closed.signal);
  let closing: Promise<void> | undefined;

  return {
    logins,
    accounts: storedAccounts(sqlite, commits),
    erase: () => eraseCentre(sqlite, commits),
    async answer(call, caller) {
      try {
        return await protocol.answer(call, caller);
      } catch (error) {
        if (error instanceof Refusal) return error.toResponse();
        if (!(error instanceof Problem)) throw error;
        if (closing) return refusal(503, 'service_unavailable', error.wording);
        return refusal(507, 'insufficient_storage', error.wording);
      }
    },
    close() {
      closed.abort();
      closing ??= changes.close().then(() => {
        commits.close();
        sqlite.close();
      });
      return closing;
    },
  };
}

function open(file: string): { sqlite: Sqlite; league: Documents; games: Documents } {
  let sqlite: Sqlite | undefined;
  try {
    sqlite = new Sqlite(file);
    const [league, games] = [new Documents(sqlite, 'league'), new Documents(sqlite, 'games')];
    installDesign(sqlite, league);
    installDesign(sqlite, games);
    return { sqlite, league, games };
  } catch (error) {
    sqlite?.close();
    if (error instanceof Problem) throw error;
    const [why = ''] = (error as Error).message.split('\n');
    throw new Problem(phrase(str`The centre’s records in ${file} cannot be opened: ${why}`), {
      cause: error,
    });
  }
}
