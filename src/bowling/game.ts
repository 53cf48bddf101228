import { replayFrame } from './frame.ts';
import { countLine, type CountedLine } from './line.ts';
import type { PinBall, PinGame } from './pin-game.ts';

/** How many can bowl in an open game, unless the house allows more. */
export const MOST_BOWLERS = 4;

/** Someone who is about to bowl: a league player if there is a `playerKey`, else a guest. */
export interface Entrant {
  firstName: string;
  lastName: string;
  playerKey?: string;
  /** In a match, the index of their team among the game's `sides`. */
  side?: number;
  /** In a match or an event, the pins that the sheet adds to their total. */
  handicap?: number;
}

/** A place in a line-up whose score is known before the game starts. It takes no turn. */
export interface FixedScore {
  /** Where it stands in its team's line-up, counted from 0. */
  place: number;
  name: string;
  reason: 'absent' | 'vacant' | 'pre-bowled';
  score: number;
  handicap: number;
}

/** A team in a match. Each bowls on its own lane, and so has a turn of its own. */
export interface Side {
  name: string;
  /** In line-up order. The team's bowlers fill the other places, in the order of `bowlers`. */
  fixedScores?: FixedScore[];
  /** The handicap of the team as a whole. Where it is set, no place's own handicap counts. */
  teamHandicap?: number;
  /** Blind scores and their handicaps as sums with no rows, which is how older games hold them. */
  blind?: number;
  blindHandicap?: number;
  /** Whether its total may still change, as when a newcomer's handicap comes from this night. */
  provisional?: boolean;
  /** In a match that is the total of several games: its pins from the others, and how many remain. */
  series?: { pins: number; gamesLeft: number };
}

/** A skipped bowler is passed over until they are back, and then catches up. */
export type Presence = 'here' | 'skipped' | 'left';

/** An entrant with their balls, frame by frame. */
export interface Bowler extends Entrant {
  presence: Presence;
  frames: PinBall[][];
  /** Whether Foul was touched for their next ball, in a game where a fouled ball's pins count. */
  foulArmed?: boolean;
}

/** Something that Undo can take back, with what it needs to do so. `bowler` is an index. */
export type Step =
  | { type: 'ball'; bowler: number }
  | { type: 'correction'; bowler: number; frame: number; before: PinBall[] }
  | { type: 'join'; bowler: number }
  | { type: 'presence'; bowler: number; before: Presence };

/** One bowler's place in one frame, with the balls bowled there so far. Both count from 0. */
export interface Turn {
  bowler: number;
  frame: number;
  balls: PinBall[];
  foulArmed?: boolean;
}

/** The sheet of a party's previous game. */
export interface LastSheet {
  kind: string;
  frames: number;
  lines: { name: string; balls: PinBall[] }[];
}

/** What belongs to the party on the lane. It is kept with their open game, and so ends with it. */
export interface Party {
  /** Whether they touch the pins that still stand. Unless set, the house decides. */
  flipped?: boolean;
  /** Whether each bowls two frames a turn. */
  twoBoxes?: boolean;
  lastSheet?: LastSheet;
}

/** The choices made before the first ball. */
export interface GameSetup extends Party {
  /** The id of the pin game. */
  kind: string;
  frames: number;
  entry: 'manual' | 'random';
  bowlers: Entrant[];
  /** Only a game of a match has them: one team, or both of a lane pair. */
  sides?: Side[];
}

/** A game is its set-up and its balls. Totals, the winner and whose turn it is are derived. */
export interface Game extends GameSetup {
  bowlers: Bowler[];
  steps: Step[];
  /** A frame that is being entered again. It counts for nothing until it is whole. */
  correction?: Turn;
  /** The side whose ball is entered next. The first unless set. */
  sideUp?: number;
}

/** A game with no ball bowled. */
export function newGame(setup: GameSetup): Game {
  const { kind, frames, entry, bowlers, sides, flipped, twoBoxes, lastSheet } = setup;
  return {
    kind,
    frames,
    entry,
    bowlers: bowlers.map(newBowler),
    steps: [],
    ...(sides && { sides }),
    ...(flipped !== undefined && { flipped }),
    ...(twoBoxes && { twoBoxes }),
    ...(lastSheet && { lastSheet }),
  };
}

/** An entrant with an empty line. */
export function newBowler({ firstName, lastName, playerKey, side, handicap }: Entrant): Bowler {
  const known = {
    ...(playerKey && { playerKey }),
    ...(side !== undefined && { side }),
    ...(handicap !== undefined && { handicap }),
  };
  return { firstName, lastName, ...known, presence: 'here', frames: [] };
}

