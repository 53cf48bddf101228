import type { GameRecord } from '../game-record.ts';
import { append } from '../lists.ts';
import { resultsOf, type Owner, type Result } from '../results.ts';

/** Whose histories `newGames` needs. */
export function ownersOf(games: readonly GameRecord[]): Owner[] {
  return [...new Set(games.flatMap((game) => resultsOf('', game).map(([owner]) => owner)))];
}

/**
 * What is left of some games once the results that the league has are taken out. A stored result
 * cancels one like it and no more, so two equal scores on one night both count, but only once.
 */
export function newGames(
  games: readonly GameRecord[],
  histories: ReadonlyMap<Owner, readonly Result[]>,
): GameRecord[] {
  const times = new Map<string, (string | undefined)[]>();
  for (const [owner, results] of histories) {
    for (const result of results) append(times, likeness(owner, result), result.time);
  }
  const unmatched = games.map((game) => new Map(resultsOf('', game)));

  // Equal times pair off first, so that a score without one cannot take another's partner.
  const sameTime = (a?: string, b?: string): boolean => a === b;
  const eitherUntimed = (a?: string, b?: string): boolean => !a || !b;
  for (const agree of [sameTime, eitherUntimed]) {
    for (const results of unmatched) {
      for (const [owner, result] of results) {
        const stored = times.get(likeness(owner, result)) ?? [];
        const partner = stored.findIndex((time) => agree(time, result.time));
        if (partner < 0) continue;
        stored.splice(partner, 1);
        results.delete(owner);
      }
    }
  }
  return games.flatMap((game, index) => onlyFor(game, unmatched[index] ?? new Map()) ?? []);
}

function likeness(owner: Owner, { date, kind, frames, score }: Result): string {
  return `${owner} ${date} ${kind} ${frames} ${score}`;
}

/** A player who has the score already still makes up the team's total, but gets it no second time. */
function onlyFor(
  { team, ...game }: GameRecord,
  owners: ReadonlyMap<Owner, Result>,
): GameRecord | undefined {
  const teamIsNew = team !== undefined && owners.has(`teams/${team.key}`);
  const lines = game.lines.flatMap(({ playerKey, forTeam, ...line }) => {
    const isNew = playerKey !== undefined && owners.has(`players/${playerKey}`);
    const counts = teamIsNew && forTeam === true;
    if (!isNew && !counts) return [];
    return { ...line, ...(isNew && { playerKey }), ...(counts && { forTeam }) };
  });
  return lines.length > 0 ? { ...game, ...(teamIsNew && { team }), lines } : undefined;
}
