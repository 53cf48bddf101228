import { assign, sendParent, setup } from 'xstate';
import { ImpossibleBall, replayFrame, type Frame } from '../bowling/frame.ts';
import type { PinBall, PinGame } from '../bowling/pin-game.ts';
import type { Wording } from '../language/phrase.ts';

export interface FrameInput {
  rules: PinGame;
  isLast: boolean;
  /** The balls already bowled, when a frame is taken up again. */
  balls: PinBall[];
}

/** What a frame tells the turn above it. */
export type FrameVerdict =
  { type: 'ball.counted'; ball: PinBall } | { type: 'ball.refused'; reason: Wording };

/** The frame that these balls make. */
export function frameOf({ rules, isLast, balls }: FrameInput): Frame {
  return replayFrame(rules, isLast, balls);
}

function whyImpossible(context: FrameInput, ball: PinBall): Wording | undefined {
  try {
    frameOf(context).bowl(ball);
    return undefined;
  } catch (error) {
    if (error instanceof ImpossibleBall) return error.wording;
    throw error;
  }
}

/** One frame, from its first ball until it closes. It alone decides whether a ball counts. */
export const frameMachine = setup({
  types: {
    input: {} as FrameInput,
    context: {} as FrameInput,
    events: {} as { type: 'ball'; ball: PinBall },
  },
  guards: {
    possible: ({ context, event }) => !whyImpossible(context, event.ball),
    noBallYet: ({ context }) => context.balls.length === 0,
    noBallLeft: ({ context }) => frameOf(context).closed,
    extraBallEarned: ({ context }) => frameOf(context).onExtraBall,
  },
  actions: {
    count: assign({ balls: ({ context, event }) => [...context.balls, event.ball] }),
    accept: sendParent(({ event }): FrameVerdict => ({ type: 'ball.counted', ball: event.ball })),
    refuse: sendParent(({ context, event }): FrameVerdict => ({
      type: 'ball.refused',
      reason: whyImpossible(context, event.ball) ?? '',
    })),
  },
}).createMachine({
  id: 'frame',
  context: ({ input }) => input,
  initial: 'counting',
  states: {
    counting: {
      always: [
        { guard: 'noBallYet', target: 'open.firstBall' },
        { guard: 'noBallLeft', target: 'closed' },
        { guard: 'extraBallEarned', target: 'open.extraBalls' },
        { target: 'open.laterBalls' },
      ],
    },
    open: {
      initial: 'firstBall',
      states: { firstBall: {}, laterBalls: {}, extraBalls: {} },
      on: {
        ball: [
          { guard: 'possible', target: 'counting', actions: ['count', 'accept'] },
          { actions: 'refuse' },
        ],
      },
    },
    closed: { type: 'final' },
  },
});
