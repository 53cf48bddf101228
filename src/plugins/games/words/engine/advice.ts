import type { Lexicon } from '../lexicon/lexicon.ts';
import { formPlacement, type FormedPlay } from '../rules/play.ts';
import { ALPHABET } from '../rules/tiles.ts';
import { allPlays } from './all-plays.ts';
import { bestPlay } from './best-play.ts';
import type { Position } from './search.ts';

/** A two-letter word, and the plays that would make it, highest score first. */
export interface TwoLetterChance {
  word: string;
  plays: FormedPlay[];
}

/** Every two-letter word, in alphabetical order. */
export function twoLetterWords(lexicon: Lexicon): string[] {
  const pairs = [...ALPHABET].flatMap((first) => [...ALPHABET].map((second) => first + second));
  return pairs.filter((word) => lexicon.has(word));
}

/** The two-letter words that a rack can place, and where. A spot spends a blank only if it must. */
export function twoLetterChances(position: Position): TwoLetterChance[] {
  const { board, tileSet } = position;
  const spots = new Map<string, Map<string, FormedPlay>>();
  const short = allPlays(position)
    .filter(({ tiles }) => tiles.length === 2 || /^\.*[^.]\.*$/.test(tiles))
    .sort((one, other) => other.score - one.score);
  for (const play of short.map((each) => formPlacement(board, each, tileSet))) {
    // One tile lies along both of its words; two lie along only the first.
    const words = play.tiles.includes('.') ? play.words : play.words.slice(0, 1);
    const spot = `${play.row} ${play.column} ${play.direction} ${play.tiles.toUpperCase()}`;
    for (const word of words.filter(({ length }) => length === 2)) {
      const plays = spots.get(word) ?? new Map<string, FormedPlay>();
      if (!plays.has(spot)) spots.set(word, plays.set(spot, play));
    }
  }
  return [...spots.keys()]
    .sort()
    .map((word) => ({ word, plays: [...(spots.get(word)?.values() ?? [])] }));
}

/** The play that scores most, with its words. */
export function topPlay(position: Position): FormedPlay | undefined {
  const play = bestPlay(position)?.play;
  return play && formPlacement(position.board, play, position.tileSet);
}
