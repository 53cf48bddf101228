// How the front desk words a lane.
import { turnOf } from '../../../../bowling/game.ts';
import { listed } from '../../../../language/formats.ts';
import { joined, phrase, str, type Wording } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { asDay } from '../../../../language/values.ts';
import { titleOf } from '../../../../league/centre/centre.ts';
import { alphabetically } from '../../../../league/problems.ts';
import { dayOf as businessDay, utcDate, wallClock } from '../../../../league/visits/centre-time.ts';
import { asGames, framesIn } from '../../../../league/visits/frames.ts';
import { laneNumber } from '../../../../league/visits/lane-number.ts';
import { clockTime } from '../../../../league/visits/report/wording.ts';
import type { SaleLeft } from '../../../../league/visits/sale.ts';
import { rulesOf } from '../../../../plugins/game-rules.ts';
import type { Registry } from '../../../../plugins/registry.ts';
import { centreNow } from '../../../../storage/device/index.ts';
import type { Lane } from '../../../../storage/visits/index.ts';
import { partyOf } from '../../../centre/game-lines.ts';

/** “Lane 3”, “Lanes 3 and 5”, “Lanes 3–7”. */
export function lanesWords(logins: readonly string[]): Wording {
  const lanes = [...new Set(logins)].sort(alphabetically);
  const numbers = lanes.map((login) => Number(laneNumber(login)));
  const [only] = lanes;
  if (only && lanes.length === 1) return titleOf(only);
  if (!only || numbers.some(Number.isNaN)) return listed(lanes.map(titleOf));
  const [first, last] = [Math.min(...numbers), Math.max(...numbers)];
  const isRun = lanes.length > 2 && last - first === lanes.length - 1;
  const which = isRun ? `${first}–${last}` : numbers.map(String);
  return phrase(str`Lanes ${which}`);
}

/** The time of something that happened in today's business, and else its date. */
export function whenWords(instant: number, zone: string): Wording {
  if (businessDay(instant, zone) === businessDay(centreNow(), zone))
    return clockTime(instant, zone);
  return asDay(utcDate(wallClock(instant, zone)), { month: 'short', day: 'numeric' });
}

/** Whether a lane can take a party without anyone losing anything. It may be switched off. */
export function isFree({ activity, closed }: Lane): boolean {
  return activity === 'free' && !closed;
}

/** Who is on a lane, as far as the desk knows. */
export function partyOn({ party, games: [game], visit }: Lane): Wording | undefined {
  return party ?? (game ? partyOf(game.record) : visit && phrase('A party'));
}

/** Which of its party's games a lane is on. Each lane of a spread party counts its own. */
function gameNumber({ visit, stay, games: [game] }: Lane): number {
  const stays = visit?.stays.filter(({ terms }) => terms?.part === stay?.terms?.part) ?? [];
  const counted = stays.flatMap(({ games }) => games.map((count) => count.game));
  return new Set([...counted, game?.key ?? []].flat()).size;
}

/** What a lane is doing and, with a game on it, the share of that which is bowled. */
export function progressOf(lane: Lane, plugins: Registry): { words: Wording; share?: number } {
  const record = lane.games[0]?.record;
  if (!record) return { words: idleWords(lane) };
  const { game } = record;
  const { rules } = rulesOf(plugins, game);
  const name = msg(str`Game ${gameNumber(lane)}`);
  if (record.status === 'finished')
    return {
      words: joined(
        [name, msg('Finished', { id: 'game-finished', desc: 'Said of a game' })],
        ' · ',
      ),
      share: 1,
    };
  const turn = rules && turnOf(rules, game);
  if (!turn) return { words: name };
  const share = framesIn(rules, game) / (game.frames * game.bowlers.length);
  return { words: joined([name, msg(str`Frame ${turn.frame + 1}`)], ' · '), share };
}

function idleWords(lane: Lane): Wording {
  if (lane.state === 'closed')
    return msg('Closed', { id: 'lane-is-closed', desc: 'A lane’s state' });
  if (lane.activity === 'between')
    return gameNumber(lane) > 0
      ? msg('Between games')
      : msg('Opened', { id: 'lane-is-opened', desc: 'A lane’s state' });
  if (lane.stale) return msg('Off', { id: 'lane-is-off', desc: 'A lane’s state: switched off' });
  return lane.activity === 'names' ? msg('Entering names') : msg('Free');
}

/** “20 min left”, “1.4 games left”, “Time is up”. */
export function leftWords({ sold, left }: SaleLeft): Wording {
  if (sold.unit === 'minutes') return left > 0 ? msg(str`${left} min left`) : msg('Time is up');
  return left > 0 ? msg(str`${asGames(left)} games left`) : msg('No games left');
}

/** Since when a lane has been silent. */
export function silenceWords({ heard }: Lane, zone: string): Wording {
  return heard === undefined
    ? msg('Not heard from yet')
    : msg(str`Last heard ${whenWords(heard, zone)}`);
}

/** “7 in use · 4 free · 1 closed”. */
export function houseWords(lanes: readonly Lane[]): Wording {
  const count = (wanted: Lane['state']): number =>
    lanes.filter(({ state }) => state === wanted).length;
  const [free, closed, off] = [count('free'), count('closed'), count('off')];
  const inUse = lanes.length - free - closed - off;
  return joined(
    [
      inUse > 0 && phrase(str`${inUse} in use`),
      phrase(str`${free} free`),
      closed > 0 && phrase(str`${closed} closed`),
      off > 0 && phrase(str`${off} off`),
    ],
    ' · ',
  );
}
