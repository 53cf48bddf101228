import { phrase, str, type Phrase } from '../../../../language/phrase.ts';
import { emptyBoard, withTiles, type Board } from './board.ts';
import { overtimeAdjustments, rackAdjustments, type Adjustment } from './ending.ts';
import { formPlacement, placedTiles, Refusal, type FormedPlay, type Placement } from './play.ts';
import {
  asRackTiles,
  holds,
  RACK_SIZE,
  sorted,
  tileSetOf,
  without,
  type TileSet,
} from './tiles.ts';

export const MOST_PLAYERS = 4;
const LEAST_TO_EXCHANGE = 7;
export const MOST_IDLE_TURNS = 6;

/** A person, or a computer player, whose `level` is the id of a level or of an outside strategy. */
export interface Seat {
  name: string;
  level?: string;
  /** The key of the league player, for the players' table. Guests have none. */
  playerKey?: string;
}

/** Who plays, in order, and the house rules. */
export interface Setup {
  seats: Seat[];
  tileSet?: string;
  goingOutBonus?: boolean;
  clockMinutes?: number;
  hints?: boolean;
}

export type Move =
  { kind: 'play'; placement: Placement } | { kind: 'exchange'; tiles: string } | { kind: 'pass' };

/** A move that was made, with the board and the rack from which it was made. */
export interface Turn {
  seat: number;
  board: Board;
  rack: string;
  move: Move;
  play?: FormedPlay;
  drawn: string;
  milliseconds: number;
}

/** A game at one moment. The bag has no order: each draw is made when it is needed. */
export interface Game {
  setup: Setup;
  board: Board;
  bag: string;
  racks: string[];
  scores: number[];
  turns: Turn[];
  toMove: number;
  /** Present once the game is over. `scores` already includes these. */
  ending?: Adjustment[];
}

/** A source of numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/** Chooses which tiles come out of the bag. */
export type Draw = (bag: string, count: number) => string;

/** What the rules need of a dictionary. */
export interface Words {
  has(word: string): boolean;
}

/** Draws every tile in the bag with the same chance. */
export function drawAtRandom(random: Random): Draw {
  return (bag, count) => {
    let [left, drawn] = [bag, ''];
    while (drawn.length < count) {
      const index = Math.floor(random() * left.length);
      drawn += left.charAt(index);
      left = left.slice(0, index) + left.slice(index + 1);
    }
    return drawn;
  };
}

/** Deals the racks. */
export function startGame(setup: Setup, draw: Draw): Game {
  const { seats } = setup;
  if (seats.length < 1 || seats.length > MOST_PLAYERS) {
    throw new Refusal(phrase(str`A game takes 1 to ${MOST_PLAYERS} players.`));
  }
  let bag = tileSetOf(setup.tileSet).tiles;
  const racks = seats.map(() => {
    const rack = draw(bag, RACK_SIZE);
    bag = without(bag, rack);
    return rack;
  });
  return { setup, board: emptyBoard, bag, racks, scores: seats.map(() => 0), turns: [], toMove: 0 };
}

/** Why tiles cannot be exchanged with so many in the bag, or nothing if they can. */
export function whyNoExchange(tilesInBag: number): Phrase | undefined {
  if (tilesInBag >= LEAST_TO_EXCHANGE) return undefined;
  return phrase(
    str`An exchange needs ${LEAST_TO_EXCHANGE} tiles in the bag, and it has ${tilesInBag}.`,
  );
}

/** The move that makes a play, without what was worked out about it. */
export function playMove({ row, column, direction, tiles }: Placement): Move {
  return { kind: 'play', placement: { row, column, direction, tiles } };
}

/** The tiles that a move takes from the rack. */
export function tilesSpent(move: Move): string {
  if (move.kind === 'play') return asRackTiles(move.placement.tiles);
  return move.kind === 'exchange' ? move.tiles : '';
}

/** Throws a `Refusal` that names the word or the rule, if a move is illegal. Gives its play, if any. */
export function checkMove(
  state: { board: Board; rack: string; tileSet: TileSet; tilesInBag: number },
  move: Move,
  words: Words,
): FormedPlay | undefined {
  if (!holds(state.rack, tilesSpent(move)))
    throw new Refusal(phrase('Those tiles are not on your rack.'));
  if (move.kind === 'exchange') {
    const reason = move.tiles
      ? whyNoExchange(state.tilesInBag)
      : phrase('Choose the tiles to exchange.');
    if (reason) throw new Refusal(reason);
  }
  if (move.kind !== 'play') return undefined;

  if (!/^[a-z.]*$/i.test(move.placement.tiles))
    throw new Refusal(phrase('Choose a letter for the blank.'));
  const play = formPlacement(state.board, move.placement, state.tileSet);
  const unknown = [...new Set(play.words.filter((word) => !words.has(word)))];
  if (unknown.length > 0) {
    throw new Refusal(phrase(str`${unknown} {is|are} not in the dictionary.`));
  }
  return play;
}

/** How many turns in a row, up to now, have been passes or exchanges. */
export function idleTurns({ turns }: Game): number {
  return turns.length - 1 - turns.findLastIndex((turn) => turn.play);
}

/** The milliseconds that each player's finished turns have taken. */
export function timeUsed({ setup, turns }: Game): number[] {
  return setup.seats.map((_, seat) =>
    turns.reduce((sum, turn) => sum + (turn.seat === seat ? turn.milliseconds : 0), 0),
  );
}

function ended(game: Game): Game {
  const { tileSet, goingOutBonus = false, clockMinutes } = game.setup;
  const ending = [
    ...rackAdjustments(game.racks.map(sorted), tileSetOf(tileSet), goingOutBonus),
    ...(clockMinutes ? overtimeAdjustments(timeUsed(game), clockMinutes) : []),
  ];
  const scores = game.scores.map((score, seat) =>
    ending.reduce((sum, change) => sum + (change.seat === seat ? change.points : 0), score),
  );
  return { ...game, scores, ending };
}

/**
 * The game after a move by the player whose turn it is. This is the only way to change a game,
 * for people and computer players alike. Throws a `Refusal` that names the word or the rule.
 */
export function takeTurn(
  game: Game,
  move: Move,
  { words, draw, milliseconds = 0 }: { words: Words; draw: Draw; milliseconds?: number },
): Game {
  if (game.ending) throw new Refusal(phrase('The game is over.'));
  const { toMove: seat, board } = game;
  const rack = game.racks[seat] ?? '';
  const spent = tilesSpent(move);
  const tileSet = tileSetOf(game.setup.tileSet);
  const play = checkMove({ board, rack, tileSet, tilesInBag: game.bag.length }, move, words);

  // Exchanged tiles go back only after the new ones are drawn.
  const drawn = draw(game.bag, Math.min(spent.length, game.bag.length));
  const next: Game = {
    setup: game.setup,
    board: play ? withTiles(board, placedTiles(play)) : board,
    bag: without(game.bag, drawn) + (play ? '' : spent),
    racks: game.racks.with(seat, without(rack, spent) + drawn),
    scores: game.scores.with(seat, (game.scores[seat] ?? 0) + (play?.score ?? 0)),
    turns: [...game.turns, { seat, board, rack, move, play, drawn, milliseconds }],
    toMove: (seat + 1) % game.racks.length,
  };
  return !next.racks[seat] || idleTurns(next) >= MOST_IDLE_TURNS ? ended(next) : next;
}
