import { fullName } from '../../bowling/game.ts';
import { joined, phrase, str, translated, type Wording } from '../../language/phrase.ts';
import { asDay, asOrdinal } from '../../language/values.ts';
import type { Box, Place } from './diagram.ts';
import { isBye, type Match, type Side } from './match.ts';
import { awaitedIn, type Progress } from './progress.ts';
import { drawnName } from './stored-names.ts';
import {
  entrantAt,
  entrantKind,
  type Entrant,
  type EntrantKind,
  type Entry,
  type Slot,
  type Tournament,
} from './tournament.ts';

/** A longer name would be set too small to read in a bracket. */
const LONGEST_IN_A_BOX = 36;

/** The headings over one entrant, and over a list of them. */
export const ENTRANT_HEADINGS: Record<EntrantKind, { one: Wording; all: Wording }> = {
  bowler: { one: phrase('Bowler'), all: phrase('Bowlers') },
  pair: {
    one: phrase('Pair', { id: 'doubles-pair', desc: 'Two bowlers who enter together' }),
    all: phrase('Pairs', { id: 'doubles-pairs', desc: 'The entries of a doubles event' }),
  },
  team: { one: phrase('Team'), all: phrase('Teams') },
};

/** What whoever wins is called, as one bowler or one entrant and as several people. */
export const CHAMPION = {
  one: phrase('Champion', { id: 'tournament-champion', desc: 'Who wins a tournament or an event' }),
  several: phrase('Champions', { id: 'tournament-champions', desc: 'A winning pair or team' }),
};

/** A team's players, each with their handicap if they have one. */
function lineUpOf({ members }: Entrant): string {
  const extra = (pins?: number): string => (pins === undefined ? '' : ` (+${pins})`);
  return members.map((member) => fullName(member) + extra(member.handicap)).join(', ');
}

/** What to say under an entrant's name: its line-up, unless that would only repeat the name. */
export function detailOf(entrant: Entrant): Wording {
  const [bowler, second] = entrant.members;
  if (!bowler || second || fullName(bowler) !== entrant.name) return lineUpOf(entrant);
  return bowler.handicap === undefined ? '' : phrase(str`Handicap ${bowler.handicap}`);
}

/** An entrant's name for a small box. A long one that only lists its bowlers keeps their last names. */
export function shortNameOf({ name, members }: Entrant): string {
  const isList = members.length > 1 && name === members.map(fullName).join(' & ');
  if (!isList || name.length <= LONGEST_IN_A_BOX) return name;
  const lastNames = members.map(({ firstName, lastName }) => lastName || firstName);
  // Relatives are told apart only by their first names.
  const isShared = new Set(lastNames).size < lastNames.length;
  return (isShared ? members.map(({ firstName }) => firstName) : lastNames).join(' & ');
}

/** What an entrant was seeded by: a team's rank, or a finalist's place in qualifying. */
export function seedingOf({ event }: Tournament, { rank }: Entrant): Wording {
  return event ? phrase(str`qualified ${asOrdinal(rank)}`) : phrase(str`rank ${rank}`);
}

/** “8 bowlers”, “8 pairs” or “8 teams”. */
function fieldOf(kind: EntrantKind, count: number): Wording {
  if (kind === 'bowler') return phrase(str`${count} {bowler|bowlers}`);
  if (kind === 'team') return phrase(str`${count} {team|teams}`);
  return phrase(str`${count} {pair|pairs}`, {
    id: 'doubles-count',
    desc: 'Entries of two bowlers',
  });
}

/** What kind of tournament it is, in a line. */
export function summaryOf(tournament: Tournament): Wording {
  const { kind, format, entrants, handicap, matchGames = 1, date } = tournament;
  const field = fieldOf(entrantKind(tournament), entrants.length);
  const length = matchGames > 1 && phrase(str`${matchGames} games a match`);
  const rule = handicap && phrase(str`Handicap ${handicap.percent}% of ${handicap.base}`);
  const titles = [kind.title, format.title].map(translated);
  return joined([...titles, field, length, rule, asDay(date)], ' · ');
}

/** How far a tournament has come, in a line. */
export function statusOf({ tournament, rounds, champion }: Progress): Wording {
  if (champion !== undefined) {
    const { name } = entrantAt(tournament, champion);
    return tournament.status === 'reopened'
      ? phrase(str`Reopened. Won by ${name}`)
      : phrase(str`Won by ${name}`, {
          id: 'tournament-won-by',
          desc: 'The status of a finished tournament',
        });
  }
  const round = rounds.at(-1);
  const awaited = round ? awaitedIn(round) : [];
  if (!round || awaited.length === 0) return phrase('Waiting for the draw');
  return awaited.some(({ attempt }) => attempt > 0)
    ? phrase(str`${round.title}: a roll-off to come`)
    : phrase(str`${round.title}: ${awaited.length} {score|scores} to come`);
}

