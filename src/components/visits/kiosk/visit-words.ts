import { FULL_GAME } from '../../../bowling/line.ts';
import { phrase, str, type Wording } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { minutesBetween } from '../../../league/visits/centre-time.ts';
import { currentStay, openingOf } from '../../../league/visits/counting.ts';
import { asGames } from '../../../league/visits/frames.ts';
import { framesUsed } from '../../../league/visits/sale.ts';
import { saleOnLane } from '../../../machines/visit.ts';
import type { Bar } from '../../kiosk/uwo-first-screen.ts';
import type { VisitSnapshot } from './lane-visit.ts';

/** What is left of a sale, in a few words. */
export function saleWords(snapshot: VisitSnapshot): Wording | undefined {
  const sale = saleOnLane(snapshot.context);
  if (!sale) return undefined;
  const { sold, left } = sale;
  if (snapshot.matches({ sale: 'lastFrame' })) return phrase('Last frame');
  if (left === 0) return sold.unit === 'minutes' ? phrase('Time is up') : phrase('No games left');
  if (sold.unit === 'minutes') return phrase(str`${left} min left`);
  if (left < FULL_GAME) return phrase(str`${left} {frame|frames} left`);
  return left % FULL_GAME
    ? phrase(str`${asGames(left)} games left`)
    : phrase(str`${left / FULL_GAME} {game|games} left`);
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

/** Why no game can be started, if none can. The kiosk keeps this while a party switches language. */
export function barOf(snapshot: VisitSnapshot): Bar | undefined {
  if (snapshot.matches({ access: { linked: 'closed' } })) {
    return { title: phrase('Lane closed'), detail: phrase('Ask at the desk for another lane.') };
  }
  if (snapshot.matches({ access: { linked: 'awaitingDesk' } })) {
    const detail = phrase('The desk will open this lane for you.');
    return { title: phrase('Start at the desk'), detail, sparesMatches: true };
  }
  if (!snapshot.matches({ access: { linked: 'soldOut' } })) return undefined;
  return { title: saleWords(snapshot) ?? '', detail: phrase('Ask at the desk for more.') };
}

/** How the lane's call for help stands, if it has made one. */
export function callWords(snapshot: VisitSnapshot): string | undefined {
  if (snapshot.matches({ help: 'answered' })) return msg('The desk has seen your call.');
  if (!snapshot.matches({ help: 'calling' })) return undefined;
  return snapshot.matches({ access: 'linked' })
    ? msg('The desk has been called.')
    : msg('This lane cannot reach the desk just now. Please walk over.');
}
