import type { BowlingEvent } from '../../../../league/events/event.ts';
import {
  planOf,
  readEventLanes,
  usualPlan,
  type EventPlan,
} from '../../../../league/events/set-up.ts';
import { localTime } from '../../../../league/local-time.ts';
import { writeLanes } from '../../../../league/seasons/lanes.ts';
import type { Registry } from '../../../../plugins/registry.ts';
import { numberOf } from '../../../ui/admin/form-parts.ts';

type Chosen = 'kind' | 'entrySize' | 'games' | 'rankedBy' | 'entriesPerLane';
type Typed = 'name' | 'date' | 'lanes' | 'move' | 'cut' | 'divisions' | 'squads';
type TypedHandicap = 'base' | 'percent' | 'mostHandicap';

/** What the event's form holds: figures and lists as they were typed. */
export interface EventValues
  extends Pick<EventPlan, Chosen>, Record<Typed | TypedHandicap, string> {
  /** The id of the finals' format, or empty for no finals. */
  format: string;
  matchGames: number;
}

/** The form's values for a stored event, or for a new one. */
export function valuesOf(event: BowlingEvent | undefined, plugins: Registry): EventValues {
  const plan = event
    ? planOf(event)
    : usualPlan(localTime(new Date()).date, plugins.offered('pins')[0]?.id ?? '');
  const { name, date, kind, entrySize, games, rankedBy, entriesPerLane, handicap, finals } = plan;
  return {
    ...{ name, date, kind, entrySize, games, rankedBy, entriesPerLane },
    lanes: writeLanes(plan.lanes),
    move: String(plan.move),
    cut: String(plan.cut ?? ''),
    divisions: plan.divisions.join(', '),
    squads: plan.squads.join(', '),
    base: String(handicap.base),
    percent: String(handicap.percent),
    mostHandicap: String(handicap.mostHandicap ?? ''),
    format: finals?.format ?? '',
    matchGames: finals?.matchGames ?? 1,
  };
}

/** The plan that the values make, sound or not. */
export function planFrom(values: EventValues): EventPlan {
  const { name, date, kind, entrySize, games, rankedBy, entriesPerLane } = values;
  const { format, matchGames } = values;
  return {
    ...{ name, date, kind, entrySize, games, rankedBy, entriesPerLane },
    lanes: readEventLanes(values.lanes).lanes,
    move: optionalNumber(values.move) ?? 0,
    cut: optionalNumber(values.cut),
    divisions: namesIn(values.divisions),
    squads: namesIn(values.squads),
    handicap: {
      base: numberOf(values.base),
      percent: numberOf(values.percent),
      mostHandicap: optionalNumber(values.mostHandicap),
    },
    finals: format ? { format, matchGames } : undefined,
  };
}

/** The number in a field that may be left empty. */
export function optionalNumber(typed: string): number | undefined {
  return typed.trim() ? numberOf(typed) : undefined;
}

function namesIn(typed: string): string[] {
  return typed
    .split(',')
    .map((name) => name.trim())
    .filter(Boolean);
}
