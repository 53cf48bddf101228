import { fullName } from '../../../bowling/game.ts';
import { phrase, str, type Wording } from '../../../language/phrase.ts';
import type { Table } from '../../files/sheet.ts';
import { localTime } from '../../local-time.ts';
import type { Account } from './accounts.ts';
import type { Dues, Split, TeamDues } from './dues.ts';
import { cashOf, ENTRY_NAMES, type Entry, type TracedEntry } from './entries.ts';

type Column = Table['columns'][number];

const text = (heading: Wording, width: number): Column => ({ heading, type: 'text', width });
const whole = (heading: Wording): Column => ({ heading, type: 'number', width: 9 });
const money = (heading: Wording): Column => ({ heading, type: 'money', width: 16 });
const dollars = (cents: number): string => String(cents / 100);

/** The rows of the fund: each with what is collected, what is owed so far, and the season's whole. */
export function fundRows({ collected, owed, atEnd }: Dues): { title: Wording; cents: number[] }[] {
  const row = (
    title: Wording,
    part: (split: Split) => number,
  ): { title: Wording; cents: number[] } => ({
    title,
    cents: [collected, owed, atEnd].map(part),
  });
  return [
    row(phrase('Prize fund'), ({ prize }) => prize),
    row(phrase('Lane fees'), ({ cents, prize }) => cents - prize),
    row(phrase('All dues'), ({ cents }) => cents),
  ];
}

/** The headings over the figures of `fundRows`. */
export function fundHeadings({ week }: Dues): Wording[] {
  return [
    phrase('Collected'),
    week > 0 ? phrase(str`Due by week ${week}`) : phrase('Due so far'),
    phrase('At the end'),
  ];
}

/** A team's bowlers, and then the team's own account if anything has been entered in it. */
export function accountsInUse({ own, bowlers }: TeamDues): Account[] {
  return own.owed === 0 && own.paid === 0 ? bowlers : [...bowlers, own];
}

/** Whose an entry is, under the name that they have now. */
export function payerName({ teams }: Dues, { team, bowler }: Entry): Wording {
  const its = teams.find((one) => one.team.key === team);
  if (!bowler) return its?.team.name ?? phrase('A team that has left');
  return its?.bowlers.find((one) => one.bowler?.key === bowler.key)?.name ?? fullName(bowler);
}

/** What has become of an entry, or what it did to another, in a word. Most need none. */
export function remarkOnEntry({ state, replaces, kind }: TracedEntry): Wording {
  if (state !== 'counts') return state === 'cancelled' ? phrase('Cancelled') : phrase('Corrected');
  return replaces && kind !== 'cancellation' ? phrase('Correction') : '';
}

/** The dues as the sheets of a workbook: every account, the fund, and every entry. */
export function duesTables(dues: Dues): Table[] {
  const accounts = dues.teams.flatMap((team) =>
    accountsInUse(team).map(({ bowler, name, owed, paid, fromTeam, behind }) => [
      ...[String(team.number), team.team.name, bowler ? name : phrase('The team')],
      ...[owed, paid, fromTeam, Math.max(0, behind), Math.max(0, -behind)].map(dollars),
    ]),
  );
  const entries = dues.entries.map((entry) => {
    const { date, time } = localTime(new Date(entry.made));
    const team = dues.teams.find((one) => one.team.key === entry.team)?.team.name ?? '';
    return [
      ...[date, time, String(entry.week), team, payerName(dues, entry), ENTRY_NAMES[entry.kind]],
      ...[entry.cents, entry.state === 'counts' ? cashOf(entry) : 0].map(dollars),
      ...[remarkOnEntry(entry), entry.note ?? ''],
    ];
  });
  return [
    {
      name: phrase('Dues'),
      columns: [
        ...[whole(phrase('Team no.')), text(phrase('Team'), 30), text(phrase('Bowler'), 28)],
        ...[
          fundHeadings(dues)[1] ?? '',
          phrase('Paid'),
          phrase('Paid by team'),
          phrase('Behind'),
          phrase('Ahead'),
        ].map(money),
      ],
      rows: accounts,
    },
    {
      name: phrase('Fund'),
      columns: [text(phrase('Fund'), 14), ...fundHeadings(dues).map(money)],
      rows: fundRows(dues).map(({ title, cents }) => [title, ...cents.map(dollars)]),
    },
    {
      name: phrase('Payments'),
      columns: [
        { heading: phrase('Date'), type: 'date', width: 12 },
        { heading: phrase('Time'), type: 'time', width: 10 },
        ...[
          whole(phrase('Week')),
          text(phrase('Team'), 30),
          text(phrase('Paid by'), 28),
          text(
            phrase('Entry', {
              id: 'dues-entry',
              desc: 'A payment, refund or other line in the dues',
            }),
            14,
          ),
        ],
        ...[
          money(phrase('Amount')),
          money(phrase('Money in')),
          text(phrase('Remark'), 12),
          text(phrase('Note'), 40),
        ],
      ],
      rows: entries,
    },
  ];
}
