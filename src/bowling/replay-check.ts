import { phrase, str, wordingOf, type Wording } from '../language/phrase.ts';
import { replayFrame } from './frame.ts';
import { fullName, lineOf, type Game, type Turn } from './game.ts';
import type { PinGame } from './pin-game.ts';

// A stored game names its pin game but does not hold its rules, and a plugin may have changed since.

/** Why a stored game cannot be shown, played on or undone under these rules, if it cannot. */
export function whyGameUnfit(rules: PinGame, game: Game): Wording | undefined {
  const { correction, steps } = game;
  const entered = [
    ...(correction ? [{ ...correction, whole: false }] : []),
    ...steps.flatMap((step) =>
      step.type === 'correction' ? { ...step, balls: step.before, whole: true } : [],
    ),
  ];
  if (entered.some(({ bowler, frame }) => !game.bowlers[bowler]?.frames[frame])) {
    return phrase('It corrects a frame that was never bowled.');
  }
  for (const [index, bowler] of game.bowlers.entries()) {
    const { frames } = bowler;
    const name = fullName(bowler);
    if (frames.length > game.frames) {
      return phrase(str`For ${name}, there are more than ${game.frames} frames.`);
    }
    const why = frames
      .map((balls, frame) => ({ balls, frame, whole: frame < frames.length - 1 }))
      .concat(entered.filter((one) => one.bowler === index))
      .map((one) => whyFrameUnfit(rules, game, name, one))
      .find(Boolean);
    if (why) return why;
    try {
      lineOf(rules, game, bowler);
    } catch (error) {
      return wordingOf(error);
    }
  }
  return undefined;
}

function whyFrameUnfit(
  rules: PinGame,
  game: Game,
  name: string,
  { balls, frame, whole }: Pick<Turn, 'balls' | 'frame'> & { whole: boolean },
): Wording | undefined {
  const number = frame + 1;
  try {
    const { closed } = replayFrame(rules, frame === game.frames - 1, balls);
    return closed || !whole
      ? undefined
      : phrase(str`For ${name}, in frame ${number}, a ball is missing.`);
  } catch (error) {
    return phrase(str`For ${name}, in frame ${number}, ${wordingOf(error)}.`);
  }
}
