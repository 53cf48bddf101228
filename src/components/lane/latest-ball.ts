import { html, type TemplateResult } from 'lit';
import { BALL_WORDS } from '../../bowling/ball-words.ts';
import { replayFrame, type CountedBall } from '../../bowling/frame.ts';
import type { Bowler, Game } from '../../bowling/game.ts';
import { shortName } from '../../bowling/names.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import { joined, str } from '../../language/phrase.ts';
import { msg, say } from '../../language/say.ts';

/** The game's latest ball, with the deck that it met. */
export interface LatestBall {
  bowler: Bowler;
  frame: number;
  counted: CountedBall;
  stood: string[];
  down: string[];
}

/** Finds the latest ball that Undo has not taken back. */
export function latestBall(rules: PinGame, game: Game): LatestBall | undefined {
  const step = game.steps.findLast(({ type }) => type === 'ball');
  const bowler = step && game.bowlers[step.bowler];
  const balls = bowler?.frames.at(-1) ?? [];
  const ball = balls.at(-1);
  if (!bowler || !ball) return undefined;

  const frame = replayFrame(rules, bowler.frames.length === game.frames, balls.slice(0, -1));
  const stood = frame.standing;
  const counted = frame.bowl(ball);
  return { bowler, frame: bowler.frames.length - 1, counted, stood, down: ball.down };
}

/** A ball in a word or two. */
export function ballInWords({ clearance, points, foul, split }: CountedBall): string {
  if (foul && points === 0) return say(BALL_WORDS.foul);
  const name = clearance ?? (points === 0 ? 'miss' : undefined);
  const count = name ? BALL_WORDS[name] : String(points);
  return say(joined([count, split && BALL_WORDS.split, foul && BALL_WORDS.foul], ', '));
}

/** “Ann: strike”, in which a long name is cut short and the count never is. */
export function namedBall(game: Game, { bowler, counted }: LatestBall): TemplateResult {
  const count = msg(str`: ${ballInWords(counted)}`, {
    id: 'after-a-name',
    desc: 'Follows a name, as in “Ann: strike”',
  });
  return html`<span class="clip" .style=${'display: flex'}
    ><span class="clip">${shortName(game, bowler)}</span><span class="count">${count}</span></span
  >`;
}
