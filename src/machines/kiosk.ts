import { assertEvent, assign, raise, setup, stateIn, type ActorRefFrom } from 'xstate';
import type { GameSetup } from '../bowling/game.ts';
import { gameMachine, type GameInput } from './game.ts';

/** All that set-up decides: the game, and whose it is if it is a team's or a walk-in group's. */
export interface Booking extends GameSetup {
  team?: { key: string; name: string };
  group?: string;
}

interface KioskContext {
  /** What set-up starts from, when it does not start empty. */
  booking?: Booking;
  /** The id of the place being visited. A game begun from a place returns to it. */
  place?: string;
}

export type KioskEvent =
  | { type: 'wake' | 'back' | 'shut' }
  | { type: 'bowl'; booking?: Booking }
  | { type: 'visit'; place: string }
  | { type: 'play'; input: GameInput }
  | { type: 'watch' }
  | { type: 'unwatch' }
  | { type: 'lane.freed' };

/** Storage that has not answered by now is not waited for. A game it finds later still resumes. */
const LONGEST_WAKING = 3000;

/** The kiosk: which screen shows, and beside that, whether a game is on its lane. */
export const kioskMachine = setup({
  types: {
    context: {} as KioskContext,
    events: {} as KioskEvent,
    children: {} as { game: 'game' },
  },
  actors: { game: gameMachine },
  delays: { storageSilent: LONGEST_WAKING },
  guards: {
    laneFree: stateIn({ lane: 'free' }),
    cameFromPlace: ({ context }) => context.place !== undefined,
  },
  actions: {
    noteBooking: assign(({ event }) => {
      assertEvent(event, 'bowl');
      return { booking: event.booking };
    }),
    notePlace: assign(({ event }) => {
      assertEvent(event, 'visit');
      return { place: event.place };
    }),
    forgetPlace: assign({ place: undefined }),
    freeLane: raise({ type: 'lane.freed' }),
  },
}).createMachine({
  id: 'kiosk',
  context: {},
  type: 'parallel',
  states: {
    screen: {
      initial: 'waking',
      states: {
        waking: { after: { storageSilent: 'first' }, on: { wake: 'first' } },
        first: { entry: 'forgetPlace' },
        setup: {},
        game: {
          on: {
            'lane.freed': [{ guard: 'cameFromPlace', target: 'visiting' }, { target: 'first' }],
          },
        },
        visiting: {},
        shut: {},
      },
      on: {
        back: '.first',
        bowl: [
          { guard: 'laneFree', target: '.setup', actions: 'noteBooking' },
          { target: '.game' },
        ],
        visit: { target: '.visiting', actions: 'notePlace' },
        play: '.game',
        watch: '.game',
        shut: '.shut',
      },
    },
    lane: {
      initial: 'free',
      states: {
        free: { on: { play: 'inPlay', watch: 'watching' } },
        inPlay: {
          invoke: {
            id: 'game',
            src: 'game',
            input: ({ event }) => {
              assertEvent(event, 'play');
              return event.input;
            },
            onDone: { target: 'free', actions: 'freeLane' },
          },
          on: { watch: 'watching' },
        },
        watching: { on: { play: 'inPlay', unwatch: { target: 'free', actions: 'freeLane' } } },
      },
    },
  },
});

export type KioskActor = ActorRefFrom<typeof kioskMachine>;
