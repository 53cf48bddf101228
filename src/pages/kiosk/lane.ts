import { newGame } from '../../bowling/game.ts';
import type { Random } from '../../bowling/random.ts';
import type { UwoKiosk } from '../../components/kiosk/uwo-kiosk.ts';
import type { GameRecord } from '../../league/game-record.ts';
import type { Keyed } from '../../league/problems.ts';
import type { Keeper } from '../../machines/game.ts';
import type { Booking } from '../../machines/kiosk.ts';
import { resumeGame, startGame, type GameSession } from '../../storage/games.ts';
import type { Place } from './places.ts';

/** Joins the kiosk's statechart to storage: opens a record for each booking, and resumes one. */
export async function runLane(kiosk: UwoKiosk, random: Random): Promise<void> {
  const { actor, plugins } = kiosk;
  const places: Place[] = kiosk.places;
  const laneFree = (): boolean => actor.getSnapshot().matches({ lane: 'free' });

  function takeUp(session: GameSession): void {
    const { kind, errand } = session.record;
    const rules = plugins.find('pins', kind);
    if (!rules) {
      kiosk.problem = `A game of “${kind}” is waiting. It will resume once its plugin is back.`;
      return;
    }
    kiosk.session = session;
    session.$role.subscribe((role) => {
      const input = { rules, game: session.record.game, random, keeper: keeperOf(session) };
      actor.send(
        role === 'owner' ? { type: 'play', input, waiting: errand?.place } : { type: 'watch' },
      );
    });
    session.$ended.listen(() => actor.send({ type: 'unwatch' }));
  }

  /** A game closes only once its place has it, so a cut in between resumes it on its result. */
  function keeperOf(session: GameSession): Keeper {
    const { errand } = session.record;
    const place = places.find(({ id }) => id === errand?.place);
    if (!errand || !place) return session;
    const collect = async (game?: Keyed<GameRecord>): Promise<void> =>
      place.collect?.(errand.task, game);
    const complain = (): void => {
      kiosk.problem = `${place.title} could not be given the game. Reload to try again.`;
    };
    return {
      save: (game, totals) => session.save(game, totals),
      quit: () => Promise.allSettled([session.quit(), collect()]),
      close: () =>
        collect({ ...session.record, key: session.key }).then(() => session.close(), complain),
    };
  }

  kiosk.addEventListener('book', (event) => {
    const booking = (event as CustomEvent<Booking>).detail;
    // A lane holds one game, so a second booking leads to the one in play.
    if (laneFree()) takeUp(startGame(newGame(booking), booking));
    else actor.send({ type: 'bowl' });
  });

  async function resume(): Promise<void> {
    const waiting = laneFree() && (await resumeGame());
    if (waiting && laneFree()) takeUp(waiting);
  }

  // A centre's desk can send a game at any time.
  kiosk.addEventListener('resume', () => void resume());
  await resume();
}
