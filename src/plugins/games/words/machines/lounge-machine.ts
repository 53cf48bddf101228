import { assertEvent, assign, fromPromise, setup, type ActorRefFrom } from 'xstate';
import type { GameRecord } from '../gcg/read.ts';
import { drawAtRandom, startGame, type Setup } from '../rules/game.ts';
import type { MatchInput, Means } from './match-context.ts';
import { matchMachine } from './match-machine.ts';

/** What opening the lounge finds. */
export interface Opened {
  means: Means;
  /** The game that was cut off, if there is one. */
  saved?: Omit<MatchInput, 'means'>;
  /** Something that went wrong without stopping play. */
  warning?: string;
}

/** What the lounge needs from outside. */
export interface LoungeEffects {
  open(): Promise<Opened>;
  /** Forgets the game in play. */
  discard(): Promise<void>;
  /** Goes back to the kiosk's first screen. */
  leave(): void;
}

interface LoungeContext extends Partial<Opened> {
  effects: LoungeEffects;
  /** The last game's set-up, from which the next starts. */
  setup?: Setup;
  record?: GameRecord;
  failure?: string;
}

export type LoungeEvent =
  | { type: 'retry' | 'back' | 'standings' | 'quit' | 'new' }
  | { type: 'start'; setup: Setup }
  | { type: 'review'; record: GameRecord };

/** The screens of Lounge Words. */
export const loungeMachine = setup({
  types: {
    context: {} as LoungeContext,
    events: {} as LoungeEvent,
    input: {} as LoungeEffects,
    children: {} as { match: 'match' },
  },
  actors: {
    open: fromPromise(({ input }: { input: LoungeEffects }) => input.open()),
    discard: fromPromise(({ input }: { input: LoungeEffects }) => input.discard()),
    match: matchMachine,
  },
  guards: { gameWaiting: ({ context }) => !!context.saved },
  actions: {
    leave: ({ context }) => context.effects.leave(),
    deal: assign(({ context: { means }, event }) => {
      assertEvent(event, 'start');
      const game = means && startGame(event.setup, drawAtRandom(means.random));
      return { saved: game && { game }, warning: undefined };
    }),
    noteOpened: assign((_, { output }: { output: Opened }) => output),
    noteFailure: assign((_, { error }: { error: unknown }) => ({
      failure: (error as Error).message,
    })),
    noteSetup: assign({ setup: ({ context }) => context.saved?.game.setup }),
    noteRecord: assign(({ event }) => {
      assertEvent(event, 'review');
      return { record: event.record };
    }),
  },
}).createMachine({
  id: 'loungeWords',
  context: ({ input }) => ({ effects: input }),
  initial: 'opening',
  on: { back: '.left' },
  states: {
    opening: {
      invoke: {
        src: 'open',
        input: ({ context }) => context.effects,
        onDone: { target: 'opened', actions: { type: 'noteOpened', params: ({ event }) => event } },
        onError: {
          target: 'failed',
          actions: { type: 'noteFailure', params: ({ event }) => event },
        },
      },
    },
    failed: { on: { retry: 'opening' } },
    opened: { always: [{ guard: 'gameWaiting', target: 'playing' }, { target: 'settingUp' }] },
    settingUp: {
      on: {
        start: { target: 'playing', actions: 'deal' },
        standings: 'standings',
        review: { target: 'reviewing', actions: 'noteRecord' },
      },
    },
    standings: { on: { back: 'settingUp' } },
    reviewing: { on: { back: 'settingUp' } },
    playing: {
      entry: 'noteSetup',
      invoke: {
        id: 'match',
        src: 'match',
        input: ({ context: { means, saved } }) => ({ means, ...saved }) as MatchInput,
      },
      on: {
        start: { target: 'playing', reenter: true, actions: 'deal' },
        new: 'settingUp',
        quit: 'quitting',
      },
      initial: 'atBoard',
      states: {
        atBoard: { on: { review: { target: 'reviewing', actions: 'noteRecord' } } },
        reviewing: { on: { back: 'atBoard' } },
      },
    },
    quitting: {
      invoke: {
        src: 'discard',
        input: ({ context }) => context.effects,
        onDone: 'left',
        onError: 'left',
      },
    },
    left: { type: 'final', entry: 'leave' },
  },
});

export type LoungeActor = ActorRefFrom<typeof loungeMachine>;
