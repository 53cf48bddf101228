import { fullName } from '../../../bowling/game.ts';
import { joined, phrase, str, type Wording } from '../../../language/phrase.ts';
import type { Matches, NameMatch } from '../../files/import/name-matcher.ts';
import { quote, wholeNumber } from '../../files/values.ts';
import type { Keyed } from '../../problems.ts';
import type { Player } from '../../roster/player.ts';
import type { EntryInput } from '../entries.ts';
import { entryName, type EventBowler, type EventRecords, type StoredEntry } from '../event.ts';
import { seriesOf } from '../series.ts';
import { changesOf, corrected } from './differences.ts';
import { groupNamed, type Grouping } from './groups.ts';
import { identify } from './identify.ts';
import { pairWithEntries, type Pairing } from './pairing.ts';
import { place, type Placed, type Request } from './placing.ts';
import type { SignedBowler, SignUp } from './sign-up.ts';

/** What to do where a sheet differs from an entry: follow it, ignore it, or enter it as well. */
export type Verdict = 'correct' | 'keep' | 'another';

/** What the organiser has said about a sheet. */
export interface SignUpAnswers {
  /** By a bowler's label: a player's key, or null for a visitor. */
  matches?: Matches;
  /** By a bowler's label, as typed. */
  averages?: Readonly<Record<string, string>>;
  /** Indexes, by the `id` of an `UnknownGroup`. */
  groups?: Readonly<Record<string, number>>;
  /** By the `id` of a `Difference`. */
  verdicts?: Readonly<Record<string, Verdict>>;
}

/** A division or a squad of the sheet that is none of the event's. `written` may be empty. */
export interface UnknownGroup {
  id: string;
  grouping: Grouping;
  written: string;
  answer?: number;
}

/** An entry of which the sheet says something else. It waits while it has no `verdict`. */
export interface Difference {
  id: string;
  entry: StoredEntry;
  /** Whole sentences. */
  changes: Wording[];
  offered: Verdict[];
  verdict?: Verdict;
}

/** A bowler who needs an average, and has none in the sheet or in the league. */
export interface MissingAverage {
  label: string;
  shownAs?: Wording;
  line: number;
  written?: string;
}

/** What importing a sheet would do. It never removes an entry, or changes one that has a score. */
export interface SignUpPlan extends Placed {
  /** How many of its sign-ups the event has already. */
  known: number;
  /** The event's entries that it does not have. */
  notInFile: StoredEntry[];
  names: NameMatch[];
  groups: UnknownGroup[];
  differences: Difference[];
  missingAverages: MissingAverage[];
}

/** The league's players, and the averages that they have, by key. */
export interface League {
  players: readonly Keyed<Player>[];
  averages: ReadonlyMap<string, number>;
}

/** Compares a sign-up sheet with an event. */
export function planSignUps(
  records: EventRecords,
  signUps: readonly SignUp[],
  league: League,
  answers: SignUpAnswers = {},
): SignUpPlan {
  return new Planner(records, signUps, league, answers).plan();
}

/** Whether a question about the sheet still waits for its answer. */
export function hasQuestions({ names, groups, differences }: SignUpPlan): boolean {
  return (
    names.some(({ problem }) => problem) ||
    groups.some(({ answer }) => answer === undefined) ||
    differences.some(({ verdict }) => !verdict)
  );
}

class Planner {
  private readonly names: Map<SignedBowler, NameMatch>;
  private readonly groups = new Map<string, UnknownGroup>();
  private readonly requests: Request[] = [];
  private readonly differences: Difference[] = [];
  private readonly missingAverages: MissingAverage[] = [];
  private readonly problems: Placed['problems'] = [];
  private readonly notices: Placed['notices'] = [];
  /** The sheet's bowler behind each one that is to be entered. */
  private readonly sources = new Map<EventBowler, SignedBowler>();

  constructor(
    private readonly records: EventRecords,
    private readonly signUps: readonly SignUp[],
    private readonly league: League,
    private readonly answers: SignUpAnswers,
  ) {
    this.names = identify(signUps, league.players, records.entries, answers.matches);
  }

  plan(): SignUpPlan {
    const { records, signUps } = this;
    const wanted = signUps.map((signUp) => ({ signUp, input: this.inputOf(signUp) }));
    const inputs = wanted.map(({ input }) => input);
    const pairings = pairWithEntries(inputs, records.entries);
    const known = new Set<StoredEntry>();
    for (const [at, { signUp, input }] of wanted.entries()) {
      const { line, notes, bowlers } = signUp;
      const pairing = pairings[at];
      this.notices.push(...notes.map((message) => ({ line, message })));
      if (bowlers.some((bowler) => this.names.get(bowler)?.problem)) continue;
      if (pairing && this.compare(line, input, pairing) !== 'another') known.add(pairing.entry);
      else this.add(signUp, input);
    }
    const placed = place(records, this.requests);
    return {
      ...placed,
      problems: [...this.problems, ...placed.problems],
      notices: [...this.notices, ...placed.notices],
      known: known.size,
      notInFile: records.entries.filter((entry) => !known.has(entry)),
      names: [...this.names.values()],
      groups: [...this.groups.values()],
      differences: this.differences,
      missingAverages: this.missingAverages,
    };
  }

