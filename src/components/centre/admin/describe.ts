import { fullName } from '../../../bowling/game.ts';
import { say } from '../../../language/say.ts';
import { collectionOf } from '../../../league/centre/centre.ts';
import {
  entryName,
  type EventEntry,
  type EventScore,
  type RollOffScore,
} from '../../../league/events/event.ts';
import { eventEntries, events } from '../../../league/events/records.ts';
import type { GameRecord } from '../../../league/games/game-record.ts';
import type { Group } from '../../../league/roster/group.ts';
import type { HouseRules } from '../../../league/roster/house-rules.ts';
import type { Player } from '../../../league/roster/player.ts';
import type { Banked, Card, LineUp, SetHandicap } from '../../../league/seasons/season.ts';
import { feeInWords, type Fee } from '../../../league/seasons/dues/fee.ts';
import type { Team } from '../../../league/roster/team.ts';
import type { Draw, Entry } from '../../../league/tournaments/tournament.ts';
import { keyOf, type Doc } from '../../../storage/centre/index.ts';
import type { View } from '../../../storage/db/index.ts';
import { players, teams } from '../../../storage/roster/index.ts';
import { tournaments } from '../../../storage/tournaments/index.ts';

/** One version of a record, in words: which record it is, and what this version says. */
type Words = [subject: string, says: string];
type Describer = (data: never, key: string[], view: View) => Words | Promise<Words>;

const list = (items: readonly unknown[]): string => items.join(', ');

const card = ({ teamName, week, game, lines }: Card): Words => [
  `${teamName}, week ${week}, game ${game}`,
  list(
    lines.map((line) =>
      line.as === 'vacant'
        ? 'Vacant'
        : `${fullName(line)} ${'score' in line ? line.score : line.as}`,
    ),
  ) || 'No score',
];

const eventScore: Describer = async ({ scores }: EventScore, key, view) => {
  const { event, entry } = await eventEntryAt(view, key);
  return [
    `${event}, game ${key[2]}: the score of ${entry}`,
    list(scores.map((one) => one ?? 'missed')),
  ];
};

const describers: Record<string, Describer> = {
  players: (player: Player) => [`The player ${player.id}`, `${fullName(player)}, id ${player.id}`],
  'house-rules': ({ laneBowlers, teamPlayers, freeNames }: HouseRules) => [
    'The house rules',
    `${laneBowlers} on a lane, ${teamPlayers} on a team, ${freeNames ? 'free names' : 'names of letters and spaces'}`,
  ],
  groups: ({ name, guests }: Group) => [
    `The group ${name}`,
    `${name}: ${list(guests.map(fullName))}`,
  ],
  teams: async ({ name, rank, members }: Team, _key, view) => [
    `The team ${name}`,
    `${name}, rank ${rank}: ${list((await view.some(players, members)).map(fullName))}`,
  ],
  games: ({ date, time = '', lines, status }: GameRecord) => [
    `The game of ${date} ${time}`,
    status === 'playing' ? 'In play' : list(lines.map((line) => `${fullName(line)} ${line.total}`)),
  ],
  'tournament-scores': async (entry: Entry, [key = '', round, seed], view) => {
    const { name, team } = await tournamentAt(view, key);
    const bowlers = entry.type === 'game' ? entry.bowlers : [];
    const parts = list(bowlers.map((bowler) => `${bowler.name} ${bowler.score}`));
    return [
      `${name}, round ${Number(round) + 1}: the score of ${team(Number(seed))}`,
      entry.type === 'forfeit' ? 'A forfeit' : `${entry.total} (${parts || 'roll-off'})`,
    ];
  },
  'tournament-draws': async (draw: Draw, [key = '', round = ''], view) => {
    const { name, team } = await tournamentAt(view, key);
    return [
      `${name}: the draw of round ${parseInt(round) + 1}`,
      'champion' in draw
        ? `${team(draw.champion)} are champions`
        : list(draw.pairings.map((pairing) => pairing.teams.map(team).join(' v '))),
    ];
  },
  'event-entries': async (entry: EventEntry, key, view) => [
    `${(await eventEntryAt(view, key)).event}: the entry of ${entryName(entry)}`,
    '',
  ],
  'event-scores': eventScore,
  'event-typed-scores': eventScore,
  'event-roll-offs': async ({ score }: RollOffScore, key, view) => {
    const { event, entry } = await eventEntryAt(view, key);
    return [`${event}, roll-off ${key[2]}: the score of ${entry}`, String(score)];
  },
  'season-line-ups': async ({ week, team, places }: LineUp, _key, view) => [
    `${(await view.get(teams, team))?.name ?? 'A team'}, week ${week}: the line-up`,
    list(
      places.map((place) =>
        place.as === 'vacant' ? 'Vacant' : `${fullName(place)} (${place.as})`,
      ),
    ),
  ],
  'season-banked': ({ week, game, bowler, score, date, gameKey }: Banked) => [
    `${fullName(bowler)}, week ${week}: banked game ${game}`,
    `${score}, bowled on ${date}, from ${gameKey ? 'a lane' : 'paper'}`,
  ],
  'season-handicaps': async ({ week, player, handicap }: SetHandicap, _key, view) => {
    const bowler = await view.get(players, player);
    return [`${bowler ? fullName(bowler) : 'A bowler'}, week ${week}: the handicap`, `${handicap}`];
  },
  'season-fees': (fee: Fee) => ['A season’s weekly fee', say(feeInWords(fee))],
  'season-scores': card,
  'season-typed-scores': card,
};

