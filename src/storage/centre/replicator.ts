import PouchDB from 'pouchdb-browser';
import type { Database, Role } from '../../league/centre/centre.ts';
import type { JobName, LinkEffects, LinkNews } from '../../league/centre/link.ts';
import { events } from '../../league/events/records.ts';
import { leagueNews, POINTER } from '../db/index.ts';
import { EVENT_SCORES, syncArrivedEventGames } from '../events/index.ts';
import { GAMES } from '../games/index.ts';
import { holds, players, teams } from '../roster/index.ts';
import { CARDS, seasons, upgradeSeasons, syncArrivedGames } from '../seasons/index.ts';
import { syncHolds, tournaments, TOURNAMENTS } from '../tournaments/index.ts';
import { notifications } from './collections.ts';
import { readMembership } from './membership.ts';
import { fetchDeletions, handleNotifications } from './notifications.ts';
import { send } from './outbox.ts';
import { Filler } from './partial/fill.ts';
import { announceReturn, followingInbox } from './partial/follow.ts';
import { dropRedundant, offerRefusedGames, readRefused, worthShowing } from './refused.ts';
import { ReplicaIndex } from './replica-index.ts';
import { replicaNews, type Replica } from './replica.ts';
import { eraseSuperseded } from './resolution.ts';
import { Server } from './server.ts';
import { timing } from './timing.ts';

const BATCH = 1000;
const FILL_MORE = { type: 'wake', job: 'fill' } as const;

/** Does the link's work between a replica and the server. The link's statechart says when. */
export class Replicator implements LinkEffects {
  readonly role: Role;
  readonly timing = timing;
  private connection = new AbortController();
  private server!: Server;
  private report?: (news: LinkNews) => void;
  /** The connection on which maintenance last ran. */
  private maintained?: Server;
  private triesToConnect = 0;
  private lastCompaction = -Infinity;

  constructor(private readonly replica: Replica) {
    this.role = replica.role;
  }

  listen(report: (news: LinkNews) => void): () => void {
    this.report = report;
    const stopLeagueNews = leagueNews.listen(({ collections = [] }) => {
      const changed = ({ name }: { name: string }): boolean => collections.includes(name);
      if (collections.includes(POINTER)) report({ type: 'signedIn' });
      if (changed(notifications)) report({ type: 'wake', job: 'notifications' });
      if ([...CARDS, ...EVENT_SCORES].some(changed)) report({ type: 'wake', job: 'seasons' });
      if (changed(GAMES)) report({ type: 'retry', job: 'seasons' });
      if ([holds, ...TOURNAMENTS].some(changed)) report({ type: 'wake', job: 'holds' });
      if ([seasons, tournaments, events, players, teams].some(changed)) report(FILL_MORE);
      report({ type: 'wake', job: 'maintenance' });
    });
    const stopReplicaNews = replicaNews.listen((news) => {
      if ('wrote' in news) for (const database of news.wrote) report({ type: 'wrote', database });
    });
    return () => {
      stopLeagueNews();
      stopReplicaNews();
      this.disconnect();
    };
  }

  async connect(): Promise<void> {
    this.disconnect();
    this.triesToConnect++;
    const { signal } = (this.connection = new AbortController());
    this.report?.({ type: 'refusalCount', count: worthShowing(await readRefused()).length });
    const server = new Server(await readMembership(), signal);
    await server.check();
    signal.throwIfAborted();
    this.server = server;
  }

  disconnect(): void {
    this.connection.abort();
  }

  async pull(database: Database): Promise<void> {
    const { server } = this;
    const target = await followingInbox(this.replica, server, database);
    if (database === 'games' && this.triesToConnect > 1) await announceReturn(this.replica);
    server.signal.throwIfAborted();
    const pull = PouchDB.replicate(server.database(database), target, {
      live: true,
      retry: false,
      heartbeat: false,
      timeout: timing().poll,
      batch_size: BATCH,
      // On the server, so that restoring it from a backup takes the checkpoint back too.
      checkpoint: 'source',
    });
    pull.on('paused', () => server.signal.aborted || this.report?.({ type: 'caughtUp', database }));
    server.signal.addEventListener('abort', () => pull.cancel());
    await pull;
  }

  async run(job: JobName, isSaved: () => boolean): Promise<boolean> {
    if (job === 'notifications') return this.obeyDesk(this.server);
    // Gives scores that the desk typed to the lanes' games. A failure need not drop the link.
    if (job === 'seasons')
      return upgradeSeasons()
        .then(syncArrivedGames)
        .then(async (allHere) => (await syncArrivedEventGames()) && allHere)
        .catch(() => false);
    if (job === 'holds') {
      return syncHolds().then(
        () => true,
        () => false,
      );
    }
    if (job === 'fill') return this.fill();
    if (job === 'maintenance') await this.maintain(this.server, isSaved);
    else await this.push(this.server, job);
    return true;
  }

  /** A failure, such as a full disk, need not drop the link, since the server can still be asked. */
  private async fill(): Promise<boolean> {
    try {
      if (!(await new Filler(this.replica, this.server).takeTurn())) this.report?.(FILL_MORE);
      return true;
    } catch {
      return false;
    }
  }

  private async push(server: Server, database: Database): Promise<void> {
    await send(this.replica, server.database(database), database);
    const refused = await readRefused();
    await dropRedundant(this.replica, [...refused.keys()]);
    if (database === 'games') await offerRefusedGames(this.replica, server, refused);
    this.report?.({ type: 'refusalCount', count: worthShowing(refused).length });
    if (database === 'games' && this.role === 'lane') this.promptCompaction(server);
  }

  /** CouchDB thinks of compacting only when it is written to, and then not if it has just done so. */
  private promptCompaction(server: Server): void {
    if (performance.now() - this.lastCompaction < timing().compaction / 2) return;
    this.lastCompaction = performance.now();
    server.touchGames().catch(() => undefined);
  }

  private async obeyDesk(server: Server): Promise<boolean> {
    if (!(await handleNotifications(this.replica, server))) return false;
    // The server may be busy indexing, which is no reason to drop the link.
    if (this.role === 'lane') fetchDeletions(this.replica, server).catch(() => undefined);
    return true;
  }

  /** Erases conflicts that need no decision, and has the server forget the games that were erased. */
  private async maintain(server: Server, isSaved: () => boolean): Promise<void> {
    const index = await ReplicaIndex.of(this.replica);
    // Games may have ended while this desk was off or cut off.
    if (this.maintained !== server) index.needsCompaction = true;
    this.maintained = server;
    await eraseSuperseded(this.replica, [...index.conflicted]);
    const isDue = performance.now() - this.lastCompaction >= timing().compaction;
    if (!index.needsCompaction || !isDue || !isSaved()) return;
    index.needsCompaction = false;
    this.lastCompaction = performance.now();
    await server.compact();
  }
}
