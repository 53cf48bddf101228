import { translatable } from '../../../../language/phrase.ts';
import { mainWord } from '../rules/play.ts';
import { faceValue } from '../rules/tiles.ts';
import { highest, playOrGiveUp, type Strategy } from './strategy.ts';

export const highScoreWord: Strategy = {
  id: 'high-score-word',
  title: translatable('High-score word'),
  description: translatable(
    'Plays the word whose letters have the highest face value, wherever it lies.',
  ),
  choose(view) {
    const { board, tileSet } = view;
    const play = highest(view.plays(), (each) => faceValue(mainWord(board, each), tileSet));
    return playOrGiveUp(play, view);
  },
};
