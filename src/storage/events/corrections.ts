import { phrase, str, type Wording } from '../../language/phrase.ts';
import { scoreKey } from '../../league/events/event.ts';
import type { EventProgress } from '../../league/events/progress.ts';
import { typedScores } from '../../league/events/records.ts';
import { gameTotal, seriesOf, writtenTotal } from '../../league/events/series.ts';
import type { CountedGame, Series } from '../../league/events/series.ts';
import type { GameRecord } from '../../league/games/game-record.ts';
import { scaledScore } from '../../league/games/team-total.ts';
import type { Keyed } from '../../league/problems.ts';
import type { Registry } from '../../plugins/registry.ts';
import type { Draft, View } from '../db/index.ts';
import { followChange } from './after-the-cut.ts';
import { listEvents } from './event-list.ts';
import { eventIn } from './reading.ts';

/** An entry's game of qualifying that is also a saved game. */
export interface GameInEvent {
  progress: EventProgress;
  series: Series;
  game: number;
  counted: CountedGame;
}

/** A saved game before and after its correction. */
export interface CorrectedGame {
  before: Keyed<GameRecord>;
  after: GameRecord;
}

/** Where these saved games count. Only running events, and those bowled on their dates, are read. */
export async function eventUses(
  view: View,
  saved: readonly { key: string; date: string }[],
): Promise<GameInEvent[]> {
  const [keys, dates] = [new Set(saved.map(({ key }) => key)), new Set(saved.map((s) => s.date))];
  const uses: GameInEvent[] = [];
  for (const { key, status, bowledOn } of saved.length > 0 ? await listEvents(view) : []) {
    if (status === 'closed' && !bowledOn?.some((date) => dates.has(date))) continue;
    const progress = await eventIn(view, key);
    for (const series of progress.entries.map((entry) => seriesOf(progress, entry))) {
      series.games.forEach((counted, at) => {
        if (!counted?.saved || !keys.has(counted.saved.key)) return;
        uses.push({ progress, series, game: at + 1, counted });
      });
    }
  }
  return uses;
}

/** Types corrected games into their events, as the desk would, and says what that changes and moves. */
export async function correctEventScores(
  draft: Draft,
  corrected: readonly CorrectedGame[],
  plugins: Registry,
): Promise<Wording[]> {
  const effects: Wording[] = [];
  const changed = new Set<EventProgress>();
  const byKey = new Map(corrected.map((one) => [one.before.key, one]));
  const saved = corrected.map(({ before }) => before);
  for (const { progress, series, game, counted } of await eventUses(draft, saved)) {
    const correction = byKey.get(counted.saved?.key ?? '');
    const { event } = progress;
    const { bowlers, key } = series.entry;
    const scores = counted.scores.map((score, at) =>
      correction ? correctedScore(correction, bowlers[at]?.playerKey, score) : score,
    );
    if (scores.join() === counted.scores.join()) continue;

    const onPaper = counted.asBowled ? {} : { saved: counted.saved };
    const isAsBowled = scores.join() === counted.asBowled?.join();
    await draft.set(
      typedScores,
      scoreKey(key, game),
      isAsBowled ? undefined : { scores, ...onPaper },
    );
    const [was = '', is = ''] = [counted.total, gameTotal(event, bowlers, scores)].map((total) =>
      writtenTotal(event, total),
    );
    effects.push(
      phrase(str`${event.name}, game ${game}: ${series.name} has ${is} in place of ${was}.`),
    );
    changed.add(progress);
  }
  for (const before of changed) effects.push(...(await followChange(draft, before, plugins)));
  return effects;
}

/** A line that the correction takes out of the game becomes a missed game. */
function correctedScore(
  { before, after }: CorrectedGame,
  playerKey: string | undefined,
  score: number | null,
): number | null {
  const [was, is] = [before, after].map(
    ({ lines }) => lines.find((line) => playerKey && line.playerKey === playerKey)?.total,
  );
  if (was === is) return score;
  return is === undefined ? null : scaledScore(is, after.frames);
}
