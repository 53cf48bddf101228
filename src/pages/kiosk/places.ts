import calendar from '@phosphor-icons/core/duotone/calendar-star-duotone.svg?raw';
import medal from '@phosphor-icons/core/duotone/ranking-duotone.svg?raw';
import trophy from '@phosphor-icons/core/duotone/trophy-duotone.svg?raw';
import type { UwoKiosk } from '../../components/kiosk/uwo-kiosk.ts';
import type { Place } from '../../components/kiosk/uwo-place.ts';
import { phrase } from '../../language/phrase.ts';
import type { Registry } from '../../plugins/registry.ts';
import { $readOnly } from '../../storage/device/index.ts';

/** Is offered only on a league night: see `offerOccasions`. */
export const TONIGHT: Place = {
  id: 'match',
  title: phrase('Tonight’s match'),
  description: phrase('League night'),
  icon: calendar,
  unlisted: true,
  loadScreen: async () => (await import('../../components/seasons/kiosk/index.ts')).matchNight(),
};

/** The id of the short cut to an event that is held today. */
export const TODAYS_EVENT = 'event';

const PRE_BOWL: Place = {
  ...TONIGHT,
  id: 'pre-bowl',
  title: phrase('Pre-bowl'),
  loadScreen: async () => (await import('../../components/seasons/kiosk/index.ts')).preBowl(),
};

/**
 * Gives the kiosk the places that its first screen leads to, each of which loads when it is opened.
 * A machine that only shows scores keeps those that need no game to be played.
 */
export function offerPlaces(kiosk: UwoKiosk): void {
  const { actor, plugins } = kiosk;
  const toBowl = [TONIGHT, PRE_BOWL, eventPlace(plugins)];
  const toWatch = [tournamentPlace(plugins), leaguePlace(plugins)];
  $readOnly.subscribe((readOnly) => {
    kiosk.readOnly = readOnly;
    kiosk.places = readOnly ? toWatch : [...toBowl, ...toWatch, ...plugins.all('games')];
    if (readOnly && actor.getSnapshot().matches({ screen: 'setup' })) actor.send({ type: 'back' });
  });
}

function leaguePlace(plugins: Registry): Place {
  return {
    id: 'league',
    title: phrase('League'),
    description: phrase('Top scores, players, teams'),
    icon: medal,
    async loadScreen() {
      const { UwoLeague } = await import('../../components/history/kiosk/uwo-league.ts');
      return Object.assign(new UwoLeague(), { kinds: plugins.all('pins') });
    },
  };
}

function eventPlace(plugins: Registry): Place {
  return {
    id: TODAYS_EVENT,
    title: phrase('Today’s event'),
    description: phrase('Lanes and scores'),
    icon: trophy,
    unlisted: true,
    loadScreen: async () =>
      (await import('../../components/tournaments/kiosk/index.ts')).todaysEvent(plugins),
  };
}

function tournamentPlace(plugins: Registry): Place {
  let ended: string | undefined;
  return {
    id: 'tournaments',
    title: phrase('Tournaments'),
    description: phrase('Brackets and scores'),
    icon: trophy,
    openOn: (task) => (ended = task),
    async loadScreen() {
      const task = ended;
      ended = undefined;
      return (await import('../../components/tournaments/kiosk/index.ts')).tournamentMode(
        plugins,
        task,
      );
    },
  };
}
