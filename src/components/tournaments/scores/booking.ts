import type { GameSetup } from '../../../bowling/game.ts';
import { readSlotTask, slotDestination } from '../../../league/tournaments/destination.ts';
import { finalsSides } from '../../../league/tournaments/finals.ts';
import type { Seed } from '../../../league/tournaments/strategy.ts';
import { entrantAt, type Slot } from '../../../league/tournaments/tournament.ts';
import type { Booking } from '../../../machines/kiosk.ts';
import type { StoredProgress } from '../../../storage/tournaments/index.ts';

/**
 * A team's game for a slot, in which a finalist's `opponent` can bowl too. Its destination is stored
 * with the game, so it outlasts a reload.
 */
export function bookingFor(
  progress: StoredProgress,
  slot: Slot,
  choices: Pick<GameSetup, 'frames' | 'entry'>,
  opponent?: Seed,
): Booking {
  const { tournament } = progress;
  const { teamKey, name, members } = entrantAt(tournament, slot.seed);
  const errand = slotDestination(tournament.key, slot, opponent);
  const game = { ...choices, kind: tournament.kind.id, errand };
  if (!teamKey) return { ...game, ...finalsSides(progress, readSlotTask(errand.task).slots) };
  return {
    ...game,
    bowlers: members.map(({ playerKey, firstName, lastName }) => ({
      playerKey,
      firstName,
      lastName,
    })),
    team: { key: teamKey, name },
  };
}
