import type { FrameToScore, PinGame } from '../../bowling/pin-game.ts';
import { reasonOf } from './module.ts';

/**
 * A pin game whose functions cannot stop a game. When one throws or gives nonsense, `onFault` is
 * told, and the usual rule answers in its place, so the ball is still counted and saved.
 */
export function guarded(game: PinGame, onFault: (reason: string) => void): PinGame {
  function guard<Input, Answer>(
    name: 'markLeave' | 'isSplit' | 'clears' | 'scoreFrame',
    isSound: (answer: unknown) => boolean,
    usual: (input: Input) => Answer,
  ): ((input: Input) => Answer) | undefined {
    const own = game[name] as ((input: Input) => Answer) | undefined;
    if (!own) return undefined;
    return (input) => {
      try {
        const answer = own.call(game, input);
        if (!isSound(answer)) throw new Error(`it returned ${String(answer)}.`);
        return answer;
      } catch (error) {
        onFault(`${name} failed: ${reasonOf(error)}`);
        return usual(input);
      }
    };
  }

  const isMark = (answer: unknown): boolean => answer === undefined || typeof answer === 'string';
  const isYesOrNo = (answer: unknown): boolean =>
    answer === undefined || typeof answer === 'boolean';
  const addUp = ({ points, bonus }: FrameToScore): number =>
    [...points, ...bonus].reduce((sum, each) => sum + each, 0);
  return {
    ...game,
    markLeave: guard('markLeave', isMark, () => undefined),
    isSplit: guard('isSplit', isYesOrNo, () => false),
    clears: guard('clears', isYesOrNo, () => false),
    scoreFrame: guard('scoreFrame', Number.isInteger, addUp),
  };
}
