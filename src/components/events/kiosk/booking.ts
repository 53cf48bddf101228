import { FULL_GAME } from '../../../bowling/line.ts';
import { str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { qualifyingGame } from '../../../league/events/destination.ts';
import { handicapIn, type EventRecords } from '../../../league/events/event.ts';
import type { LaneGame } from '../../../league/events/lanes.ts';
import type { Booking } from '../../../machines/kiosk.ts';

/** A lane's game of qualifying, with its handicaps, under the title that every screen shows. */
export function bookingFor({ event }: EventRecords, laneGame: LaneGame): Booking {
  const { kind, bowlers, errand } = qualifyingGame(event, laneGame);
  const handicaps = laneGame.entries.flatMap((entry) =>
    entry.bowlers.map((bowler) => handicapIn(event, bowler)),
  );
  return {
    kind,
    frames: FULL_GAME,
    entry: 'manual',
    bowlers: bowlers.map((bowler, at) => ({ ...bowler, handicap: handicaps[at] })),
    group: msg(str`${event.name}, game ${laneGame.game}`),
    errand,
  };
}
