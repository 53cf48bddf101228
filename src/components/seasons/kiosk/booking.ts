import { matchDestination } from '../../../league/seasons/destination.ts';
import { gameFor } from '../../../league/seasons/lane/game-for.ts';
import { areTheTeam } from '../../../league/seasons/match-games.ts';
import type { BlankCard, Series } from '../../../league/seasons/series.ts';
import type { Booking } from '../../../machines/kiosk.ts';

/** The game for these cards. They are stored with it, so it needs nothing else to be entered. */
export function bookingFor(series: Series, cards: BlankCard[]): Booking {
  const setup = gameFor(series, cards);
  const [card, second] = cards;
  const keys = setup.bowlers.map(({ playerKey }) => playerKey);
  const isOneTeam = card && !second && areTheTeam(series.progress.season, card.team, keys);
  return {
    ...setup,
    ...(isOneTeam && { team: { key: card.team, name: card.teamName } }),
    errand: matchDestination({ season: series.progress.season.key, cards }),
  };
}
