import type { Outcome, Pairing, Seed } from './strategy.ts';
import { gameSlot, slotId, type Entry, type TournamentRecords, type Slot } from './tournament.ts';

/** A team in a match. */
export interface Side {
  seed: Seed;
  /** Its game, or the sum of its games so far, and then its roll-offs, as far as they count. */
  entries: Entry[];
  /** What has been entered for each game of the match. */
  games: (Entry | undefined)[];
  /** Its last entry is a forfeit that nobody entered, since it has withdrawn. */
  withdrawn?: true;
}

/** A pairing with all that has been entered for it. */
export interface Match extends Pairing {
  sides: Side[];
  winner?: Seed;
  /** How many times the teams have been level. */
  ties: number;
  /** The entries that it still needs. */
  awaited: Slot[];
}

/** Reads a match from its entries. Until they decide it, whoever has withdrawn forfeits it. */
export function playMatch(pairing: Pairing, round: number, records: TournamentRecords): Match {
  const match = asEntered(pairing, round, records);
  // Of two who have withdrawn the first forfeits, so that the second undoes no earlier round.
  const gone = records.tournament.withdrawn?.find((seed) => pairing.teams.includes(seed));
  if (match.winner !== undefined || gone === undefined) return match;
  const sides = match.sides.map((side): Side => {
    if (side.seed !== gone) return side;
    const entries = side.entries.toSpliced(match.ties, 1, { type: 'forfeit' });
    return { ...side, entries, withdrawn: true };
  });
  return { ...match, sides, winner: pairing.teams.find((seed) => seed !== gone), awaited: [] };
}

/** The games, then one roll-off after another while the teams tie. */
function asEntered(pairing: Pairing, round: number, records: TournamentRecords): Match {
  const { tournament, entries } = records;
  const sides = pairing.teams.map((seed): Side => ({ seed, entries: [], games: [] }));
  const [home, away] = pairing.teams;
  if (away === undefined) return { ...pairing, sides, winner: home, ties: 0, awaited: [] };

  for (let attempt = 0; ; attempt++) {
    const slots = slotsOf(pairing, round, attempt, tournament.matchGames);
    const [first, second] = sides.map((side) => {
      const own = slots.filter(({ seed }) => seed === side.seed);
      const entered = own.map((slot) => entries.get(slotId(slot)));
      if (attempt === 0) side.games = entered;
      const entry = together(entered.filter((one) => one !== undefined));
      if (entry) side.entries.push(entry);
      return entry;
    });
    const awaited = slots.filter((slot) => !entries.has(slotId(slot)));
    const match = { ...pairing, sides, ties: attempt, awaited: [] };
    if (second?.type === 'forfeit') return { ...match, winner: home };
    if (first?.type === 'forfeit') return { ...match, winner: away };
    if (!first || !second || awaited.length > 0) return { ...match, awaited };
    if (first.total > second.total) return { ...match, winner: home };
    if (first.total < second.total) return { ...match, winner: away };
  }
}

/** Both teams' slots for the games or for one roll-off, in the order in which they are bowled. */
function slotsOf({ teams }: Pairing, round: number, attempt: number, games = 1): Slot[] {
  if (attempt > 0) return teams.map((seed) => ({ round, seed, attempt }));
  return [...Array(games).keys()].flatMap((game) =>
    teams.map((seed) => gameSlot({ round, seed }, game)),
  );
}

/** A team's games as one entry. To forfeit any of them is to forfeit the match. */
function together(entered: readonly Entry[]): Entry | undefined {
  const games = entered.filter((entry) => entry.type === 'game');
  const [first, second] = games;
  const forfeit = entered.find(({ type }) => type === 'forfeit');
  if (forfeit || !first || !second) return forfeit ?? entered[0];
  return {
    type: 'game',
    bowlers: games.flatMap(({ bowlers }) => bowlers),
    frames: first.frames,
    total: games.reduce((sum, { total }) => sum + total, 0),
  };
}

/** A pairing as a strategy sees it once a team has won it. */
export function outcomeOf({ teams, section }: Pairing, winner: Seed): Outcome {
  return { teams, section, winner, loser: teams.find((seed) => seed !== winner) };
}

/** Whether only one team is in it. */
export function isBye(pairing: Pairing): boolean {
  return pairing.teams.length === 1;
}
