import * as v from 'valibot';
import { seededRandom } from '../../bowling/random.ts';
import { joined, phrase, PhraseError, str, translated, wordingOf } from '../../language/phrase.ts';
import { isBye, outcomeOf } from './match.ts';
import { outcomesOf, type Progress } from './progress.ts';
import { drawSchema } from './schemas.ts';
import type { BracketStrategy, Outcome, Round, Seed } from './strategy.ts';
import type { Draw } from './tournament.ts';

/** No format is looked further into than this, so one that never ends cannot hang a page. */
const FURTHEST_FORECAST = 64;

/** Asks a strategy what follows the rounds so far. Throws, naming it, if the answer is unsound. */
export function drawNext(progress: Progress, strategy: BracketStrategy): Draw {
  return ask(strategy, progress.tournament, progress.rounds.map(outcomesOf));
}

/**
 * The rounds still to come, found by letting the better seed win every open match. Their shape is
 * real; their teams are not, and must not be shown.
 */
export function forecast(progress: Progress, strategy: BracketStrategy): Round[] {
  const past = progress.rounds.map(({ matches }) =>
    matches.map((match) => outcomeOf(match, match.winner ?? favourite(match.teams))),
  );
  const rounds: Round[] = [];
  while (progress.champion === undefined && rounds.length < FURTHEST_FORECAST) {
    const next = ask(strategy, progress.tournament, past);
    if ('champion' in next || next.decider) break;
    rounds.push(next);
    past.push(next.pairings.map((pairing) => outcomeOf(pairing, favourite(pairing.teams))));
  }
  return rounds;
}

/** Who wins an open match in a forecast. */
export function favourite(teams: readonly Seed[]): Seed {
  return Math.min(...teams);
}

/** One draw by a strategy, checked. */
export function ask(
  strategy: BracketStrategy,
  tournament: { entrants: readonly unknown[]; drawSeed: number },
  past: Outcome[][],
): Draw {
  const seeds = [...tournament.entrants.keys()];
  const random = seededRandom((tournament.drawSeed + past.length) | 0);
  try {
    const draw = v.parse(drawSchema, strategy.next({ seeds: [...seeds], past, random }));
    const drawn = 'champion' in draw ? [draw.champion] : draw.pairings.flatMap((one) => one.teams);
    if (drawn.some((seed) => seed >= seeds.length))
      throw new PhraseError(phrase('It named an unknown team.'));
    if (new Set(drawn).size < drawn.length)
      throw new PhraseError(phrase('It put a team in a round twice.'));
    if ('pairings' in draw && draw.pairings.every(isBye))
      throw new PhraseError(phrase('It made no match.'));
    return draw;
  } catch (cause) {
    const [format, round] = [translated(strategy.title), past.length + 1];
    const failure = phrase(str`“${format}” could not draw round ${round}.`);
    throw new PhraseError(joined([failure, wordingOf(cause)]), { cause });
  }
}
