import { fullName } from '../../bowling/game.ts';
import { FULL_GAME } from '../../bowling/line.ts';
import { phrase, str, translated, type Wording } from '../../language/phrase.ts';
import type { GameRecord } from '../games/game-record.ts';
import { upTo } from '../lists.ts';
import type { Keyed } from '../problems.ts';
import { Averages } from './averages.ts';
import { lineUpsOf } from './line-up.ts';
import type { Match, Side } from './match.ts';
import type { Progress } from './progress.ts';
import {
  isPresent,
  personOf,
  type Card,
  type Line,
  type LineUp,
  type Place,
  type Season,
} from './season.ts';

/** One of tonight's matches, with all that a lane needs to run it. */
export interface Series {
  progress: Progress & { season: Keyed<Season> };
  match: Match;
  /** For the next game, left lane first. */
  lineUps: [Place[], Place[]];
  averages: Averages;
}

/** Which match a kiosk is scoring, and for which of its teams: one, or both. */
export interface Seat {
  season: string;
  week: number;
  teams: string[];
}

/** One team's card without scores. It is stored with the open game, so it survives a reload. */
export type BlankCard = Omit<Card, 'lines' | 'gameKey'> & { places: Place[] };

/** A match with its line-ups, of which these have been saved. */
export function seriesOf(
  progress: Series['progress'],
  match: Match,
  saved: readonly LineUp[],
): Series {
  const { season } = progress;
  const savedFor = (team: string): Place[] | undefined =>
    saved.find(
      (one) => one.week === match.week && one.team === team && one.places.length === season.places,
    )?.places;
  const averages = Averages.inWeek(progress, match.week);
  const lineUps = lineUpsOf(season, match, savedFor, progress.banked);
  return { progress, match, lineUps, averages };
}

/** The series that a seat is in, if it is among these. */
export function seriesAt(all: readonly Series[], seat: Seat | undefined): Series | undefined {
  return all.find(
    ({ progress, match }) =>
      progress.season.key === seat?.season &&
      match.week === seat.week &&
      seat.teams.every((key) => match.sides.some(({ team }) => team.key === key)),
  );
}

/** The cards of the first game that any of these teams has yet to bowl. None once they are done. */
export function nextCards({ progress, match, lineUps }: Series, teams: string[]): BlankCard[] {
  // A team that has forfeited holds nobody up, but can bowl for its averages at a screen of its own.
  const owes = ({ team, forfeited, games }: Side, game: number): boolean =>
    teams.includes(team.key) && (!forfeited || teams.length === 1) && !games[game - 1];
  const game = upTo(progress.season.games).find((each) => match.sides.some((s) => owes(s, each)));
  return match.sides.flatMap((side, at) => {
    if (!game || !owes(side, game)) return [];
    const opponent = match.sides[1 - at]?.team.key ?? '';
    const places = lineUps[at] ?? [];
    return { week: match.week, team: side.team.key, game, teamName: side.name, opponent, places };
  });
}

/**
 * A card filled in from its game. Someone who left before the end counts as absent from it. So does
 * someone who has banked it, until `withBanked` puts that score in their place.
 */
export function filledCard({ places, ...card }: BlankCard, game: Keyed<GameRecord>): Card {
  const lines = places.map((place): Line => {
    if (!isPresent(place)) return place;
    const score = game.lines.find(({ playerKey }) => playerKey === place.key)?.total;
    return score === undefined ? { as: 'absent', ...personOf(place) } : { ...place, score };
  });
  return { ...card, lines, gameKey: game.key };
}

/** Why a game cannot count in a season, if it cannot. */
export function whyNotCounted({ kind }: Season, game: GameRecord): Wording | undefined {
  const counts = game.kind === kind.id && game.frames === FULL_GAME && !game.random;
  return counts
    ? undefined
    : phrase(str`Only ten frames of ${translated(kind.title)}, really bowled, count in a match.`);
}

/** Names a place on a screen. */
export function nameOf(place: Place): Wording {
  return place.as === 'vacant' ? phrase('Vacant') : fullName(place);
}
