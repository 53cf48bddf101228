import { shuffled, type Random } from '../../bowling/random.ts';
import { joined, phrase, str } from '../../language/phrase.ts';
import {
  entryProblems,
  newEntry,
  planEntries,
  whyNotStatus,
  type EntryInput,
} from '../../league/events/entries.ts';
import {
  entryName,
  eventKeyOf,
  scoreKey,
  type EventEntry,
  type StoredEntry,
} from '../../league/events/event.ts';
import { freeStart, withLanes } from '../../league/events/lanes.ts';
import { hasScores, haveBegun, type EventProgress } from '../../league/events/progress.ts';
import { eventEntries, OF_AN_EVENT, typedScores } from '../../league/events/records.ts';
import { seriesOf } from '../../league/events/series.ts';
import { upTo } from '../../league/lists.ts';
import { rangeProblem } from '../../league/problems.ts';
import { change, latestOf, newKey, Refusal, refuseIf, type Draft, type Seen } from '../db/index.ts';
import { setWithdrawn } from '../tournaments/index.ts';
import { changeEvent, type Asking } from './after-the-cut.ts';
import { syncPaperGames } from './history.ts';
import { entryIn, eventIn, refuseIfClosed } from './reading.ts';
import { updateEntries, updateIfChanged } from './writes.ts';

/** The digits with which an entry's id begins, so that keys sort in the order of signing up. */
const ORDER_DIGITS = 4;

/** Adds an entry, early or late, in a free place. Games before `firstGame` count as missed. */
export function addEntry(eventKey: string, input: EntryInput, firstGame = 1): Promise<StoredEntry> {
  return change(async (draft) => {
    const progress = await eventIn(draft, eventKey);
    const { event, entries } = progress;
    refuseIfClosed(event);
    refuseIf(entryProblems(event, input, entries));
    refuseIf(rangeProblem(firstGame, 1, event.games));
    const entry = draft.add(eventEntries, newEntry(event, input, entries), nextKey(progress));
    for (const game of upTo(firstGame - 1)) {
      draft.add(typedScores, { scores: entry.bowlers.map(() => null) }, scoreKey(entry.key, game));
    }
    return entry;
  });
}

/** Adds all these entries, or none. */
export function addEntries(
  eventKey: string,
  inputs: readonly EntryInput[],
): Promise<StoredEntry[]> {
  return change(async (draft) => {
    const progress = await eventIn(draft, eventKey);
    refuseIfClosed(progress.event);
    return planEntries(progress.event, progress.entries, inputs).map(({ entry, problems }, at) => {
      if (entry) return draft.add(eventEntries, entry, nextKey(progress, at));
      const name = entryName(inputs[at] ?? { bowlers: [] });
      const reasons = joined(Object.values(problems));
      throw new Refusal(phrase(str`${name}: ${reasons}`));
    });
  });
}

/** Edits an entry, which keeps its scores. It keeps its division, squad and lane unless given others. */
export function editEntry(seen: Seen, input: EntryInput, asking: Asking): Promise<void> {
  return changeEvent(eventKeyOf(seen.key), asking, async (draft, progress) => {
    const { event, entries, divisions } = progress;
    const before = latestOf(seen, entryIn(progress, seen.key));
    const others = entries.filter((other) => other !== before);
    const { division = before.division, squad = before.squad } = input;
    const isStaying = squad === before.squad && (input.lane ?? before.lane) === before.lane;
    // Its own lane is not checked: a late entry may have taken the place of one that withdrew.
    const wanted = { ...input, division, squad, lane: isStaying ? undefined : input.lane };
    refuseIf(entryProblems(event, wanted, others));
    if (division !== before.division && isInBegunFinals(progress, before.key)) {
      const { name = '' } = divisions[before.division] ?? {};
      refuseIf({
        division: phrase(str`The finals of ${name} have begun. Reopen qualifying first.`),
      });
    }
    const entry = { ...newEntry(event, wanted, others), status: before.status };
    if (isStaying && before.lane) entry.lane = before.lane;
    updateIfChanged(draft, eventEntries, before, entry);
    await syncPaperGames(draft, progress, { ...before, ...entry });
  });
}

/** Marks an entry as a no-show or as withdrawn, or brings it back in. Its scores stay. */
export function setEntryStatus(
  key: string,
  status: EventEntry['status'],
  asking: Asking,
): Promise<void> {
  return changeEvent(eventKeyOf(key), asking, async (draft, progress) => {
    const { event, entries, divisions } = progress;
    const entry = entryIn(progress, key);
    if (entry.status === status) return;
    refuseIf(whyNotStatus(event, entry, status, seriesOf(progress, entry).played));
    const start = status === 'in' ? freeStart(event, entries, entry) : {};
    draft.update(eventEntries, { ...entry, ...start, status });

    const finals = divisions[entry.division]?.finals;
    if (finals && haveBegun(finals)) {
      await setWithdrawn(draft, finals.tournament.key, key, status !== 'in', asking.plugins);
    }
  });
}

/** Removes an entry that has not bowled. */
export function removeEntry(key: string): Promise<void> {
  return change(async (draft) => {
    const progress = await eventIn(draft, eventKeyOf(key));
    const entry = progress.entries.find((one) => one.key === key);
    if (!entry) return;
    const { games, name } = seriesOf(progress, entry);
    if (games.some((game) => game?.asBowled ?? game?.scores.some((score) => score !== null))) {
      refuseIf(phrase(str`${name} has a score, so cannot be removed. Withdraw the entry instead.`));
    }
    if (entry.status === 'in') refuseIfClosed(progress.event);
    await removeWithScores(draft, entry);
  });
}

/** Gives a lane to the entries that have none. With `random`, draws everyone's afresh in their squads. */
export function drawLanes(eventKey: string, random?: Random): Promise<void> {
  return change(async (draft) => {
    const progress = await eventIn(draft, eventKey);
    const { event, entries } = progress;
    refuseIfClosed(event);
    if (random && hasScores(progress))
      refuseIf(phrase('Bowling has begun, so the lanes stay as drawn.'));
    const toPlace = random
      ? shuffled(entries, random).map((entry) => ({ ...entry, lane: undefined }))
      : entries;
    await updateEntries(draft, eventKey, withLanes<StoredEntry>(event, toPlace));
  });
}

function isInBegunFinals({ divisions }: EventProgress, key: string): boolean {
  return divisions.some(({ finals, finalists }) => haveBegun(finals) && finalists.includes(key));
}

async function removeWithScores(draft: Draft, entry: StoredEntry): Promise<void> {
  draft.remove(eventEntries, entry);
  for (const collection of OF_AN_EVENT) await draft.removeAll(collection, `${entry.key}/`);
}

/** The random part keeps apart the entries that two desks add at once. */
export function nextKey({ event, entries }: EventProgress, after = 0): string {
  const prefix = `${event.key}/`;
  const last = Number(entries.at(-1)?.key.slice(prefix.length, prefix.length + ORDER_DIGITS)) || 0;
  return prefix + String(last + 1 + after).padStart(ORDER_DIGITS, '0') + newKey().slice(0, 6);
}
