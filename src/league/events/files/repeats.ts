// People send a form twice, and both partners send it. Each such entry is read once.

import { fullName } from '../../../bowling/game.ts';
import { phrase, str } from '../../../language/phrase.ts';
import { append } from '../../lists.ts';
import { searchable } from '../../problems.ts';
import type { SignedBowler, SignUp, SignUpRow } from './sign-up.ts';

/** The sign-ups, each once. Rows that may be two people of one name are both kept. */
export function withoutRepeats(rows: readonly SignUpRow[]): SignUp[] {
  const kept: SignUpRow[] = [];
  const byBowler = new Map<string, SignUpRow[]>();
  for (const row of rows) {
    const earlier = byBowler.get(keyOf(row.bowlers[0]))?.find((other) => isRepeat(other, row));
    const entry = earlier ? Object.assign(earlier, merged(earlier, row)) : { ...row };
    if (!earlier) kept.push(entry);
    for (const bowler of entry.bowlers) append(byBowler, keyOf(bowler), entry);
  }
  return kept.map(({ team: _team, email: _email, sent: _sent, ...signUp }) => signUp);
}

function keyOf(bowler?: SignedBowler): string {
  return bowler ? searchable(fullName(bowler)) || (bowler.number ?? '') : '';
}

function sameIn({ bowlers }: SignUp, bowler: SignedBowler): SignedBowler | undefined {
  return bowlers.find((one) => keyOf(one) === keyOf(bowler) && !differ(one.number, bowler.number));
}

function differ<Value>(a: Value | undefined, b: Value | undefined): boolean {
  return a !== undefined && b !== undefined && a !== b;
}

function isSameSender(a: SignUp, b: SignUp): boolean {
  const [sender] = b.bowlers;
  return sender !== undefined && sameIn(a, sender) === a.bowlers[0];
}

function isRepeat(a: SignUpRow, b: SignUpRow): boolean {
  const hasSameBowlers = b.bowlers.every((bowler) => sameIn(a, bowler));
  if (!isSameSender(a, b)) return hasSameBowlers;
  if (a.email && b.email) return a.email === b.email;
  return (
    hasSameBowlers &&
    !differ(a.division, b.division) &&
    !differ(a.squad, b.squad) &&
    b.bowlers.every((bowler) => !differ(sameIn(a, bowler)?.average, bowler.average))
  );
}

function merged(above: SignUpRow, below: SignUpRow): SignUpRow {
  const { line } = above;
  if (!isSameSender(above, below)) {
    // Each knows their own average best.
    const bowlers = above.bowlers.map((bowler) => {
      const again = sameIn(below, bowler);
      return again === below.bowlers[0] ? { ...bowler, ...again } : { ...again, ...bowler };
    });
    const disagree = differ(above.division, below.division) || differ(above.squad, below.squad);
    const note = disagree
      ? phrase(
          str`Line ${below.line} has the same bowlers in another division or squad. This line counts.`,
        )
      : phrase(str`Line ${below.line} has the same bowlers. They are entered once.`);
    return { ...below, ...above, bowlers, notes: [...above.notes, note] };
  }
  const [older, newer] = instantOf(above) > instantOf(below) ? [below, above] : [above, below];
  const bowlers = newer.bowlers.map((bowler) => ({ ...sameIn(older, bowler), ...bowler }));
  const note =
    above.email && below.email
      ? phrase(
          str`The same sender signed up again on line ${below.line}. Line ${newer.line} counts.`,
        )
      : phrase(
          str`Line ${below.line} repeats this one, and is entered once. If it is someone else, add an initial or an id.`,
        );
  return { ...older, ...newer, line, bowlers, notes: [...above.notes, note] };
}

/** Some forms list the newest first. A date such as 03/04/2024 tells nothing, so the order does. */
function instantOf({ sent = '' }: SignUpRow): number {
  if (/^\d{5}(\.\d+)?$/.test(sent)) return Number(sent);
  return /^(\d{4}\D|(\d+ )?[a-z]{3})/i.test(sent) ? Date.parse(sent) : NaN;
}
