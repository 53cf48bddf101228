import { assertEvent, assign, fromPromise, setup, type ActorRefFrom } from 'xstate';
import { wordingOf, type Wording } from '../language/phrase.ts';
import type { LineUp } from '../league/seasons/season.ts';
import {
  nextCards,
  seriesAt,
  type BlankCard,
  type Seat,
  type Series,
} from '../league/seasons/series.ts';

/** The effects of a league night, which the screen hands in. */
export interface MatchNightEffects {
  /** Stores which match and teams this kiosk scores, so that a reload comes back to them. */
  remember(seat: Seat | undefined): void;
  read(): Promise<Series[]>;
  saveLineUps(season: string, lineUps: LineUp[]): Promise<unknown>;
  /** Puts the game for these cards on the lane, or rejects with the reason. */
  book(series: Series, cards: BlankCard[]): Promise<unknown>;
}

export interface MatchNightInput {
  effects: MatchNightEffects;
  seat?: Seat;
}

interface MatchNightContext extends MatchNightInput {
  tonight: Series[];
  /** Why the latest line-up or booking was refused. */
  problem?: Wording;
  /** The place whose bowler is being chosen. */
  changing?: { team: string; place: number };
}

export type MatchNightEvent =
  | { type: 'read'; tonight: Series[] }
  | { type: 'sit'; seat: Seat }
  | { type: 'change'; team: string; place: number }
  | { type: 'line-up'; lineUp: LineUp }
  | { type: 'cancel' | 'bowl' | 'stand' };

/** The series that this screen scores, with the cards of its next game. */
export function atTheSeat({ tonight, seat }: MatchNightContext): {
  series?: Series;
  cards: BlankCard[];
} {
  const series = seriesAt(tonight, seat);
  return { series, cards: series && seat ? nextCards(series, seat.teams) : [] };
}

/**
 * A league night at one screen: choosing the match, the line-ups before each game, and the end of
 * the series. Where it stands comes from the cards, so a new actor after a reload finds its place.
 */
export const matchNightMachine = setup({
  types: {
    input: {} as MatchNightInput,
    context: {} as MatchNightContext,
    events: {} as MatchNightEvent,
  },
  actors: {
    // It reads again before it ends, or a quick Bowl would book the line-up as it was.
    saveLineUp: fromPromise<Series[], { context: MatchNightContext; lineUp: LineUp }>(
      async ({ input: { context, lineUp } }) => {
        await context.effects.saveLineUps(context.seat?.season ?? '', [lineUp]);
        return context.effects.read();
      },
    ),
    // Saving the line-ups claims their bowlers, so that the other lane cannot pick one.
    bookGame: fromPromise<unknown, MatchNightContext>(async ({ input }) => {
      const { series, cards } = atTheSeat(input);
      if (!series) return;
      await input.effects.saveLineUps(series.progress.season.key, cards);
      await input.effects.book(series, cards);
    }),
  },
  guards: {
    seated: ({ context }) => atTheSeat(context).series !== undefined,
    seatGone: ({ context }) => atTheSeat(context).series === undefined,
    gamesLeft: ({ context }) => atTheSeat(context).cards.length > 0,
    allBowled: ({ context }) => atTheSeat(context).cards.length === 0,
    scoredHere: ({ context: { seat }, event }) =>
      event.type === 'change' && Boolean(seat?.teams.includes(event.team)),
  },
  actions: {
    noteReading: assign(({ event }) => {
      assertEvent(event, 'read');
      return { tonight: event.tonight };
    }),
    noteSaved: assign(({ event }) => ({
      tonight: (event as unknown as { output: Series[] }).output,
    })),
    sit: assign(({ event }) => ({ seat: event.type === 'sit' ? event.seat : undefined })),
    remember: ({ context }) => context.effects.remember(context.seat),
    notePlace: assign(({ event }) => {
      assertEvent(event, 'change');
      return { changing: { team: event.team, place: event.place } };
    }),
    noteProblem: assign(({ event }) => ({
      problem: wordingOf((event as unknown as { error: unknown }).error),
    })),
    forgetProblem: assign({ problem: undefined }),
  },
}).createMachine({
  id: 'matchNight',
  context: ({ input }) => ({ ...input, tonight: [] }),
  initial: 'opening',
  on: { read: { actions: 'noteReading' } },
  states: {
    opening: { on: { read: { target: 'choosing', actions: 'noteReading' } } },
    choosing: {
      always: { guard: 'seated', target: 'series' },
      on: { sit: { actions: ['sit', 'remember', 'forgetProblem'] } },
    },
    series: {
      always: { guard: 'seatGone', target: 'choosing' },
      on: { stand: { actions: ['sit', 'remember', 'forgetProblem'] } },
      initial: 'linedUp',
      states: {
        linedUp: {
          always: { guard: 'allBowled', target: 'over' },
          on: {
            change: {
              guard: 'scoredHere',
              target: 'changing',
              actions: ['notePlace', 'forgetProblem'],
            },
            bowl: { target: 'booking', actions: 'forgetProblem' },
          },
        },
        changing: {
          initial: 'picking',
          on: { cancel: { target: 'linedUp', actions: 'forgetProblem' } },
          onDone: { target: 'linedUp', actions: 'forgetProblem' },
          states: {
            picking: { on: { 'line-up': 'saving' } },
            saving: {
              invoke: {
                src: 'saveLineUp',
                input: ({ context, event }) => {
                  assertEvent(event, 'line-up');
                  return { context, lineUp: event.lineUp };
                },
                onDone: { target: 'saved', actions: 'noteSaved' },
                onError: { target: 'picking', actions: 'noteProblem' },
              },
            },
            saved: { type: 'final' },
          },
        },
        booking: {
          invoke: {
            src: 'bookGame',
            input: ({ context }) => context,
            onDone: 'linedUp',
            onError: { target: 'linedUp', actions: 'noteProblem' },
          },
        },
        // The desk may strike a game out, to be bowled again.
        over: { always: { guard: 'gamesLeft', target: 'linedUp' } },
      },
    },
  },
});

export type MatchNightActor = ActorRefFrom<typeof matchNightMachine>;
