import { phrase, type Wording } from '../../language/phrase.ts';
import type { Destination } from '../games/game-record.ts';
import type { Seed } from './strategy.ts';
import { gameSlot, type Slot } from './tournament.ts';

/** The id of tournament mode among the kiosk's places. */
export const TOURNAMENT_PLACE = 'tournaments';

/** What to call a game between sides, which is either a season's or an event's. */
export function matchTitle(errand: Destination | undefined): Wording {
  return errand?.place === TOURNAMENT_PLACE ? phrase('Finals') : phrase('League match');
}

/** What a game is bowled for. */
export interface SlotTask {
  tournament: string;
  slot: Slot;
  /** The slot of each side of the game: `slot`, and the opponent's if they bowl in it too. */
  slots: Slot[];
}

/** What is stored with a game that is bowled for a slot, and perhaps for the opponent's too. */
export function slotDestination(tournament: string, slot: Slot, opponent?: Seed): Destination {
  const { round, seed, game = 0 } = slot;
  const rest = opponent === undefined ? (game > 0 ? [game] : []) : [game, opponent];
  return { place: TOURNAMENT_PLACE, task: [tournament, round, seed, ...rest].join('/') };
}

/** The reverse of `slotDestination`, given its `task`. */
export function readSlotTask(task: string): SlotTask {
  const [tournament = '', ...numbers] = task.split('/');
  const [round = 0, seed = 0, game, opponent] = numbers.map(Number);
  const slot = gameSlot({ round, seed }, game);
  const slots = opponent === undefined ? [slot] : [slot, { ...slot, seed: opponent }];
  return { tournament, slot, slots };
}
