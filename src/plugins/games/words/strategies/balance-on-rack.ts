import { translatable } from '../../../../language/phrase.ts';
import type { Play } from '../rules/play.ts';
import { asRackTiles, countVowels } from '../rules/tiles.ts';
import { highest, playOrGiveUp, type Strategy } from './strategy.ts';

/** Close to the share of vowels in the bag, which is 42 tiles in 100. */
export const USUAL_VOWEL_RATIO = 0.4;

/** The strategy that keeps tiles nearest to a share of vowels, from 0 to 1. */
export function balanceOnRack(vowelRatio = USUAL_VOWEL_RATIO): Strategy {
  return {
    id: 'balance-on-rack',
    title: translatable('Balance on rack'),
    description: translatable(
      'Plays so that the tiles it keeps come nearest to a set share of vowels.',
    ),
    choose(view) {
      const vowels = countVowels(view.rack);
      const balance = (play: Play): number => {
        const spent = asRackTiles(play.tiles);
        const leaveSize = view.rack.length - spent.length;
        // An empty rack has no vowels, but with the bag empty too there is nothing left to balance.
        if (leaveSize === 0) return view.tilesInBag > 0 ? -vowelRatio : 0;
        return -Math.abs((vowels - countVowels(spent)) / leaveSize - vowelRatio);
      };
      return playOrGiveUp(
        highest(view.plays(), balance, (play) => play.score),
        view,
      );
    },
  };
}
