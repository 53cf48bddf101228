import { writeAmount } from '../../../../language/formats.ts';
import { str, type Wording } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { quote } from '../../../../league/visits/quote.ts';
import type { Prices, Sale } from '../../../../league/visits/schemas.ts';
import { lineWords } from '../desk/bill-parts.ts';
import { dateOn } from './price-values.ts';

/** What two usual visits would cost from a time on a weekday, by the bills' own arithmetic. */
export function workedLines(prices: Prices, weekday: number, time: string): string[] {
  const from = Date.parse(`${dateOn(weekday)}T${time}Z`);
  if (Number.isNaN(from)) return [];
  const costOf = (sale: Sale): [amount: string, parts: Wording[]] => {
    const bill = quote([sale], { ...prices, zone: 'UTC' }, from);
    return [writeAmount(bill.cents), bill.lines.map((one) => lineWords(bill, one))];
  };
  const lines: string[] = [];
  if (prices.game !== undefined) {
    const [amount, parts] = costOf({ unit: 'games', amount: 8 });
    lines.push(msg(str`Two games each for four bowlers cost ${amount}: ${parts}.`));
  }
  if (prices.hour !== undefined) {
    const [amount, parts] = costOf({ unit: 'minutes', amount: 90 });
    lines.push(msg(str`A lane for 90 minutes costs ${amount}: ${parts}.`));
  }
  return lines;
}
