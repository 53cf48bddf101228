// How the front desk shows a visit and its bill.
import { css, html, nothing, type TemplateResult } from 'lit';
import { writeAmount } from '../../../../language/formats.ts';
import { joined, phrase, str, type Wording } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { asAmount } from '../../../../language/values.ts';
import type { Bill, BillLine } from '../../../../league/visits/bill.ts';
import { asGames } from '../../../../league/visits/frames.ts';
import type { Visit } from '../../../../league/visits/visit.ts';
import { lanesWords } from './lane-words.ts';

/** The styles of `billLines` and `billRow`, in a `dl` of the class `bill`. */
export const billStyles = css`
  .bill div {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 1rem;
    padding-block: 0.3rem;
  }
  .bill dd {
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    text-align: right;
  }
  .bill .total {
    margin-top: 0.25rem;
    border-top: 0.125rem solid var(--line);
    font-weight: 700;
  }
  .bill .total dd {
    font: 700 calc(1.75rem * var(--figures-scale)) / 1.2 var(--font-figures);
  }
`;

/** One row of a bill. */
export function billRow(what: Wording, figure: Wording, look = ''): TemplateResult {
  return html`<div class=${look}>
    <dt>${what}</dt>
    <dd>${figure}</dd>
  </div>`;
}

/** “6.0 games at $5.50”, “30 minutes at $40.00 an hour”. */
export function lineWords({ by }: Bill, { price, quantity }: BillLine): Wording {
  return by === 'game'
    ? phrase(str`${asGames(quantity)} games at ${asAmount(price)}`)
    : phrase(str`${quantity} {minute|minutes} at ${asAmount(price)} an hour`);
}

/** A visit's charges, what has been paid, and what is left. Nothing where there are no prices. */
export function billLines({ bill, paid, owing, until }: Visit): unknown {
  if (!bill) return nothing;
  const total =
    owing < 0
      ? msg('To give back')
      : paid > 0
        ? msg('Left to pay')
        : until === undefined
          ? msg('So far')
          : msg('To pay');
  return [
    bill.lines.map((line) => billRow(lineWords(bill, line), writeAmount(line.cents))),
    paid > 0 && owing !== 0 ? billRow(msg('Paid'), writeAmount(paid)) : nothing,
    paid > 0 && owing === 0
      ? billRow(msg('Paid'), writeAmount(paid), 'total')
      : billRow(total, writeAmount(Math.abs(owing)), 'total'),
  ];
}

/** “6.0 games, 3.0 league games”: open play, and whatever is counted apart. */
export function gamesWords({ frames }: Visit): Wording {
  const { open, league, event, random } = frames;
  return joined(
    [
      (open > 0 || league + event + random === 0) && phrase(str`${asGames(open)} games`),
      league > 0 && phrase(str`${asGames(league)} league games`),
      event > 0 && phrase(str`${asGames(event)} event games`),
      random > 0 && phrase(str`${asGames(random)} random games`),
    ],
    ', ',
  );
}

/** The lanes that a visit ended on, or is on. */
export function lanesOf({ stays }: Visit): Wording {
  const last = stays.filter(({ terms }) => !terms?.moved);
  return lanesWords((last.length > 0 ? last : stays).map(({ lane }) => lane));
}
