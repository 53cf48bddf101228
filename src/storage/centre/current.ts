import { withCopy } from '../bulk.ts';
import { StorageError } from '../errors.ts';
import { leagueShelf } from '../generation.ts';
import type { Copy } from './copy.ts';

/** The copy that this machine works on. Fails if it is on its own. */
export async function currentCopy(): Promise<Copy> {
  const shelf = await leagueShelf();
  if (!shelf.joined) throw new StorageError('gone', 'This machine is not part of a centre.');
  return withCopy(shelf, (copy) => copy);
}
