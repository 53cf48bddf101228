import * as v from 'valibot';
import { phrase, str, type Wording } from '../../../language/phrase.ts';
import { asMoney } from '../../../language/values.ts';
import { moneyProblem } from '../../money.ts';
import { problemsOf, type Problems } from '../../problems.ts';

/** The stored shape of an amount of money. */
export const centsSchema = v.pipe(v.number(), v.integer(), v.minValue(0));

const share = v.picklist(['all', 'prize', 'nothing']);

/** The stored shape of a season's fee. */
export const feeSchema = v.object({
  /** What one place in a line-up costs for one week. */
  weekly: centsSchema,
  /** The part of that which goes to the prize fund. The rest is the lane fee. */
  prize: centsSchema,
  /** How much of the fee is due in a week with a bye. */
  bye: share,
  /** How much of the fee a team owes for a vacant place. */
  vacant: share,
  /** Whether a substitute pays, rather than the bowler whom they stand in for. */
  substitutesPay: v.boolean(),
});

/** A season's weekly fee, and who owes it. */
export type Fee = v.InferOutput<typeof feeSchema>;

/** How much of the fee is due. */
export type Share = Fee['bye'];

/** Who owes the fee, unless the league says otherwise. */
export const USUAL_TERMS = { bye: 'all', vacant: 'nothing', substitutesPay: false } as const;

/** What is wrong with a fee. */
export function feeProblems({ weekly, prize }: Fee): Problems<'weekly' | 'prize'> {
  const tooMuch =
    prize > weekly ? phrase(str`This is part of the fee, so at most ${asMoney(weekly)}.`) : '';
  return problemsOf({
    weekly: moneyProblem(weekly, 1),
    prize: moneyProblem(prize) ?? tooMuch,
  });
}

/** A fee in one line. */
export function feeInWords({ weekly, prize }: Fee): Wording {
  const [all, lanes, prizes] = [asMoney(weekly), asMoney(weekly - prize), asMoney(prize)];
  return phrase(str`${all} a bowler a week: ${lanes} for the lanes and ${prizes} for prizes`);
}
