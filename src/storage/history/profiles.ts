import type { Wording } from '../../language/phrase.ts';
import { withCurrentNames } from '../../league/history/current-names.ts';
import type { Player } from '../../league/roster/player.ts';
import { alphabetically } from '../../league/problems.ts';
import type { PageRequest } from '../../league/history/game-query.ts';
import { resultsOf, scoringTeams, type Owner, type Result } from '../../league/history/results.ts';
import { summarise, type Summary } from '../../league/history/summary.ts';
import { sumOf } from '../../league/lists.ts';
import { membersOf, teamsOf, type Team } from '../../league/roster/team.ts';
import { searchGames, type RowPage } from './game-list.ts';
import { historyIn } from './history-source.ts';
import { pastGame, type PastGame } from './history.ts';
import { read, StorageError, type Stored, type View } from '../db/index.ts';
import { players, teams } from '../roster/index.ts';

// All that one page shows, read without the rest of the league's players or games.

/** How a player or a team has done. */
export interface Figures {
  summaries: Summary[];
  /** Why there are no summaries, on a machine whose older games are on a server that is away. */
  outOfReach?: Wording;
}

export interface PlayerProfile extends Stored<Player>, Figures {
  teams: Stored<Team>[];
}

export interface TeamProfile extends Stored<Team>, Figures {
  players: Stored<Player>[];
}

export interface GameProfile extends PastGame {
  /** The keys of its players and its teams that are still in the league. */
  remaining: Set<string>;
}

/** A player with their teams and figures, unless they have been deleted. */
export function playerProfile(key: string): Promise<PlayerProfile | undefined> {
  return read(async (view) => {
    const player = await view.get(players, key);
    if (!player) return undefined;
    const theirs = teamsOf(key, await view.all(teams));
    theirs.sort((a, b) => alphabetically(a.name, b.name));
    return { ...player, teams: theirs, ...(await figuresIn(view, `players/${key}`)) };
  });
}

/** A team with its players and figures, unless it has been deleted. */
export function teamProfile(key: string): Promise<TeamProfile | undefined> {
  return read(async (view) => {
    const team = await view.get(teams, key);
    if (!team) return undefined;
    const members = membersOf(team, await view.some(players, team.members));
    return { ...team, players: members, ...(await figuresIn(view, `teams/${key}`)) };
  });
}

/** The rest of a page is on this machine, so it opens without the server. */
async function figuresIn(view: View, owner: Owner): Promise<Figures> {
  try {
    return { summaries: await summariesIn(view, owner) };
  } catch (error) {
    if (!(error instanceof StorageError) || error.code !== 'out-of-reach') throw error;
    return { summaries: [], outOfReach: error.wording };
  }
}

/** How a player or a team has done at each kind of game, the most played first. */
export async function summariesIn(view: View, owner: Owner): Promise<Summary[]> {
  const totals = await (await historyIn(view)).summaryOf([owner]);
  return summarise(totals.get(owner) ?? []);
}

/** Reads a page of a player's or a team's results, as `searchGames` does. */
export async function* resultPage(
  owner: Owner,
  page: PageRequest,
): AsyncGenerator<RowPage<Result>> {
  if (!page.oldestFirst) {
    yield await latestResults(owner, page);
    return;
  }
  const key = owner.slice(owner.indexOf('/') + 1);
  const filter = owner.startsWith('players/') ? { player: key } : { team: key };
  for await (const found of searchGames(filter, page)) {
    const results = found.rows.flatMap((game) => resultsOf(game.gameKey, game));
    yield { ...found, rows: results.flatMap(([whose, result]) => (whose === owner ? result : [])) };
  }
}

/** This opens no game, and a centre's lane has it as last known while the server is away. */
function latestResults(owner: Owner, { after, limit }: PageRequest): Promise<RowPage<Result>> {
  const from = Number(after ?? 0);
  const to = from + limit;
  return read(async (view) => {
    const [lists, summaries] = await Promise.all([
      (await historyIn(view)).resultsOf([owner], { limit: to + 1 }),
      summariesIn(view, owner),
    ]);
    const newest = lists.get(owner) ?? [];
    return {
      rows: newest.slice(from, to),
      next: newest.length > to ? String(to) : undefined,
      total: sumOf(summaries, ({ games }) => games),
    };
  });
}

/** A finished game under today's names, unless it has been deleted. */
export async function gameProfile(key: string): Promise<GameProfile | undefined> {
  const game = await pastGame(key);
  if (!game) return undefined;
  const playerKeys = game.lines.flatMap((line) => line.playerKey ?? []);
  const teamKeys = scoringTeams(game).map((team) => team.key);
  return read(async (view) => {
    const [bowlers, sides] = [
      await view.some(players, playerKeys),
      await view.some(teams, teamKeys),
    ];
    const remaining = new Set([...bowlers, ...sides].map((record) => record.key));
    return { ...withCurrentNames(bowlers, sides)(game), remaining };
  });
}