/** Whose score a slot holds, and in which round. */
export function slotTitle({ tournament, rounds }: Progress, { round, seed }: Slot): Wording {
  return joined([entrantAt(tournament, seed).name, rounds[round]?.title], ' · ');
}

/** An entry as a bracket shows it. */
export function figureOf(entry: Entry): Wording {
  return entry.type === 'forfeit' ? phrase('Forfeit') : String(entry.total);
}

/** What a roll-off is called, with its number where there is more than one. */
export function rollOffTitle(number?: number): Wording {
  return number === undefined
    ? phrase('Roll-off', { id: 'tie-break', desc: 'What is bowled to settle a tie' })
    : phrase(str`Roll-off ${number}`);
}

/** The scores of one roll-off after another: “Roll-off 45, 38”. */
export function rollOffsOf(figures: readonly Wording[]): Wording {
  const scores = joined(figures, ', ');
  return phrase(str`Roll-off ${scores}`, {
    id: 'roll-off-scores',
    desc: 'A small note under a total, which must be short',
  });
}

/** A side's figure in a match, which for someone who has withdrawn says so. */
export function totalOf({ entries: [game], withdrawn }: Side): Wording | undefined {
  return withdrawn ? phrase('Withdrew') : game && figureOf(game);
}

/** How a finalist's total comes about: game by game, or from pins and handicap. Else empty. */
export function partsOf({ event }: Tournament, { entries: [sum], games }: Side): Wording {
  if (!event || sum?.type !== 'game') return '';
  if (games.length > 1)
    return joined(
      games.map((game) => (game ? figureOf(game) : '?')),
      ' + ',
    );
  const handicap = sum.bowlers.reduce((pins, bowler) => pins + (bowler.handicap ?? 0), 0);
  return handicap > 0 ? `${sum.total - handicap} + ${handicap}` : '';
}

/** The team in a place, or who will take it. */
export function occupantOf(tournament: Tournament, { seed, from }: Place): Wording {
  if (seed !== undefined) return entrantAt(tournament, seed).name;
  if (!from) return phrase('To be drawn');
  const { number } = from.box;
  if (tournament.format.layout === 'redrawn' || !number) return phrase('To be decided');
  return from.as === 'winner'
    ? phrase(str`Winner of match\u00a0${number}`)
    : phrase(str`Loser of match\u00a0${number}`);
}

/** All that a box shows, as sentences for a screen reader. */
export function sentenceOf(tournament: Tournament, box: Box): Wording {
  const number = tournament.format.layout === 'fixed' && box.number;
  const sentences = box.match
    ? resultOf(tournament, box.match, box.out)
    : prospectOf(tournament, box);
  if (!number && !box.section) return sentences;
  const numbered = number ? phrase(str`Match ${number}`) : undefined;
  const label = joined([numbered, box.section && drawnName(box.section)], ', ');
  return phrase(str`${label}: ${sentences}`);
}

/** Who will meet in a round that is still to come. */
function prospectOf(tournament: Tournament, { places }: Box): Wording {
  const [home = '', away] = places.map((place) => occupantOf(tournament, place));
  if (places.every(({ seed, from }) => seed === undefined && !from)) {
    return away ? phrase('A match, still to be drawn.') : phrase('A bye, still to be drawn.');
  }
  return away ? phrase(str`${home} against ${away}.`) : phrase(str`${home} will have a bye.`);
}

/** How a match stands. */
export function resultOf(tournament: Tournament, match: Match, out?: number): Wording {
  const nameOf = (seed: number): string => entrantAt(tournament, seed).name;
  const { teams, sides, winner, ties } = match;
  if (isBye(match)) return phrase(str`${nameOf(teams[0])} has a bye.`);

  const [home = '', away = ''] = sides.map((side) => scoresOf(nameOf(side.seed), side));
  return joined([
    phrase(str`${home}; ${away}.`),
    winner !== undefined && phrase(str`${nameOf(winner)} wins.`),
    winner === undefined && ties > 0 && phrase('A tie, so they roll off.'),
    out !== undefined && phrase(str`${nameOf(out)} is out.`),
  ]);
}

function scoresOf(name: string, side: Side): Wording {
  const {
    entries: [game, ...rollOffs],
    games,
    withdrawn,
  } = side;
  if (withdrawn) return phrase(str`${name} has withdrawn`);
  if (!game) return phrase(str`${name} has no score yet`);
  if (game.type === 'forfeit') return phrase(str`${name} forfeits`);
  const bowled = games.filter(Boolean).length;
  if (bowled < games.length) {
    return phrase(str`${name} ${game.total} after ${bowled} of ${games.length} games`);
  }
  const later = rollOffs.map((entry) => phrase(str`roll-off ${figureOf(entry)}`));
  return joined([`${name} ${game.total}`, ...later], ', ');
}
