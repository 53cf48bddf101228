import { phrase, str, type Wording } from '../../language/phrase.ts';
import { outcomeOf, playMatch, type Match } from './match.ts';
import { drawnName } from './stored-names.ts';
import type { Outcome, Round, Seed } from './strategy.ts';
import type { TournamentRecords, Slot, Tournament } from './tournament.ts';

/** A round that has been drawn, with its matches as they stand. */
export interface PlayedRound {
  /** From 0. */
  index: number;
  drawId: string;
  title: Wording;
  matches: Match[];
}

/** How far a tournament has come. It is derived from the stored records, and needs no plugin. */
export interface Progress {
  tournament: Tournament;
  rounds: PlayedRound[];
  champion?: Seed;
  /** The id of the draw that is due, while every score is in and that draw is not yet stored. */
  due?: string;
}

/** Follows the draws from the first, for as long as each round is complete. */
export function progressOf(records: TournamentRecords): Progress {
  const { tournament, draws } = records;
  const rounds: PlayedRound[] = [];
  for (let index = 0; ; index++) {
    const drawId = drawIdAfter(rounds.at(-1));
    const draw = draws.get(drawId);
    if (!draw) return { tournament, rounds, due: drawId };
    if ('champion' in draw) return { tournament, rounds, champion: draw.champion };

    const matches = draw.pairings.map((pairing) => playMatch(pairing, index, records));
    const round = { index, drawId, title: titleOf(draw, index), matches };
    rounds.push(round);
    if (!isComplete(round)) return { tournament, rounds };
  }
}

/** A round's name. */
export function titleOf(round: Round, index: number): Wording {
  return round.title === undefined ? phrase(str`Round ${index + 1}`) : drawnName(round.title);
}

/** The entries that a round still needs. */
export function awaitedIn(round: PlayedRound): Slot[] {
  return round.matches.flatMap((match) => match.awaited);
}

/** Whether every match has a winner. */
export function isComplete(round: PlayedRound): boolean {
  return awaitedIn(round).length === 0;
}

/** Whether any match has a score or a forfeit, that of someone who has withdrawn included. */
export function hasBegun(round: PlayedRound): boolean {
  return round.matches.some(({ sides }) => sides.some(({ entries }) => entries.length > 0));
}

/** Whether anything has been entered, which would be lost if the round were drawn again. */
export function hasScores(round: PlayedRound): boolean {
  return round.matches.some(({ sides }) => sides.some(({ games }) => games.some(Boolean)));
}

/** Whether it has a champion, and has not been reopened. Its teams are then free again. */
export function isFinished({ champion, tournament }: Progress): boolean {
  return champion !== undefined && tournament.status !== 'reopened';
}

/** The match that a team has in a round. */
export function matchOf({ rounds }: Progress, at: Omit<Slot, 'attempt'>): Match | undefined {
  return rounds[at.round]?.matches.find(({ teams }) => teams.includes(at.seed));
}

/** The matches of a round that have a winner. */
export function outcomesOf({ matches }: PlayedRound): Outcome[] {
  return matches.flatMap((one) => (one.winner === undefined ? [] : outcomeOf(one, one.winner)));
}

/**
 * The round's number, and a digest of who went through in every round before it.
 * Two machines that close a round get the same id, and a correction that changes a winner another.
 */
function drawIdAfter(last: PlayedRound | undefined): string {
  if (!last) return '0';
  const digest = digestOf(`${last.drawId}:${last.matches.map(({ winner }) => winner).join()}`);
  return `${last.index + 1}-${digest.toString(36)}`;
}

/** The same number for the same text on every machine (32-bit FNV-1a). */
export function digestOf(text: string): number {
  let digest = 0x811c9dc5;
  for (const sign of text) digest = Math.imul(digest ^ sign.charCodeAt(0), 0x01000193);
  return digest >>> 0;
}
