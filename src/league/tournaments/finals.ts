import { fullName, lineOf, type Game, type GameSetup } from '../../bowling/game.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import type { GameRecord } from '../games/game-record.ts';
import { typedEntry } from './entering.ts';
import { matchOf, type Progress } from './progress.ts';
import { entrantAt, type Entrant, type GameEntry, type Slot } from './tournament.ts';

// An event's finals on a lane. Visitors have no line in a game's record, so the scores are read
// from the game itself, in which each finalist is a side.

/** Who bowls a game for these slots of one match, each side with its pins from the other games. */
export function finalsSides(
  progress: Progress,
  slots: readonly Slot[],
): Pick<GameSetup, 'bowlers' | 'sides'> {
  const { tournament } = progress;
  const bowlers = slots.flatMap(({ seed }, side) =>
    entrantAt(tournament, seed).members.map((member) => ({ ...member, side })),
  );
  const sides = slots.map((slot) => {
    const { name } = entrantAt(tournament, slot.seed);
    const games = matchOf(progress, slot)?.sides.find(({ seed }) => seed === slot.seed)?.games;
    if (!games || games.length < 2) return { name };
    const others = games.toSpliced(slot.game ?? 0, 1);
    const pins = others.reduce((sum, one) => sum + (one?.type === 'game' ? one.total : 0), 0);
    return { name, series: { pins, gamesLeft: others.filter((one) => !one).length } };
  });
  return { bowlers, sides };
}

/** A finalist's score from their side of a finished game. Nothing, unless all of them bowled it. */
export function bowledEntry(
  finalist: Entrant,
  rules: PinGame,
  { game, key }: { game: Game; key: string },
  side: number,
): GameEntry | undefined {
  const stayed = game.bowlers.filter((one) => one.side === side && one.presence !== 'left');
  if (stayed.map(fullName).join() !== finalist.members.map(fullName).join()) return undefined;
  const scores = stayed.map((bowler) => lineOf(rules, game, bowler).total);
  const entry = typedEntry(finalist, scores, game.frames, scores.length);
  return { ...entry, gameKey: key, ...(game.entry === 'random' && { random: true }) };
}

/** A finalist's score after its game was corrected. Nothing, if a league player's line is gone. */
export function correctedEntry(
  finalist: Entrant,
  before: GameEntry,
  { lines }: GameRecord,
): GameEntry | undefined {
  const scores = finalist.members.map(({ playerKey }, at) =>
    playerKey
      ? lines.find((line) => line.playerKey === playerKey)?.total
      : before.bowlers[at]?.score,
  );
  if (!scores.every((score) => score !== undefined)) return undefined;
  return { ...before, ...typedEntry(finalist, scores, before.frames, scores.length) };
}
