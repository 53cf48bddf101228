import { phrase, PhraseError, str, translated, type Wording } from '../language/phrase.ts';
import { deckOf, type Deck, type PinSet } from './deck.ts';
import type { Ball, Clearance, PinGame } from './pin-game.ts';

const USUAL_BONUS_BALLS = { strike: 2, spare: 1 };

/** Thrown for a ball that cannot have been bowled. The message gives the reason. */
export class ImpossibleBall extends PhraseError {}

/** A ball as the sheet shows it. */
export interface MarkedBall {
  mark: string;
  split: boolean;
}

/** A ball with all that the rules say about it. */
export interface CountedBall extends MarkedBall {
  points: number;
  foul: boolean;
  clearance: Clearance | undefined;
  /** Whether it was bowled at a freshly set deck. */
  freshDeck: boolean;
  /** The pins that it left, unless a bare count hides which they are. */
  leave: PinSet | undefined;
}

/** What a ball knocked down. `pins` is empty for a bare count. */
interface Pinfall {
  pins: PinSet;
  count: number;
  value: number;
}

/** The rules of one frame: which balls it accepts, how they are marked, and when it closes. */
export class Frame {
  readonly balls: MarkedBall[] = [];
  /** Set once the frame's first deck falls to one ball or two. */
  clearance: Clearance | undefined = undefined;
  /** How many of the frame's balls are its own. Any more are the last frame's extra balls. */
  ownBalls: number;
  bonusBalls = 0;

  private standingPins: PinSet = 0;
  private standingCount = 0;
  private standingValue = 0;
  private pinsKnown = true;
  private freshDeck = true;
  private ballsAtDeck = 0;

  constructor(
    private readonly game: PinGame,
    private readonly isLast: boolean,
    private readonly deck: Deck = deckOf(game),
  ) {
    this.ownBalls = game.ballsPerFrame;
    this.setPins();
  }

  get closed(): boolean {
    return this.balls.length >= this.ownBalls + (this.isLast ? this.bonusBalls : 0);
  }

  /** Whether the next ball is one that a strike or a spare earned in the last frame. */
  get onExtraBall(): boolean {
    return !this.closed && this.balls.length >= this.ownBalls;
  }

  /** The pins that stand for the next ball. */
  get standing(): string[] {
    return this.deck.ids(this.standingPins);
  }

  /** What clearing the deck with the next ball would be. A third ball earns no name. */
  get nextClearance(): Clearance | undefined {
    if (this.ballsAtDeck === 0) return 'strike';
    return this.ballsAtDeck === 1 ? 'spare' : undefined;
  }

  /** Counts a ball, or throws `ImpossibleBall` and changes nothing. */
  bowl(ball: Ball): CountedBall {
    if (this.closed) throw new ImpossibleBall(phrase('the frame is over'));
    const pinfall = this.pinfallOf(ball);
    const foul = typeof ball === 'object' && ball.foul === true;
    return foul && this.game.foul.kind === 'void' ? this.voidBall() : this.knockDown(pinfall, foul);
  }

  /** Counts a ball that takes all that stands. */
  bowlPerfectly(): CountedBall {
    const { standingPins: pins, standingCount: count, standingValue: value } = this;
    return this.knockDown({ pins, count, value }, false);
  }

  private get title(): Wording {
    return translated(String(this.game.title));
  }

  private pinfallOf(ball: Ball): Pinfall {
    let pinfall: Pinfall;
    if (typeof ball === 'number') pinfall = this.countedPinfall(ball);
    else if (typeof ball !== 'object' || ball === null) throw notABall();
    else if ('down' in ball) pinfall = this.namedPinfall(ball.down);
    else pinfall = this.countedPinfall(ball.count);

    if (pinfall.count > this.standingCount) {
      const [fallen, standing] = [pinfall.count, this.standingCount];
      throw new ImpossibleBall(
        phrase(str`${fallen} pins cannot fall when only ${standing} {stands|stand}`),
      );
    }
    return pinfall;
  }

