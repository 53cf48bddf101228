import type { Game } from '../bowling/game.ts';
import type { PinGame } from '../bowling/pin-game.ts';
import { whyGameUnfit } from '../bowling/replay-check.ts';
import { phrase, str, type Wording } from '../language/phrase.ts';
import type { Registry } from './registry.ts';

/** The rules that a stored game can be replayed by, or else why there are none, in sentences. */
export type GameRules =
  { rules: PinGame; problem?: undefined } | { rules?: undefined; problem: Wording };

/** Every screen gets the rules of a stored game here, since replaying one that does not fit throws. */
export function rulesOf(plugins: Pick<Registry, 'find'>, game: Game): GameRules {
  const rules = plugins.find('pins', game.kind);
  if (!rules)
    return { problem: phrase(str`It needs the plugin “${game.kind}”, which is not loaded.`) };
  const why = whyGameUnfit(rules, game);
  return why
    ? { problem: phrase(str`Its balls do not fit ${rules.title}’s present rules. ${why}`) }
    : { rules };
}
