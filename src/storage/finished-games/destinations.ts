import { joined, phrase, wordingOf, type Wording } from '../../language/phrase.ts';
import { eventTaskOf } from '../../league/events/destination.ts';
import type { GameRecord } from '../../league/games/game-record.ts';
import type { Keyed } from '../../league/problems.ts';
import { MATCH_PLACE, readTask } from '../../league/seasons/destination.ts';
import { PRE_BOWL_PLACE, readBankTask } from '../../league/seasons/night/banking.ts';
import { readSlotTask, TOURNAMENT_PLACE } from '../../league/tournaments/destination.ts';
import { entryIn, savedEntry } from '../../league/tournaments/entering.ts';
import { entrantAt } from '../../league/tournaments/tournament.ts';
import { withBrackets } from '../../plugins/bundled-brackets.ts';
import type { Registry } from '../../plugins/registry.ts';
import { StorageError, type Cause } from '../db/index.ts';
import { enterEventGame } from '../events/index.ts';
import { bankGame, recordGame } from '../seasons/index.ts';
import { enterFinalsGame, TournamentStore } from '../tournaments/index.ts';

/** Enters a finished game. It must be idempotent, since a failed delivery is tried again. */
type EnterGame = (task: string, game: Keyed<GameRecord>, plugins: Registry) => Promise<void>;

/** By the `place` of a game's stored `errand`. */
const DESTINATIONS = new Map<string, EnterGame>([
  [MATCH_PLACE, enterInSeason],
  [PRE_BOWL_PLACE, (task, game) => bankGame(readBankTask(task), game)],
  [TOURNAMENT_PLACE, enterInTournament],
]);

/**
 * Failures of the storage itself, which a later try may not meet, unlike a refusal by the rules.
 */
const TRANSIENT: readonly Cause[] = ['full', 'missing', 'newer', 'damaged'];

/**
 * Enters a finished game in the season, tournament or event that it was bowled for, after `first`.
 * Gives the reason if it is refused for good. Rejects if trying again could help, and the caller
 * must then keep the game open.
 */
export async function deliver(
  game: Keyed<GameRecord>,
  plugins: Registry,
  first?: () => Promise<void>,
): Promise<Wording | undefined> {
  if (!game.errand) return undefined;
  try {
    await first?.();
    const qualifying = eventTaskOf(game.errand);
    if (qualifying) return await enterEventGame(qualifying, game, plugins);
    await DESTINATIONS.get(game.errand.place)?.(game.errand.task, game, plugins);
    return undefined;
  } catch (error) {
    const isTransient = error instanceof StorageError && TRANSIENT.includes(error.code);
    if (isTransient || error instanceof DOMException || !(error instanceof Error)) throw error;
    return joined([phrase('The game was not entered.'), wordingOf(error)]);
  }
}

function enterInSeason(task: string, game: Keyed<GameRecord>): Promise<void> {
  const { season, cards } = readTask(task);
  return recordGame(season, cards, game);
}

async function enterInTournament(
  task: string,
  game: Keyed<GameRecord>,
  plugins: Registry,
): Promise<void> {
  const wanted = readSlotTask(task);
  const { tournament: key, slot } = wanted;
  const store = new TournamentStore(key, withBrackets(plugins));
  const progress = await store.read();
  if (progress.tournament.event) return enterFinalsGame(wanted, game, plugins);
  const entered = entryIn(progress, slot);
  if (entered?.type === 'game' && entered.gameKey === game.key) {
    const { tournament } = progress;
    const entry = savedEntry(entrantAt(tournament, slot.seed), tournament, game);
    if (entry?.total === entered.total) return;
  }
  await store.enterGame(slot, game);
}
