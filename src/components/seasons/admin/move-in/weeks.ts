// Weeks as a sentence names them. Each phrase has its own article, in a language that needs one.
import { phrase, str, type Wording } from '../../../../language/phrase.ts';

/** “week 1”, “weeks 1 to 13”. */
export function weeksUpTo(week: number): Wording {
  return week > 1 ? several([runOf(1, week)]) : weeksIn([1]);
}

/** “week 3”, “weeks 1 to 6 and 8”. */
export function weeksIn(weeks: readonly number[]): Wording {
  const [only] = weeks;
  if (only && weeks.length === 1) {
    return phrase(str`week ${only}`, {
      id: 'the-week',
      desc: 'In a sentence, after “for” or “with”',
    });
  }
  const lasts = weeks.filter((week) => !weeks.includes(week + 1));
  const runs = weeks
    .filter((week) => !weeks.includes(week - 1))
    .map((first, at) => runOf(first, lasts[at] ?? first));
  return several(runs);
}

function several(runs: Wording[]): Wording {
  return phrase(str`weeks ${runs}`, {
    id: 'the-weeks',
    desc: 'In a sentence, after “for” or “with”',
  });
}

function runOf(first: number, last: number): Wording {
  if (first === last) return String(first);
  return phrase(str`${first} to ${last}`, { id: 'run-of-weeks', desc: 'Two weeks’ numbers' });
}
