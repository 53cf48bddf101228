import { phrase, str } from '../../../../language/phrase.ts';
import { append } from '../../../lists.ts';
import type { Round, Season, SeasonTeam } from '../../season.ts';
import type { TeamFinder } from '../team-finder.ts';
import type { Findings, Placed } from './place-cells.ts';

/** Two teams that met, left lane first. */
export type Pair = readonly [SeasonTeam, SeasonTeam];

/** Who met whom in a week. Teams that are in no pair had a bye. */
export interface Pairings {
  pairs: Pair[];
  /** The lane that the file gives each team. */
  lanes: Map<SeasonTeam, number>;
  /** Whether the file had a say. */
  fromFile: boolean;
}

/** What a week's pairings are made from. */
interface Evidence {
  /** The teams that bowl that week. */
  teams: readonly SeasonTeam[];
  boxes: readonly Placed[];
  /** Matches that have scores here already. */
  fixed: readonly Pair[];
  scheduled: readonly Pair[];
}

/** Pairs a week's teams by the file's opponents, matches or lanes, and the rest by the schedule. */
export function pairingsOf(
  { teams, boxes, fixed, scheduled }: Evidence,
  finder: TeamFinder,
  { notices }: Findings,
): Pairings {
  const free = new Set(teams);
  const pairs: Pair[] = [];
  const join = ([one, other]: readonly (SeasonTeam | undefined)[]): void => {
    if (!one || !other || one === other || !free.has(one) || !free.has(other)) return;
    free.delete(one);
    free.delete(other);
    pairs.push([one, other]);
  };
  fixed.forEach(join);

  const said = (field: 'opponent' | 'match' | 'lane'): Map<SeasonTeam, string> =>
    new Map(
      boxes
        .toReversed()
        .flatMap((box) => (box[field] ? [[box.side, box[field]] as const] : []))
        .reverse(),
    );
  const [opponents, matches] = [said('opponent'), said('match')];
  const lanes = new Map(
    [...said('lane')].map(([team, lane]) => [team, Number(/\d+/.exec(lane)?.[0] ?? 0)]),
  );
  const named = new Map<SeasonTeam, SeasonTeam | undefined>();
  for (const [team, name] of opponents) {
    if (/^(bye|none|vacante?|cong[eé]|aucune?|-+)$/i.test(name) && !finder.named(name))
      free.delete(team);
    else named.set(team, finder.find(name));
  }
  for (const pair of named) join(pair);
  const byPair = [...lanes].map(([team, lane]) => [team, Math.ceil(lane / 2) || ''] as const);
  for (const marks of [matches, byPair]) {
    const groups = new Map<unknown, SeasonTeam[]>();
    for (const [team, mark] of marks) if (mark) append(groups, mark, team);
    for (const group of groups.values()) if (group.length === 2) join(group);
  }
  const fromFile = pairs.length > fixed.length;

  // A team that the file leaves alone on its lanes met one that did not turn up, or nobody.
  const listed = new Set(boxes.map(({ side }) => side));
  const isMissing = (team: SeasonTeam): boolean => !listed.has(team);
  for (const pair of scheduled) if (!fromFile || pair.some(isMissing)) join(pair);
  const unplaced = [...free].filter((team) => listed.has(team));
  if (fromFile) {
    for (const team of unplaced) join([team, [...free].find(isMissing)]);
    while (free.size > 1) join([...free]);
  }

  for (const team of new Set([
    ...named.keys(),
    ...(fromFile && unplaced.length > 1 ? unplaced : []),
  ])) {
    const met = pairs.find((pair) => pair.includes(team))?.find((other) => other !== team);
    const box = boxes.find(({ side }) => side === team);
    if (!box || met === named.get(team)) continue;
    const message = met
      ? phrase(
          str`The file is unclear about whom ${team.name} met in week ${box.week}. It is taken to be ${met.name}.`,
        )
      : phrase(
          str`The file is unclear about whom ${team.name} met in week ${box.week}. It is taken to be nobody.`,
        );
    notices.push({ line: box.line, message });
  }
  return { pairs, lanes, fromFile };
}

/** Seats pairings on a season's lanes: where the file has them, or else on the first free pair. */
export function roundFor(season: Season, { pairs, lanes }: Pairings): Round {
  const round: Round = Array.from(
    { length: Math.max(season.lanes.length, 2 * pairs.length) },
    () => null,
  );
  const seatOf = (team: SeasonTeam): number => season.lanes.indexOf(lanes.get(team) ?? 0);
  const firstSeat = (pair: Pair): number => 2 * Math.floor(Math.max(...pair.map(seatOf)) / 2);
  for (const pair of pairs.toSorted(
    (a, b) => Number(firstSeat(a) < 0) - Number(firstSeat(b) < 0),
  )) {
    const at = round[firstSeat(pair)] === null ? firstSeat(pair) : round.indexOf(null);
    const isTurned = seatOf(pair[0]) === at + 1 && seatOf(pair[1]) !== at + 1;
    const seated = isTurned ? pair.toReversed() : pair;
    round.splice(at, 2, ...seated.map((team) => season.teams.indexOf(team)));
  }
  return round;
}
