import type { InferOutput } from 'valibot';
import type { entrySchema, tournamentSchema } from './schemas.ts';
import type { Next, Seed } from './strategy.ts';

/** A tournament's own copy of a team, so that editing or deleting the team changes nothing here. */
export type Entrant = Tournament['entrants'][number];

/** What is settled at set-up. The rest is draws and entries, each a record of its own. */
export type Tournament = InferOutput<typeof tournamentSchema>;

/** What a strategy said, kept so that neither a reload nor a new release draws again. */
export type Draw = Next;

/** One bowler's part in a team's score. */
export type BowlerScore = GameEntry['bowlers'][number];

/** A team's game in a match. `gameKey` names the saved game that it came from, if any. */
export type GameEntry = Extract<Entry, { type: 'game' }>;

/** What was entered for one team. */
export type Entry = InferOutput<typeof entrySchema>;

/** Where an entry goes. Rounds count from 0. Attempt 0 is the game, and the rest are roll-offs. */
export interface Slot {
  round: number;
  seed: Seed;
  attempt: number;
  /** Which game of a match of several, from 0. The first unless set, and nothing to a roll-off. */
  game?: number;
}

/** Everything that is stored of one tournament: draws by their `drawId`, entries by `slotId`. */
export interface TournamentRecords {
  tournament: Tournament;
  draws: ReadonlyMap<string, Draw>;
  entries: ReadonlyMap<string, Entry>;
}

/** The same on every machine, so that two that enter one score write one record. */
export function slotId({ round, seed, attempt, game }: Slot): string {
  return `${round}/${seed}/${attempt === 0 && game ? `0-${game}` : attempt}`;
}

/** The slot of one of a match's games. */
export function gameSlot({ round, seed }: Pick<Slot, 'round' | 'seed'>, game = 0): Slot {
  return { round, seed, attempt: 0, ...(game > 0 && { game }) };
}

/** The reverse of `slotId`, for the slot of a game. */
export function readGameSlot(id: string): Slot {
  const [round = 0, seed = 0, , game] = id.split(/[/-]/).map(Number);
  return gameSlot({ round, seed }, game);
}

/** What a tournament's entrants are. */
export type EntrantKind = 'bowler' | 'pair' | 'team';

/** Teams, unless these are the finals of a singles or a doubles event. */
export function entrantKind({ event, entrants }: Tournament): EntrantKind {
  const most = Math.max(...entrants.map(({ members }) => members.length));
  if (event === undefined || most > 2) return 'team';
  return most === 1 ? 'bowler' : 'pair';
}

/** The team with a seed. */
export function entrantAt({ entrants }: Tournament, seed: Seed): Entrant {
  const entrant = entrants[seed];
  if (!entrant) throw new Error(`This tournament has no team number ${seed + 1}.`);
  return entrant;
}
