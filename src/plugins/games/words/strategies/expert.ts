import { translatable } from '../../../../language/phrase.ts';
import { bestPlay, type LeaveValue } from '../engine/best-play.ts';
import { whyNoExchange, type Move } from '../rules/game.ts';
import { sorted, without } from '../rules/tiles.ts';
import { endgamePlay } from './endgame.ts';
import learned from './leave-values.json';
import { leaveValueFrom } from './leave.ts';
import { highest, playOrGiveUp, type Strategy, type View } from './strategy.ts';

/** No leave is worth this much, so a play with more equity is never passed over for an exchange. */
const ABOVE_ANY_LEAVE = 70;

function leavesOf(rack: string): string[] {
  const leaves = [...sorted(rack)].reduce(
    (all, tile) => [...all, ...all.map((k) => k + tile)],
    [''],
  );
  return leaves.filter((leave) => leave.length < rack.length);
}

/** The play with the highest equity, or an exchange whose leave is worth more than that. */
export function moveByEquity(view: View, leaveValue: LeaveValue): Move {
  const { play, equity = -Infinity } = bestPlay(view, leaveValue) ?? {};
  if (equity < ABOVE_ANY_LEAVE && !whyNoExchange(view.tilesInBag)) {
    const leave = highest(leavesOf(view.rack), leaveValue) ?? '';
    if (leaveValue(leave) > equity) return { kind: 'exchange', tiles: without(view.rack, leave) };
  }
  return playOrGiveUp(play, view);
}

const learnedLeaveValue = leaveValueFrom(learned);

export const expert: Strategy = {
  id: 'expert',
  title: translatable('Expert'),
  description: translatable(
    'Weighs the tiles it keeps, exchanges a poor rack, and plans the last turns.',
  ),
  choose: (view) =>
    view.tilesInBag > 0
      ? moveByEquity(view, learnedLeaveValue)
      : playOrGiveUp(endgamePlay(view), view),
};
