import { assign, enqueueActions, fromCallback, fromPromise, setup } from 'xstate';
import type { ActorRefFrom } from 'xstate';
import { phrase, wordingOf } from '../../../../language/phrase.ts';
import { handFor, unnamedBlank } from '../rules/hand.ts';
import { whyNoExchange } from '../rules/game.ts';
import { Refusal, type Placement } from '../rules/play.ts';
import { visibleState } from '../strategies/visible-state.ts';
import { afterMove, arranged, handOf, intended, levelOf, peopleIn } from './match-context.ts';
import type { MatchContext, MatchEvent, MatchInput } from './match-context.ts';

/** Long enough to see one's own play land before the answer comes. */
const COMPUTER_PAUSE = 900;
const TICK = 250;
/** A reload loses no more than this of the time that a player has used. */
const SAVE_CLOCK_EVERY = 3000;

/** One word game, from its first turn or from where it was interrupted, to its end. */
export const matchMachine = setup({
  types: { context: {} as MatchContext, events: {} as MatchEvent, input: {} as MatchInput },
  actors: {
    // The rules are asked here, so that a strategy's illegal move is an error like any other.
    computer: fromPromise(async ({ input }: { input: MatchContext }) =>
      afterMove(input, await input.services.think(levelOf(input) ?? '', visibleState(input.game))),
    ),
    adviser: fromPromise(({ input }: { input: MatchContext }) =>
      input.services.suggest(visibleState(input.game)),
    ),
    clock: fromCallback<MatchEvent, boolean>(({ sendBack, input: running }) => {
      const timer = running ? setInterval(() => sendBack({ type: 'tick' }), TICK) : undefined;
      return () => clearInterval(timer);
    }),
  },
  delays: { pause: COMPUTER_PAUSE },
  guards: {
    gameOver: ({ context }) => !!context.game.ending,
    computerToMove: ({ context }) => !!levelOf(context),
    rackOnShow: ({ context }) => context.viewer === context.game.toMove,
    blankUnnamed: ({ context }) => !!unnamedBlank(handOf(context)),
    screenShared: ({ context }) => peopleIn(context.game).length > 1,
    hintsAllowed: ({ context }) => !!context.game.setup.hints,
    bagAllowsExchange: ({ context }) => !whyNoExchange(context.game.bag.length),
  },
  actions: {
    save: ({ context: { services, game, spent } }) => services.save(game, spent),
    showRack: assign({ viewer: ({ context }) => context.game.toMove }),
    hideRack: assign({ viewer: undefined, refusal: undefined }),
    startClock: assign({ since: ({ context }) => context.services.now() }),
    runClock: enqueueActions(({ context, enqueue }) => {
      const since = context.services.now();
      const spent = context.spent + since - context.since;
      const stretch = (time: number): number => Math.floor(time / SAVE_CLOCK_EVERY);
      enqueue.assign({ since, spent });
      if (stretch(spent) > stretch(context.spent))
        enqueue(() => context.services.save(context.game, spent));
    }),
    arrange: assign(({ context, event }) => ({
      hands: context.hands.with(context.game.toMove, arranged(context, event)),
      refusal: undefined,
    })),
    refuseExchange: assign({ refusal: ({ context }) => whyNoExchange(context.game.bag.length) }),
    tryMove: enqueueActions(({ context, event, enqueue }) => {
      try {
        enqueue.assign(afterMove(context, intended(context, event)));
        enqueue.raise({ type: 'moved' });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        enqueue.assign({ refusal: error.wording });
      }
    }),
    layHint: enqueueActions(({ enqueue }, { output: placement }: { output?: Placement }) => {
      if (placement) enqueue.raise({ type: 'lay', placement });
      else enqueue.assign({ refusal: phrase('These tiles have no play.') });
    }),
    forgetFailure: assign({ refusal: undefined }),
    noteMove: assign((_, { output }: { output: Partial<MatchContext> }) => output),
    noteFailure: assign((_, { error }: { error: unknown }) => ({
      refusal: wordingOf(error),
    })),
  },
}).createMachine({
  id: 'wordMatch',
  context: ({ input: { services, game, spent } }) => {
    const people = peopleIn(game);
    // Whoever finds a game waiting may not be the one who left it.
    const viewer = people.length === 1 && spent === undefined ? people[0] : undefined;
    const hands = game.racks.map((rack) => handFor(rack));
    return { services, game, hands, viewer, spent: spent ?? 0, since: 0 };
  },
  initial: 'nextTurn',
  states: {
    nextTurn: {
      entry: 'save',
      always: [
        { guard: 'gameOver', target: 'over' },
        { guard: 'computerToMove', target: 'computer' },
        { guard: 'rackOnShow', target: 'person' },
        { target: 'handingOver' },
      ],
    },
    handingOver: { on: { take: { target: 'person', actions: 'showRack' } } },
    person: {
      entry: 'startClock',
      invoke: { src: 'clock', input: ({ context }) => !!context.game.setup.clockMinutes },
      on: { tick: { actions: 'runClock' }, moved: 'nextTurn' },
      initial: 'arranging',
      states: {
        arranging: {
          always: { guard: 'blankUnnamed', target: 'namingBlank' },
          on: {
            put: { actions: 'arrange' },
            rack: { actions: 'arrange' },
            lay: { actions: 'arrange' },
            shuffle: { actions: 'arrange' },
            recall: { actions: 'arrange' },
            play: { actions: 'tryMove' },
            pass: { actions: ['arrange', 'tryMove'] },
            hide: {
              guard: 'screenShared',
              target: '#wordMatch.handingOver',
              actions: ['runClock', 'hideRack'],
            },
            hint: { guard: 'hintsAllowed', target: 'hinting' },
            exchange: [
              { guard: 'bagAllowsExchange', target: 'exchanging', actions: 'arrange' },
              { actions: 'refuseExchange' },
            ],
          },
        },
        namingBlank: {
          on: {
            name: { target: 'arranging', actions: 'arrange' },
            cancel: { target: 'arranging', actions: 'arrange' },
          },
        },
        exchanging: {
          on: {
            mark: { actions: 'arrange' },
            confirm: { actions: 'tryMove' },
            cancel: { target: 'arranging', actions: 'arrange' },
          },
        },
        hinting: {
          // The tiles on the board may be played, however long the hint takes.
          on: { play: { target: 'arranging', actions: 'tryMove' } },
          invoke: {
            src: 'adviser',
            input: ({ context }) => context,
            onDone: {
              target: 'arranging',
              actions: { type: 'layHint', params: ({ event }) => event },
            },
            onError: {
              target: 'arranging',
              actions: { type: 'noteFailure', params: ({ event }) => event },
            },
          },
        },
      },
    },
    computer: {
      initial: 'pausing',
      states: {
        pausing: { after: { pause: 'thinking' } },
        thinking: {
          invoke: {
            src: 'computer',
            input: ({ context }) => context,
            onDone: {
              target: '#wordMatch.nextTurn',
              actions: { type: 'noteMove', params: ({ event }) => event },
            },
            onError: {
              target: 'stuck',
              actions: { type: 'noteFailure', params: ({ event }) => event },
            },
          },
        },
        stuck: {
          exit: 'forgetFailure',
          on: { retry: 'thinking', skip: { actions: 'tryMove' }, moved: '#wordMatch.nextTurn' },
        },
      },
    },
    over: {},
  },
});

export type MatchActor = ActorRefFrom<typeof matchMachine>;
