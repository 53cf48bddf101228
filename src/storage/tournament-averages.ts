import { savedAverage } from '../league/tournament/averages.ts';
import { HistoryIndex } from './history-index.ts';
import { read } from './records.ts';

/** The averages that a handicap tournament starts from, by key, for those players who have one. */
export function averagesOf(playerKeys: string[], kind: string): Promise<Map<string, number>> {
  return read(async (view) => {
    const index = await HistoryIndex.open(view);
    const results = await index.resultsOf(playerKeys.map((key) => `players/${key}` as const));
    const averages = new Map<string, number>();
    for (const key of playerKeys) {
      const average = savedAverage(results.get(`players/${key}`) ?? [], kind);
      if (average !== undefined) averages.set(key, average);
    }
    return averages;
  });
}
