import { fullName } from '../../../bowling/game.ts';
import { phrase, str, type Wording } from '../../../language/phrase.ts';
import type { Destination, GameRecord } from '../../games/game-record.ts';
import { upTo } from '../../lists.ts';
import { shortDate } from '../dates.ts';
import { placesBowled } from '../line-up.ts';
import { paperGame } from '../match-games.ts';
import type { Match } from '../match.ts';
import { matchOf, type Progress } from '../progress.ts';
import { isPresent, type Banked, type Person, type Season } from '../season.ts';

// The rules for banking a game: bowling it apart from the team, before its night or after.

/** The id of the pre-bowl screen among the kiosk's places. */
export const PRE_BOWL_PLACE = 'pre-bowl';

/** One bowler's night with one team. */
export interface BowlerNight {
  week: number;
  team: string;
  bowler: Person;
}

/** What a lane's game is to be banked as. It is stored with the game while that is open. */
export interface BankTask extends BowlerNight {
  season: string;
  game: number;
}

/** The destination of a game that is to be banked. */
export function bankDestination(task: BankTask): Destination {
  return { place: PRE_BOWL_PLACE, task: JSON.stringify(task) };
}

/** The reverse of `bankDestination`, given the errand's `task`. */
export function readBankTask(task: string): BankTask {
  return JSON.parse(task) as BankTask;
}

/** Names a bowler's night within its season. */
export function nightId({ week, team, bowler }: BowlerNight): string {
  return `${week}/${team}/${bowler.key}`;
}

/** Names a banked game within its season. */
export function bankedId(banked: BowlerNight & { game: number }): string {
  return `${nightId(banked)}/${banked.game}`;
}

/** For each game of a bowler's night, the score that is banked. */
export function bankedOn(progress: Progress, night: BowlerNight): (Banked | undefined)[] {
  const own = progress.banked.filter((one) => nightId(one) === nightId(night));
  return upTo(progress.season.games).map((game) => own.find((one) => one.game === game));
}

/** Whether a game was bowled ahead of its match. One that has no date yet is still to come. */
export function bankedAs(banked: Banked, match: Match): Wording {
  return isPostBowled(banked, match) ? phrase('Post-bowled') : phrase('Pre-bowled');
}

/** As `bankedAs`, with the day. */
export function bankedWhen(banked: Banked, match: Match): Wording {
  const day = shortDate(banked.date);
  return isPostBowled(banked, match)
    ? phrase(str`Post-bowled ${day}`)
    : phrase(str`Pre-bowled ${day}`);
}

function isPostBowled({ date }: Banked, match: Match): boolean {
  return match.date !== undefined && date > match.date;
}

/** Why a bowler cannot bank one of a night's games, if they cannot. */
export function whyNotBanked(
  progress: Progress,
  night: BowlerNight,
  game: number,
): Wording | undefined {
  const { week, team, bowler } = night;
  const name = fullName(bowler);
  const sides = matchOf(progress, week, team)?.sides ?? [];
  const own = sides.find((side) => side.team.key === team);
  const opponent = sides.find((side) => side !== own);
  if (!own || !opponent) return phrase(str`The team has no match in week ${week}.`);
  const { rollOff, provisional } = progress.weeks[week - 1] ?? {};
  if (rollOff && provisional) return phrase('Who is in the roll-off is not known yet.');
  if (game > progress.season.games) return phrase(str`A night has no game ${game}.`);

  const isBowler = (place: object): boolean => 'key' in place && place.key === bowler.key;
  const theirBanked = bankedOn(progress, { ...night, team: opponent.team.key });
  if (placesBowled(opponent).some(isBowler) || theirBanked.some(Boolean)) {
    return phrase(
      str`${name} is down for ${opponent.name}, and nobody bowls on both sides of a match.`,
    );
  }
  const lines = own.games[game - 1]?.lines.map(({ line }) => line);
  const line = lines?.find(isBowler);
  if (bankedOn(progress, night)[game - 1] || (line && isPresent(line))) {
    return phrase(str`${name} already has a score for game ${game} of week ${week}.`);
  }
  const hasPlace = !lines || line !== undefined || lines.some(({ as }) => as === 'vacant');
  return hasPlace
    ? undefined
    : phrase(str`Others filled every place in game ${game} of week ${week}.`);
}

/** The games of a night that a bowler can still bank. */
export function gamesToBank(progress: Progress, night: BowlerNight): number[] {
  return upTo(progress.season.games).filter((game) => !whyNotBanked(progress, night, game));
}

/** Begins the key of each game that was banked from paper in a season. */
export function bankedPaperPrefix(season: string): string {
  return `${season}-banked-`;
}

/** The key of the game that shows a banked score in its bowler's history. */
export function historyKey(season: string, banked: Banked): string {
  return banked.gameKey ?? bankedPaperPrefix(season) + bankedId(banked).replaceAll('/', '-');
}

/** That game, for a score from paper. Only its day is known. */
export function bankedPaperGame(season: Season, banked: Banked): GameRecord {
  const { key: playerKey, firstName, lastName } = banked.bowler;
  const lines = [{ playerKey, firstName, lastName, total: banked.score }];
  const game = { ...paperGame(season, banked.date), lines };
  delete game.time;
  return withTeam(season, game, banked);
}

/** A game in which the banked line names its team, as every line of a season's match does. */
export function withTeam({ teams }: Season, game: GameRecord, banked: Banked): GameRecord {
  const team = { key: banked.team, name: teams.find(({ key }) => key === banked.team)?.name ?? '' };
  const lines = game.lines.map((line) =>
    line.playerKey === banked.bowler.key ? { ...line, team } : line,
  );
  return { ...game, lines };
}
