import { bestPlay, type Keeping } from '../engine/best-play.ts';
import { unseenTiles, withTiles, type Board } from '../rules/board.ts';
import { placedTiles, type Play } from '../rules/play.ts';
import { asRackTiles, faceValue, without } from '../rules/tiles.ts';
import { highest, type View } from './strategy.ts';

/** How many plays are followed to the end of the game. */
const CANDIDATES = 40;
/** Roughly what it costs to give the opponent another turn. */
const NOT_GOING_OUT = 10;

/** What each point of tiles left at the end costs, in the gap between the scores. */
const stakes = (view: View): number => (view.goingOutBonus ? 2 : 1);

/** With the bag empty, tiles kept are only a risk. */
function keepingAtTheEnd(view: View, opposing: string): Keeping {
  const value = (tiles: string): number => stakes(view) * faceValue(tiles, view.tileSet);
  const goingOut = value(opposing);
  return (kept) => (kept ? -value(kept) - NOT_GOING_OUT : goingOut);
}

/** What the mover gains on the opponent, if after this play each makes their best-rated one. */
function outcome(
  view: View,
  board: Board,
  [rack, opposing]: [string, string],
  play?: Play,
): number {
  const { lexicon, tileSet } = view;
  const kept = play ? without(rack, asRackTiles(play.tiles)) : rack;
  const score = play?.score ?? 0;
  if (!kept) return score + stakes(view) * faceValue(opposing, tileSet);

  const next = play ? withTiles(board, placedTiles(play)) : board;
  const position = { lexicon, tileSet, board: next, rack: opposing };
  const reply = bestPlay(position, keepingAtTheEnd(view, kept))?.play;
  if (!play && !reply) return faceValue(opposing, tileSet) - faceValue(kept, tileSet);
  return score - outcome(view, next, [opposing, kept], reply);
}

/**
 * The play to make once the bag is empty. Against one opponent the unseen tiles are their rack,
 * as anyone who counts tiles knows, so the likeliest plays are each played out to the end.
 */
export function endgamePlay(view: View): Play | undefined {
  const { board, rack } = view;
  const opposing = unseenTiles(board, rack, view.tileSet);
  const keeping = keepingAtTheEnd(view, opposing);
  if (view.players !== 2) return bestPlay(view, keeping)?.play;

  // The best spot for each set of tiles comes first: good plays differ most in what they keep.
  const timesKept = new Map<string, number>();
  const candidates = view
    .plays()
    .sort((one, other) => other.score - one.score)
    .map((play) => {
      const kept = without(rack, asRackTiles(play.tiles));
      const repeats = timesKept.get(kept) ?? 0;
      timesKept.set(kept, repeats + 1);
      return { play, promise: play.score + keeping(kept) - repeats };
    })
    .sort((one, other) => other.promise - one.promise)
    .slice(0, CANDIDATES);
  return highest(candidates, ({ play }) => outcome(view, board, [rack, opposing], play))?.play;
}
