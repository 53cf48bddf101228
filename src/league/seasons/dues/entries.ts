import * as v from 'valibot';
import { phrase, str, type Wording } from '../../../language/phrase.ts';
import { append } from '../../lists.ts';
import { moneyProblem } from '../../money.ts';
import { problemsOf, type Keyed, type Problems } from '../../problems.ts';
import { centsSchema } from './fee.ts';

const LONGEST_NOTE = 80;

/** The stored shape of an entry. It is never edited: a correction is another entry. */
export const entrySchema = v.object({
  team: v.string(),
  /** Without one, the entry is for the team as a whole. The name outlasts a deleted player. */
  bowler: v.optional(v.object({ key: v.string(), firstName: v.string(), lastName: v.string() })),
  /** `opening` is all that was paid up to its week, before the dues were kept here. */
  kind: v.picklist(['payment', 'opening', 'refund', 'waiver', 'cancellation']),
  cents: centsSchema,
  /** The week that was being collected, or 0 before the first. */
  week: v.pipe(v.number(), v.integer(), v.minValue(0)),
  /** The instant at which it was entered. */
  made: v.pipe(v.string(), v.isoTimestamp()),
  note: v.optional(v.string()),
  /** The key of the entry that this one corrects or cancels. */
  replaces: v.optional(v.string()),
});

/** One line in the record of a season's dues. */
export type Entry = v.InferOutput<typeof entrySchema>;

/** An entry as the desk makes it. */
export type NewEntry = Omit<Entry, 'made'>;

/** Whose an entry or a charge is: a bowler's on a team, or the team's own. */
export type Payer = Pick<Entry, 'team' | 'bowler'>;

/** An entry, and what has become of it. Only those that count enter any sum. */
export interface TracedEntry extends Keyed<Entry> {
  state: 'counts' | 'corrected' | 'cancelled';
}

/** What each kind of entry is called. */
export const ENTRY_NAMES: Record<Entry['kind'], Wording> = {
  payment: phrase('Payment'),
  opening: phrase('Paid before'),
  refund: phrase('Refund'),
  waiver: phrase('Let off'),
  cancellation: phrase('Cancellation'),
};

/** What is wrong with an entry. */
export function entryProblems({ kind, cents, note = '' }: NewEntry): Problems<'amount' | 'note'> {
  const { length } = [...note];
  return problemsOf({
    amount: moneyProblem(cents, kind === 'opening' || kind === 'cancellation' ? 0 : 1),
    note:
      length > LONGEST_NOTE
        ? phrase(str`Use ${LONGEST_NOTE} characters or fewer, not ${length}.`)
        : '',
  });
}

/** The money that an entry brings in. */
export function cashOf({ kind, cents }: Entry): number {
  if (kind === 'refund') return -cents;
  return kind === 'payment' || kind === 'opening' ? cents : 0;
}

/** The entries of one bowler on a team. For a team, its bowlers' too, since it can pay for them. */
export function entriesOf<Found extends Payer>(entries: readonly Found[], payer: Payer): Found[] {
  return entries.filter(
    ({ team, bowler }) =>
      team === payer.team && (!payer.bowler || bowler?.key === payer.bowler.key),
  );
}

/**
 * Every entry with its state, oldest first. Two desks that cannot reach each other may both correct
 * one entry. Then the correction with the greatest key counts, so that every machine agrees.
 */
export function traceEntries(entries: readonly Keyed<Entry>[]): TracedEntry[] {
  const keys = new Set(entries.map(({ key }) => key));
  const corrections = new Map<string, Keyed<Entry>[]>();
  for (const entry of entries) if (entry.replaces) append(corrections, entry.replaces, entry);
  const correctionOf = ({ key }: Keyed<Entry>): Keyed<Entry> | undefined =>
    corrections.get(key)?.reduce((one, other) => (other.key > one.key ? other : one));
  const latestOf = (entry: Keyed<Entry>): Keyed<Entry> => {
    const correction = correctionOf(entry);
    return correction ? latestOf(correction) : entry;
  };
  const counting = new Set(
    entries.filter(({ replaces }) => !keys.has(replaces ?? '')).map(latestOf),
  );

  return entries
    .map((entry): TracedEntry => {
      if (counting.has(entry)) return { ...entry, state: 'counts' };
      const cancelled = correctionOf(entry)?.kind === 'cancellation';
      return { ...entry, state: cancelled ? 'cancelled' : 'corrected' };
    })
    .sort((a, b) => a.made.localeCompare(b.made) || a.key.localeCompare(b.key));
}
