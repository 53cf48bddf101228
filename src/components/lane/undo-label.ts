import type { Game } from '../../bowling/game.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import { phrase, str } from '../../language/phrase.ts';
import { msg, msgParts, say } from '../../language/say.ts';
import { latestBall, namedBall } from './latest-ball.ts';

const STEPS = {
  correction: { undo: phrase('Undo correction'), redo: phrase('Redo correction') },
  join: { undo: phrase('Undo join'), redo: phrase('Redo join') },
  here: { undo: phrase('Undo return'), redo: phrase('Redo return') },
  skipped: { undo: phrase('Undo skip'), redo: phrase('Redo skip') },
  left: { undo: phrase('Undo leaving'), redo: phrase('Redo leaving') },
};

/** Says what Undo would take back, when that is not simply a ball. */
export function undoLabel(game: Game): string {
  const step = game.correction ? undefined : stepName(game);
  return step
    ? say(STEPS[step].undo)
    : msg('Undo', { id: 'undo-ball', desc: 'Takes back the last ball' });
}

/** Names what Undo took back, given the game as it stood before. */
export function redoLabel(rules: PinGame, undone: Game): unknown {
  const step = stepName(undone);
  if (step) return STEPS[step].redo;
  const ball = latestBall(rules, undone);
  return (
    ball &&
    msgParts(str`Redo ${namedBall(undone, ball)}`, {
      id: 'redo-ball',
      desc: 'Puts back a ball, such as “Ann: strike”',
    })
  );
}

function stepName({ steps, bowlers }: Game): keyof typeof STEPS | undefined {
  const step = steps.at(-1);
  if (!step || step.type === 'ball') return undefined;
  return step.type === 'presence' ? (bowlers[step.bowler]?.presence ?? 'here') : step.type;
}