  /** Only what the sheet itself says, or the organiser has said of it. */
  private inputOf(signUp: SignUp): EntryInput {
    const bowlers = signUp.bowlers.map((signed) => {
      const { player } = this.names.get(signed) ?? {};
      const { firstName, lastName } = player ?? signed;
      const isPossible = (signed.average ?? 0) <= this.records.event.kind.perfect;
      const average = isPossible ? signed.average : undefined;
      const bowler = { firstName, lastName, playerKey: player?.key, average };
      this.sources.set(bowler, signed);
      return bowler;
    });
    const [division, squad] = [this.groupOf(signUp, 'division'), this.groupOf(signUp, 'squad')];
    return { name: signUp.name, bowlers, division, squad, lane: signUp.lane };
  }

  private groupOf(signUp: SignUp, grouping: Grouping): number | undefined {
    const written = signUp[grouping];
    if (!written) return undefined;
    const names = this.records.event[`${grouping}s`];
    return groupNamed(written, names) ?? this.answers.groups?.[`${grouping} ${written}`];
  }

  private add(signUp: SignUp, input: EntryInput): void {
    const { line } = signUp;
    const placed = { ...input };
    let isWaiting = false;
    for (const grouping of ['division', 'squad'] as const) {
      const names = this.records.event[`${grouping}s`];
      const written = signUp[grouping] ?? '';
      // Any squad with room will do for someone who asks for none. A division has to be said.
      const isOpen = names.length > 1 && (written !== '' || grouping === 'division');
      if (!isOpen || groupNamed(written, names) !== undefined) continue;
      const id = `${grouping} ${written}`;
      const answer = (placed[grouping] = this.answers.groups?.[id]);
      this.groups.set(id, { id, grouping, written, answer });
      isWaiting ||= answer === undefined;
    }
    const whole = this.withAverages(line, placed);
    if (whole && !isWaiting) this.requests.push({ line, input: whole });
  }

  private compare(line: number, input: EntryInput, { entry, by }: Pairing): Verdict | undefined {
    const after = corrected(entry, input);
    const changes = changesOf(this.records.event, entry, after);
    if (changes.length === 0) return 'keep';

    const isFixed = entry.status !== 'in' || seriesOf(this.records, entry).played > 0;
    if (isFixed && by !== 'likeness') {
      const why =
        entry.status === 'in'
          ? phrase(str`${entryName(entry)} has a score, so only you can edit the entry.`)
          : phrase(str`${entryName(entry)} is out of the event, so only you can edit the entry.`);
      this.notices.push({ line, message: joined([...changes, why]) });
      return 'keep';
    }
    const offered: Verdict[] = isFixed ? ['keep'] : ['correct', 'keep'];
    if (by === 'likeness') offered.push('another');
    // An answer is about these very changes, and does not outlast them.
    const id = JSON.stringify([entry.key, changes]);
    const said = offered.find((verdict) => verdict === this.answers.verdicts?.[id]);
    const verdict = said ?? (by === 'bowlers' ? 'correct' : undefined);
    this.differences.push({ id, entry, changes, offered, verdict });
    const whole = verdict === 'correct' && this.withAverages(line, after);
    if (whole) this.requests.push({ line, input: whole, before: entry });
    return verdict;
  }

  /** The entry with the averages that it needs, or nothing while one is missing. */
  private withAverages(line: number, input: EntryInput): EntryInput | undefined {
    if (this.records.event.rankedBy === 'scratch') return input;
    const bowlers = input.bowlers.map((bowler) => ({
      ...bowler,
      average: bowler.average ?? this.averageFor(line, bowler),
    }));
    return bowlers.every(({ average }) => average !== undefined)
      ? { ...input, bowlers }
      : undefined;
  }

  private averageFor(line: number, bowler: EventBowler): number | undefined {
    const name = fullName(bowler);
    const signed = this.sources.get(bowler);
    const written = signed?.unreadAverage ?? signed?.average?.toString();
    const inLeague = this.league.averages.get(bowler.playerKey ?? '');
    if (inLeague !== undefined && written === undefined) {
      const message = phrase(
        str`${name} has no average in the file, and gets the league’s: ${inLeague}.`,
      );
      this.notices.push({ line, message });
      return inLeague;
    }
    const { label = name, shownAs } = (signed && this.names.get(signed)) ?? {};
    this.missingAverages.push({ label, ...(shownAs && { shownAs }), line, written });
    const typed = this.answers.averages?.[label]?.trim();
    // The entry's own check words what is wrong with a typed one.
    if (typed) return wholeNumber(typed) ?? NaN;
    const message =
      written === undefined
        ? phrase(str`${name} has no average. Type one above.`)
        : phrase(str`${quote(written)} cannot be the average of ${name}. Type one above.`);
    this.problems.push({ line, message });
    return undefined;
  }
}
