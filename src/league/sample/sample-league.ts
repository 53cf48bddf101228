import { lineOf, newGame, turnOf, type Game, type GameSetup } from '../../bowling/game.ts';
import { replayFrame } from '../../bowling/frame.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import { randomThrow } from '../../bowling/random-throw.ts';
import { seededRandom, type Random } from '../../bowling/random.ts';
import { addBall } from '../../bowling/steps.ts';
import { phrase, type Wording } from '../../language/phrase.ts';
import {
  afterStep,
  closedGame,
  openGame,
  type GameOrigin,
  type GameRecord,
} from '../games/game-record.ts';
import type { Group } from '../roster/group.ts';
import type { Player } from '../roster/player.ts';
import type { Keyed } from '../problems.ts';
import { membersOf, type Team } from '../roster/team.ts';

const SEED = 1958;
const WEEKS = 10;

// Not translated: the people's names.
const TEAMS: [name: Wording, rank: number, members: string[]][] = [
  [phrase('Pin Wizards'), 1, ['Amara Okafor', "Liam O'Brien", 'Mei Tanaka', 'Diego Ramírez']],
  [phrase('Lucky Strikes'), 2, ['Priya Nair', 'Anne-Marie Côté', 'Tom Whitfield', 'Zoë Lindqvist']],
  [phrase('Split Decision'), 2, ['Marcus Bell', 'Noor Haddad', 'Luc St. Pierre', 'Hana Novak']],
  [phrase('Alley Cats'), 3, ['Grace Kim', 'Owen Price', 'Sofia Rossi', 'Kwame Mensah']],
  [phrase('Spare Parts'), 4, ['Ivy Chen', 'Walter Dunn', 'Rosa Almeida']],
  [phrase('Night Owls'), 4, ['Jonas Weber', 'Mei Tanaka']],
  [phrase('Gutter Club'), 5, ['Edith Marsh', 'Sam Patel', 'Freya Olsen', 'Theo Baptiste']],
];

// Not translated: the people's names.
const GROUPS: [name: Wording, guests: string[]][] = [
  [phrase('Maya’s 10th birthday'), ['Maya', 'Ollie', 'Bea', 'Grandpa']],
  [phrase('Friday after work'), ['Jo', 'Raj', 'Kit']],
];

/** A league to look round in. */
export interface SampleLeague {
  players: Keyed<Player>[];
  teams: Keyed<Team>[];
  groups: Keyed<Group>[];
  games: Keyed<GameRecord>[];
}

/**
 * The same league every time, with weekly games up to a week before today. Keys get the prefix, and
 * teams and groups are named in the page's language, as their owner would have typed them.
 */
export function sampleLeague(kinds: readonly PinGame[], today: Date, prefix: string): SampleLeague {
  const names = [...new Set(TEAMS.flatMap(([, , members]) => members))];
  const keyOf = (name: string): string => `${prefix}p${names.indexOf(name)}`;
  const players = names.map((name, index) => {
    const [firstName = '', ...rest] = name.split(' ');
    return { key: keyOf(name), id: `S${101 + index}`, firstName, lastName: rest.join(' ') };
  });
  const teams = TEAMS.map(([name, rank, members], index) => {
    return { key: `${prefix}t${index}`, name: String(name), rank, members: members.map(keyOf) };
  });
  const groups = GROUPS.map(([name, guests], index) => ({
    key: `${prefix}w${index}`,
    name: String(name),
    guests: guests.map((firstName) => ({ firstName, lastName: '' })),
  }));

  const random = seededRandom(SEED);
  const games: GameRecord[] = [];
  for (let week = 0; week < WEEKS; week++) {
    teams.forEach((team, lane) => {
      // The first two kinds only, so that each has games enough to rank.
      const rules = kinds[(week + lane) % Math.min(2, kinds.length)];
      if (!rules) return;
      const start = new Date(today);
      start.setDate(today.getDate() - 7 * (WEEKS - week));
      start.setHours(19, 5 * lane, 0, 0);
      const bowlers = membersOf(team, players).map((one) => ({ ...one, playerKey: one.key }));
      const play = (setup: Partial<GameSetup>, origin: GameOrigin): void => {
        const game = newGame({ kind: rules.id, frames: 10, entry: 'manual', bowlers, ...setup });
        const bowled = bowlOut(rules, game, 0.6 - 0.12 * team.rank, random);
        const totals = bowled.bowlers.map((bowler) => lineOf(rules, bowled, bowler).total);
        const record = closedGame(afterStep(openGame(game, origin, start), bowled, totals));
        if (record) games.push(record);
      };
      play({}, { team });
      // One team a week stays on for a short game, so that lists show every sort.
      if (lane !== week % teams.length) return;
      start.setHours(21);
      play({ frames: 4, entry: week % 3 ? 'manual' : 'random', bowlers: bowlers.slice(0, 2) }, {});
    });
  }
  return {
    players,
    teams,
    groups,
    games: games.map((game, n) => ({ ...game, key: `${prefix}g${n}` })),
  };
}

/** `skill` is the chance that a ball is the better of two throws. */
function bowlOut(rules: PinGame, start: Game, skill: number, random: Random): Game {
  let game = start;
  for (let turn = turnOf(rules, game); turn; turn = turnOf(rules, game)) {
    const { standing } = replayFrame(rules, turn.frame === game.frames - 1, turn.balls);
    const first = randomThrow(rules, standing, random);
    const second = random() < skill ? randomThrow(rules, standing, random) : [];
    game = addBall(rules, game, { down: second.length > first.length ? second : first });
  }
  return game;
}
