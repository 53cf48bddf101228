import { fullName } from '../../bowling/game.ts';
import { perfectScore } from '../../bowling/line.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import { phrase, str, type Wording } from '../../language/phrase.ts';
import type { GameRecord } from '../games/game-record.ts';
import { teamOfLine } from '../history/results.ts';
import { scaledScore, TEAM_PLACES, teamSum, type TeamSum } from '../games/team-total.ts';
import { isBye } from './match.ts';
import { hasScores, matchOf, type Progress } from './progress.ts';
import { tournamentName } from './stored-names.ts';
import {
  entrantAt,
  gameSlot,
  type BowlerScore,
  type Entrant,
  type Entry,
  type GameEntry,
  type Slot,
  type Tournament,
} from './tournament.ts';

/** Why nothing can be entered, corrected or taken back in a slot, if that is so. */
export function whyClosed(progress: Progress, slot: Slot): Wording | undefined {
  const { tournament, rounds, champion } = progress;
  const { name } = entrantAt(tournament, slot.seed);
  const match = matchOf(progress, slot);
  const following = rounds.slice(slot.round + 1).find(hasScores);
  if (champion !== undefined && tournament.status === 'closed') {
    return phrase(
      str`${tournamentName(tournament)} is finished. Only the administrator can reopen it.`,
    );
  }
  if (!match)
    return phrase(str`${name} is no longer in this round, since an earlier score was corrected.`);
  if (isBye(match)) return phrase(str`${name} has a bye, so needs no score.`);
  const gone = match.sides.find(({ withdrawn }) => withdrawn);
  if (gone) {
    const withdrawn = entrantAt(tournament, gone.seed).name;
    return phrase(str`${withdrawn} has withdrawn, so this match needs no score.`);
  }
  if ((slot.game ?? 0) >= (tournament.matchGames ?? 1))
    return phrase('The match has no such game.');
  if (slot.attempt > match.ties)
    return phrase('This match is no longer tied, so needs no roll-off.');
  if (following) {
    return phrase(
      str`This score can no longer change: the next round (${following.title}) has begun.`,
    );
  }
  return undefined;
}

/** Why a team cannot forfeit in a slot, if it cannot. */
export function whyNotForfeit(progress: Progress, slot: Slot): Wording | undefined {
  const other = matchOf(progress, slot)?.sides.find(({ seed }) => seed !== slot.seed);
  if (other?.entries[slot.attempt]?.type !== 'forfeit') return undefined;
  const { name } = entrantAt(progress.tournament, other.seed);
  return progress.tournament.event
    ? phrase(str`${name} has already forfeited, and someone must go through.`)
    : phrase(str`${name} has already forfeited, and one team must go through.`);
}

/**
 * The places that a team is filled up to: four, or as many as the largest team has players. An
 * event's entry has only its own.
 */
export function placesIn({ entrants, event }: Tournament, team: Entrant): number {
  if (event) return team.members.length;
  return Math.max(TEAM_PLACES, ...entrants.map(({ members }) => members.length));
}

/** The most that a team can score in a roll-off, which may be as long as a whole game. */
export function bestRollOff(rules: PinGame, places: number): number {
  return places * perfectScore(rules);
}

/** What is wrong with a typed score. */
export function scoreProblem(typed: string, best: number): Wording | undefined {
  const text = typed.trim();
  if (!text) return phrase('Enter a score.');
  const sound = /^\d+$/.test(text) && Number(text) <= best;
  return sound ? undefined : phrase(str`A score is a whole number from 0 to ${best}.`);
}

/** Why an entry cannot go in a slot, if it cannot. */
export function whyRefused(
  progress: Progress,
  rules: PinGame,
  slot: Slot,
  entry: Entry,
): Wording | undefined {
  if (entry.type === 'forfeit') return whyNotForfeit(progress, slot);
  if (entry.type === 'roll-off') {
    if (slot.attempt === 0) return phrase('A roll-off only follows a tie.');
    const places = placesIn(progress.tournament, entrantAt(progress.tournament, slot.seed));
    return scoreProblem(String(entry.total), bestRollOff(rules, places));
  }
  if (slot.attempt > 0) return phrase('A roll-off is one score for the whole team.');
  const best = perfectScore(rules, entry.frames);
  return entry.bowlers.map(({ score }) => scoreProblem(String(score), best)).find(Boolean);
}

/** A team's arithmetic: each score is scaled and gets its handicap, then places are filled. */
export function sumOf(bowlers: readonly BowlerScore[], frames: number, places: number): TeamSum {
  return teamSum(
    bowlers.map(({ score, handicap = 0 }) => scaledScore(score, frames) + handicap),
    { places },
  );
}

/** A team's game from its members' scores, in their order. */
export function typedEntry(
  team: Entrant,
  scores: readonly number[],
  frames: number,
  places = TEAM_PLACES,
): GameEntry {
  if (scores.length !== team.members.length) {
    throw new Error(`${team.name} needs one score for each of its players.`);
  }
  const bowlers = team.members.map((member, index) =>
    bowlerScore(fullName(member), scores[index] ?? 0, member.handicap),
  );
  return { type: 'game', bowlers, frames, total: sumOf(bowlers, frames, places).total };
}

/**
 * A team's game from a saved one. Nothing, unless it is a finished game of that team and of the
 * tournament's kind, with no more bowlers than the tournament has places.
 */
export function savedEntry(
  team: Entrant,
  tournament: Tournament,
  game: GameRecord & { key: string },
): GameEntry | undefined {
  const { frames, key: gameKey, random } = game;
  const bowlers = game.lines
    .filter((line) => teamOfLine(game, line)?.key === team.teamKey)
    .map((line) => {
      const member = team.members.find(({ playerKey }) => playerKey === line.playerKey);
      return bowlerScore(fullName(line), line.total, member?.handicap);
    });
  const places = placesIn(tournament, team);
  if (game.kind !== tournament.kind.id || bowlers.length === 0 || bowlers.length > places) return;
  const { total } = sumOf(bowlers, frames, places);
  return { type: 'game', bowlers, frames, total, gameKey, ...(random && { random }) };
}

/** The title of the round in which each saved game has counted, by the game's key. */
export function countedGames({ rounds }: Progress): Map<string, Wording> {
  const counted = new Map<string, Wording>();
  for (const { title, matches } of rounds) {
    for (const entry of matches.flatMap(({ sides }) => sides.flatMap((side) => side.entries))) {
      if (entry.type === 'game' && entry.gameKey) counted.set(entry.gameKey, title);
    }
  }
  return counted;
}

/** The slot that touching a team opens: the one that is awaited, or its forfeit, or its last game. */
export function slotFor(progress: Progress, at: Omit<Slot, 'attempt'>): Slot {
  const match = matchOf(progress, at);
  const games = match?.sides.find(({ seed }) => seed === at.seed)?.games ?? [];
  const forfeited = games.findIndex((entry) => entry?.type === 'forfeit');
  const game = forfeited < 0 ? games.findLastIndex(Boolean) : forfeited;
  return match?.awaited.find(({ seed }) => seed === at.seed) ?? gameSlot(at, game);
}

/** What has been entered in a slot. */
export function entryIn(progress: Progress, slot: Slot): Entry | undefined {
  const side = matchOf(progress, slot)?.sides.find(({ seed }) => seed === slot.seed);
  return slot.attempt === 0 ? side?.games[slot.game ?? 0] : side?.entries[slot.attempt];
}

function bowlerScore(name: string, score: number, handicap: number | undefined): BowlerScore {
  return { name, score, ...(handicap !== undefined && { handicap }) };
}
