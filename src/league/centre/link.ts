// What the link's statechart and the storage that does its work must agree on.
import { PhraseError, type Wording } from '../../language/phrase.ts';
import type { Database, Role } from './centre.ts';

/** How this machine stands with the centre. */
export interface Status {
  /**
   * `saved`: the centre has everything. `sending` and `fetching`: something is on its way.
   * `waiting`: the centre does not answer. `stopped`: it answers, but somebody must act.
   */
  state: 'saved' | 'sending' | 'fetching' | 'waiting' | 'stopped';
  /** For the last two, a sentence for the screen. */
  reason?: Wording;
  /** Whether it is stopped because the server refuses this machine's login. */
  signedOut?: boolean;
  /** How many writes the server has refused. */
  refused: number;
}

/** Why the server cannot be worked with. The reason is for the screen. */
export class ServerError extends PhraseError {
  constructor(
    readonly kind: 'unreachable' | 'signed-out' | 'incompatible',
    why: Wording,
  ) {
    super(why);
  }
}

/** Work that is repeated while the link is up. The job named after a database sends to it. */
export type JobName = Database | 'notifications' | 'maintenance' | 'seasons' | 'holds' | 'fill';

/** What storage tells the link. */
export type LinkNews =
  | { type: 'wrote' | 'caughtUp'; database: Database }
  | { type: 'wake' | 'retry'; job: JobName }
  | { type: 'refusalCount'; count: number }
  | { type: 'signedIn' };

/** The link's effects. A promise that rejects drops the connection. */
export interface LinkEffects {
  readonly role: Role;
  /** In milliseconds: the wait before connecting again, and between two runs of a job. */
  timing(): { retry: number; resend: number };
  /** Reports news until the returned function is called, which also disconnects. */
  listen(report: (news: LinkNews) => void): () => void;
  /** Ends the last connection, and signs in. */
  connect(): Promise<void>;
  disconnect(): void;
  /** Fetches a database's changes for as long as the connection lasts. */
  pull(database: Database): Promise<void>;
  /** Runs a job once. False if something that it needs has yet to arrive. */
  run(job: JobName, isSaved: () => boolean): Promise<boolean>;
}
