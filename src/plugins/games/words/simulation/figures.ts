import { phrase, str, type Phrase } from '../../../../language/phrase.ts';
import { asFigure } from '../../../../language/values.ts';
import type { Summary } from './tally.ts';

function decimals(places: number): Intl.NumberFormatOptions {
  return { minimumFractionDigits: places, maximumFractionDigits: places };
}

/** A share from 0 to 1 as a percentage. */
export function percent(rate: number, places = 1): Phrase {
  return asFigure(rate, { style: 'percent', ...decimals(places) });
}

/** The columns of a simulation's result, the same on the admin page and in a terminal. */
export const figures: readonly { heading: Phrase; show(summary: Summary): Phrase }[] = [
  { heading: phrase('Wins'), show: ({ winRate }) => percent(winRate) },
  {
    heading: phrase('95% interval'),
    show: ({ interval: [low, high] }) =>
      phrase(str`${percent(low)} to ${percent(high)}`, { id: 'interval' }),
  },
  { heading: phrase('Mean'), show: ({ meanScore }) => asFigure(meanScore, decimals(1)) },
  { heading: phrase('Deviation'), show: ({ deviation }) => asFigure(deviation, decimals(1)) },
  {
    heading: phrase('Spread'),
    show: ({ spread }) => asFigure(spread, { signDisplay: 'exceptZero', ...decimals(1) }),
  },
  {
    heading: phrase('7-tile plays'),
    show: ({ sevenTilePlays }) => asFigure(sevenTilePlays, decimals(2)),
  },
];
