import { and, assertEvent, assign, fromPromise, setup, type ActorRefFrom } from 'xstate';
import { wordingOf, type Wording } from '../../../../language/phrase.ts';
import type { GameRecord } from '../gcg/read.ts';
import { drawAtRandom, startGame, type Game, type Setup } from '../rules/game.ts';
import type { MatchInput, MatchServices } from './match-context.ts';
import { matchMachine } from './match-machine.ts';

/** What opening the lounge finds. */
export interface Opened {
  services: MatchServices;
  /** The interrupted game, or the last one to finish. */
  saved?: Omit<MatchInput, 'services'>;
  /** The record under review. */
  record?: GameRecord;
  /** Something that went wrong without stopping play. */
  warning?: Wording;
}

/** What the lounge needs from outside. */
export interface LoungeEffects {
  open(): Promise<Opened>;
  /** Forgets the game in play. */
  discard(): Promise<void>;
  /** Notes which record is under review, or that none is, so that a reload returns to it. */
  saveReview(record: GameRecord | undefined): void;
  /** Goes back to the kiosk's first screen. */
  leave(): void;
}

interface LoungeContext extends Partial<Opened> {
  effects: LoungeEffects;
  /** The set-up as it was left, which starts as the last game's. */
  setup?: Setup;
  failure?: Wording;
}

export type LoungeEvent =
  | { type: 'retry' | 'back' | 'standings' | 'quit' }
  | { type: 'new'; finished: Game }
  | { type: 'start' | 'choose'; setup: Setup }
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
  guards: {
    gameWaiting: ({ context }) => !!context.saved,
    reviewWaiting: ({ context }) => !!context.record,
  },
  actions: {
    leave: ({ context }) => context.effects.leave(),
    deal: assign(({ context: { services }, event }) => {
      assertEvent(event, 'start');
      const game = services && startGame(event.setup, drawAtRandom(services.random));
      return { saved: game && { game }, setup: event.setup, warning: undefined };
    }),
    noteOpened: assign((_, { output }: { output: Opened }) => ({
      ...output,
      setup: output.saved?.game.setup,
    })),
    noteFailure: assign((_, { error }: { error: unknown }) => ({
      failure: wordingOf(error),
    })),
    noteSetup: assign(({ event }) => {
      assertEvent(event, 'choose');
      return { setup: event.setup };
    }),
    noteResult: assign(({ event }) => {
      assertEvent(event, 'new');
      return { saved: { game: event.finished } };
    }),
    saveReview: ({ context }) => context.effects.saveReview(context.record),
    forgetReview: ({ context }) => context.effects.saveReview(undefined),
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
    opened: {
      always: [
        { guard: and(['gameWaiting', 'reviewWaiting']), target: 'playing.reviewing' },
        { guard: 'gameWaiting', target: 'playing' },
        { guard: 'reviewWaiting', target: 'reviewing' },
        { target: 'settingUp' },
      ],
    },
    settingUp: {
      on: {
        start: { target: 'playing', actions: 'deal' },
        choose: { actions: 'noteSetup' },
        back: { guard: 'gameWaiting', target: 'playing' },
        standings: 'standings',
        review: { target: 'reviewing', actions: 'noteRecord' },
      },
    },
    standings: { on: { back: 'settingUp' } },
    reviewing: { entry: 'saveReview', exit: 'forgetReview', on: { back: 'settingUp' } },
    playing: {
      invoke: {
        id: 'match',
        src: 'match',
        input: ({ context: { services, saved } }) => ({ services, ...saved }) as MatchInput,
      },
      on: {
        start: { target: 'playing', reenter: true, actions: 'deal' },
        new: { target: 'settingUp', actions: 'noteResult' },
        quit: 'quitting',
      },
      initial: 'atBoard',
      states: {
        atBoard: { on: { review: { target: 'reviewing', actions: 'noteRecord' } } },
        reviewing: { entry: 'saveReview', exit: 'forgetReview', on: { back: 'atBoard' } },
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
