import { loungeWords } from './games/words/index.ts';
import { fivePin } from './pins/five-pin/index.ts';
import { tenPin } from './pins/ten-pin/index.ts';
import { Registry } from './registry.ts';

/** A registry of the plugins that ship with the app. They pass the same checks as anyone's. */
export function bundledPlugins(): Registry {
  return new Registry().add('pins', tenPin, fivePin).add('games', loungeWords);
}
