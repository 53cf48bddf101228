import { inEnglish, phrase, str, translated, type Phrase } from '../../../../language/phrase.ts';
import { balanceOnRack } from './balance-on-rack.ts';
import { bonusSquare } from './bonus-square.ts';
import { expert } from './expert.ts';
import { highScoreWord } from './high-score-word.ts';
import { levels, type Level } from './levels.ts';
import type { Strategy } from './strategy.ts';
import { topScore } from './top-score.ts';

/** The settings that strategies take. */
export interface StrategySettings {
  vowelRatio?: number;
}

/** Every bundled strategy, and then every level. */
export function allStrategies({ vowelRatio }: StrategySettings = {}): Strategy[] {
  const strategies = [expert, topScore, bonusSquare, highScoreWord, balanceOnRack(vowelRatio)];
  const atLevels = levels.flatMap((level, rank) =>
    strategies
      .filter(({ id }) => id === level.strategy)
      .map((base) => ({ ...base, ...level, title: inEnglish(levelTitle(level, rank)) })),
  );
  return [...strategies, ...atLevels];
}

function levelTitle({ title }: Level, rank: number): Phrase {
  return phrase(str`Level ${rank + 1}: ${translated(title)}`);
}

/** What a screen calls a strategy or a level. */
export function strategyTitle({ id, title }: Pick<Strategy, 'id' | 'title'>): Phrase {
  const rank = levels.findIndex((level) => level.id === id);
  const level = levels[rank];
  return level ? levelTitle(level, rank) : translated(title);
}

/** The one of these strategies that has an id. Throws, naming the choices, if there is none. */
export function withId<Found extends { id: string }>(id: string, strategies: Found[]): Found {
  const found = strategies.find((strategy) => strategy.id === id);
  if (found) return found;
  const ids = strategies.map((strategy) => strategy.id).join(', ');
  throw new Error(`There is no strategy "${id}". The strategies are ${ids}.`);
}

/** The bundled strategy or level with this id. */
export function strategyOf(id: string, settings?: StrategySettings): Strategy {
  return withId(id, allStrategies(settings));
}
