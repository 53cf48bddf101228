import { perfectScore } from '../../bowling/line.ts';
import { inEnglish, phrase, str, type Wording } from '../../language/phrase.ts';
import {
  teamsLeftShort,
  totalProblems,
  withTotals,
  type Totals,
} from '../../league/games/game-correction.ts';
import type { GameRecord } from '../../league/games/game-record.ts';
import type { Registry } from '../../plugins/registry.ts';
import {
  change,
  type Draft,
  dryRun,
  latestOf,
  refuseIf,
  StorageError,
  type Seen,
  type Stored,
  type View,
} from '../db/index.ts';
import { correctEventScores } from '../events/index.ts';
import { games } from '../games/index.ts';
import { findGame, historyIn } from '../history/index.ts';
import { correctCards, whySeasonKeeps } from '../seasons/index.ts';
import { correctEntries } from '../tournaments/index.ts';

/** New totals for the version of a game that was seen. */
export interface Correction extends Seen {
  totals: Totals;
}

/** Why a game cannot be corrected now, if it cannot. */
export async function whyNotCorrected(
  view: View,
  game: Stored<GameRecord>,
): Promise<Wording | undefined> {
  // A centre's lane reads other lanes' games from the server, and has no revision to write over.
  const { holdsEveryGame } = await historyIn(view);
  if (!holdsEveryGame && (await view.some(games, [game.key])).length === 0) {
    return phrase('This game was not bowled on this lane. Correct it at the desk.');
  }
  if (!game.game) return whySeasonKeeps(view, game);
  return phrase(
    'This game is still on the kiosk’s screen. Correct it there, or leave its result first.',
  );
}

/** What a correction would do beyond the histories, in sentences. It refuses as saving would. */
export function previewCorrection(correction: Correction, plugins: Registry): Promise<Wording[]> {
  return dryRun((draft) => correctGamesIn(draft, [correction], plugins));
}

/** Corrects a game. Refuses as stale if its effects are no longer those of the preview. */
export function correctGame(
  correction: Correction,
  plugins: Registry,
  previewed: readonly Wording[],
): Promise<void> {
  return change(async (draft) => {
    const effects = await correctGamesIn(draft, [correction], plugins);
    if (inEnglish(effects) === inEnglish(previewed)) return;
    throw new StorageError(
      'stale',
      phrase(
        'A tournament or season that uses this game has changed meanwhile. Save again to see how.',
      ),
    );
  });
}

/**
 * Corrects games, and the scores of seasons, events and tournaments made from them, as part of a
 * larger change. Returns a sentence for each team and each of those that is affected.
 */
export async function correctGamesIn(
  draft: Draft,
  corrections: readonly Correction[],
  plugins: Registry,
): Promise<Wording[]> {
  const effects: Wording[] = [];
  const corrected: { before: Stored<GameRecord>; after: Stored<GameRecord> }[] = [];
  for (const { totals, ...seen } of corrections) {
    const before = latestOf(seen, await findGame(draft, seen.key));
    if (totals.length !== before.lines.length) refuseIf(phrase('Give one score for each bowler.'));
    if (before.lines.every(({ total }, at) => total === totals[at])) continue;
    refuseIf(await whyNotCorrected(draft, before));
    if (totals.every((total) => total === null)) {
      refuseIf(phrase('That would leave no score. Delete the game instead.'));
    }
    const rules = plugins.find('pins', before.kind);
    refuseIf(totalProblems(before, totals, rules && perfectScore(rules, before.frames)));

    const after = draft.update(games, withTotals(before, totals));
    for (const { name } of teamsLeftShort(before, totals)) {
      effects.push(
        phrase(str`${name} has no team score in this game any more. The others keep their own.`),
      );
    }
    effects.push(...(await correctCards(draft, before, after)));
    corrected.push({ before, after });
  }
  effects.push(...(await correctEventScores(draft, corrected, plugins)));
  const afterwards = corrected.map(({ after }) => after);
  return [...effects, ...(await correctEntries(draft, afterwards, plugins))];
}