/** The bowlers who have not left, or those of one side, each with their index in the game. */
export function bowlersIn(game: Game, side?: number): { index: number; bowler: Bowler }[] {
  return game.bowlers
    .map((bowler, index) => ({ index, bowler }))
    .filter(({ bowler }) => bowler.presence !== 'left' && (side ?? bowler.side) === bowler.side);
}

/** A bowler's line, scored. */
export function lineOf(rules: PinGame, game: Game, bowler: Bowler): CountedLine {
  return countLine(rules, bowler.frames.flat(), game.frames);
}

/** How many frames a bowler has finished. */
export function framesClosed(rules: PinGame, game: Game, { frames }: Bowler): number {
  const latest = frames.at(-1);
  const open = latest && !replayFrame(rules, frames.length === game.frames, latest).closed;
  return frames.length - (open ? 1 : 0);
}

/** How many frames each bowls before the next is up. */
export function framesPerTurn({ twoBoxes }: Party): number {
  return twoBoxes ? 2 : 1;
}

/** Whose ball is entered next, or nothing once the game is over. */
export function turnOf(rules: PinGame, game: Game): Turn | undefined {
  if (!game.sides) return turnOn(rules, game);
  const side = game.sideUp ?? 0;
  return turnOn(rules, game, side) ?? turnOn(rules, game, 1 - side);
}

/**
 * Whose turn it is on one side's lane, or on the only one. A bowler in mid-frame finishes it; then
 * whoever is furthest behind bowls, which is also how a late or skipped bowler catches up.
 */
export function turnOn(rules: PinGame, game: Game, side?: number): Turn | undefined {
  const waiting = bowlersIn(game, side)
    .map(({ index, bowler }): Turn => {
      const frame = framesClosed(rules, game, bowler);
      const { frames, foulArmed } = bowler;
      return { bowler: index, frame, balls: frames[frame] ?? [], ...(foulArmed && { foulArmed }) };
    })
    .filter((turn) => turn.frame < game.frames);
  const here = waiting.filter((turn) => game.bowlers[turn.bowler]?.presence === 'here');
  // When only skipped bowlers have frames left, there is nobody else to wait for.
  const candidates = here.length > 0 ? here : waiting;

  const lastToBowl = game.steps.findLast(
    (step) => step.type === 'ball' && game.bowlers[step.bowler]?.side === side,
  )?.bowler;
  const inMidFrame = candidates.find((turn) => turn.bowler === lastToBowl && turn.balls.length > 0);
  const turnsTaken = ({ frame }: Turn): number => Math.floor(frame / framesPerTurn(game));
  return inMidFrame ?? candidates.toSorted((a, b) => turnsTaken(a) - turnsTaken(b))[0];
}

/** Who bowls once the turn in play is over, unless that is the same bowler or nobody. */
export function nextUp(rules: PinGame, game: Game): Bowler | undefined {
  const turn = turnOf(rules, game);
  const bowler = turn && game.bowlers[turn.bowler];
  if (!turn || !bowler) return undefined;
  const misses = Array.from({ length: rules.ballsPerFrame }, () => ({ down: [] }));
  const framesLeft = framesPerTurn(game) - (turn.frame % framesPerTurn(game));
  const missed = Array.from({ length: framesLeft }, () => misses);
  const afterTurn = { ...bowler, frames: bowler.frames.toSpliced(turn.frame, 1, ...missed) };
  const next = turnOf(rules, { ...game, bowlers: game.bowlers.with(turn.bowler, afterTurn) });
  return next && next.bowler !== turn.bowler ? game.bowlers[next.bowler] : undefined;
}

/** A bowler's total and place. Those who tie share a place. */
export interface Placing {
  index: number;
  bowler: Bowler;
  total: number;
  place: number;
}

/** The bowlers who stayed, best first. */
export function placings(rules: PinGame, game: Game): Placing[] {
  const totals = bowlersIn(game).map((entry) => ({
    ...entry,
    total: lineOf(rules, game, entry.bowler).total,
  }));
  return totals
    .map((entry) => ({
      ...entry,
      place: 1 + totals.filter((other) => other.total > entry.total).length,
    }))
    .sort((a, b) => a.place - b.place);
}

/** A first and last name as one. */
export function fullName({ firstName, lastName }: Pick<Entrant, 'firstName' | 'lastName'>): string {
  return lastName ? `${firstName} ${lastName}` : firstName;
}
