import { loungeWords } from './games/words/index.ts';
import { candlepin } from './pins/candlepin/index.ts';
import { currentFrame } from './pins/current-frame/index.ts';
import { duckpin } from './pins/duckpin/index.ts';
import { fivePin } from './pins/five-pin/index.ts';
import { noTap } from './pins/no-tap/index.ts';
import { tenPin } from './pins/ten-pin/index.ts';
import { Registry } from './registry.ts';

/** A registry of the plugins that ship with the app. They pass the same checks as anyone's. */
export function bundledPlugins(): Registry {
  return new Registry()
    .add('pins', tenPin, fivePin, candlepin, duckpin, noTap, currentFrame)
    .add('games', loungeWords);
}
