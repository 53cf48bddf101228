import { newGame } from '../../bowling/game.ts';
import type { Random } from '../../bowling/random.ts';
import type { UwoKiosk } from '../../components/kiosk/uwo-kiosk.ts';
import { withPartyChoices } from '../../components/setup/party.ts';
import { joined, phrase, str } from '../../language/phrase.ts';
import { msg, say } from '../../language/say.ts';
import type { GameEffects } from '../../machines/game.ts';
import { isGameLoaded, loadGame, type Booking } from '../../machines/kiosk.ts';
import {
  unsavedWrites,
  resumeGame,
  startGame,
  type GameSession,
  type Role,
} from '../../storage/games/index.ts';
import { outboxOf, sendFinished } from '../../storage/finished-games/index.ts';
import { $readOnly } from '../../storage/device/index.ts';

/**
 * Connects the kiosk's statechart to storage: starts a game for each booking, and resumes an open
 * one.
 */
export async function runLane(kiosk: UwoKiosk, random: Random): Promise<void> {
  const { actor, plugins } = kiosk;
  const { places } = kiosk;
  const laneFree = (): boolean => actor.getSnapshot().matches({ lane: 'free' });

  /** `canResume` is asked again on a takeover, as the other tab's plugin may differ from this one's. */
  function attach(session: GameSession, canResume = (): boolean => true): void {
    const { kind, errand } = session.record;
    const rules = plugins.find('pins', kind);
    if (!rules) return;
    const unwatch = (): void => actor.send({ type: 'unwatch' });
    const takeRole = (role: Role): void => {
      if (role === 'watcher') return actor.send({ type: 'watch' });
      const input = { rules, game: session.record.game, random, effects: effectsOf(session) };
      actor.send({ type: 'play', input, waiting: errand?.place });
    };
    const stopAwaitingEnd = session.$ended.listen(unwatch);
    const stopWatchingRole = session.$role.listen((role) => {
      if (role === 'watcher' || canResume()) return takeRole(role);
      stopWatchingRole();
      stopAwaitingEnd();
      unwatch();
    });
    kiosk.session = session;
    takeRole(session.$role.get());
  }

  function effectsOf(session: GameSession): GameEffects {
    const { errand } = session.record;
    const ending = (end: () => unknown) => (): unknown => {
      if (errand) places.find(({ id }) => id === errand.place)?.openOn?.(errand.task);
      return end();
    };
    return {
      save: (game, totals) => session.save(game, totals),
      quit: ending(() => session.quit()),
      close: ending(() => sendFinished(session, plugins)),
    };
  }

  function book(wanted: Booking): void {
    const rules = plugins.find('pins', wanted.kind);
    const booking = withPartyChoices(wanted, rules, kiosk.session?.record.game);
    const why = whyNotBook(booking, kiosk);
    if (why) {
      void refuse(why);
      // Bowl again has closed the last game, and set-up keeps its names until the desk has acted.
      if (kiosk.bar && booking.lastSheet) actor.send({ type: 'bowl', booking });
    } else if (laneFree()) attach(startGame(newGame(booking), booking));
    // A lane holds one game, so a second booking leads to the one in play.
    else actor.send({ type: 'bowl' });
  }

  kiosk.addEventListener('book', (event) => {
    const { detail } = event as CustomEvent<Booking>;
    // Bowl again must not wait, or the first screen would show between the two games.
    if (isGameLoaded()) book(detail);
    else {
      loadGame().then(
        () => book(detail),
        () =>
          (kiosk.problem = phrase(
            'The game could not be loaded. Start UWOBowl again, and reload.',
          )),
      );
    }
  });

  async function resume(recovered?: GameSession): Promise<void> {
    const waiting = recovered ?? (laneFree() && (await resumeGame()));
    if (!waiting) return;
    const [{ checkResumable }] = await Promise.all([import('./stuck-games.ts'), loadGame()]);
    const canResume = (): boolean => checkResumable(kiosk, waiting, plugins);
    if (canResume() && laneFree()) attach(waiting, canResume);
  }

  const recovery = unsavedWrites() ? await import('./recovery.ts') : undefined;
  const recovered = await recovery?.recoverGames(plugins);
  // A centre's desk can send a game at any time.
  kiosk.addEventListener('resume', () => void resume());
  await resume(recovered);
}

function whyNotBook({ kind, errand }: Booking, { plugins, bar }: UwoKiosk): string | undefined {
  if ($readOnly.get()) return msg('This machine only shows scores.');
  if (bar && !(errand && bar.sparesMatches)) return say(joined([bar.title, bar.detail], '. '));
  if (!plugins.find('pins', kind))
    return msg(str`It needs the plugin “${kind}”, which is not loaded.`);
  // Until the last game is entered, its place would offer the same game again.
  const isUnsent = errand && outboxOf(errand.place).some(({ state }) => state !== 'refused');
  return isUnsent ? msg('The last game has to be entered first.') : undefined;
}

async function refuse(message: string): Promise<void> {
  const { inform } = await import('../../components/ui/ask.ts');
  await inform(msg('This game cannot start'), message);
}
