import { sumOf, upTo } from '../lists.ts';
import {
  entryName,
  handicapIn,
  scoreKey,
  type BowlingEvent,
  type EventBowler,
  type EventRecords,
  type EventScore,
  type StoredEntry,
} from './event.ts';

/** One entry's game, as it counts. */
export interface CountedGame extends EventScore {
  /** The entry's pins as bowled. */
  scratch: number;
  /** What it adds to the ranking: those pins, with handicap, or less the averages. */
  total: number;
  /** Whether the desk typed it. */
  typed: boolean;
  /** What a lane sent, if one did. */
  asBowled?: EventScore['scores'];
}

/** An entry's qualifying so far. */
export interface Series {
  entry: StoredEntry;
  name: string;
  /** One for each game of the event, with nothing where there is no score yet. */
  games: (CountedGame | undefined)[];
  /** How many games have a score. */
  played: number;
  /** The entry's handicap for one game, and the sum of its averages. */
  handicap: number;
  average: number;
  scratch: number;
  /** What it is ranked by. Pins over average can be below zero. */
  total: number;
}

/** Adds up an entry's games. */
export function seriesOf(records: EventRecords, entry: StoredEntry): Series {
  const { event } = records;
  const games = upTo(event.games).map((game): CountedGame | undefined => {
    const key = scoreKey(entry.key, game);
    const [bowled, typed] = [records.bowled.get(key), records.typed.get(key)];
    const scores = (typed ?? bowled)?.scores;
    if (!scores) return undefined;
    return {
      scores,
      saved: bowled?.saved ?? typed?.saved,
      scratch: sumOf(scores, (score) => score ?? 0),
      total: gameTotal(event, entry.bowlers, scores),
      typed: Boolean(typed),
      asBowled: bowled?.scores,
    };
  });
  return {
    entry,
    name: entryName(entry),
    games,
    played: games.filter(Boolean).length,
    handicap: sumOf(entry.bowlers, (bowler) => handicapIn(event, bowler)),
    average: sumOf(entry.bowlers, ({ average = 0 }) => average),
    scratch: sumOf(games, (game) => game?.scratch ?? 0),
    total: sumOf(games, (game) => game?.total ?? 0),
  };
}

/** What an entry's scores in one game count for. A missed game is no pins, and earns no handicap. */
export function gameTotal(
  event: BowlingEvent,
  bowlers: readonly EventBowler[],
  scores: EventScore['scores'],
): number {
  return bowlers.reduce((sum, bowler, at) => {
    const score = scores[at] ?? null;
    const pins = score === null ? 0 : score + handicapIn(event, bowler);
    return sum + pins - (event.rankedBy === 'over-average' ? (bowler.average ?? 0) : 0);
  }, 0);
}

/** A total as it is written: 669, or in pins over average +30, 0 or −5. */
export function writtenTotal({ rankedBy }: Pick<BowlingEvent, 'rankedBy'>, total: number): string {
  if (total < 0) return `−${-total}`;
  return rankedBy === 'over-average' && total > 0 ? `+${total}` : String(total);
}
