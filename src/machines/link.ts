import {
  assertEvent,
  assign,
  enqueueActions,
  fromCallback,
  fromPromise,
  setup,
  type ActorRefFrom,
  type AnyMachineSnapshot,
  type SnapshotFrom,
} from 'xstate';
import { phrase } from '../language/phrase.ts';
import type { Database, Role } from '../league/centre/centre.ts';
import {
  ServerError,
  type JobName,
  type LinkEffects,
  type LinkNews,
  type Status,
} from '../league/centre/link.ts';
import { newActor } from './actors.ts';
import { linkJobMachine } from './link-job.ts';

const BOTH: Database[] = ['league', 'games'];

/** What each role does while connected. Its `laterJobs` need all the centre's records first. */
const DUTIES: Record<
  Role,
  { pulls: Database[]; sends: Database[]; jobs: JobName[]; laterJobs: JobName[] }
> = {
  display: { pulls: BOTH, sends: [], jobs: [], laterJobs: ['fill'] },
  lane: { pulls: ['league'], sends: BOTH, jobs: ['notifications'], laterJobs: [] },
  desk: {
    pulls: BOTH,
    sends: BOTH,
    jobs: ['notifications', 'maintenance'],
    laterJobs: ['seasons', 'holds', 'fill'],
  },
};

interface LinkInput {
  effects: LinkEffects;
  random: () => number;
}

interface LinkContext extends LinkInput {
  jobs: Partial<Record<JobName, ActorRefFrom<typeof linkJobMachine>>>;
  unfetched: Database[];
  unsent: Database[];
  refused: number;
  /** Kept until a connection succeeds, so that the screen does not flicker with each attempt. */
  failure?: ServerError;
}

type LinkEvent =
  LinkNews | { type: 'jobDone'; job: JobName } | { type: 'jobFailed'; error: unknown };

