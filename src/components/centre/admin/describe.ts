import { fullName } from '../../../bowling/game.ts';
import { languageName, supportedLanguage } from '../../../language/languages.ts';
import { inEnglish, joined, phrase, str, type Wording } from '../../../language/phrase.ts';
import { asTime } from '../../../language/values.ts';
import { collectionOf } from '../../../league/centre/centre.ts';
import {
  entryName,
  type EventEntry,
  type EventScore,
  type RollOffScore,
} from '../../../league/events/event.ts';
import { eventEntries, events } from '../../../league/events/records.ts';
import type { GameRecord } from '../../../league/games/game-record.ts';
import type { House } from '../../../league/house/house.ts';
import { bytesOf } from '../../../league/house/logo.ts';
import type { Group } from '../../../league/roster/group.ts';
import type { HouseRules } from '../../../league/roster/house-rules.ts';
import type { Player } from '../../../league/roster/player.ts';
import type { Banked, Card, LineUp, SetHandicap } from '../../../league/seasons/season.ts';
import { feeInWords, type Fee } from '../../../league/seasons/dues/fee.ts';
import type { Team } from '../../../league/roster/team.ts';
import { tournamentName } from '../../../league/tournaments/stored-names.ts';
import type { Draw, Entry } from '../../../league/tournaments/tournament.ts';
import { keyOf, type Doc } from '../../../storage/centre/index.ts';
import type { View } from '../../../storage/db/index.ts';
import { players, teams } from '../../../storage/roster/index.ts';
import { tournaments } from '../../../storage/tournaments/index.ts';
import { collectionTitle } from '../../backup/collection-title.ts';
import { versus } from '../game-lines.ts';

/** One version of a record, in words: which record it is, and what this version says. */
type Words = [subject: Wording, says: Wording];
type Describer = (data: never, key: string[], view: View) => Words | Promise<Words>;

const list = (items: readonly Wording[]): Wording => (items.length > 0 ? joined(items, ', ') : '');

function cardLine(line: Card['lines'][number]): Wording {
  if (line.as === 'vacant') return phrase('Vacant');
  const name = fullName(line);
  return 'score' in line ? `${name} ${line.score}` : phrase(str`${name} absent`);
}

const card = ({ teamName, week, game, lines }: Card): Words => [
  phrase(str`${teamName}, week ${week}, game ${game}`),
  list(lines.map(cardLine)) || phrase('No score'),
];

function lineUpPlace(place: LineUp['places'][number]): Wording {
  if (place.as === 'vacant') return phrase('Vacant');
  const name = fullName(place);
  if (place.as === 'absent') return phrase(str`${name} (absent)`);
  return place.as === 'regular'
    ? phrase(str`${name} (regular)`)
    : phrase(str`${name} (substitute)`);
}

const eventScore: Describer = async ({ scores }: EventScore, key, view) => {
  const { event, entry } = await eventEntryAt(view, key);
  const [, , game = ''] = key;
  const missed = phrase('missed', {
    id: 'game-missed',
    desc: 'In place of the score of a game that was not bowled',
  });
  return [
    phrase(str`${event}, game ${game}: the score of ${entry}`),
    list(scores.map((one) => (one === null ? missed : String(one)))),
  ];
};

