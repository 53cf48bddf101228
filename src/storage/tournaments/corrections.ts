import { joined, phrase, str, type Wording } from '../../language/phrase.ts';
import type { GameRecord } from '../../league/games/game-record.ts';
import { entryIn, savedEntry, whyClosed } from '../../league/tournaments/entering.ts';
import { correctedEntry } from '../../league/tournaments/finals.ts';
import { matchOf, type Progress } from '../../league/tournaments/progress.ts';
import { tournamentName } from '../../league/tournaments/stored-names.ts';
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
  where: Wording;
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
    const where = joined(
      [tournamentName(progress.tournament), progress.rounds[slot.round]?.title],
      ', ',
    );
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
): Promise<Wording[]> {
  const byKey = new Map(corrected.map((game) => [game.key, game]));
  const effects: Wording[] = [];
  for (const use of await tournamentUses(draft, new Set(byKey.keys()))) {
    const game = byKey.get(use.entry.gameKey ?? '');
    const effect = game && (await correctEntry(draft, use, game, withBrackets(plugins)));
    if (effect) effects.push(phrase(str`${use.where}: ${effect}`));
  }
  return effects;
}

async function correctEntry(
  draft: Draft,
  { tournamentKey, slot, entry: old, team }: GameInTournament,
  game: Stored<GameRecord>,
  plugins: Registry,
): Promise<Wording | undefined> {
  const before = await tournamentIn(draft, tournamentKey);
  const { tournament, versions } = before;
  const entrant = entrantAt(tournament, slot.seed);
  const entry = tournament.event
    ? correctedEntry(entrant, old, game)
    : savedEntry(entrant, tournament, game);
  if (entry && scoresIn(entry) === scoresIn(old)) return undefined;

  const obstacle = whyClosed(before, slot) ?? whyNoPlugin(before, plugins);
  if (obstacle || !entry) {
    const why = obstacle ?? phrase('To change that, enter the score again in the tournament.');
    const kept = phrase(str`${team} keeps ${old.total}, because the tournament cannot follow.`);
    return joined([kept, why]);
  }
  const store = new TournamentStore(tournamentKey, plugins);
  const after = await store.enterIn(draft, slot, entry, versions.get(slotId(slot)));
  const changed = phrase(str`${team} has ${entry.total} in place of ${old.total}.`);
  return joined([changed, newOutcome(before, after, slot)]);
}

function scoresIn({ bowlers }: GameEntry): string {
  return bowlers.map(({ score }) => score).join();
}

function whyNoPlugin({ tournament }: Progress, plugins: Registry): Wording | undefined {
  const { kind, format } = tournament;
  if (!plugins.find('pins', kind.id)) return missingPlugin(kind.title).wording;
  return plugins.find('brackets', format.id) ? undefined : missingPlugin(format.title).wording;
}

function newOutcome(before: Progress, after: Progress, slot: Slot): Wording | undefined {
  const winner = matchOf(after, slot)?.winner;
  if (winner === matchOf(before, slot)?.winner) return undefined;
  if (winner === undefined) return phrase('The match is then tied, and needs a roll-off.');
  const { name } = entrantAt(after.tournament, winner);
  return phrase(str`The winner is then ${name}.`);
}