/** Keeps this machine's replica and the centre's server in step, through any failure. */
export const linkMachine = setup({
  types: { context: {} as LinkContext, input: {} as LinkInput, events: {} as LinkEvent },
  actors: {
    news: fromCallback<LinkNews, LinkEffects>(({ input, sendBack }) => input.listen(sendBack)),
    connect: fromPromise<unknown, LinkEffects>(({ input }) => input.connect()),
    pull: fromPromise<unknown, LinkEffects>(({ input }) =>
      Promise.all(DUTIES[input.role].pulls.map((database) => input.pull(database))),
    ),
    job: linkJobMachine,
  },
  guards: {
    allFetched: ({ context }) => context.unfetched.length === 0,
    allSent: ({ context }) => context.unsent.length === 0,
    someUnsent: ({ context }) => context.unsent.length > 0,
    needsPerson: ({ context }) => context.failure?.kind !== 'unreachable',
  },
  actions: {
    reset: assign(({ context }) => {
      const { pulls, sends } = DUTIES[context.effects.role];
      return { failure: undefined, unfetched: pulls, unsent: sends, jobs: {} };
    }),
    startJobs: assign(({ context: { effects, jobs }, spawn, self }, list: 'jobs' | 'laterJobs') => {
      const duties = DUTIES[effects.role];
      const names = list === 'jobs' ? [...duties.sends, ...duties.jobs] : duties.laterJobs;
      const isSaved = (): boolean => (self.getSnapshot() as AnyMachineSnapshot).hasTag('saved');
      const started = { ...jobs };
      for (const name of names) {
        const run = (): Promise<boolean> => effects.run(name, isSaved);
        const interval = (): number => effects.timing().resend;
        const input = { name, run, interval, isCostly: list === 'laterJobs' };
        started[name] = spawn('job', { input });
      }
      return { jobs: started };
    }),
    stopJobs: enqueueActions(({ context, enqueue }) => {
      for (const job of Object.values(context.jobs)) enqueue.stopChild(job);
    }),
    tellJob: enqueueActions(({ context, event, enqueue }) => {
      assertEvent(event, ['wrote', 'wake', 'retry']);
      const job = context.jobs['job' in event ? event.job : event.database];
      if (job) enqueue.sendTo(job, { type: event.type === 'retry' ? 'retry' : 'wake' });
    }),
    noteUnsent: assign(({ context, event }) => {
      assertEvent(event, 'wrote');
      return { unsent: [...new Set([...context.unsent, event.database])] };
    }),
    noteSent: assign(({ context, event }) => {
      assertEvent(event, 'jobDone');
      return { unsent: context.unsent.filter((database) => database !== event.job) };
    }),
    noteFetched: assign(({ context, event }) => {
      assertEvent(event, 'caughtUp');
      return { unfetched: context.unfetched.filter((database) => database !== event.database) };
    }),
    noteRefused: assign(({ event }) => {
      assertEvent(event, 'refusalCount');
      return { refused: event.count };
    }),
    noteFailure: assign(({ event }) => {
      const { error } = event as { error?: unknown };
      const unknown = new ServerError('unreachable', phrase('The link to the centre has failed.'));
      return { failure: error instanceof ServerError ? error : unknown };
    }),
    disconnect: ({ context }) => context.effects.disconnect(),
  },
  delays: {
    // Jitter keeps sixty-four lanes from all coming back in the same instant.
    retryDelay: ({ context }) => context.effects.timing().retry * (0.5 + context.random()),
  },
}).createMachine({
  id: 'link',
  context: ({ input }) => ({ ...input, jobs: {}, unfetched: [], unsent: [], refused: 0 }),
  invoke: { src: 'news', input: ({ context }) => context.effects },
  on: { refusalCount: { actions: 'noteRefused' } },
  initial: 'connecting',
  states: {
    connecting: {
      on: { signedIn: { target: 'connecting', reenter: true } },
      invoke: {
        src: 'connect',
        id: 'connect',
        input: ({ context }) => context.effects,
        onDone: 'connected',
        onError: 'disconnected',
      },
    },
    connected: {
      entry: ['reset', { type: 'startJobs', params: 'jobs' }],
      exit: 'stopJobs',
      invoke: {
        src: 'pull',
        id: 'pull',
        input: ({ context }) => context.effects,
        onError: 'disconnected',
      },
      on: {
        wrote: { actions: ['noteUnsent', 'tellJob'] },
        wake: { actions: 'tellJob' },
        retry: { actions: 'tellJob' },
        jobDone: { actions: 'noteSent' },
        jobFailed: 'disconnected',
      },
      initial: 'fetching',
      states: {
        fetching: {
          on: { caughtUp: { actions: 'noteFetched' } },
          always: {
            guard: 'allFetched',
            target: 'sending',
            actions: { type: 'startJobs', params: 'laterJobs' },
          },
        },
        sending: { always: { guard: 'allSent', target: 'saved' } },
        saved: { tags: 'saved', always: { guard: 'someUnsent', target: 'sending' } },
      },
    },
    disconnected: {
      entry: ['noteFailure', 'disconnect'],
      // This repeats no refused password: the effects hold it back until somebody signs in again.
      after: { retryDelay: 'connecting' },
      on: { signedIn: 'connecting' },
      initial: 'waiting',
      states: { waiting: { always: { guard: 'needsPerson', target: 'stopped' } }, stopped: {} },
    },
  },
});

type LinkSnapshot = SnapshotFrom<typeof linkMachine>;

/** What the screens say of the link. */
export function statusOf({ value, context: { failure, refused } }: LinkSnapshot): Status {
  if (failure) {
    const state = failure.kind === 'unreachable' ? 'waiting' : 'stopped';
    return { state, refused, reason: failure.wording, signedOut: failure.kind === 'signed-out' };
  }
  const isConnected = typeof value === 'object' && 'connected' in value;
  return { state: isConnected ? value.connected : 'fetching', refused };
}

/** Runs the link, and reports its status, until the returned function is called. */
export function startLink(effects: LinkEffects, onStatus: (status: Status) => void): () => void {
  const link = newActor(linkMachine, { input: { effects, random: Math.random } });
  link.subscribe((snapshot) => onStatus(statusOf(snapshot)));
  link.start();
  return () => void link.stop();
}