const describers: Record<string, Describer> = {
  players: (player: Player) => [
    phrase(str`The player ${player.id}`),
    phrase(str`${fullName(player)}, id ${player.id}`),
  ],
  house: ({ name = 'UWOBowl', language, logo, hidesSwitch }: House) => [
    phrase('The centre’s name, logo and language'),
    joined(
      [
        name,
        languageName(supportedLanguage(language) ?? 'en'),
        logo && phrase(str`a logo of ${Math.ceil(bytesOf(logo.picture).length / 1000)} kB`),
        hidesSwitch && phrase('no language button'),
      ],
      ', ',
    ),
  ],
  'house-rules': ({ laneBowlers, teamPlayers, freeNames }: HouseRules) => [
    phrase('The house rules'),
    freeNames
      ? phrase(str`${laneBowlers} on a lane, ${teamPlayers} on a team, free names`)
      : phrase(
          str`${laneBowlers} on a lane, ${teamPlayers} on a team, names of letters and spaces`,
        ),
  ],
  groups: ({ name, guests }: Group) => {
    const names = list(guests.map(fullName));
    return [phrase(str`The group ${name}`), phrase(str`${name}: ${names}`)];
  },
  teams: async ({ name, rank, members }: Team, _key, view) => {
    const names = list((await view.some(players, members)).map(fullName));
    return [phrase(str`The team ${name}`), phrase(str`${name}, rank ${rank}: ${names}`)];
  },
  games: ({ date, time = '', lines, status }: GameRecord) => [
    phrase(str`The game of ${date} ${asTime(time)}`),
    status === 'playing'
      ? phrase('In play')
      : list(lines.map((line) => `${fullName(line)} ${line.total}`)),
  ],
  'tournament-scores': async (entry: Entry, [key = '', index, seed], view) => {
    const { name, team } = await tournamentAt(view, key);
    const [round, who] = [Number(index) + 1, team(Number(seed))];
    const subject = phrase(str`${name}, round ${round}: the score of ${who}`);
    if (entry.type === 'forfeit') return [subject, phrase('A forfeit')];
    const bowlers = entry.type === 'game' ? entry.bowlers : [];
    const parts = bowlers.map((bowler) => `${bowler.name} ${bowler.score}`).join(', ');
    return [subject, parts ? `${entry.total} (${parts})` : phrase(str`${entry.total} (roll-off)`)];
  },
  'tournament-draws': async (draw: Draw, [key = '', index = ''], view) => {
    const { name, team } = await tournamentAt(view, key);
    const round = parseInt(index) + 1;
    return [
      phrase(str`${name}: the draw of round ${round}`),
      'champion' in draw
        ? phrase(str`${team(draw.champion)} are champions`)
        : list(draw.pairings.map((pairing) => versus(pairing.teams.map(team)))),
    ];
  },
  'event-entries': async (entry: EventEntry, key, view) => {
    const { event } = await eventEntryAt(view, key);
    return [phrase(str`${event}: the entry of ${entryName(entry)}`), ''];
  },
  'event-scores': eventScore,
  'event-typed-scores': eventScore,
  'event-roll-offs': async ({ score }: RollOffScore, key, view) => {
    const { event, entry } = await eventEntryAt(view, key);
    const [, , attempt = ''] = key;
    return [phrase(str`${event}, roll-off ${attempt}: the score of ${entry}`), String(score)];
  },
  'season-line-ups': async ({ week, team, places }: LineUp, _key, view) => {
    const name = (await view.get(teams, team))?.name ?? phrase('A team');
    return [phrase(str`${name}, week ${week}: the line-up`), list(places.map(lineUpPlace))];
  },
  'season-banked': ({ week, game, bowler, score, date, gameKey }: Banked) => [
    phrase(str`${fullName(bowler)}, week ${week}: banked game ${game}`),
    gameKey
      ? phrase(str`${score}, bowled on ${date}, from a lane`)
      : phrase(str`${score}, bowled on ${date}, from paper`),
  ],
  'season-handicaps': async ({ week, player, handicap }: SetHandicap, _key, view) => {
    const bowler = await view.get(players, player);
    const name = bowler ? fullName(bowler) : phrase('A bowler');
    return [phrase(str`${name}, week ${week}: the handicap`), `${handicap}`];
  },
  'season-fees': (fee: Fee) => [phrase('A season’s weekly fee'), feeInWords(fee)],
  'season-scores': card,
  'season-typed-scores': card,
};

/** Which record some versions are of, and what each says. */
export async function describeVersions(
  view: View,
  docs: readonly Doc[],
): Promise<{ subject: Wording; says: Wording[] }> {
  const words = await Promise.all(docs.map((doc) => describe(view, doc)));
  const says = words.map((one) => one?.[1] ?? phrase('Deleted'));
  // Two versions that read the same differ in something that the short form leaves out.
  const readAlike = new Set(says.map((one) => inEnglish(one))).size < says.length;
  return {
    subject: words.find(Boolean)?.[0] ?? recordOf(docs[0]?._id ?? ''),
    says: docs.map((doc, at) =>
      readAlike || !says[at] ? joined([says[at], differences(doc, docs)]) : says[at],
    ),
  };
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

function recordOf(id: string): Wording {
  const title = collectionTitle(collectionOf(id));
  return phrase(str`A record among “${title}”`);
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
): Promise<{ name: Wording; team: (seed: number) => Wording }> {
  const tournament = await view.get(tournaments, key);
  return {
    name: tournament ? tournamentName(tournament) : phrase('A deleted tournament'),
    team: (seed) => tournament?.entrants[seed]?.name ?? phrase(str`team ${seed + 1}`),
  };
}

async function eventEntryAt(
  view: View,
  [key = '', id]: string[],
): Promise<{ event: Wording; entry: Wording }> {
  const entry = await view.get(eventEntries, `${key}/${id}`);
  return {
    event: (await view.get(events, key))?.name ?? phrase('A deleted event'),
    entry: entry ? entryName(entry) : phrase('a removed entry'),
  };
}
