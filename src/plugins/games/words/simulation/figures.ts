import type { Summary } from './tally.ts';

/** A share from 0 to 1 as a percentage. */
export function percent(rate: number): string {
  return `${(rate * 100).toFixed(1)}%`;
}

/** The columns of a simulation's result, the same on the admin page and in a terminal. */
export const figures: readonly { heading: string; show(summary: Summary): string }[] = [
  { heading: 'Wins', show: ({ winRate }) => percent(winRate) },
  { heading: '95% interval', show: ({ interval }) => interval.map(percent).join(' to ') },
  { heading: 'Mean', show: ({ meanScore }) => meanScore.toFixed(1) },
  { heading: 'Deviation', show: ({ deviation }) => deviation.toFixed(1) },
  { heading: 'Spread', show: ({ spread }) => `${spread > 0 ? '+' : ''}${spread.toFixed(1)}` },
  { heading: '7-tile plays', show: ({ sevenTilePlays }) => sevenTilePlays.toFixed(2) },
];
