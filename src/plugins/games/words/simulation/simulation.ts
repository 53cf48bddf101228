import { phrase, PhraseError, str } from '../../../../language/phrase.ts';
import { asFigure } from '../../../../language/values.ts';
import type { Dictionary } from '../lexicon/dictionary.ts';
import { MOST_PLAYERS } from '../rules/game.ts';
import { allStrategies, withId, type StrategySettings } from '../strategies/index.ts';
import type { OutsideStrategy } from '../strategies/outside.ts';
import type { Strategy } from '../strategies/strategy.ts';
import { selfPlay } from './self-play.ts';
import { added, summarise, tallyOf, type Summary, type Tally } from './tally.ts';

const MOST_GAMES = 100_000_000;
const HIGHEST_SEED = 2 ** 32 - 1;
/** Few enough for smooth progress and a prompt stop. */
const BATCH = 10;

/** A run of games between two to four strategies, by id. */
export interface Simulation extends StrategySettings {
  strategies: string[];
  games: number;
  seed: number;
  /** The outside strategies that the ids may name. */
  outside?: OutsideStrategy[];
}

/** The result so far. */
export interface Report {
  games: number;
  contenders: (Summary & { id: string; title: string })[];
}

/** Plays the games numbered from `first` up to `end`, in whatever thread it has. */
export type Runner = (simulation: Simulation, first: number, end: number) => Promise<Tally[]>;

/** A typed figure, with or without commas between its thousands. Anything else is `NaN`. */
export function numberIn(text: string): number {
  const figure = text.trim().replace(/(?<=^[1-9]\d{0,2}(,\d{3})*),(?=\d{3}(,|$))/g, '');
  return /^\d*\.?\d+$/.test(figure) ? Number(figure) : NaN;
}

function contendersOf<Outside extends { id: string }>(
  simulation: Simulation,
  outside: Outside[] = [],
): (Strategy | Outside)[] {
  return simulation.strategies.map((id) => withId(id, [...allStrategies(simulation), ...outside]));
}

/** Throws an Error that says what is wrong with a simulation, if anything is. */
export function checkSimulation(simulation: Simulation): void {
  const { strategies, games, seed, vowelRatio = 0, outside } = simulation;
  const isWithin = (value: number, least: number, most: number): boolean =>
    Number.isInteger(value) && value >= least && value <= most;
  if (strategies.length < 2 || strategies.length > MOST_PLAYERS) {
    throw new PhraseError(phrase(str`A simulation takes 2 to ${MOST_PLAYERS} strategies.`));
  }
  contendersOf(simulation, outside);
  if (!isWithin(games, 1, MOST_GAMES)) {
    const most = asFigure(MOST_GAMES);
    throw new PhraseError(
      phrase(str`The number of games must be a whole number from 1 to ${most}.`),
    );
  }
  if (!isWithin(seed, 0, HIGHEST_SEED)) {
    const most = asFigure(HIGHEST_SEED);
    throw new PhraseError(phrase(str`The seed must be a whole number from 0 to ${most}.`));
  }
  if (!(vowelRatio >= 0 && vowelRatio <= 1))
    throw new PhraseError(phrase('The vowel ratio must be from 0 to 1.'));
}

/** The contenders' tallies for some of a simulation's games. They take turns to start. */
export function playGames(
  dictionary: Dictionary,
  simulation: Simulation,
  first: number,
  end: number,
  loaded?: Strategy[],
): Tally[] {
  const strategies = contendersOf(simulation, loaded);
  const count = strategies.length;
  let tallies: Tally[] = [];
  for (let number = first; number < end; number++) {
    const starter = number % count;
    const seated = [...strategies.slice(starter), ...strategies.slice(0, starter)];
    const game = selfPlay(seated, dictionary, { seed: simulation.seed, number });
    tallies = strategies.map((_, index) =>
      added(tallies[index], tallyOf(game, (index - starter + count) % count)),
    );
  }
  return tallies;
}

/** Shares a simulation among runners. The result is the same however many there are. */
export async function simulate(
  simulation: Simulation,
  runners: readonly Runner[],
  { onProgress, signal }: { onProgress?: (report: Report) => void; signal?: AbortSignal } = {},
): Promise<Report> {
  checkSimulation(simulation);
  const strategies = contendersOf(simulation, simulation.outside);
  let totals: Tally[] = [];
  let next = 0;
  const report = (): Report => ({
    games: totals[0]?.games ?? 0,
    contenders: strategies.flatMap(({ id, title }, index) =>
      totals[index] ? [{ id, title, ...summarise(totals[index]) }] : [],
    ),
  });

  const keepBusy = async (run: Runner): Promise<void> => {
    while (next < simulation.games && !signal?.aborted) {
      const first = next;
      next = Math.min(first + BATCH, simulation.games);
      const tallies = await run(simulation, first, next);
      totals = tallies.map((tally, index) => added(totals[index], tally));
      onProgress?.(report());
    }
  };
  await Promise.all(runners.map(keepBusy));
  return report();
}
