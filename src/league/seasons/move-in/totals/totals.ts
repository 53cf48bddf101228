import type { Keyed } from '../../../problems.ts';
import type { Player } from '../../../roster/player.ts';
import { datesOf } from '../../calendar.ts';
import { partsOf, type Part } from '../../scoring/parts.ts';
import type { Season, SeasonRecords } from '../../season.ts';
import { countingCards } from '../move-in.ts';
import type { Figure, Figures } from './figures.ts';

/** A league's totals as they were typed or read. */
export interface Totals {
  /** The last week that they cover. */
  week: string;
  /** For each part of the season, by team. */
  parts: Record<string, Figures>[];
  /** By player. */
  bowlers: Record<string, Figures>;
  /** Bowlers from a file who are not yet the league's players. */
  newcomers: Keyed<Player>[];
}

/** Names one box of the totals: a team's in a part, or a bowler's. */
export function fieldOf(part: number | 'bowlers', key: string, figure: Figure): string {
  return `${part}/${key}/${figure}`;
}

/** The parts that have begun after a week. */
export function partsBegun(season: Season, week: number): Part[] {
  return partsOf(season).filter(({ first }) => first <= Math.max(1, week || 1));
}

/** The last week that totals may cover: the one before the first that has scores here. */
export function lastOpenWeek(records: SeasonRecords): number {
  const last = partsOf(records.season).at(-1)?.last ?? 0;
  return countingCards(records).reduce((open, { week }) => Math.min(open, week - 1), last);
}

/**
 * A season's totals as they are stored, or else empty ones up to the last night before today.
 * `write` gives a figure as its reader would type it.
 */
export function totalsOf(
  season: Season,
  open: SeasonRecords,
  today: string,
  write: (figure: number) => string = String,
): Totals {
  const { carried, entering, teams } = season;
  const past = datesOf(season).filter((date) => date < today).length;
  const members = teams.flatMap((team) => team.members.map(({ key }) => key));
  const bowlers = [...members, ...Object.keys(carried?.bowlers ?? {})].map(
    (key) => [key, asText({ ...carried?.bowlers[key], entering: entering[key] }, write)] as const,
  );
  return {
    week: String(carried?.week ?? (Math.min(past, lastOpenWeek(open)) || '')),
    parts: partsOf(season).map(({ index }) =>
      Object.fromEntries(
        teams.map(({ key }) => [key, asText(carried?.parts[index]?.[key] ?? {}, write)]),
      ),
    ),
    bowlers: Object.fromEntries(bowlers),
    newcomers: [],
  };
}

function asText(stored: object, write: (figure: number) => string): Figures {
  const numbers = Object.entries(stored).filter(([, value]) => typeof value === 'number');
  return Object.fromEntries(numbers.map(([figure, value]) => [figure, write(Number(value))]));
}
