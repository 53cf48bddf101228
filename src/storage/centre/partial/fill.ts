import { collectionOf, databaseOf, type Database } from '../../../league/centre/centre.ts';
import { firstGap, withPrefix, withRange, type IdRange } from '../../../league/centre/id-ranges.ts';
import { finalsPrefix } from '../../../league/events/closing.ts';
import { events, OF_AN_EVENT } from '../../../league/events/records.ts';
import { localTime } from '../../../league/local-time.ts';
import { addDays } from '../../../league/seasons/calendar.ts';
import { leagueNews, read } from '../../db/index.ts';
import { gameAddress } from '../../games/index.ts';
import { seasons } from '../../seasons/index.ts';
import { tournaments } from '../../tournaments/index.ts';
import { ARRIVALS } from '../collections.ts';
import type { Replica } from '../replica.ts';
import type { Server } from '../server.ts';
import { sizes } from '../sizes.ts';
import { fetchDocs } from './fetch.ts';
import { amendHoldings, EVERY_ID, holdingsOf, type Holdings } from './holdings.ts';
import { gatherOlderNames } from './older-names.ts';
import { datedRows } from './walks.ts';

/** The collections that a desk needs on any day, the most needed first. */
const EVERYDAY = [
  ...['house', 'lanes', 'lane-logs', 'lane-sheets', 'lane-orders', 'visit-rules', 'waiting-list'],
  ...['house-rules', 'holds', 'seasons', 'tournaments', 'events', 'teams', 'groups', 'players'],
  ...['brought', 'set-aside', 'imports', 'word-changes'],
];

/** The collections whose keys begin with a season's, and with a tournament's. */
const SEASON_CARDS = ['season-scores', 'season-typed-scores', 'season-banked'];
const OF_A_SEASON = [
  ...SEASON_CARDS,
  ...['season-rulings', 'season-line-ups', 'season-handicaps', 'season-fees', 'season-payments'],
  ...['season-move-ins', 'season-replaced-games'],
];
const OF_A_TOURNAMENT = ['tournament-draws', 'tournament-scores'];

const GAMES_AT_ONCE = 500;

/** After this many pages of the rest, what has become more urgent gets a turn. */
const PAGES_A_TURN = 5;

/**
 * Copies to a partial replica, while it works, what it needs in order to work with the server away.
 * Then it copies the rest of the league, and of a small centre's games. Each turn says if it was the last.
 */
export class Filler {
  /** The collections that were added to, of which the pages have yet to hear. */
  private readonly fetched = new Set<string>();

  constructor(
    private readonly replica: Replica,
    private readonly server: Server,
  ) {}

  async takeTurn(): Promise<boolean> {
    if (!(await holdingsOf(this.replica))) return true;
    try {
      await this.holdCurrent();
      const { doc_count: games } = await this.server.info('games');
      const isSmall = games <= (await sizes()).copiedLater;
      if (!(await this.holdRange('league', EVERY_ID, PAGES_A_TURN))) return false;
      return !isSmall || (await this.holdRange('games', EVERY_ID, PAGES_A_TURN));
    } finally {
      // The pages have read most of this from the server already, so they are told only once.
      const collections = [ARRIVALS.name, ...this.fetched];
      if (this.fetched.size > 0) leagueNews.announce({ collections });
    }
  }

  private async holdCurrent(): Promise<void> {
    const from = addDays(localTime(new Date()).date, -(await sizes()).recentDays);
    // Visits are read by whole months.
    await this.holdRange('games', [`visit-days/${from.slice(0, 7)}`, 'visit-days/\uffff']);
    for (const name of EVERYDAY) await this.holdPrefix(`${name}/`);
    const [running, open, allEvents] = await read(async (view) => [
      (await view.all(seasons)).filter(({ finished }) => !finished),
      (await view.all(tournaments)).filter(({ status }) => status !== 'closed'),
      await view.all(events),
    ]);
    for (const { key, status, date } of allEvents) {
      // A recent event's games are held, and correcting one of them reads the event.
      if (status === 'closed' && date < from && !open.some(({ event }) => event === key)) continue;
      for (const { name } of OF_AN_EVENT) await this.holdPrefix(`${name}/${key}/`);
      for (const name of OF_A_TOURNAMENT) await this.holdPrefix(`${name}/${finalsPrefix(key)}`);
    }
    for (const { key } of open) {
      for (const name of OF_A_TOURNAMENT) await this.holdPrefix(`${name}/${key}/`);
    }
    for (const { key } of running) {
      for (const name of OF_A_SEASON) await this.holdPrefix(`${name}/${key}`);
    }
    await gatherOlderNames(this.replica, this.server);
    await this.holdGamesFrom(from);
    for (const { key } of running) await this.holdGamesOf(key);
  }

  private async holdGamesFrom(from: string): Promise<void> {
    if ((await holdingsOf(this.replica))?.gamesFrom) return;
    for (let after: string | undefined, more = true; more;) {
      const page = await datedRows(this.server, { from }, { limit: GAMES_AT_ONCE, after });
      await this.fetch(
        'games',
        page.games.map(({ gameKey }) => gameAddress(gameKey)),
      );
      [after, more] = [page.next, page.next !== undefined];
    }
    await this.amend(() => ({ gamesFrom: from }));
  }

  /** The games that a season's cards name, and then those that were made of its typed scores. */
  private async holdGamesOf(season: string): Promise<void> {
    const paper = gameAddress(`${season}-`);
    if (!(await this.gapIn('games', withPrefix(paper)))) return;
    for (const name of SEASON_CARDS) {
      for await (const page of this.replica.pagesOf(`${name}/${season}/`)) {
        const keys = page.map(([, card]) => (card as NamesGame | undefined)?.data?.gameKey);
        await this.fetch(
          'games',
          [...new Set(keys)].flatMap((key) => (key ? gameAddress(key) : [])),
        );
      }
    }
    await this.holdPrefix(paper);
  }

  private async holdPrefix(prefix: string): Promise<void> {
    await this.holdRange(databaseOf(prefix) ?? 'league', withPrefix(prefix));
  }

  /** Whether all of it is held after this many pages. */
  private async holdRange(database: Database, range: IdRange, pages = Infinity): Promise<boolean> {
    for (let gap; (gap = await this.gapIn(database, range)); pages--) {
      if (pages === 0) return false;
      const { rows, rest } = await this.server.range(database, gap, false);
      await this.fetch(
        database,
        rows.map(({ id }) => id),
      );
      const filled: IdRange = [gap[0], rest?.[0] ?? gap[1]];
      await this.amend((held) => ({ [database]: withRange(held[database], filled) }));
    }
    return true;
  }

  private amend(change: (held: Holdings) => Partial<Holdings>): Promise<void> {
    // A later connection may have found another server, and begun the holdings anew.
    this.server.signal.throwIfAborted();
    return amendHoldings(this.replica, change);
  }

  private async gapIn(database: Database, range: IdRange): Promise<IdRange | undefined> {
    const held = await holdingsOf(this.replica);
    return held && firstGap(held[database], range);
  }

  private async fetch(database: Database, ids: readonly string[]): Promise<void> {
    const lacking = await this.replica.lacking(ids);
    for (const id of lacking) this.fetched.add(collectionOf(id));
    await fetchDocs(this.replica, this.server, database, lacking);
  }
}

interface NamesGame {
  data?: { gameKey?: string };
}
