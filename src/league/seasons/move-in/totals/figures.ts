import { phrase } from '../../../../language/phrase.ts';

/** The highs of a team or a bowler, with their titles. */
export const HIGHS = {
  highGame: phrase('High game'),
  highSeries: phrase('High series'),
  highGameWithHandicap: phrase('High game with handicap'),
  highSeriesWithHandicap: phrase('High series with handicap'),
};

/** A team's figures, with their titles. */
export const TEAM_FIGURES = {
  won: phrase('Won'),
  lost: phrase('Lost'),
  unearned: phrase('Unearned'),
  total: phrase('Pins with handicap'),
  scratch: phrase('Scratch pins'),
  ...HIGHS,
};

/** A bowler's figures, with their titles. `average` is only checked, and not stored. */
export const BOWLER_FIGURES = {
  games: phrase('Games'),
  pins: phrase('Pins'),
  average: phrase('Average'),
  entering: phrase('Entering average'),
  ...HIGHS,
};

/** The title of every figure. */
export const FIGURES = { ...TEAM_FIGURES, ...BOWLER_FIGURES };

export type Figure = keyof typeof FIGURES;

/** A team's or a bowler's figures as they were typed or read. */
export type Figures = Partial<Record<Figure, string>>;

/** Points as leagues write them: 12, 12½, 12 1/2, 12.5 or 12,5. Anything else is NaN. */
export function readPoints(text: string): number {
  const found = /^(\d+|\d{1,3}[,\s]\d{3})?(?:[.,]0*|( ?½|(?:^|[ -])1[/⁄]2|[.,]50*))?$/.exec(
    text.trim(),
  );
  if (!found?.[1] && !found?.[2]) return NaN;
  return Number(found[1]?.replace(/\D/, '') ?? 0) + (found[2] ? 0.5 : 0);
}

/** A count of pins or games, with any sign between its thousands. Anything else is NaN. */
export function readCount(text: string): number {
  const digits = /^(\d{1,3}(?:[,.'\s]\d{3})+|\d+)(?:[.,]00?)?$/.exec(text.trim())?.[1];
  return Number(digits?.replace(/\D/g, ''));
}

/** An average without its fraction, or a mark such as "bk" for a book average. Anything else is NaN. */
export function readAverage(text: string): number {
  return Number(/^(?:bk?|e)? ?(\d{1,3})(?:[.,]\d+)? ?(?:\*|bk?|e)?$/i.exec(text.trim())?.[1]);
}
