import type { GameRecord } from '../../league/games/game-record.ts';
import { entryIn, savedEntry, whyClosed } from '../../league/tournaments/entering.ts';
import { correctedEntry } from '../../league/tournaments/finals.ts';
import { matchOf, type Progress } from '../../league/tournaments/progress.ts';
import {
  entrantAt,
  readGameSlot,
  slotId,
  type GameEntry,
  type Slot,
} from '../../league/tournaments/tournament.ts';
import { withBrackets } from '../../plugins/bundled-brackets.ts';
import type { Registry } from '../../plugins/registry.ts';
import { defineDigest, type Draft, type Stored, type View } from '../db/index.ts';
import { TournamentStore } from './tournament-store.ts';
import { entries, missingPlugin, tournamentIn, tournaments } from './tournaments.ts';

/** A tournament's score that was picked from a saved game, or bowled as one. */
export interface GameInTournament {
  tournamentKey: string;
  slot: Slot;
  entry: GameEntry;
  /** “Spring Cup, Final”. */
  where: string;
  team: string;
}

/** The key of each score that came from a saved game, and that game's. */
const scoresFromGames = defineDigest(entries, (all) =>
  all.flatMap((entry) =>
    entry.type === 'game' && entry.gameKey ? { key: entry.key, gameKey: entry.gameKey } : [],
  ),
);

/** The tournament scores that came from any of these games. */
export async function tournamentUses(
  view: View,
  gameKeys: ReadonlySet<string | undefined>,
): Promise<GameInTournament[]> {
  const uses: GameInTournament[] = [];
  const linked = gameKeys.size > 0 ? await scoresFromGames(view) : [];
  const keys = linked.flatMap(({ key, gameKey }) => (gameKeys.has(gameKey) ? key : []));
  for (const entry of await view.some(entries, keys)) {
    if (entry.type !== 'game') continue;
    const [tournamentKey = ''] = entry.key.split('/');
    if (!(await view.get(tournaments, tournamentKey))) continue;
    const slot = readGameSlot(entry.key.slice(tournamentKey.length + 1));
    const progress = await tournamentIn(view, tournamentKey);
    if (!entryIn(progress, slot)) continue;
    const where = `${progress.tournament.name}, ${progress.rounds[slot.round]?.title}`;
    const team = entrantAt(progress.tournament, slot.seed).name;
    uses.push({ tournamentKey, slot, entry, where, team });
  }
  return uses;
}

/** Enters corrected games again wherever a tournament still allows it, and says what each does. */
export async function correctEntries(
  draft: Draft,
  corrected: readonly Stored<GameRecord>[],
  plugins: Registry,
): Promise<string[]> {
  const byKey = new Map(corrected.map((game) => [game.key, game]));
  const effects: string[] = [];
  for (const use of await tournamentUses(draft, new Set(byKey.keys()))) {
    const game = byKey.get(use.entry.gameKey ?? '');
    const effect = game && (await correctEntry(draft, use, game, withBrackets(plugins)));
    if (effect) effects.push(`${use.where}: ${effect}`);
  }
  return effects;
}

async function correctEntry(
  draft: Draft,
  { tournamentKey, slot, entry: old, team }: GameInTournament,
  game: Stored<GameRecord>,
  plugins: Registry,
): Promise<string | undefined> {
  const before = await tournamentIn(draft, tournamentKey);
  const { tournament, versions } = before;
  const entrant = entrantAt(tournament, slot.seed);
  const entry = tournament.event
    ? correctedEntry(entrant, old, game)
    : savedEntry(entrant, tournament, game);
  if (entry && scoresIn(entry) === scoresIn(old)) return undefined;

  const obstacle = whyClosed(before, slot) ?? whyNoPlugin(before, plugins);
  if (obstacle || !entry) {
    const why = obstacle ?? 'To change that, enter the score again in the tournament.';
    return `${team} keeps ${old.total}, because the tournament cannot follow. ${why}`;
  }
  const store = new TournamentStore(tournamentKey, plugins);
  const after = await store.enterIn(draft, slot, entry, versions.get(slotId(slot)));
  return `${team} has ${entry.total} in place of ${old.total}.${newOutcome(before, after, slot)}`;
}

function scoresIn({ bowlers }: GameEntry): string {
  return bowlers.map(({ score }) => score).join();
}

function whyNoPlugin({ tournament }: Progress, plugins: Registry): string | undefined {
  const { kind, format } = tournament;
  if (!plugins.find('pins', kind.id)) return missingPlugin(kind.title).message;
  return plugins.find('brackets', format.id) ? undefined : missingPlugin(format.title).message;
}

function newOutcome(before: Progress, after: Progress, slot: Slot): string {
  const winner = matchOf(after, slot)?.winner;
  if (winner === matchOf(before, slot)?.winner) return '';
  if (winner === undefined) return ' The match is then tied, and needs a roll-off.';
  return ` The winner is then ${entrantAt(after.tournament, winner).name}.`;
}
