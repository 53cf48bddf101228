import type { Round } from './season.ts';

type Meeting = [number, number];

/** How many weeks it takes for every team to meet every other once. */
export function cycleOf(teams: number): number {
  return teams % 2 === 0 ? teams - 1 : teams;
}

/**
 * A round robin, repeated for as long as is asked. Each team is moved round the lane pairs, and
 * from left to right, as evenly as one week at a time allows, so a longer season starts alike.
 */
export function makeRounds(teams: number, pairs: number, count: number): Round[] {
  const visits = new Map<number, number>();
  const visitsOf = (team: number, pair: number): number => visits.get(team * pairs + pair) ?? 0;
  const leftward = Array<number>(teams).fill(0);

  return Array.from({ length: count }, (_, round) => {
    const seats = spread(meetingsOf(teams, round), pairs, visitsOf);
    return seats.flatMap((meeting, pair): Round => {
      if (!meeting) return [null, null];
      const [left, right] = meeting.toSorted((a, b) => (leftward[a] ?? 0) - (leftward[b] ?? 0));
      for (const team of meeting) {
        visits.set(team * pairs + pair, visitsOf(team, pair) + 1);
        leftward[team] = (leftward[team] ?? 0) + (team === left ? 1 : -1);
      }
      return [left ?? null, right ?? null];
    });
  });
}

/** The circle method. Of an odd number, the team that would meet the centre has the bye. */
function meetingsOf(teams: number, round: number): Meeting[] {
  const circle = cycleOf(teams);
  const top = round % circle;
  const meetings: Meeting[] = teams > circle ? [[top, circle]] : [];
  for (let step = 1; step < circle / 2; step++) {
    meetings.push([(top + step) % circle, (top - step + circle) % circle]);
  }
  return meetings;
}

/** Swaps meetings between pairs for as long as that sends teams where they have been less. */
function spread(
  meetings: Meeting[],
  pairs: number,
  visitsOf: (team: number, pair: number) => number,
): (Meeting | undefined)[] {
  const seats = Array.from({ length: pairs }, (_, pair) => meetings[pair]);
  const cost = (meeting: Meeting | undefined, pair: number): number =>
    meeting ? visitsOf(meeting[0], pair) ** 2 + visitsOf(meeting[1], pair) ** 2 : 0;

  for (let swapped = true; swapped;) {
    swapped = false;
    for (let a = 0; a < pairs; a++) {
      for (let b = a + 1; b < pairs; b++) {
        const [one, other] = [seats[a], seats[b]];
        if (cost(one, b) + cost(other, a) >= cost(one, a) + cost(other, b)) continue;
        [seats[a], seats[b], swapped] = [other, one, true];
      }
    }
  }
  return seats;
}
