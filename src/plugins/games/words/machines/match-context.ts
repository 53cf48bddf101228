import type { Wording } from '../../../../language/phrase.ts';
import { tileAt, type Square } from '../rules/board.ts';
import { handFor, laidOut, put, racked, recalled, shuffledHand } from '../rules/hand.ts';
import { tilesDown, toggled, unnamedBlank, type Hand } from '../rules/hand.ts';
import {
  drawAtRandom,
  playMove,
  takeTurn,
  type Game,
  type Move,
  type Random,
  type Words,
} from '../rules/game.ts';
import { formPlay, type Placement } from '../rules/play.ts';
import { tileSetOf } from '../rules/tiles.ts';
import type { VisibleState } from '../strategies/visible-state.ts';

/** What a match needs from outside. */
export interface MatchServices {
  words: Words;
  random: Random;
  /** Milliseconds, from any start. */
  now(): number;
  think(level: string, visible: VisibleState): Promise<Move>;
  suggest(visible: VisibleState): Promise<Placement | undefined>;
  save(game: Game, spent: number): void;
}

/** What a match starts from. */
export interface MatchInput {
  services: MatchServices;
  game: Game;
  /** The milliseconds that the turn had taken, in a game that is being resumed. */
  spent?: number;
}

/** All that a match remembers. */
export interface MatchContext extends Required<MatchInput> {
  hands: Hand[];
  /** The seat whose rack is on show. */
  viewer?: number;
  /** When `spent` was last brought up to date. */
  since: number;
  /** Why the last thing tried did not happen. */
  refusal?: Wording;
}

export type MatchEvent =
  | { type: 'take' | 'hide' | 'shuffle' | 'recall' | 'hint' | 'play' | 'pass' | 'exchange' }
  | { type: 'confirm' | 'cancel' | 'retry' | 'skip' | 'tick' | 'moved' }
  | { type: 'put'; id: number; square: Square; letter?: string }
  | { type: 'rack'; id: number; slot?: number }
  | { type: 'mark'; id: number }
  | { type: 'name'; letter: string }
  | { type: 'lay'; placement: Placement };

/** The hand of the player to move. */
export const handOf = ({ hands, game }: MatchContext): Hand => hands[game.toMove] ?? [];

/** The level of the player to move, if that is a computer. */
export const levelOf = ({ game }: MatchContext): string | undefined =>
  game.setup.seats[game.toMove]?.level;

/** The seats that people hold. */
export function peopleIn({ setup: { seats } }: Game): number[] {
  return seats.flatMap(({ level }, seat) => (level ? [] : [seat]));
}

/** The hand after an event that only moves the player's own tiles about. */
export function arranged(context: MatchContext, event: MatchEvent): Hand {
  const hand = handOf(context);
  const blank = unnamedBlank(hand);
  switch (event.type) {
    case 'put':
      if (tileAt(context.game.board, event.square)) return hand;
      return put(hand, event.id, event.square, event.letter);
    case 'rack':
      return racked(hand, event.id, event.slot);
    case 'mark':
      return toggled(hand, event.id);
    case 'shuffle':
      return shuffledHand(hand, context.services.random);
    case 'lay':
      return laidOut(hand, event.placement);
    case 'name':
      return blank?.placed ? put(hand, blank.id, blank.placed, event.letter) : hand;
    case 'cancel':
      return blank ? racked(hand, blank.id) : recalled(hand);
    default:
      return recalled(hand);
  }
}

/** The move that a person means by Play, Pass, confirming an exchange, or skipping a computer. */
export function intended(context: MatchContext, { type }: MatchEvent): Move {
  const { game } = context;
  if (type === 'pass' || type === 'skip') return { kind: 'pass' };
  if (type === 'confirm') {
    const marked = handOf(context).filter((tile) => tile.marked);
    return { kind: 'exchange', tiles: marked.map(({ tile }) => tile).join('') };
  }
  return playMove(formPlay(game.board, tilesDown(handOf(context)), tileSetOf(game.setup.tileSet)));
}

/** What changes when the player to move makes a move. Throws a `Refusal`. */
export function afterMove(context: MatchContext, move: Move): Partial<MatchContext> {
  const { services, game, hands, spent, since } = context;
  const milliseconds = levelOf(context) ? 0 : Math.round(spent + services.now() - since);
  const draw = drawAtRandom(services.random);
  const next = takeTurn(game, move, { words: services.words, draw, milliseconds });
  return {
    game: next,
    hands: hands.with(game.toMove, handFor(next.racks[game.toMove] ?? '', handOf(context))),
    viewer: peopleIn(game).length === 1 ? context.viewer : undefined,
    spent: 0,
    refusal: undefined,
  };
}
