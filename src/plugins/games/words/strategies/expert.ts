import { bestPlay, type Keeping } from '../engine/best-play.ts';
import { whyNoExchange, type Move } from '../rules/game.ts';
import { sorted, without } from '../rules/tiles.ts';
import { endgamePlay } from './endgame.ts';
import learned from './leave-values.json';
import { keepingBy } from './leave.ts';
import { highest, playOrGiveUp, type Strategy, type View } from './strategy.ts';

/** No leave is worth this much, so a play rated higher is never passed over for an exchange. */
const ABOVE_ANY_LEAVE = 70;

function leavesOf(rack: string): string[] {
  const leaves = [...sorted(rack)].reduce(
    (all, tile) => [...all, ...all.map((k) => k + tile)],
    [''],
  );
  return leaves.filter((leave) => leave.length < rack.length);
}

/** The play with the best score plus worth kept, or an exchange that keeps more than that. */
export function moveByWorth(view: View, keeping: Keeping): Move {
  const { play, rating = -Infinity } = bestPlay(view, keeping) ?? {};
  if (rating < ABOVE_ANY_LEAVE && !whyNoExchange(view.tilesInBag)) {
    const kept = highest(leavesOf(view.rack), keeping) ?? '';
    if (keeping(kept) > rating) return { kind: 'exchange', tiles: without(view.rack, kept) };
  }
  return playOrGiveUp(play, view);
}

const learnedKeeping = keepingBy(learned);

export const expert: Strategy = {
  id: 'expert',
  title: 'Expert',
  description: 'Weighs the tiles it keeps, exchanges a poor rack, and plans the last turns.',
  choose: (view) =>
    view.tilesInBag > 0 ? moveByWorth(view, learnedKeeping) : playOrGiveUp(endgamePlay(view), view),
};
