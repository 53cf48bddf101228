import { KeptRecords } from '../../league/kept-records.ts';
import type { Reader } from '../../league/records.ts';
import { leagueNews } from './news.ts';
import { read } from './records.ts';
import type { View } from './view.ts';

const kept = new KeptRecords();
let generation: string | undefined;

leagueNews.listen(({ collections, addresses }) => {
  if (addresses) for (const address of addresses) kept.forget(address);
  else kept.forgetAll(collections);
});

/**
 * As `read`, for a screen that follows thousands of records: this tab keeps what `records` gives, and
 * reads again only what has changed. Another tab's change counts once its news has arrived, so base
 * no write on this. It is not for games, whose balls are saved with no news.
 */
export function readKept<Result>(
  query: (records: Reader, view: View) => Promise<Result>,
): Promise<Result> {
  return read((view) => {
    if (view.generation !== generation) kept.forgetAll();
    generation = view.generation;
    return query(kept.over(view), view);
  });
}
