import {
  assertEvent,
  assign,
  enqueueActions,
  sendParent,
  setup,
  type ActorRefFrom,
  type SnapshotFrom,
} from 'xstate';
import type { Frame } from '../bowling/frame.ts';
import type { Game } from '../bowling/game.ts';
import type { PinBall } from '../bowling/pin-game.ts';
import { randomThrow } from '../bowling/random-throw.ts';
import type { Random } from '../bowling/random.ts';
import type { Wording } from '../language/phrase.ts';
import { frameMachine, frameOf, type FrameInput, type FrameVerdict } from './frame.ts';

export interface TurnInput {
  /** The frame as the turn finds it. */
  start: FrameInput;
  entry: Game['entry'];
  random: Random;
  /** Whether the next ball is a foul. */
  foul: boolean;
}

interface TurnContext extends TurnInput {
  /** The pins touched for the next ball. Nothing counts until they are confirmed. */
  touched: string[];
  refusal?: Wording;
}

export type TurnEvent =
  | { type: 'touch'; pin: string }
  | { type: 'confirm'; flipped: boolean }
  | { type: 'clear' | 'miss' | 'foul' | 'throw' | 'undo' }
  | { type: 'enter'; ball: PinBall };

/** Tells the game that Foul was switched on or off, so that it outlasts this turn's actor. */
export interface FoulArmed {
  type: 'foul.armed';
  armed: boolean;
}

/** The pins that the touches say fell. On a flipped deck one touches those that still stand. */
export function pinsDown(standing: string[], touched: string[], flipped: boolean): string[] {
  return touched.length === 0 ? [] : standing.filter((pin) => touched.includes(pin) !== flipped);
}

/** The ball that an event enters, as the turn stands. */
export function ballOf(turn: TurnSnapshot, event: TurnEvent): PinBall {
  const { context } = turn;
  const frame = frameInPlay(turn);
  const foul = (context.foul || event.type === 'foul') && { foul: true };
  switch (event.type) {
    case 'enter':
      return event.ball;
    case 'confirm':
      return { down: pinsDown(frame.standing, context.touched, event.flipped), ...foul };
    case 'clear':
      return { down: frame.standing, ...foul };
    case 'throw':
      return { down: randomThrow(context.start.rules, frame.standing, context.random), ...foul };
    default:
      return { down: [], ...foul };
  }
}

/** One bowler's turn for one frame: it turns touches into balls, and sends them to the frame. */
export const turnMachine = setup({
  types: {
    input: {} as TurnInput,
    context: {} as TurnContext,
    events: {} as TurnEvent | FrameVerdict,
    children: {} as { frame: 'frame' },
  },
  actors: { frame: frameMachine },
  guards: {
    atRandom: ({ context }) => context.entry === 'random',
    pinsTouched: ({ context }) => context.touched.length > 0,
    foulArmed: ({ context }) => context.foul,
    foulVoidsBall: ({ context }) => context.start.rules.foul.kind === 'void',
  },
  actions: {
    touchPin: assign(({ context: { touched }, event }) => {
      assertEvent(event, 'touch');
      const { pin } = event;
      return {
        touched: touched.includes(pin) ? touched.filter((id) => id !== pin) : [...touched, pin],
      };
    }),
    clearTouches: assign({ touched: [] }),
    toggleFoul: enqueueActions(({ context, enqueue }) => {
      enqueue.assign({ foul: !context.foul });
      enqueue.sendParent({ type: 'foul.armed', armed: !context.foul } satisfies FoulArmed);
    }),
    bowl: enqueueActions(({ event, self, enqueue }) => {
      assertEvent(event, ['enter', 'confirm', 'clear', 'miss', 'foul', 'throw']);
      const ball = ballOf(self.getSnapshot() as TurnSnapshot, event);
      enqueue.sendTo('frame', { type: 'ball', ball });
    }),
    tellGame: sendParent(({ event }) => event),
    readyNextBall: assign({ touched: [], foul: false, refusal: undefined }),
    noteRefusal: assign(({ event }) => {
      assertEvent(event, 'ball.refused');
      return { refusal: event.reason };
    }),
  },
}).createMachine({
  id: 'turn',
  context: ({ input }) => ({ ...input, touched: [] }),
  initial: 'atTheLine',
  states: {
    atTheLine: {
      invoke: { id: 'frame', src: 'frame', input: ({ context }) => context.start, onDone: 'over' },
      initial: 'approaching',
      states: {
        approaching: {
          always: [{ guard: 'atRandom', target: 'throwing' }, { target: 'touchingPins' }],
        },
        touchingPins: {
          on: {
            touch: { actions: 'touchPin' },
            confirm: { guard: 'pinsTouched', actions: 'bowl' },
            clear: { actions: 'bowl' },
            miss: { actions: 'bowl' },
            enter: { actions: 'bowl' },
          },
        },
        throwing: { on: { throw: { actions: 'bowl' } } },
      },
      on: {
        foul: [{ guard: 'foulVoidsBall', actions: 'bowl' }, { actions: 'toggleFoul' }],
        undo: [
          { guard: 'pinsTouched', actions: 'clearTouches' },
          { guard: 'foulArmed', actions: 'toggleFoul' },
          { actions: 'tellGame' },
        ],
        'ball.counted': { actions: ['readyNextBall', 'tellGame'] },
        'ball.refused': { actions: 'noteRefusal' },
      },
    },
    over: { type: 'final' },
  },
});

export type TurnActor = ActorRefFrom<typeof turnMachine>;

/** The part of a turn's snapshot that leads to its frame. */
interface TurnSnapshot {
  context: TurnContext;
  children: { frame?: { getSnapshot(): Pick<SnapshotFrom<typeof frameMachine>, 'context'> } };
}

/** The frame under a turn, as it stands now. */
export function frameInPlay({ context, children }: TurnSnapshot): Frame {
  return frameOf(children.frame?.getSnapshot().context ?? context.start);
}
