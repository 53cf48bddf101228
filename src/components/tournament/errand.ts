import { atom } from 'nanostores';
import type { GameSetup } from '../../bowling/game.ts';
import type { GameRecord } from '../../league/game-record.ts';
import type { Keyed } from '../../league/problems.ts';
import { entrantAt, type Slot } from '../../league/tournament/tournament.ts';
import type { Booking } from '../../machines/kiosk.ts';
import { withBrackets } from '../../plugins/bundled-brackets.ts';
import type { Registry } from '../../plugins/registry.ts';
import { TournamentDesk } from '../../storage/tournament-desk.ts';
import type { StoredProgress } from '../../storage/tournaments.ts';

/** The id of tournament mode among the kiosk's places. */
export const PLACE = 'tournaments';

/** The tournament that a game has just come back to, and why its score was not entered, if so. */
export const $homecoming = atom<{ key: string; problem?: string } | undefined>();

/** A team's game for a slot. The errand is stored with the game, so it outlasts a reload. */
export function bookingFor(
  { tournament }: StoredProgress,
  slot: Slot,
  choices: Pick<GameSetup, 'frames' | 'entry'>,
): Booking {
  const { teamKey, name, members } = entrantAt(tournament, slot.seed);
  return {
    ...choices,
    kind: tournament.kind.id,
    bowlers: members.map(({ playerKey, firstName, lastName }) => ({
      playerKey,
      firstName,
      lastName,
    })),
    team: { key: teamKey, name },
    errand: { place: PLACE, task: [tournament.key, slot.round, slot.seed].join('/') },
  };
}

/** Enters the score of a game that `bookingFor` began. A game that was quit brings none. */
export async function finishErrand(
  plugins: Registry,
  task: string,
  game: Keyed<GameRecord> | undefined,
): Promise<void> {
  const [key = '', round, seed] = task.split('/');
  $homecoming.set({ key });
  if (!game) return;
  try {
    const slot = { round: Number(round), seed: Number(seed), attempt: 0 };
    await new TournamentDesk(key, withBrackets(plugins)).enterGame(slot, game);
  } catch (error) {
    $homecoming.set({ key, problem: `The game was not entered. ${(error as Error).message}` });
  }
}