  private countedPinfall(count: number): Pinfall {
    if (typeof count !== 'number') throw notABall();
    if (!Number.isInteger(count) || count < 0) {
      throw new ImpossibleBall(phrase(str`${String(count)} is not a whole number of pins`));
    }
    if (this.deck.pinValue === undefined) {
      throw new ImpossibleBall(
        phrase(str`${this.title} pins differ in value, so name those that fell`),
      );
    }
    return { pins: 0, count, value: count * this.deck.pinValue };
  }

  private namedPinfall(down: readonly string[]): Pinfall {
    if (!Array.isArray(down)) throw notABall();
    let pins = 0;
    let value = 0;
    for (const id of down as string[]) {
      const spot = this.deck.spot(id);
      if (!spot)
        throw new ImpossibleBall(
          phrase(str`${this.title} has no pin ${String(JSON.stringify(id))}`),
        );
      if (pins & spot.bit) throw new ImpossibleBall(phrase(str`pin ${String(id)} is named twice`));
      if (!(this.standingPins & spot.bit))
        throw new ImpossibleBall(phrase(str`pin ${String(id)} is already down`));
      pins |= spot.bit;
      value += spot.value;
    }
    return { pins, count: down.length, value };
  }

  /** Nothing counts as fallen, so a fresh deck is still fresh for the next ball. */
  private voidBall(): CountedBall {
    const { freshDeck } = this;
    this.balls.push({ mark: 'F', split: false });
    this.ballsAtDeck++;
    return {
      mark: 'F',
      split: false,
      points: 0,
      foul: true,
      clearance: undefined,
      freshDeck,
      leave: undefined,
    };
  }

  private knockDown({ pins, count, value }: Pinfall, foul: boolean): CountedBall {
    const pinsLeft = this.standingCount - count;
    if (pinsLeft === 0 || this.game.clears?.({ pinsLeft, freshDeck: this.freshDeck })) {
      return this.clearDeck(foul);
    }

    this.standingPins &= ~pins;
    this.standingCount = pinsLeft;
    this.standingValue -= value;
    if (count > 0 && pins === 0) this.pinsKnown = false;

    const { freshDeck } = this;
    const leave = this.pinsKnown ? this.standingPins : undefined;
    const special = freshDeck && leave !== undefined ? this.deck.leave(leave) : undefined;
    const mark = special?.mark ?? (count === 0 ? '-' : `${value}`);
    const split = special?.split ?? false;
    this.balls.push({ mark, split });
    this.freshDeck = false;
    this.ballsAtDeck++;
    return { mark, split, points: value, foul, clearance: undefined, freshDeck, leave };
  }

  private clearDeck(foul: boolean): CountedBall {
    const { nextClearance: clearance, standingValue: points, freshDeck } = this;
    const mark = clearance ? (clearance === 'strike' ? 'X' : '/') : `${points}`;
    this.balls.push({ mark, split: false });

    if (this.balls.length <= this.ownBalls) {
      const { strike, spare } = this.game.bonusBalls ?? USUAL_BONUS_BALLS;
      this.clearance = clearance;
      this.ownBalls = this.balls.length;
      if (clearance) this.bonusBalls = clearance === 'strike' ? strike : spare;
    }
    this.setPins();
    return { mark, split: false, points, foul, clearance, freshDeck, leave: 0 };
  }

  private setPins(): void {
    this.standingPins = this.deck.all;
    this.standingCount = this.game.pins.length;
    this.standingValue = this.deck.value;
    this.pinsKnown = true;
    this.freshDeck = true;
    this.ballsAtDeck = 0;
  }
}

function notABall(): ImpossibleBall {
  // Not translated: these are the names in a program.
  const [counted, named] = ['{ count }', '{ down: [pins] }'];
  return new ImpossibleBall(phrase(str`a ball is a number, ${counted} or ${named}`));
}

/** A frame with these balls already bowled. */
export function replayFrame(game: PinGame, isLast: boolean, balls: readonly Ball[]): Frame {
  const frame = new Frame(game, isLast);
  for (const ball of balls) frame.bowl(ball);
  return frame;
}
