import type { GameRecord } from '../../games/game-record.ts';
import type { Stored } from '../../records.ts';
import { addDays, datesOf } from '../calendar.ts';
import { matchTaskOf } from '../destination.ts';
import type { Season } from '../season.ts';

/** How long after its last night a season may have had a postponed match. */
const LATEST_MAKE_UP_DAYS = 365;

/** What a list tells of a season, and what it takes to tell whether the rest needs reading. */
export interface ListedSeason extends Pick<
  Stored<Season>,
  'key' | 'version' | 'name' | 'kind' | 'start' | 'weeks' | 'finished' | 'unfollowed'
> {
  lastNight: string;
  /** The teams' keys. */
  teams: string[];
}

/** A season as lists have it. */
export function listedSeason(season: Stored<Season>): ListedSeason {
  const { key, version, name, kind, start, weeks, finished, unfollowed } = season;
  const lastNight = datesOf(season).at(-1) ?? start;
  const teams = season.teams.map((team) => team.key);
  return { key, version, name, kind, start, weeks, finished, unfollowed, lastNight, teams };
}

/** The seasons that a game may count in, the likeliest first. It counts in one at most. */
export function seasonsForGame(all: readonly ListedSeason[], game: GameRecord): ListedSeason[] {
  const { date, lines, errand } = game;
  const teams = lines.flatMap(({ team }) => team?.key ?? []);
  const bookedFor = matchTaskOf(errand)?.season;
  const mayCount = (season: ListedSeason): boolean => {
    if (season.key === bookedFor) return true;
    // Once a season has begun, no team can join or leave it.
    if (teams.length > 0) return teams.some((key) => season.teams.includes(key));
    // The lines of a match that was stored in format 1 name no team, though the game may.
    if (game.team && !season.teams.includes(game.team.key)) return false;
    const latest = addDays(season.lastNight, LATEST_MAKE_UP_DAYS);
    return !season.finished || (date >= season.start && date <= latest);
  };
  const timeOutside = ({ start, lastNight }: ListedSeason): number =>
    Math.max(0, Date.parse(start) - Date.parse(date), Date.parse(date) - Date.parse(lastNight));
  return all.filter(mayCount).sort((a, b) => timeOutside(a) - timeOutside(b));
}
