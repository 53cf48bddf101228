import type { Translations } from '../language/plugin-translations.ts';

/** One pin on its spot: `x` inches right of the lane's centre, `y` inches behind the head pin. */
export interface Pin {
  id: string;
  value: number;
  x: number;
  y: number;
}

/** A ball, by the pins that fell. A bare count serves where all pins are worth the same. */
export type Ball = number | { count: number; foul?: boolean } | PinBall;

/** A ball that names the pins that fell. The kiosk stores only these. */
export interface PinBall {
  down: string[];
  foul?: boolean;
}

/**
 * What a foul costs. `void`: the ball scores 0, is marked F, and a fresh deck is set again.
 * `penalty`: the pins count, and `points` come off the game's total.
 */
export type FoulRule = { kind: 'void' } | { kind: 'penalty'; points: number };

/** Clearing a deck with its first ball, or with its second. */
export type Clearance = 'strike' | 'spare';

/** A frame as a game's own scoring sees it. */
export interface FrameToScore {
  clearance: Clearance | undefined;
  /** The points of the frame's own balls. */
  points: readonly number[];
  /** The points of as many of its bonus balls as have been bowled. */
  bonus: readonly number[];
}

/** A kind of bowling. The optional members default to the usual rules. */
export interface PinGame {
  /** Stored with every game, so it never changes. */
  id: string;
  title: string;
  /** A line for the set-up screen. */
  description?: string;
  translations?: Translations;
  pins: readonly Pin[];
  ballsPerFrame: number;
  foul: FoulRule;
  /** How the pins are drawn. `tall` unless set. */
  pinShape?: 'tall' | 'squat' | 'banded' | 'candle';
  /** Whether set-up offers two boxes (frames) a turn, as candlepin is often bowled. */
  offersTwoBoxes?: boolean;
  /** The balls that a clearance adds to its frame. 2 for a strike and 1 for a spare unless set. */
  bonusBalls?: Record<Clearance, number>;
  /** The mark for a first ball at a fresh deck that leaves these pins, if it has a special one. */
  markLeave?(standing: readonly string[]): string | undefined;
  /** Whether a first ball at a fresh deck that leaves these pins is circled as a split. */
  isSplit?(standing: readonly string[]): boolean;
  /** Whether a ball that leaves pins standing clears the deck all the same, and so scores them. */
  clears?(ball: { pinsLeft: number; freshDeck: boolean }): boolean;
  /** What a frame is worth so far. Its balls and its bonus balls added up, unless set. */
  scoreFrame?(frame: FrameToScore): number;
}
