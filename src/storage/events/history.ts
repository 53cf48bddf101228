import { FULL_GAME } from '../../bowling/line.ts';
import {
  scoreKey,
  type EventRecords,
  type EventScore,
  type StoredEntry,
} from '../../league/events/event.ts';
import { typedScores } from '../../league/events/records.ts';
import { withTotals } from '../../league/games/game-correction.ts';
import type { GameRecord } from '../../league/games/game-record.ts';
import { upTo } from '../../league/lists.ts';
import type { Draft } from '../db/index.ts';
import { games } from '../games/index.ts';
import { findGame } from '../history/index.ts';
import { updateIfChanged } from './writes.ts';

// What the desk types also goes into league players' history, so history need not know of events:
// into the lane's game where there is one, and otherwise into a paper game of its own.

/** Types an entry's scores in one game, or without any takes the typed ones back. */
export async function setTyped(
  draft: Draft,
  { event, bowled, typed }: Pick<EventRecords, 'event' | 'bowled' | 'typed'>,
  entry: StoredEntry,
  game: number,
  scores: EventScore['scores'] | undefined,
): Promise<void> {
  const key = scoreKey(entry.key, game);
  const fromLane = bowled.get(key);
  if (fromLane) await correctLaneGame(draft, entry, fromLane, scores ?? fromLane.scores);

  const lines = entry.bowlers.flatMap(({ playerKey, firstName, lastName }, at) => {
    const total = scores?.[at];
    return playerKey && typeof total === 'number' ? { playerKey, firstName, lastName, total } : [];
  });
  const paper = { key: key.replaceAll('/', '-'), date: typed.get(key)?.saved?.date ?? event.date };
  const isOnPaper = !fromLane && lines.length > 0;
  const before = typed.get(key)?.saved && (await findGame(draft, paper.key));
  if (isOnPaper) {
    const record: GameRecord = {
      ...{ status: 'finished', date: paper.date, kind: event.kind.id },
      ...{ frames: FULL_GAME, random: false, lines },
    };
    if (before) updateIfChanged(draft, games, before, record);
    else await draft.set(games, paper.key, record);
  } else if (before) {
    draft.remove(games, before);
  }
  await draft.set(typedScores, key, scores && { scores, ...(isOnPaper && { saved: paper }) });
}

/** Gives an edited entry's typed games to the league players who are now in it. */
export async function syncPaperGames(
  draft: Draft,
  records: EventRecords,
  entry: StoredEntry,
): Promise<void> {
  const playersOf = (one?: StoredEntry): string =>
    String(one?.bowlers.map(({ playerKey }) => playerKey));
  if (playersOf(entry) === playersOf(records.entries.find(({ key }) => key === entry.key))) return;
  for (const game of upTo(records.event.games)) {
    const typed = records.typed.get(scoreKey(entry.key, game));
    if (typed) await setTyped(draft, records, entry, game, typed.scores);
  }
}

/** A paper game has no date but the event's, so it follows when that is corrected. */
export async function redatePaperGames(
  draft: Draft,
  { event, typed }: EventRecords,
  date: string,
): Promise<void> {
  if (date === event.date) return;
  for (const [key, { scores, saved }] of typed) {
    if (saved?.date !== event.date) continue;
    const game = await findGame(draft, saved.key);
    if (game?.date !== event.date) continue;
    draft.update(games, { ...game, date });
    await draft.set(typedScores, key, { scores, saved: { ...saved, date } });
  }
}

/** Gives an entry's league players these scores in the game that their lane saved. */
export async function correctLaneGame(
  draft: Draft,
  { bowlers }: StoredEntry,
  { saved }: EventScore,
  scores: EventScore['scores'],
): Promise<void> {
  const game = saved && (await findGame(draft, saved.key));
  // An open game is still its lane's to write, and a short game's score was scaled up.
  if (!game || game.game || game.frames !== FULL_GAME) return;
  const totals = game.lines.map(({ playerKey, total }) => {
    const at = bowlers.findIndex((bowler) => playerKey && bowler.playerKey === playerKey);
    return scores[at] ?? total;
  });
  updateIfChanged(draft, games, game, withTotals(game, totals));
}
