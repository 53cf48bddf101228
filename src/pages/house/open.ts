import { anyRecordIn } from '../../storage/db/index.ts';
import { $houseCopy } from '../../storage/house/index.ts';
import type { RestCheck } from '../offline/without-worker.ts';

/** All the code for a house of its own or another language. */
export const loadHouse = (): Promise<typeof import('./code.ts')> => import('./code.ts');

/**
 * Gives the page its language, name and logo before it is drawn, from this device's copy. A house
 * that has set nothing loads no code until it does, and a page that cannot load it works as it is.
 */
export async function openHouse(isAtRest: RestCheck): Promise<void> {
  const follow = (): Promise<void> =>
    loadHouse().then(
      (code) => code.showHouse(isAtRest),
      () => undefined,
    );
  if ($houseCopy.get() || location.search.includes('lang=')) await follow();
  else anyRecordIn('house').listen(({ value }) => value && void follow());
}
