import { newGame } from '../../bowling/game.ts';
import type { Random } from '../../bowling/random.ts';
import type { UwoKiosk } from '../../components/kiosk/uwo-kiosk.ts';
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
      const input = { rules, game: session.record.game, random, keeper: session };
      actor.send(
        role === 'owner' ? { type: 'play', input, waiting: errand?.place } : { type: 'watch' },
      );
    });
    session.$ended.listen(() => actor.send({ type: 'unwatch' }));
    session.$ended.listen(() => handBack(session));
  }

  function handBack({ key, record, $role }: GameSession): void {
    const { errand, status } = record;
    if (!errand || $role.get() !== 'owner') return;
    const place = places.find(({ id }) => id === errand.place);
    place
      ?.collect?.(errand.task, status === 'finished' ? { ...record, key } : undefined)
      .catch(() => {
        kiosk.problem = `${place.title} could not be given the game. Pick it there as a saved game.`;
      });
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
