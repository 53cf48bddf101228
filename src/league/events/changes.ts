import { fullName } from '../../bowling/game.ts';
import { phrase, str, type Wording } from '../../language/phrase.ts';
import { upTo } from '../lists.ts';
import { comparable, problemsOf, type Problems } from '../problems.ts';
import type { BowlingEvent, EventRecords, StoredEntry } from './event.ts';
import { hasScore, laneIn, withLanes } from './lanes.ts';
import { hasScores } from './progress.ts';
import { seriesOf } from './series.ts';

// What may still change in an event that has entries or scores, and what that does to the entries.

const WHILE_CLOSED = phrase('Qualifying is closed, so only the name and the date can change.');

/** What the entries and scores so far rule out in an edited event, by field. */
export function changeProblems(records: EventRecords, after: BowlingEvent): Problems {
  const { event: before, entries } = records;
  if (before.status === 'closed') {
    const [was, is] = [fieldsOf(before), fieldsOf(after)];
    const changed = Object.keys(is).find((field) => was[field] !== is[field]);
    return changed ? { [changed]: WHILE_CLOSED } : {};
  }
  const scored = [...records.bowled.keys(), ...records.typed.keys()];
  const lastGame = Math.max(0, ...scored.map((key) => Number(key.split('/').at(-1))));
  const lacking = entries
    .flatMap(({ bowlers }) => bowlers)
    .find((one) => one.average === undefined);
  const inUse = (
    list: 'divisions' | 'squads',
    field: 'division' | 'squad',
  ): Wording | undefined => {
    const lost = entries.find((one) => indexAfter(before[list], after[list], one[field]) < 0);
    const name = lost && before[list][lost[field]];
    return name && phrase(str`“${name}” still has entries. Move them first.`);
  };
  return problemsOf({
    kind:
      after.kind.id !== before.kind.id && hasScores(records)
        ? phrase('The game cannot change once there are scores.')
        : undefined,
    entrySize:
      after.entrySize !== before.entrySize && entries.length > 0
        ? phrase('The size of an entry cannot change once there are entries.')
        : undefined,
    games: after.games < lastGame ? phrase(str`Game ${lastGame} already has scores.`) : undefined,
    rankedBy:
      after.rankedBy !== 'scratch' && lacking
        ? phrase(str`${fullName(lacking)} has no average. Give every bowler one first.`)
        : undefined,
    divisions: inUse('divisions', 'division'),
    squads: inUse('squads', 'squad'),
  });
}

/**
 * The entries of an edited event. Each follows its division and squad, and keeps its lane if that
 * still has room. One that waited for a lane may take one in a squad that has been added.
 */
export function entriesAfter(
  { event: before, entries }: EventRecords,
  after: BowlingEvent,
): StoredEntry[] {
  const followed = entries.map((entry) => ({
    ...entry,
    division: indexAfter(before.divisions, after.divisions, entry.division),
    squad: indexAfter(before.squads, after.squads, entry.squad),
  }));
  const hasNewSquad = after.squads.length > before.squads.length;
  return withLanes(after, followed, ({ lane }) => hasNewSquad && lane === undefined);
}

/** What an edit would do to an event whose bowling has begun, in sentences. */
export function changeEffects(records: EventRecords, after: BowlingEvent): Wording[] {
  if (!hasScores(records)) return [];
  const { event, entries } = records;
  const edited = { ...records, event: { ...event, ...after } };
  const recounted = entries.filter(
    (entry) => seriesOf(records, entry).total !== seriesOf(edited, entry).total,
  );
  const starts = new Map(entriesAfter(records, after).map((entry) => [entry.key, entry]));
  const moved = entries.filter((entry) => {
    if (entry.status !== 'in' || entry.lane === undefined) return false;
    const start = starts.get(entry.key) ?? entry;
    return upTo(Math.min(event.games, after.games))
      .filter((game) => !hasScore(records, entry.key, game))
      .some((game) => laneIn(event, entry, game) !== laneIn(after, start, game));
  });
  return [
    recounted.length > 0 &&
      phrase('The games so far would be counted again, and their totals change.'),
    moved.length === 1 && phrase('One entry would bowl on another lane than the draw says.'),
    moved.length > 1 &&
      phrase(str`${moved.length} entries would bowl on other lanes than the draw says.`),
  ].filter((effect) => effect !== false);
}

/** Where a division or a squad is in the edited list, moved or renamed. Below 0 if it is gone. */
function indexAfter(before: readonly string[], after: readonly string[], index: number): number {
  if (before.length === 0 || after.length === 0) return 0;
  const [old, edited] = [before.map(comparable), after.map(comparable)];
  const name = old[index] ?? '';
  if (edited.includes(name)) return edited.indexOf(name);
  // The first name that went is taken to be the first that came, and so on.
  const went = old.filter((one) => !edited.includes(one));
  const came = edited.filter((one) => !old.includes(one));
  return edited.indexOf(came[went.indexOf(name)] ?? '');
}

/** The fields that decide the ranking and the finals, each as text. */
function fieldsOf(event: BowlingEvent): Record<string, string> {
  const { kind, entrySize, games, rankedBy, handicap, divisions, squads, finals } = event;
  const { lanes, entriesPerLane, move, cut } = event;
  const { base, percent, mostHandicap } = handicap;
  const fields = {
    ...{ kind: kind.id, entrySize, games, rankedBy, divisions, squads, lanes, entriesPerLane },
    ...{ move, cut, format: finals?.format.id, matchGames: finals?.matchGames },
    ...(rankedBy === 'handicap' && { base, percent, mostHandicap }),
  };
  return Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, String(value)]));
}
