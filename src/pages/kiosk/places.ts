import calendar from '@phosphor-icons/core/duotone/calendar-star-duotone.svg?raw';
import medal from '@phosphor-icons/core/duotone/ranking-duotone.svg?raw';
import trophy from '@phosphor-icons/core/duotone/trophy-duotone.svg?raw';
import type { GameRecord } from '../../league/game-record.ts';
import type { Keyed } from '../../league/problems.ts';
import type { LoungeGame } from '../../plugins/contracts.ts';
import type { Registry } from '../../plugins/registry.ts';

/** A tile of the first screen, and what it leads to. */
export interface Place extends LoungeGame {
  /** A game that was booked with this place's errand has ended. One that was quit is not given. */
  collect?(task: string, game: Keyed<GameRecord> | undefined): Promise<void>;
}

/** Is offered only on a league night: see `offerTonight`. */
export const TONIGHT: Place = {
  id: 'match',
  title: 'Tonight’s match',
  description: 'League night',
  icon: calendar,
  loadScreen: async () => (await import('../../components/season/night/index.ts')).matchNight(),
  collect: async (task, game) =>
    (await import('../../components/season/night/index.ts')).collect(task, game),
};

/** Where the first screen leads besides a game. Each loads only when it is opened. */
export function kioskPlaces(plugins: Registry): Place[] {
  return [TONIGHT, tournamentPlace(plugins), leaguePlace(plugins), ...plugins.all('games')];
}

function leaguePlace(plugins: Registry): Place {
  return {
    id: 'league',
    title: 'League',
    description: 'Top scores, players, teams',
    icon: medal,
    async loadScreen() {
      const { UwoLeague } = await import('../../components/league/uwo-league.ts');
      return Object.assign(new UwoLeague(), { kinds: plugins.all('pins') });
    },
  };
}

function tournamentPlace(plugins: Registry): Place {
  return {
    id: 'tournaments',
    title: 'Tournaments',
    description: 'Brackets and scores',
    icon: trophy,
    loadScreen: async () =>
      (await import('../../components/tournament/index.ts')).tournamentMode(plugins),
    collect: async (task, game) =>
      (await import('../../components/tournament/index.ts')).finishErrand(plugins, task, game),
  };
}
