import { assertEvent, assign, fromPromise, raise, sendTo, setup, type ActorRefFrom } from 'xstate';
import { wordingOf, type Wording } from '../language/phrase.ts';
import { whyClosed } from '../league/tournaments/entering.ts';
import { isComplete, type PlayedRound, type Progress } from '../league/tournaments/progress.ts';
import { slotId, type Entry, type Slot } from '../league/tournaments/tournament.ts';
import { roundMachine } from './round.ts';

/** A tournament as it was read, with the version of each entry by its `slotId`. */
export interface Reading extends Progress {
  versions: ReadonlyMap<string, string>;
}

/** The effects of a tournament, which the page hands in. Each gives what is stored afterwards. */
export interface TournamentEffects {
  /** Enters or corrects a score, or without one takes it back. `seen` is the version replaced. */
  enter(slot: Slot, entry: Entry | undefined, seen: string | undefined): Promise<Reading>;
  /** Stores the draw that is due. */
  draw(): Promise<Reading>;
  close(): Promise<unknown>;
}

interface TournamentContext {
  effects: TournamentEffects;
  reading: Reading;
  /** The draw of the round that is being bowled. */
  drawId?: string;
  /** The slot on the number pad, and the version that it held when the pad was opened. */
  slot?: Slot;
  seen?: string;
  /** Why the last thing that was asked for did not happen. */
  problem?: Wording;
}

export type TournamentEvent =
  | { type: 'read'; reading: Reading }
  | { type: 'pick'; slot: Slot }
  | { type: 'save'; entry: Entry | undefined }
  | { type: 'cancel' | 'retry' | 'leave' };

function latestRound({ reading }: TournamentContext): PlayedRound | undefined {
  return reading.rounds.at(-1);
}

function roundInPlay({ rounds }: Reading, drawId: string | undefined): PlayedRound | undefined {
  return rounds.find((round) => round.drawId === drawId);
}

function versionIn(reading: Reading, slot: Slot | undefined): string | undefined {
  return slot && reading.versions.get(slotId(slot));
}

/** A tournament on the kiosk: round after round to a champion, and beside that, the number pad. */
export const tournamentMachine = setup({
  types: {
    context: {} as TournamentContext,
    input: {} as { effects: TournamentEffects; reading: Reading },
    events: {} as TournamentEvent,
    children: {} as { round: 'round' },
  },
  actors: {
    round: roundMachine,
    draw: fromPromise<Reading, TournamentEffects>(({ input }) => input.draw()),
    enter: fromPromise<Reading, TournamentContext & { entry: Entry | undefined }>(({ input }) => {
      if (!input.slot) throw new Error('No team has been picked.');
      return input.effects.enter(input.slot, input.entry, input.seen);
    }),
  },
  guards: {
    drawDue: ({ context }) => context.reading.due !== undefined,
    drawnElsewhere: ({ context }) => context.reading.due === undefined,
    noChampion: ({ context }) => context.reading.champion === undefined,
    closed: ({ context }) => context.reading.tournament.status === 'closed',
    reopened: ({ context }) => context.reading.tournament.status !== 'closed',
    roundUndone: ({ context }) => !roundInPlay(context.reading, context.drawId),
    roundStands: ({ context, event }) =>
      event.type === 'read' && roundInPlay(event.reading, context.drawId) !== undefined,
    slotOpen: ({ context, event }) =>
      event.type === 'pick' && !whyClosed(context.reading, event.slot),
  },
  actions: {
    noteReading: assign(({ event }) => (event.type === 'read' ? { reading: event.reading } : {})),
    noteRound: assign(({ context }) => ({ drawId: latestRound(context)?.drawId })),
    tellRound: sendTo('round', ({ context }) => ({
      type: 'scores',
      round: roundInPlay(context.reading, context.drawId),
    })),
    openSlot: assign(({ context, event }) => {
      assertEvent(event, 'pick');
      return { slot: event.slot, seen: versionIn(context.reading, event.slot), problem: undefined };
    }),
    sayWhyClosed: assign(({ context, event }) => {
      assertEvent(event, 'pick');
      return { problem: whyClosed(context.reading, event.slot) };
    }),
    // `seen` moves to the newer version, so that saving again replaces the other screen's entry.
    noteFailure: assign(({ context }, { error }: { error: unknown }) => ({
      problem: wordingOf(error),
      seen: versionIn(context.reading, context.slot),
    })),
    readAgain: raise((_, reading: Reading) => ({ type: 'read' as const, reading })),
    forgetProblem: assign({ problem: undefined }),
    clearPad: assign({ slot: undefined, seen: undefined, problem: undefined }),
    // If this fails, the tournament is closed when it is next picked from the list.
    close: ({ context }) => void context.effects.close().catch(() => undefined),
  },
}).createMachine({
  id: 'tournament',
  context: ({ input }) => input,
  type: 'parallel',
  on: { read: { actions: 'noteReading' } },
  states: {
    play: {
      initial: 'looking',
      states: {
        looking: {
          always: [
            { guard: 'drawDue', target: 'drawing' },
            { guard: 'noChampion', target: 'bowling' },
            { guard: 'closed', target: 'closed' },
            { target: 'crowned' },
          ],
        },
        bowling: {
          entry: 'noteRound',
          invoke: {
            id: 'round',
            src: 'round',
            input: ({ context }) => {
              const round = latestRound(context);
              if (!round || isComplete(round)) throw new Error('There is no round to bowl.');
              return round;
            },
            onDone: 'looking',
          },
          always: { guard: 'roundUndone', target: 'looking' },
          on: { read: { guard: 'roundStands', actions: ['noteReading', 'tellRound'] } },
        },
        drawing: {
          invoke: {
            src: 'draw',
            input: ({ context }) => context.effects,
            onDone: {
              target: 'looking',
              actions: assign(({ event }) => ({ reading: event.output })),
            },
            onError: {
              target: 'stuck',
              actions: { type: 'noteFailure', params: ({ event }) => ({ error: event.error }) },
            },
          },
        },
        stuck: {
          exit: 'forgetProblem',
          always: { guard: 'drawnElsewhere', target: 'looking' },
          on: { retry: 'drawing' },
        },
        crowned: {
          always: [
            { guard: 'noChampion', target: 'looking' },
            { guard: 'closed', target: 'closed' },
          ],
          on: { leave: { actions: 'close' } },
        },
        closed: {
          always: [
            { guard: 'noChampion', target: 'looking' },
            { guard: 'reopened', target: 'crowned' },
          ],
        },
      },
    },
    pad: {
      initial: 'away',
      states: {
        away: {
          entry: 'clearPad',
          on: {
            pick: [
              { guard: 'slotOpen', target: 'entering', actions: 'openSlot' },
              { actions: 'sayWhyClosed' },
            ],
          },
        },
        entering: {
          on: { pick: { guard: 'slotOpen', actions: 'openSlot' }, save: 'saving', cancel: 'away' },
        },
        saving: {
          invoke: {
            src: 'enter',
            input: ({ context, event }) => {
              assertEvent(event, 'save');
              return { ...context, entry: event.entry };
            },
            onDone: {
              target: 'away',
              actions: { type: 'readAgain', params: ({ event }) => event.output },
            },
            onError: {
              target: 'entering',
              actions: { type: 'noteFailure', params: ({ event }) => ({ error: event.error }) },
            },
          },
        },
      },
    },
  },
});

export type TournamentActor = ActorRefFrom<typeof tournamentMachine>;
