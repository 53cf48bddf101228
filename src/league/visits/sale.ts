import { FULL_GAME } from '../../bowling/line.ts';
import type { Wording } from '../../language/phrase.ts';
import { rangeProblem } from '../problems.ts';
import { MINUTE } from './centre-time.ts';
import { framesByUse } from './frames.ts';
import type { Count, Sale, Terms } from './schemas.ts';

const MOST = { games: 200, minutes: 720 };

/** A lane warns when no more than this is left: of games, in frames. */
const WARN_AT = { games: FULL_GAME, minutes: 5 };

/** What is left of a sale: of games in frames, and of time in minutes that have at least begun. */
export interface SaleLeft {
  sold: Sale;
  left: number;
  isLow: boolean;
}

/** What is wrong with a sale. */
export function saleProblem({ unit, amount }: Sale): Wording | undefined {
  return rangeProblem(amount, 1, MOST[unit]);
}

/** When the minutes that were sold for a stay run out. */
export function soldUntil(from: number, terms: Terms | undefined): number | undefined {
  if (terms?.sold?.unit !== 'minutes') return undefined;
  return from + (terms.sold.amount - (terms.before?.minutes ?? 0)) * MINUTE;
}

/** The frames of open play that count against a stay's sale. */
export function framesUsed(games: readonly Count[], terms: Terms | undefined): number {
  const latest = new Map(games.map((count) => [count.game, count]));
  return (terms?.before?.frames ?? 0) + framesByUse([...latest.values()]).open;
}

/** What is left of what was sold for a stay, if anything was. */
export function saleLeft(
  { from, games }: { from: number; games: readonly Count[] },
  terms: Terms | undefined,
  now: number,
): SaleLeft | undefined {
  const sold = terms?.sold;
  if (!sold) return undefined;
  const until = soldUntil(from, terms);
  const left =
    until === undefined
      ? sold.amount * FULL_GAME - framesUsed(games, terms)
      : Math.ceil((until - Math.max(from, now)) / MINUTE);
  // Someone who bought one game is not warned before the first ball.
  const half = (sold.amount * (until === undefined ? FULL_GAME : 1)) / 2;
  return { sold, left: Math.max(0, left), isLow: left <= Math.min(WARN_AT[sold.unit], half) };
}
