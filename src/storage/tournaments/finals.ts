import { phrase, str, translated, type Wording } from '../../language/phrase.ts';
import type { GameRecord } from '../../league/games/game-record.ts';
import type { Keyed } from '../../league/problems.ts';
import type { SlotTask } from '../../league/tournaments/destination.ts';
import { entryIn, whyClosed } from '../../league/tournaments/entering.ts';
import { bowledEntry } from '../../league/tournaments/finals.ts';
import { hasScores } from '../../league/tournaments/progress.ts';
import type { BracketStrategy } from '../../league/tournaments/strategy.ts';
import { entrantAt, type Slot, type Tournament } from '../../league/tournaments/tournament.ts';
import { withBrackets } from '../../plugins/bundled-brackets.ts';
import type { Registry } from '../../plugins/registry.ts';
import { change, refuseIf, type Draft } from '../db/index.ts';
import { enteredElsewhere, TournamentStore } from './tournament-store.ts';
import {
  drawAndHold,
  missingPlugin,
  tournamentIn,
  tournaments,
  type StoredProgress,
} from './tournaments.ts';

/** Stores an event's finals, and draws their first round. */
export async function addFinals(
  draft: Draft,
  key: string,
  finals: Tournament,
  strategy: BracketStrategy,
): Promise<StoredProgress> {
  const { least, most } = strategy.teams;
  const { length } = finals.entrants;
  if (length < least || length > most) {
    const format = translated(strategy.title);
    refuseIf(phrase(str`“${format}” takes ${least} to ${most} entries, not ${length}.`));
  }
  draft.add(tournaments, finals, key);
  return drawAndHold(draft, key, strategy);
}

/**
 * Withdraws a finalist, who then forfeits every match that is not yet decided, or takes them back.
 * Does nothing for an entry that is not in these finals.
 */
export async function setWithdrawn(
  draft: Draft,
  key: string,
  entryKey: string,
  isWithdrawn: boolean,
  plugins: Registry,
): Promise<void> {
  const finals = await draft.get(tournaments, key);
  const seed = finals?.entrants.findIndex((entrant) => entrant.entryKey === entryKey) ?? -1;
  const { withdrawn: earlier = [] } = finals ?? {};
  if (!finals || seed < 0 || earlier.includes(seed) === isWithdrawn) return;

  const before = await tournamentIn(draft, key);
  const withdrawn = isWithdrawn ? [...earlier, seed] : earlier.filter((other) => other !== seed);
  const stored = draft.update(tournaments, { ...finals, withdrawn });
  const { rounds, champion } = await tournamentIn(draft, key);
  const undone = before.rounds.slice(rounds.length).find(hasScores);
  if (undone) {
    const { name } = entrantAt(finals, seed);
    refuseIf(
      phrase(str`${name} cannot come back into the finals, since ${undone.title} has begun.`),
    );
  }
  if (champion === undefined) draft.update(tournaments, { ...stored, status: 'open' });
  await drawAndHold(draft, key, withBrackets(plugins).find('brackets', finals.format.id));
}

/**
 * Enters each side of a game that was bowled in finals. If one side's score is refused, the other's
 * is still entered. Given the same game again, it changes nothing.
 */
export async function enterFinalsGame(
  { tournament: key, slots }: SlotTask,
  record: Keyed<GameRecord>,
  plugins: Registry,
): Promise<void> {
  const refusals = await change(async (draft) => {
    const found = [];
    for (const [side, slot] of slots.entries()) {
      found.push(await enterSide(draft, { key, slot, side }, record, plugins));
    }
    return found;
  });
  refuseIf(refusals.find(Boolean));
}

/** Gives the reason if the side's score is refused. */
async function enterSide(
  draft: Draft,
  { key, slot, side }: { key: string; slot: Slot; side: number },
  { key: gameKey, game }: Keyed<GameRecord>,
  plugins: Registry,
): Promise<Wording | undefined> {
  const progress = await tournamentIn(draft, key);
  const { tournament } = progress;
  const rules = plugins.find('pins', tournament.kind.id);
  if (!rules) throw missingPlugin(tournament.kind.title);
  const finalist = entrantAt(tournament, slot.seed);
  const entry = game && bowledEntry(finalist, rules, { game, key: gameKey }, side);
  const entered = entryIn(progress, slot);
  if (entered?.type === 'game' && entered.gameKey === gameKey && entered.total === entry?.total) {
    return undefined;
  }

  const obstacle =
    whyClosed(progress, slot) ?? (entered && enteredElsewhere(progress, slot).wording);
  if (obstacle) return obstacle;
  if (!entry) return phrase(str`${finalist.name} did not bowl the whole game, so has no score.`);
  await new TournamentStore(key, plugins).enterIn(draft, slot, entry);
  return undefined;
}
