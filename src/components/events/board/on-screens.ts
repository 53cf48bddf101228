import { atom, onMount } from 'nanostores';
import { say } from '../../../language/say.ts';
import type { GameOnScreen } from '../../../league/events/board/games-in-play.ts';
import { eventTaskOf } from '../../../league/events/destination.ts';
import { hasJoined } from '../../../storage/centre/index.ts';
import { leagueNews } from '../../../storage/db/index.ts';
import { watchGameInPlay } from '../../../storage/games/index.ts';

/** The games of qualifying that are on this machine's screen or, in a centre, on any lane's. */
export const $onScreens = atom<readonly GameOnScreen[]>([]);

/** A ball in any other game draws nothing again. */
function show(games: readonly GameOnScreen[]): void {
  const ours = games.filter(({ record }) => eventTaskOf(record.errand));
  const shown = $onScreens.value;
  const isSame = ours.every(({ record }, at) => record === shown[at]?.record);
  if (!isSame || ours.length !== shown.length) $onScreens.set(ours);
}

/** Gives the function that starts following, which in turn gives the one that stops. */
async function follower(): Promise<() => () => void> {
  if (!(await hasJoined())) {
    return () => watchGameInPlay().subscribe((record) => show(record ? [{ record }] : []));
  }
  const { $house } = await import('./house.ts');
  return () =>
    $house.subscribe(({ value: lanes = [] }) =>
      show(
        lanes.flatMap(({ title, games: [game] }) =>
          game ? { lane: say(title), record: game.record } : [],
        ),
      ),
    );
}

onMount($onScreens, () => {
  let following: Promise<(() => void) | undefined> = Promise.resolve(undefined);
  const stop = (): typeof following => following.then((end) => void end?.());
  // If storage cannot be read, the leaderboard itself says so.
  const start = (): void => {
    following = stop()
      .then(follower)
      .then(
        (follow) => follow(),
        () => undefined,
      );
  };
  start();
  const stopNews = leagueNews.listen(({ collections }) => collections ?? start());
  return () => {
    stopNews();
    void stop();
  };
});