/** Which record some versions are of, and what each says. */
export async function describeVersions(
  view: View,
  docs: readonly Doc[],
): Promise<{ subject: string; says: string[] }> {
  const words = await Promise.all(docs.map((doc) => describe(view, doc)));
  const says = words.map((one) => one?.[1] ?? 'Deleted');
  // Two versions that read the same differ in something that the short form leaves out.
  const readAlike = new Set(says).size < says.length;
  return {
    subject: words.find(Boolean)?.[0] ?? recordOf(docs[0]?._id ?? ''),
    says: docs.map((doc, at) =>
      readAlike || !says[at] ? `${says[at]} ${differences(doc, docs)}`.trim() : String(says[at]),
    ),
  };
}

/** A collection's name as a person would say it. */
export function plainly(collection: string): string {
  return collection.replaceAll('-', ' ');
}

async function describe(view: View, { _id, record }: Doc): Promise<Words | undefined> {
  if (!record?.data) return undefined;
  const { name } = record.data as { name?: unknown };
  const fallback: Words = [typeof name === 'string' ? name : recordOf(_id), ''];
  try {
    const describer = describers[collectionOf(_id)];
    return (await describer?.(record.data as never, keyOf(_id).split('/'), view)) ?? fallback;
  } catch {
    // A damaged version must not hide the conflict.
    return fallback;
  }
}

function recordOf(id: string): string {
  return `A record among the ${plainly(collectionOf(id))}`;
}

/** The fields of a version, less those on which all the versions agree. */
function differences(doc: Doc, docs: readonly Doc[]): string {
  const others = docs.filter((other) => other !== doc).map(({ record }) => fieldsOf(record?.data));
  const own = fieldsOf(doc.record?.data).filter(
    (field) => others.length === 0 || others.some((fields) => !fields.includes(field)),
  );
  const text = own.join('; ');
  return text.length > 400 ? `${text.slice(0, 400)}…` : text;
}

function fieldsOf(value: unknown, path: string[] = []): string[] {
  if (value === undefined) return [];
  if (typeof value !== 'object' || !value) return [`${path.join(' ')}: ${JSON.stringify(value)}`];
  return Object.entries(value).flatMap(([name, part]) =>
    fieldsOf(part, [...path, Array.isArray(value) ? String(Number(name) + 1) : name]),
  );
}

async function tournamentAt(
  view: View,
  key: string,
): Promise<{ name: string; team: (seed: number) => string }> {
  const tournament = await view.get(tournaments, key);
  return {
    name: tournament?.name ?? 'A deleted tournament',
    team: (seed) => tournament?.entrants[seed]?.name ?? `team ${seed + 1}`,
  };
}

async function eventEntryAt(
  view: View,
  [key = '', id]: string[],
): Promise<{ event: string; entry: string }> {
  const entry = await view.get(eventEntries, `${key}/${id}`);
  return {
    event: (await view.get(events, key))?.name ?? 'A deleted event',
    entry: entry ? entryName(entry) : 'a removed entry',
  };
}
