import { joined, phrase, str, type Wording } from '../../../language/phrase.ts';
import { asMoney } from '../../../language/values.ts';
import { sumOf } from '../../lists.ts';
import type { Account } from './accounts.ts';
import type { TeamDues } from './dues.ts';

/** How an account came to stand as it does: which weeks it was charged for, and what was paid. */
export function accountInWords(account: Account, team: TeamDues): Wording {
  const { bowler, charges, owed, paid, fromTeam } = account;
  const charged = sumOf(charges, ({ cents }) => cents);
  const weeks = runsOf([...new Set(charges.map(({ week }) => week))]);
  const amount = asMoney(charged);
  const charge = bowler
    ? phrase(str`Charged ${amount} in ${weeks}.`)
    : phrase(
        str`Charged ${amount} for places that are vacant or nobody’s in particular, in ${weeks}.`,
      );
  const ofBowlers = sumOf(team.bowlers, ({ behind }) => Math.max(0, behind));
  const sentences = [
    charged > 0 && charge,
    charged > owed && phrase(str`Let off ${asMoney(charged - owed)}.`),
    phrase(str`Paid ${asMoney(paid)}.`),
    fromTeam > 0 && phrase(str`The team paid ${asMoney(fromTeam)} more.`),
    fromTeam < 0 && phrase(str`Of that, ${asMoney(-fromTeam)} went to its bowlers’ fees.`),
    !bowler && ofBowlers > 0 && phrase(str`Its bowlers owe ${asMoney(ofBowlers)}.`),
  ];
  return joined(sentences);
}

/** “week 3”, or “weeks 1–4, 6, 8–9”. */
function runsOf(weeks: readonly number[]): Wording {
  const firsts = weeks.filter((week) => !weeks.includes(week - 1));
  const lasts = weeks.filter((week) => !weeks.includes(week + 1));
  const runs = firsts.map((first, at) => (first === lasts[at] ? first : `${first}–${lasts[at]}`));
  const numbers = runs.join(', ');
  return weeks.length === 1
    ? phrase(str`week ${numbers}`, { id: 'charged-week', desc: 'Follows “Charged $20 in”' })
    : phrase(str`weeks ${numbers}`, { id: 'charged-weeks', desc: 'Follows “Charged $20 in”' });
}
