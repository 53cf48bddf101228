import { fullName } from '../../bowling/game.ts';
import type { Box, Place } from './diagram.ts';
import { isBye, type Match, type Side } from './match.ts';
import { awaitedIn, type Progress } from './progress.ts';
import {
  entrantAt,
  entrantKind,
  type Entrant,
  type EntrantKind,
  type Entry,
  type Slot,
  type Tournament,
} from './tournament.ts';
import { ordinal } from '../ordinal.ts';
import { counted, dayOf } from '../wording.ts';

/** A longer name would be set too small to read in a bracket. */
const LONGEST_IN_A_BOX = 36;

/** The headings over one entrant, and over a list of them. */
export const ENTRANT_HEADINGS: Record<EntrantKind, { one: string; all: string }> = {
  bowler: { one: 'Bowler', all: 'Bowlers' },
  pair: { one: 'Pair', all: 'Pairs' },
  team: { one: 'Team', all: 'Teams' },
};

/** A team's players, each with their handicap if they have one. */
function lineUpOf({ members }: Entrant): string {
  const extra = (pins?: number): string => (pins === undefined ? '' : ` (+${pins})`);
  return members.map((member) => fullName(member) + extra(member.handicap)).join(', ');
}

/** What to say under an entrant's name: its line-up, unless that would only repeat the name. */
export function detailOf(entrant: Entrant): string {
  const [bowler, second] = entrant.members;
  if (!bowler || second || fullName(bowler) !== entrant.name) return lineUpOf(entrant);
  return bowler.handicap === undefined ? '' : `Handicap ${bowler.handicap}`;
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
export function seedingOf({ event }: Tournament, { rank }: Entrant): string {
  return event ? `qualified ${ordinal(rank)}` : `rank ${rank}`;
}

/** What kind of tournament it is, in a line. */
export function summaryOf(tournament: Tournament): string {
  const { kind, format, entrants, handicap, matchGames = 1, date } = tournament;
  const field = counted(entrants.length, entrantKind(tournament));
  const length = matchGames > 1 && `${matchGames} games a match`;
  const rule = handicap && `Handicap ${handicap.percent}% of ${handicap.base}`;
  const parts = [kind.title, format.title, field, length, rule, dayOf(date)];
  return parts.filter(Boolean).join(' · ');
}

/** How far a tournament has come, in a line. */
export function statusOf({ tournament, rounds, champion }: Progress): string {
  if (champion !== undefined) {
    const won = `Won by ${entrantAt(tournament, champion).name}`;
    return tournament.status === 'reopened' ? `Reopened. ${won}` : won;
  }
  const round = rounds.at(-1);
  const awaited = round ? awaitedIn(round) : [];
  if (!round || awaited.length === 0) return 'Waiting for the draw';
  const tied = awaited.some(({ attempt }) => attempt > 0);
  return `${round.title}: ${tied ? 'a roll-off' : counted(awaited.length, 'score')} to come`;
}

/** Whose score a slot holds, and in which round. */
export function slotTitle({ tournament, rounds }: Progress, { round, seed }: Slot): string {
  return [entrantAt(tournament, seed).name, rounds[round]?.title].filter(Boolean).join(' · ');
}

/** An entry as a bracket shows it. */
export function figureOf(entry: Entry): string {
  return entry.type === 'forfeit' ? 'Forfeit' : String(entry.total);
}

/** A side's figure in a match, which for someone who has withdrawn says so. */
export function totalOf({ entries: [game], withdrawn }: Side): string | undefined {
  return withdrawn ? 'Withdrew' : game && figureOf(game);
}

/** How a finalist's total comes about: game by game, or from pins and handicap. Else empty. */
export function partsOf({ event }: Tournament, { entries: [sum], games }: Side): string {
  if (!event || sum?.type !== 'game') return '';
  if (games.length > 1) return games.map((game) => (game ? figureOf(game) : '?')).join(' + ');
  const handicap = sum.bowlers.reduce((pins, bowler) => pins + (bowler.handicap ?? 0), 0);
  return handicap > 0 ? `${sum.total - handicap} + ${handicap}` : '';
}

/** The team in a place, or who will take it. */
export function occupantOf(tournament: Tournament, { seed, from }: Place): string {
  if (seed !== undefined) return entrantAt(tournament, seed).name;
  if (!from) return 'To be drawn';
  if (tournament.format.layout === 'redrawn' || !from.box.number) return 'To be decided';
  return `${from.as === 'winner' ? 'Winner' : 'Loser'} of match\u00a0${from.box.number}`;
}

/** All that a box shows, as sentences for a screen reader. */
export function sentenceOf(tournament: Tournament, box: Box): string {
  const names = box.places.map((place) => occupantOf(tournament, place));
  const numbered = tournament.format.layout === 'fixed' && box.number;
  const label = [numbered && `Match ${box.number}`, box.section].filter(Boolean).join(', ');
  const start = label ? `${label}: ` : '';
  if (box.match) return start + resultOf(tournament, box.match, box.out);
  if (box.places.every(({ seed, from }) => seed === undefined && !from)) {
    return `${start}${names.length === 1 ? 'A bye' : 'A match'}, still to be drawn.`;
  }
  return `${start}${names.join(' against ')}${names.length === 1 ? ' will have a bye' : ''}.`;
}

/** How a match stands. */
export function resultOf(tournament: Tournament, match: Match, out?: number): string {
  const nameOf = (seed: number): string => entrantAt(tournament, seed).name;
  if (isBye(match)) return `${nameOf(match.teams[0])} has a bye.`;

  const scores = match.sides.map((side) => `${nameOf(side.seed)} ${scoresOf(side)}`);
  const sentences = [scores.join('; ')];
  if (match.winner !== undefined) sentences.push(`${nameOf(match.winner)} wins`);
  else if (match.ties > 0) sentences.push('A tie, so they roll off');
  if (out !== undefined) sentences.push(`${nameOf(out)} is out`);
  return `${sentences.join('. ')}.`;
}

function scoresOf({ entries: [game, ...rollOffs], games, withdrawn }: Side): string {
  if (withdrawn) return 'has withdrawn';
  if (!game) return 'has no score yet';
  if (game.type === 'forfeit') return 'forfeits';
  const bowled = games.filter(Boolean).length;
  if (bowled < games.length) return `${game.total} after ${bowled} of ${games.length} games`;
  return [game.total, ...rollOffs.map((entry) => `roll-off ${figureOf(entry)}`)].join(', ');
}
