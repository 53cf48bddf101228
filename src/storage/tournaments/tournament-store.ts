import { phrase, str, type Wording } from '../../language/phrase.ts';
import type { GameRecord } from '../../league/games/game-record.ts';
import type { Keyed } from '../../league/problems.ts';
import type { Result } from '../../league/history/results.ts';
import { entryIn, savedEntry, whyClosed, whyRefused } from '../../league/tournaments/entering.ts';
import { matchOf } from '../../league/tournaments/progress.ts';
import {
  entrantAt,
  slotId,
  type Entry,
  type GameEntry,
  type Slot,
} from '../../league/tournaments/tournament.ts';
import type { Registry } from '../../plugins/registry.ts';
import { change, read, Refusal, refuseIf, StorageError, type Draft } from '../db/index.ts';
import { games } from '../games/index.ts';
import { resultsIn } from '../history/index.ts';
import {
  entries,
  missingPlugin,
  setStatus,
  drawAndHold,
  tournamentIn,
  type StoredProgress,
} from './tournaments.ts';

/** One of a team's saved games, with what it would count for. */
export interface SavedGame extends Result {
  entry: GameEntry;
}

/**
 * Reads and changes one stored tournament. Each change returns the tournament as it then stands.
 */
export class TournamentStore {
  constructor(
    readonly key: string,
    private readonly plugins: Registry,
  ) {}

  read(): Promise<StoredProgress> {
    return read((view) => tournamentIn(view, this.key));
  }

  /**
   * Enters a score, or without one takes it back. `seen` is the version that it replaces. The next
   * round is drawn in the same change, so two tabs cannot both make it.
   */
  enter(slot: Slot, entry: Entry | undefined, seen?: string): Promise<StoredProgress> {
    return change((draft) => this.enterIn(draft, slot, entry, seen));
  }

  /** As `enter`, as part of a larger change. */
  async enterIn(
    draft: Draft,
    slot: Slot,
    entry: Entry | undefined,
    seen?: string,
  ): Promise<StoredProgress> {
    const progress = await tournamentIn(draft, this.key);
    const { kind, format } = progress.tournament;
    const rules = this.plugins.find('pins', kind.id);
    if (!rules) throw missingPlugin(kind.title);
    refuseIf(whyClosed(progress, slot) ?? (entry && whyRefused(progress, rules, slot, entry)));
    if (progress.versions.get(slotId(slot)) !== seen) throw enteredElsewhere(progress, slot);

    await draft.set(entries, `${this.key}/${slotId(slot)}`, entry);
    await this.dropNeedlessRollOffs(draft, slot);
    return drawAndHold(draft, this.key, this.plugins.find('brackets', format.id));
  }

  /** Enters a game that the team has just bowled for this slot. */
  enterGame(slot: Slot, game: Keyed<GameRecord>): Promise<StoredProgress> {
    return change(async (draft) => {
      const { tournament } = await tournamentIn(draft, this.key);
      const team = entrantAt(tournament, slot.seed);
      const entry = savedEntry(team, tournament, game);
      if (!entry)
        throw new Refusal(
          phrase(str`Not all of ${team.name} finished, so there is no team score.`),
        );
      return this.enterIn(draft, slot, entry);
    });
  }

  /** Makes a draw that is due but not stored, as when a round's scores came from two machines. */
  draw(): Promise<StoredProgress> {
    return change(async (draft) => {
      const { format } = (await tournamentIn(draft, this.key)).tournament;
      return drawAndHold(draft, this.key, this.plugins.find('brackets', format.id));
    });
  }

  close(): Promise<StoredProgress> {
    return setStatus(this.key, 'closed');
  }

  /** A team's newest saved games of this tournament's kind, and whether there are older ones. */
  savedGames(seed: number, most: number): Promise<{ games: SavedGame[]; more: boolean }> {
    return read(async (view) => {
      const { tournament } = await tournamentIn(view, this.key);
      const team = entrantAt(tournament, seed);
      const range = { kind: tournament.kind.id, limit: most + 1 };
      const ofKind = await resultsIn(view, `teams/${team.teamKey}`, range);
      const newest = ofKind.slice(0, most);
      const records = await view.some(
        games,
        newest.map(({ gameKey }) => gameKey),
      );
      const found = newest.flatMap((result) => {
        const record = records.find(({ key }) => key === result.gameKey);
        const entry = record && savedEntry(team, tournament, record);
        return entry ? { ...result, entry } : [];
      });
      return { games: found, more: ofKind.length > most };
    });
  }

  /**
   * Deletes the roll-offs of a tie that was corrected away, so that a later tie does not reuse
   * them.
   */
  private async dropNeedlessRollOffs(draft: Draft, slot: Slot): Promise<void> {
    const progress = await tournamentIn(draft, this.key);
    const { teams = [], ties = 0 } = matchOf(progress, slot) ?? {};
    for (const seed of teams) {
      const stale = { ...slot, seed, attempt: ties + 1 };
      for (; progress.versions.has(slotId(stale)); stale.attempt++) {
        await draft.set(entries, `${this.key}/${slotId(stale)}`, undefined);
      }
    }
  }
}

/** The error for a score that would replace one which this screen has not seen. */
export function enteredElsewhere(progress: StoredProgress, slot: Slot): StorageError {
  const { name } = entrantAt(progress.tournament, slot.seed);
  const entry = entryIn(progress, slot);
  return new StorageError('stale', givenElsewhere(name, entry));
}

function givenElsewhere(name: string, entry: Entry | undefined): Wording {
  if (!entry) return phrase(str`${name} has been given no score on another screen meanwhile.`);
  return entry.type === 'forfeit'
    ? phrase(str`${name} has been given a forfeit on another screen meanwhile.`)
    : phrase(str`${name} has been given ${entry.total} on another screen meanwhile.`);
}
