import type { GameRecord } from '../../../league/game-record.ts';
import type { Keyed } from '../../../league/problems.ts';
import { errandFor, readTask } from '../../../league/season/errand.ts';
import { areTheTeam } from '../../../league/season/match-games.ts';
import { gameFor, type BlankCard, type Series } from '../../../league/season/series.ts';
import type { Booking } from '../../../machines/kiosk.ts';
import { StorageError } from '../../../storage/errors.ts';
import { recordGame } from '../../../storage/season-night.ts';

let outcome = Promise.resolve<string | undefined>(undefined);

/** The game for these cards. They are stored with it, so it needs nothing else to be entered. */
export function bookingFor(series: Series, cards: BlankCard[]): Booking {
  const setup = gameFor(series, cards);
  const [card, second] = cards;
  const keys = setup.bowlers.map(({ playerKey }) => playerKey);
  const isOneTeam = card && !second && areTheTeam(series.progress.season, card.team, keys);
  return {
    ...setup,
    ...(isOneTeam && { team: { key: card.team, name: card.teamName } }),
    errand: errandFor({ season: series.progress.season.key, cards }),
  };
}

/**
 * Enters a game that `bookingFor` began; one that was quit brings no score. It rejects only if
 * trying again could help, so that the game is then kept open.
 */
export function collect(task: string, game: Keyed<GameRecord> | undefined): Promise<void> {
  const { season, cards } = readTask(task);
  const entering = game ? recordGame(season, cards, game) : Promise.resolve();
  outcome = entering.then(
    () => undefined,
    (error: Error) => `The game was not entered. ${error.message}`,
  );
  return entering.catch((error: unknown) => {
    if (!(error instanceof StorageError && ['refused', 'gone'].includes(error.code))) throw error;
  });
}

/** Waits for the game that has just come back. Gives, once, the reason if it was not entered. */
export function takeOutcome(): Promise<string | undefined> {
  const taken = outcome;
  outcome = Promise.resolve(undefined);
  return taken;
}
