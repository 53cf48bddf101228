import { phrase, str, type Wording } from '../language/phrase.ts';
import { drop, withFoul } from './correction.ts';
import {
  bowlersIn,
  framesClosed,
  framesPerTurn,
  MOST_BOWLERS,
  newBowler,
  turnOf,
  type Bowler,
  type Entrant,
  type Game,
  type Presence,
  type Step,
} from './game.ts';
import type { PinBall, PinGame } from './pin-game.ts';

/** The game with one more ball for the bowler whose turn it is. */
export function addBall(rules: PinGame, game: Game, ball: PinBall): Game {
  const turn = turnOf(rules, game);
  if (!turn) return game;
  const { bowler, frame, balls } = turn;
  const changed = changeBowler(armFoul(game, bowler, false), bowler, ({ frames }) => ({
    frames: frames.toSpliced(frame, 1, [...balls, ball]),
  }));
  const noted = noteStep(changed, { type: 'ball', bowler });
  const thrower = noted.bowlers[bowler];
  if (thrower?.side === undefined) return noted;
  // The teams of a lane pair mostly take turns, so a finished turn hands over to the other.
  const closed = framesClosed(rules, noted, thrower);
  const turnOver = closed > frame && closed % framesPerTurn(game) === 0;
  return turnTo(noted, turnOver ? 1 - thrower.side : thrower.side);
}

/** The game with a bowler's next ball marked as a foul, or no longer. */
export function armFoul(game: Game, index: number, armed: boolean): Game {
  const bowlers = game.bowlers.map((bowler, at) =>
    at === index ? withFoul(bowler, armed) : bowler,
  );
  return { ...game, bowlers };
}

/** The game with the next ball to be entered for one side, if it has that side. */
export function turnTo(game: Game, side: number | undefined): Game {
  return side !== undefined && game.sides?.[side] ? { ...game, sideUp: side } : game;
}

/** Whether a frame is finished, and so can be entered again. */
export function canCorrect(rules: PinGame, game: Game, index: number, frame: number): boolean {
  const bowler = game.bowlers[index];
  if (!bowler || bowler.presence === 'left') return false;
  return frame in bowler.frames && frame < framesClosed(rules, game, bowler);
}

/** The game with its correction in place of the earlier frame. Later frames keep their balls. */
export function applyCorrection(game: Game): Game {
  if (!game.correction) return game;
  const { bowler, frame, balls } = game.correction;
  const before = game.bowlers[bowler]?.frames[frame] ?? [];
  const changed = changeBowler(drop(game), bowler, ({ frames }) => ({
    frames: frames.with(frame, balls),
  }));
  return noteStep(changed, { type: 'correction', bowler, frame, before });
}

/** Why someone cannot join the game, if they cannot. `most` is how many the house allows. */
export function whyNotJoin(
  game: Game,
  { playerKey }: Entrant,
  most = MOST_BOWLERS,
): Wording | undefined {
  if (game.sides)
    return phrase('A match’s line-up changes between games. Skip someone who is late.');
  const staying = bowlersIn(game);
  if (staying.length >= most) return phrase(str`A game has room for ${most} bowlers.`);
  if (playerKey && staying.some(({ bowler }) => bowler.playerKey === playerKey)) {
    return phrase('That player is already in this game.');
  }
  return undefined;
}

/** The game with a late bowler, who starts at the first frame. */
export function join(game: Game, entrant: Entrant): Game {
  const changed = { ...game, bowlers: [...game.bowlers, newBowler(entrant)] };
  return noteStep(changed, { type: 'join', bowler: game.bowlers.length });
}

/** Whether a bowler can now be skipped, come back or leave. */
export function canBecome(rules: PinGame, game: Game, index: number, presence: Presence): boolean {
  const stillBowling = (bowler: Bowler): boolean => framesClosed(rules, game, bowler) < game.frames;
  const bowler = game.bowlers[index];
  if (!bowler || bowler.presence === 'left' || bowler.presence === presence) return false;
  if (!stillBowling(bowler)) return false;

  const others = bowlersIn(game, bowler.side).filter((other) => other.index !== index);
  if (presence === 'skipped') {
    return others.some((other) => other.bowler.presence === 'here' && stillBowling(other.bowler));
  }
  return presence === 'here' || others.length > 0;
}

/** The game with a bowler skipped, back or gone. */
export function setPresence(game: Game, bowler: number, presence: Presence): Game {
  const before = game.bowlers[bowler]?.presence ?? 'here';
  const changed = changeBowler(game, bowler, () => ({ presence }));
  return noteStep(changed, { type: 'presence', bowler, before });
}

/** The game with a guest's name changed. Undo leaves names alone. */
export function rename(game: Game, bowler: number, { firstName, lastName }: Entrant): Game {
  return changeBowler(game, bowler, () => ({ firstName, lastName }));
}

/** The game exactly as it stood before its latest step. */
export function undo(game: Game): Game {
  const step = game.steps.at(-1);
  const earlier = { ...game, steps: game.steps.slice(0, -1) };
  switch (step?.type) {
    case undefined:
      return game;
    case 'ball':
      return changeBowler(turnTo(earlier, game.bowlers[step.bowler]?.side), step.bowler, dropBall);
    case 'correction':
      return changeBowler(earlier, step.bowler, ({ frames }) => ({
        frames: frames.with(step.frame, step.before),
      }));
    case 'join':
      return { ...earlier, bowlers: game.bowlers.slice(0, -1) };
    case 'presence':
      return changeBowler(earlier, step.bowler, () => ({ presence: step.before }));
  }
}

function dropBall({ frames }: Bowler): Partial<Bowler> {
  const rest = frames.at(-1)?.slice(0, -1) ?? [];
  return { frames: rest.length > 0 ? frames.with(-1, rest) : frames.slice(0, -1) };
}

function noteStep(game: Game, step: Step): Game {
  return { ...game, steps: [...game.steps, step] };
}

function changeBowler(game: Game, index: number, change: (was: Bowler) => Partial<Bowler>): Game {
  const bowlers = game.bowlers.map((bowler, at) =>
    at === index ? { ...bowler, ...change(bowler) } : bowler,
  );
  return { ...game, bowlers };
}
