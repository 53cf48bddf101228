import type { Translations } from '../../../../language/plugin-translations.ts';
import { allPlays } from '../engine/all-plays.ts';
import { bestPlay } from '../engine/best-play.ts';
import type { Position } from '../engine/search.ts';
import type { Dictionary, Vocabulary } from '../lexicon/dictionary.ts';
import { playMove, whyNoExchange, type Move } from '../rules/game.ts';
import { formPlacement, type Play } from '../rules/play.ts';
import { tileSetOf } from '../rules/tiles.ts';
import type { VisibleState } from './visible-state.ts';

/** What a computer player can see, with functions that find its plays. */
export interface View extends Position, Omit<VisibleState, 'tileSet'> {
  /** The legal plays that this player knows the words for. */
  plays(): Play[];
  /** The one of those that scores the most. */
  topPlay(): Play | undefined;
}

/** A way of choosing moves. Its moves go through the same checks as a person's. */
export interface Strategy {
  id: string;
  title: string;
  description?: string;
  translations?: Translations;
  /** Narrows `View.plays` to those that form only these words. */
  vocabulary?: Vocabulary;
  /** Narrows `View.plays` to those that score no more than this. */
  mostPoints?: number;
  choose(view: View): Move;
}

/** Asks a strategy for its move. */
export function chooseMove(
  strategy: Strategy,
  visible: VisibleState,
  dictionary: Dictionary,
): Move {
  const { vocabulary, mostPoints = Infinity } = strategy;
  const position = { ...visible, lexicon: dictionary.offered, tileSet: tileSetOf(visible.tileSet) };
  const isKnown = (play: Play): boolean =>
    play.score <= mostPoints &&
    (!vocabulary ||
      formPlacement(visible.board, play, position.tileSet).words.every((word) =>
        dictionary[vocabulary].has(word),
      ));
  const isNarrowed = vocabulary || strategy.mostPoints;
  const plays = (): Play[] =>
    isNarrowed ? allPlays(position).filter(isKnown) : allPlays(position);
  const topPlay = (): Play | undefined =>
    isNarrowed ? highest(plays(), (play) => play.score) : bestPlay(position)?.play;
  return strategy.choose({ ...position, plays, topPlay });
}

/** Makes the play. With none, exchanges the whole rack, or passes if the bag is too low. */
export function playOrGiveUp(play: Play | undefined, { rack, tilesInBag }: View): Move {
  if (play) return playMove(play);
  return whyNoExchange(tilesInBag) ? { kind: 'pass' } : { kind: 'exchange', tiles: rack };
}

/** The item that is highest by the first measure; each later measure settles the ties left. */
export function highest<Item>(
  items: Item[],
  ...measures: ((item: Item) => number)[]
): Item | undefined {
  return measures.reduce((tied, measure) => {
    const figures = tied.map(measure);
    const top = figures.reduce((a, b) => Math.max(a, b), -Infinity);
    return tied.filter((_, index) => figures[index] === top);
  }, items)[0];
}
