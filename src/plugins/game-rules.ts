import type { Game } from '../bowling/game.ts';
import type { PinGame } from '../bowling/pin-game.ts';
import { whyGameUnfit } from '../bowling/replay-check.ts';
import type { Registry } from './registry.ts';

/** The rules that a stored game can be replayed by, or else why there are none, in sentences. */
export type GameRules =
  { rules: PinGame; problem?: undefined } | { rules?: undefined; problem: string };

/** Every screen gets the rules of a stored game here, since replaying one that does not fit throws. */
export function rulesOf(plugins: Pick<Registry, 'find'>, game: Game): GameRules {
  const rules = plugins.find('pins', game.kind);
  if (!rules) return { problem: `It needs the plugin “${game.kind}”, which is not loaded.` };
  const why = whyGameUnfit(rules, game);
  return why
    ? { problem: `Its balls do not fit ${rules.title}’s present rules. ${why}` }
    : { rules };
}
