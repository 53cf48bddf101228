import { fullName } from '../../bowling/game.ts';
import { phrase, str } from '../../language/phrase.ts';
import { withTotals } from '../../league/games/game-correction.ts';
import { closedGame, type GameRecord } from '../../league/games/game-record.ts';
import type { Keyed } from '../../league/problems.ts';
import { placeFor } from '../../league/seasons/line-up.ts';
import {
  bankedId,
  bankedPaperGame,
  bankedPaperPrefix,
  historyKey,
  whyNotBanked,
  withTeam,
  type BankTask,
  type BowlerNight,
} from '../../league/seasons/night/banking.ts';
import type { Progress } from '../../league/seasons/progress.ts';
import type { Banked, Season } from '../../league/seasons/season.ts';
import { whyNotCounted } from '../../league/seasons/series.ts';
import { change, Refusal, refuseIf, type Draft, type Stored, type View } from '../db/index.ts';
import { deletedGame, gameAddress, games, isDeleted, readGameKeys } from '../games/index.ts';
import { findGame, findGames } from '../history/index.ts';
import { bankedGames, seasonIn, whyClosed } from './seasons.ts';
import { seasonsThatMayHold } from './season-list.ts';
import { updateGame } from './sync-games.ts';

// Each banked score is in its bowler's history as one game: the lane's, or one made for it.

/** A banked score that a game holds. */
export interface BankedUse {
  season: Stored<Season>;
  banked: Stored<Banked>;
}

/** Banks a lane's finished game and closes it, in one change. Given it again, it changes nothing. */
export function bankGame(task: BankTask, game: Keyed<GameRecord>): Promise<void> {
  return change(async (draft) => {
    const stored = await seasonIn(draft, task.season);
    const { season } = stored;
    if (isDeleted(await draft.store.get(gameAddress(game.key)))) throw deletedGame();
    let banked = stored.banked.find(({ gameKey }) => gameKey === game.key);
    if (!banked) {
      refuseIf(whyClosed(season) ?? whyNotCounted(season, game));
      const score = game.lines.find(({ playerKey }) => playerKey === task.bowler.key)?.total;
      if (score === undefined)
        throw new Refusal(phrase(str`${fullName(task.bowler)} did not finish it.`));
      banked = { ...newBanked(stored, task, score, game.date), gameKey: game.key };
      draft.add(bankedGames, banked, `${season.key}/${bankedId(banked)}`);
    } else if (!(await draft.get(games, game.key))?.game) return;

    const [held, closed] = [await draft.get(games, game.key), closedGame(game)];
    // A centre's desk enters a game for a lane that cannot, and then takes it off that lane itself.
    const isAnotherLanes = held?.game && !(await readGameKeys()).open.includes(game.key);
    if (!closed || isAnotherLanes) return;
    await draft.set(games, game.key, withScore(withTeam(season, closed, banked), banked));
  });
}

/** The record of a game to bank. Throws a `Refusal` if the game cannot be banked. */
export function newBanked(
  progress: Progress,
  slot: BowlerNight & { game: number },
  score: number,
  date: string,
): Banked {
  const { week, team, game } = slot;
  const own = progress.season.teams.find(({ key }) => key === team);
  const why = whyNotBanked(progress, slot, game);
  if (why !== undefined || !own)
    throw new Refusal(why ?? phrase('The team is no longer in this season.'));
  return { week, team, game, bowler: placeFor(own, slot.bowler), score, date };
}

/** Takes a score out of the bank, and out of its bowler's history. */
export async function removeBanked(draft: Draft, banked: Stored<Banked>): Promise<void> {
  draft.remove(bankedGames, banked);
  const game = banked.gameKey === undefined ? undefined : await findGame(draft, banked.gameKey);
  if (!game || game.game) return;
  const totals = game.lines.map((line) =>
    line.playerKey === banked.bowler.key ? null : line.total,
  );
  if (totals.every((total) => total === null)) draft.remove(games, game);
  else updateGame(draft, game, withTotals(game, totals));
}

/** Updates the stored games to match a season's banked scores. */
export async function syncBankedGames(draft: Draft, season: Stored<Season>): Promise<void> {
  const all = await draft.all(bankedGames, `${season.key}/`);
  const fromLanes = await findGames(
    draft,
    all.flatMap(({ gameKey }) => gameKey ?? []),
  );
  const fromPaper = await draft.all(games, bankedPaperPrefix(season.key));
  const found = new Map([...fromLanes, ...fromPaper].map((game) => [game.key, game]));
  for (const banked of all) {
    const key = historyKey(season.key, banked);
    const before = found.get(key);
    found.delete(key);
    if (!before) {
      if (!banked.gameKey) draft.add(games, bankedPaperGame(season, banked), key);
    } else if (!before.game) {
      updateGame(draft, before, { ...withScore(before, banked), date: banked.date });
    }
  }
  for (const spare of found.values()) draft.remove(games, spare);
}

/** The banked score that a game holds, if it holds one. */
export async function bankedUseOf(view: View, gameKey: string): Promise<BankedUse | undefined> {
  const game = await findGame(view, gameKey);
  for (const season of game ? await seasonsThatMayHold(view, game) : []) {
    const all = await view.all(bankedGames, `${season.key}/`);
    const banked = all.find((one) => historyKey(season.key, one) === gameKey);
    if (banked) return { season, banked };
  }
  return undefined;
}

function withScore(game: GameRecord, { bowler, score }: Banked): GameRecord {
  const totals = game.lines.map((line) => (line.playerKey === bowler.key ? score : line.total));
  return withTotals(game, totals);
}
