import { FULL_GAME } from '../../../bowling/line.ts';
import { str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { minutesBetween } from '../../../league/visits/centre-time.ts';
import { currentStay, openingOf } from '../../../league/visits/counting.ts';
import { asGames } from '../../../league/visits/frames.ts';
import { framesUsed } from '../../../league/visits/sale.ts';
import { saleOnLane } from '../../../machines/visit.ts';
import type { Bar } from '../../kiosk/uwo-first-screen.ts';
import type { VisitSnapshot } from './lane-visit.ts';

/** What is left of a sale, in a few words. */
export function saleWords(snapshot: VisitSnapshot): string | undefined {
  const sale = saleOnLane(snapshot.context);
  if (!sale) return undefined;
  const { sold, left } = sale;
  if (snapshot.matches({ sale: 'lastFrame' })) return msg('Last frame');
  if (left === 0) return sold.unit === 'minutes' ? msg('Time is up') : msg('No games left');
  if (sold.unit === 'minutes') return msg(str`${left} min left`);
  if (left < FULL_GAME) return msg(str`${left} {frame|frames} left`);
  return left % FULL_GAME
    ? msg(str`${asGames(left)} games left`)
    : msg(str`${left / FULL_GAME} {game|games} left`);
}

/** How far the party has come, if the lane has one that bowls for itself. */
export function visitWords({ context }: VisitSnapshot): string | undefined {
  const stay = currentStay(context);
  if (!stay) return undefined;
  const { terms, name } = openingOf(context.orders, stay) ?? {};
  const frames = framesUsed(stay.games, terms);
  if (frames === 0 && !terms) return undefined;
  if (frames === 0) return name ? msg(str`Welcome, ${name}.`) : msg('This lane is yours.');
  const minutes = (terms?.before?.minutes ?? 0) + minutesBetween(stay.from, context.now);
  return msg(str`So far: ${asGames(frames)} games in ${minutes} {minute|minutes}.`);
}

/** Why no game can be started, if none can. */
export function barOf(snapshot: VisitSnapshot): Bar | undefined {
  if (snapshot.matches({ access: { linked: 'closed' } })) {
    return { title: msg('Lane closed'), detail: msg('Ask at the desk for another lane.') };
  }
  if (snapshot.matches({ access: { linked: 'awaitingDesk' } })) {
    const detail = msg('The desk will open this lane for you.');
    return { title: msg('Start at the desk'), detail, sparesMatches: true };
  }
  if (!snapshot.matches({ access: { linked: 'soldOut' } })) return undefined;
  return { title: String(saleWords(snapshot)), detail: msg('Ask at the desk for more.') };
}

/** How the lane's call for help stands, if it has made one. */
export function callWords(snapshot: VisitSnapshot): string | undefined {
  if (snapshot.matches({ help: 'answered' })) return msg('The desk has seen your call.');
  if (!snapshot.matches({ help: 'calling' })) return undefined;
  return snapshot.matches({ access: 'linked' })
    ? msg('The desk has been called.')
    : msg('This lane cannot reach the desk just now. Please walk over.');
}
