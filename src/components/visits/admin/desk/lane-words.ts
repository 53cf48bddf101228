// How the front desk words a lane.
import { turnOf } from '../../../../bowling/game.ts';
import { listed } from '../../../../language/formats.ts';
import { say } from '../../../../language/say.ts';
import { titleOf } from '../../../../league/centre/centre.ts';
import { alphabetically } from '../../../../league/problems.ts';
import { dayOf, timeOf, utcDate, wallClock } from '../../../../league/visits/centre-time.ts';
import { framesIn, writeGames } from '../../../../league/visits/frames.ts';
import type { SaleLeft } from '../../../../league/visits/sale.ts';
import { rulesOf } from '../../../../plugins/game-rules.ts';
import type { Registry } from '../../../../plugins/registry.ts';
import { centreNow } from '../../../../storage/device/index.ts';
import type { Lane } from '../../../../storage/visits/index.ts';
import { partyOf } from '../../../centre/game-lines.ts';

const shortDay = new Intl.DateTimeFormat(undefined, {
  month: 'short',
  day: 'numeric',
  timeZone: 'UTC',
});

/** The `3` of `lane-3`. A machine that is no lane, but has a game, has none. */
export function laneNumber(login: string): string | undefined {
  return /^lane-(\d+)$/.exec(login)?.[1];
}

/** “Lane 3”, “Lanes 3 and 5”, “Lanes 3–7”. */
export function lanesWords(logins: readonly string[]): string {
  const lanes = [...new Set(logins)].sort(alphabetically);
  const numbers = lanes.map((login) => Number(laneNumber(login)));
  if (lanes.length < 2 || numbers.some(Number.isNaN)) return say(lanes.map(titleOf));
  const [first, last] = [Math.min(...numbers), Math.max(...numbers)];
  const isRun = lanes.length > 2 && last - first === lanes.length - 1;
  return `Lanes ${isRun ? `${first}–${last}` : listed(numbers.map(String))}`;
}

/** The time of something that happened in today's business, and else its date. */
export function whenWords(instant: number, zone: string): string {
  if (dayOf(instant, zone) === dayOf(centreNow(), zone)) return timeOf(instant, zone);
  return shortDay.format(Date.parse(utcDate(wallClock(instant, zone))));
}

/** Whether a lane can take a party without anyone losing anything. It may be switched off. */
export function isFree({ activity, closed }: Lane): boolean {
  return activity === 'free' && !closed;
}

/** Who is on a lane, as far as the desk knows. */
export function partyOn({ party, games: [game], visit }: Lane): string | undefined {
  return party ?? (game ? partyOf(game.record) : visit && 'A party');
}

/** Which of its party's games a lane is on. Each lane of a spread party counts its own. */
function gameNumber({ visit, stay, games: [game] }: Lane): number {
  const stays = visit?.stays.filter(({ terms }) => terms?.part === stay?.terms?.part) ?? [];
  const counted = stays.flatMap(({ games }) => games.map((count) => count.game));
  return new Set([...counted, game?.key ?? []].flat()).size;
}

/** What a lane is doing and, with a game on it, the share of that which is bowled. */
export function progressOf(lane: Lane, plugins: Registry): { words: string; share?: number } {
  const record = lane.games[0]?.record;
  if (!record) return { words: idleWords(lane) };
  const { game } = record;
  const { rules } = rulesOf(plugins, game);
  const name = `Game ${gameNumber(lane)}`;
  if (record.status === 'finished') return { words: `${name} · Finished`, share: 1 };
  const turn = rules && turnOf(rules, game);
  if (!turn) return { words: name };
  const share = framesIn(rules, game) / (game.frames * game.bowlers.length);
  return { words: `${name} · Frame ${turn.frame + 1}`, share };
}

function idleWords(lane: Lane): string {
  if (lane.state === 'closed') return 'Closed';
  if (lane.activity === 'between') return gameNumber(lane) > 0 ? 'Between games' : 'Opened';
  if (lane.stale) return 'Off';
  return lane.activity === 'names' ? 'Entering names' : 'Free';
}

/** “20 min left”, “1.4 games left”, “Time is up”. */
export function leftWords({ sold, left }: SaleLeft): string {
  if (sold.unit === 'minutes') return left > 0 ? `${left} min left` : 'Time is up';
  return left > 0 ? `${writeGames(left)} games left` : 'No games left';
}

/** Since when a lane has been silent. */
export function silenceWords({ heard }: Lane, zone: string): string {
  return heard === undefined ? 'Not heard from yet' : `Last heard ${whenWords(heard, zone)}`;
}

/** “7 in use · 4 free · 1 closed”. */
export function houseWords(lanes: readonly Lane[]): string {
  const wordFor = ({ state }: Lane): string =>
    ['free', 'off', 'closed'].includes(state) ? state : 'in use';
  return ['in use', 'free', 'closed', 'off']
    .map((word) => ({ word, count: lanes.filter((lane) => wordFor(lane) === word).length }))
    .filter(({ word, count }) => count > 0 || word === 'free')
    .map(({ word, count }) => `${count} ${word}`)
    .join(' · ');
}
