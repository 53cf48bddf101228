import { phrase, str, type Wording } from '../../language/phrase.ts';
import { tournamentName } from '../tournaments/stored-names.ts';
import { haveBegun, type Division, type EventProgress } from './progress.ts';
import { namesIn, type Standing } from './ranking.ts';

/** One correction can shift a whole field by a place, so only this many of those are named. */
const MOST_NAMED = 6;

/** Who a change after the cut would move, and what would become of the finals, in sentences. */
export function movesBetween(before: EventProgress, after: EventProgress): Wording[] {
  if (before.event.status !== 'closed') return [];
  return before.divisions.flatMap((was, at) => {
    const is = after.divisions[at];
    return is ? [...placeMoves(was, is), ...finalsMoves(was, is)] : [];
  });
}

function placeMoves(was: Division, is: Division): Wording[] {
  const undecided = is.tie?.entries ?? [];
  const crossing: Wording[] = [];
  const shifted: Wording[] = [];
  const keys = new Set([...is.standings, ...was.standings].map(({ entry }) => entry.key));
  for (const key of keys) {
    if (undecided.includes(key)) continue;
    const [old, now] = [rowOf(was, key), rowOf(is, key)];
    const name = (now ?? old)?.name ?? '';
    const [from = 0, to = 0] = [old?.place, now?.place];
    // Whoever was in a tie that waited for its roll-off had not made the cut.
    const wasIn = old?.makesCut && !was.tie?.entries.includes(key);
    if (now?.makesCut && !wasIn)
      crossing.push(phrase(str`${name} would make the cut, in place ${to}.`));
    else if (wasIn && !now?.makesCut)
      crossing.push(phrase(str`${name} would drop out of the cut.`));
    else if (from === to) continue;
    else if (!to) shifted.push(phrase(str`${name} would lose place ${from}.`));
    else if (!from) shifted.push(phrase(str`${name} would take place ${to}.`));
    else shifted.push(phrase(str`${name} would go from place ${from} to place ${to}.`));
  }
  if (is.tie && undecided.join() !== was.tie?.entries.join()) {
    crossing.push(
      phrase(
        str`${namesIn(is.tie, is.standings)} would be tied across the cut, and need a roll-off.`,
      ),
    );
  }
  const more = shifted.length - MOST_NAMED;
  if (more > 1)
    shifted.splice(MOST_NAMED, more, phrase(str`${more} more entries would change places.`));
  return [...crossing, ...shifted];
}

function finalsMoves(was: Division, is: Division): Wording[] {
  const finals = was.finals ?? is.finals;
  if (!finals) return [];
  const name = tournamentName(finals.tournament);
  if (!haveBegun(was.finals)) {
    if (was.finals?.tournament.key === is.finals?.tournament.key) return [];
    if (!was.finals) return [phrase(str`“${name}” would be drawn.`)];
    if (is.finals) return [phrase(str`“${name}” would be drawn again.`)];
    return [
      is.tie
        ? phrase(str`“${name}” would wait for the roll-off.`)
        : phrase(str`“${name}” would be called off.`),
    ];
  }
  const leaving = was.finalists.flatMap((key) => {
    const [old, now] = [rowOf(was, key), rowOf(is, key)];
    const leaves = old?.entry.status === 'in' && now?.entry.status === 'withdrawn';
    const isOver = was.finals?.champion !== undefined;
    return leaves && !isOver
      ? phrase(str`${now.name} would forfeit any match that is still to come.`)
      : [];
  });
  if (qualifiersOf(was) === qualifiersOf(is)) return leaving;
  const stays = phrase(
    str`“${name}” has begun, so it stays as drawn. To draw it again, reopen qualifying.`,
  );
  return [...leaving, stays];
}

function rowOf({ standings }: Division, key: string): Standing | undefined {
  return standings.find(({ entry }) => entry.key === key);
}

function qualifiersOf({ standings }: Division): string {
  return standings.flatMap(({ entry, makesCut }) => (makesCut ? entry.key : [])).join();
}
