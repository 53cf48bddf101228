import type { Wording } from '../../../language/phrase.ts';

/** A bowler as a sign-up sheet gives them. With a `number`, the names may be empty. */
export interface SignedBowler {
  firstName: string;
  lastName: string;
  /** A player's id or a member number. */
  number?: string;
  average?: number;
  /** What stood in place of an average, if that could not be read. */
  unreadAverage?: string;
}

/** One entry as a sign-up sheet gives it. */
export interface SignUp {
  /** The line of its first row. */
  line: number;
  /** A pair's or a team's own name. */
  name?: string;
  bowlers: SignedBowler[];
  /** As written. */
  division?: string;
  squad?: string;
  lane?: number;
  /** What is worth knowing about how it was read. */
  notes: Wording[];
}

/** One row of a sheet, which may be only part of an entry. Its address is never stored. */
export interface SignUpRow extends SignUp {
  /** What it shares with the other rows of its pair or team. */
  team?: string;
  email?: string;
  /** When a web form took it. */
  sent?: string;
}
