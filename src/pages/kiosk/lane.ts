import { newGame } from '../../bowling/game.ts';
import type { Random } from '../../bowling/random.ts';
import type { UwoKiosk } from '../../components/kiosk/uwo-kiosk.ts';
import type { Booking } from '../../machines/kiosk.ts';
import { resumeGame, startGame, type GameSession } from '../../storage/games.ts';

/** Joins the kiosk's statechart to storage: opens a record for each booking, and resumes one. */
export async function runLane(kiosk: UwoKiosk, random: Random): Promise<void> {
  const { actor, plugins } = kiosk;
  const laneFree = (): boolean => actor.getSnapshot().matches({ lane: 'free' });

  function takeUp(session: GameSession): void {
    const { kind } = session.record;
    const rules = plugins.find('pins', kind);
    if (!rules) {
      kiosk.problem = `A game of “${kind}” is waiting. It will resume once its plugin is back.`;
      return;
    }
    kiosk.session = session;
    session.$role.subscribe((role) => {
      const input = { rules, game: session.record.game, random, keeper: session };
      actor.send(role === 'owner' ? { type: 'play', input } : { type: 'watch' });
    });
    session.$ended.listen(() => actor.send({ type: 'unwatch' }));
  }

  kiosk.addEventListener('book', (event) => {
    const booking = (event as CustomEvent<Booking>).detail;
    // A lane holds one game, so a second booking leads to the one in play.
    if (laneFree()) takeUp(startGame(newGame(booking), booking));
    else actor.send({ type: 'bowl' });
  });

  const waiting = await resumeGame();
  if (waiting && laneFree()) takeUp(waiting);
}
