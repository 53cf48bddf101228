import { phrase, str, type Wording } from '../../language/phrase.ts';
import { scoresOnSheet, type EventTask } from '../../league/events/destination.ts';
import { entryName, scoreKey, type EventScore } from '../../league/events/event.ts';
import { allStandings, unfinished } from '../../league/events/progress.ts';
import {
  bowledScores,
  oneGameOf,
  eventEntries,
  rollOffs,
  typedScores,
} from '../../league/events/records.ts';
import type { GameRecord } from '../../league/games/game-record.ts';
import { problemsOf, type Keyed, type Problems } from '../../league/problems.ts';
import { scoreProblem } from '../../league/tournaments/entering.ts';
import type { Registry } from '../../plugins/registry.ts';
import { change, Refusal, refuseIf, StorageError } from '../db/index.ts';
import { changeEvent, changeGame, type Asking } from './after-the-cut.ts';
import { setTyped } from './history.ts';
import { entryIn, eventIn, refuseIfClosed, refuseIfNoShow, storedEvent } from './reading.ts';

/** Types or corrects an entry's game: a score for each bowler, or null for one who missed it. */
export function typeScore(
  entryKey: string,
  game: number,
  scores: EventScore['scores'],
  asking: Asking,
): Promise<void> {
  return changeGame(entryKey, game, asking, (draft, progress) => {
    const { event } = progress;
    const entry = entryIn(progress, entryKey);
    refuseIfNoShow(entry);
    if (!Number.isInteger(game) || game < 1 || game > event.games) {
      refuseIf(phrase(str`${event.name} has no game ${game}.`));
    }
    if (scores.length !== entry.bowlers.length) refuseIf(phrase('Give one score for each bowler.'));
    const problems = scores.map((score, at): [string, Wording | undefined] => [
      `score${at}`,
      score === null ? undefined : scoreProblem(String(score), event.kind.perfect),
    ]);
    refuseIf(problemsOf(Object.fromEntries(problems)));
    return setTyped(draft, progress, entry, game, scores);
  });
}

/** Takes back a typed game, so that the lane's counts again, or else the lane's, to be bowled again. */
export function takeBackScore(entryKey: string, game: number, asking: Asking): Promise<void> {
  return changeGame(entryKey, game, asking, async (draft, progress) => {
    const entry = entryIn(progress, entryKey);
    const key = scoreKey(entryKey, game);
    const [isTyped, isBowled] = [progress.typed.has(key), progress.bowled.has(key)];
    // The cut was made from every game, so none may go missing behind it.
    if (!isTyped || !isBowled) refuseIfClosed(progress.event);
    if (isTyped) await setTyped(draft, progress, entry, game, undefined);
    else await draft.set(bowledScores, key, undefined);
  });
}

/** So that qualifying can close: a lacking game is missed, and an entry with none is a no-show. */
export function missRemainingGames(eventKey: string): Promise<void> {
  return change(async (draft) => {
    const progress = await eventIn(draft, eventKey);
    refuseIfClosed(progress.event);
    for (const { entry, games, played } of unfinished(progress)) {
      if (played === 0) {
        draft.update(eventEntries, { ...entry, status: 'no-show' });
        continue;
      }
      const missed = { scores: entry.bowlers.map(() => null) };
      games.forEach((game, at) => {
        if (!game) draft.add(typedScores, missed, scoreKey(entry.key, at + 1));
      });
    }
  });
}

/** Enters the roll-off that is due, or corrects an earlier one, which voids any that followed it. */
export function typeRollOff(
  eventKey: string,
  division: number,
  attempt: number,
  scores: Readonly<Record<string, number>>,
  asking: Asking,
): Promise<void> {
  return changeEvent(eventKey, asking, async (draft, progress) => {
    const { rollOffs: bowled = [], tie } = progress.divisions[division] ?? {};
    const rollOff = [...bowled, tie].find((one) => one?.attempt === attempt);
    if (!rollOff || Object.keys(scores).some((key) => !rollOff.entries.includes(key))) {
      throw new StorageError('stale', phrase('The tie has changed meanwhile. Look at it again.'));
    }
    const { kind, entrySize } = progress.event;
    const problems: Problems = {};
    for (const { entry, handicap } of allStandings(progress)) {
      if (!rollOff.entries.includes(entry.key)) continue;
      const why = scoreProblem(
        String(scores[entry.key] ?? ''),
        kind.perfect * entrySize + handicap,
      );
      if (why) problems[entry.key] = why;
    }
    refuseIf(problems);
    const { entries, tiedAt } = rollOff;
    const stored = (key: string): number | undefined =>
      progress.rollOffs.get(scoreKey(key, attempt))?.score;
    if (rollOff !== tie && entries.every((key) => stored(key) === scores[key])) return;

    for (const key of entries) {
      await draft.set(rollOffs, scoreKey(key, attempt), { score: scores[key] ?? 0, tiedAt });
      for (let later = attempt + 1; progress.rollOffs.has(scoreKey(key, later)); later++) {
        await draft.set(rollOffs, scoreKey(key, later), undefined);
      }
    }
  });
}

/**
 * Enters a lane's finished game, and given it again changes nothing. One entry's score never holds up
 * the others': the answer then names those whose game was not entered, with what they bowled.
 */
export function enterEventGame(
  task: EventTask,
  record: Keyed<GameRecord>,
  plugins: Registry,
): Promise<Wording | undefined> {
  return change(async (draft) => {
    const event = await storedEvent(draft, task.event);
    const { entries, bowled } = await oneGameOf(draft, event, task.entries, task.game);
    const rules = plugins.find('pins', record.kind);
    if (!rules || !record.game || record.kind !== event.kind.id || task.game > event.games) {
      throw new Refusal(phrase(str`${event.name} has changed, and no longer has this game.`));
    }
    const saved = { key: record.key, date: record.date };
    const leftOut: string[] = [];
    for (const [entryKey, scores] of scoresOnSheet(task, record.game, rules)) {
      const key = scoreKey(entryKey, task.game);
      const before = bowled.get(key);
      if (before?.saved?.key === record.key && before.scores.join() === scores.join()) continue;
      refuseIfClosed(event);
      const entry = entries.find((one) => one.key === entryKey);
      if (entry && !before) {
        draft.add(bowledScores, { scores, saved }, key);
      } else {
        const first = task.entries.indexOf(entryKey) * task.entrySize;
        const bowlers = record.game.bowlers.slice(first, first + task.entrySize);
        leftOut.push(`${entryName({ bowlers })} (${scores.map((one) => one ?? '–').join(', ')})`);
      }
    }
    if (leftOut.length === 0) return undefined;
    return phrase(
      str`Game ${task.game} was not entered for ${leftOut}. It had a score already, or the entry has been removed. Tell the desk.`,
    );
  });
}
