import { phrase, str, type Wording } from '../../language/phrase.ts';
import { formatOf } from '../tournaments/set-up.ts';
import type { BracketStrategy } from '../tournaments/strategy.ts';
import type { Tournament } from '../tournaments/tournament.ts';
import { digestOf } from '../tournaments/progress.ts';
import { handicapIn, type BowlingEvent, type EventBowler } from './event.ts';
import { allStandings, unfinished, type EventProgress } from './progress.ts';
import { namesIn, type Ranking, type Standing } from './ranking.ts';

/** A list in a sentence names this many at most. */
const MOST_NAMED = 5;

/** Why qualifying cannot close yet, if it cannot. */
export function whyNotClose(progress: EventProgress): Wording | undefined {
  if (!allStandings(progress).some(({ place }) => place)) return phrase('Nobody has bowled yet.');
  const lacking = unfinished(progress).map(({ name }) => name);
  if (lacking.length > MOST_NAMED)
    return phrase(str`${lacking.length} entries still have games to bowl.`);
  if (lacking.length > 1) return phrase(str`${lacking} still have games to bowl.`);
  if (lacking.length > 0) return phrase(str`${lacking} still has a game to bowl.`);
  for (const { standings, tie } of progress.divisions) {
    if (tie)
      return phrase(str`${namesIn(tie, standings)} are tied across the cut, and need a roll-off.`);
  }
  return undefined;
}

/** The start of the key of every tournament that is an event's finals. */
export function finalsPrefix(eventKey: string): string {
  return `${eventKey}-`;
}

/**
 * The finals of a division's qualifiers, unless they are too few for the format. Key and draw follow
 * from the event and the field, so two machines make the same. Another field has another key, so a
 * game that was begun for a seed can never count for whoever has that seed after a correction.
 */
export function finalsFor(
  event: BowlingEvent & { key: string },
  { division, name, standings }: Ranking,
  strategy: BracketStrategy,
): { key: string; entries: string[]; tournament: Tournament } | undefined {
  const field = standings.filter(({ makesCut }) => makesCut);
  if (field.length < Math.max(2, strategy.teams.least)) return undefined;
  const entries = field.map(({ entry }) => entry.key);
  const matchGames = event.finals?.matchGames ?? 1;
  const ofDivision = `${finalsPrefix(event.key)}${division}`;
  const digest = digestOf([strategy.id, matchGames, ...entries].join());
  const rule = handicapRuleOf(event, field);
  const memberOf = (bowler: EventBowler): Tournament['entrants'][number]['members'][number] => ({
    firstName: bowler.firstName,
    lastName: bowler.lastName,
    ...(bowler.playerKey && { playerKey: bowler.playerKey }),
    ...(rule && { handicap: handicapIn({ rankedBy: 'handicap', handicap: rule }, bowler) }),
  });
  const tournament: Tournament = {
    name: finalsName(event, name),
    date: event.date,
    kind: { id: event.kind.id, title: event.kind.title },
    format: formatOf(strategy),
    entrants: field.map((row, seed) => ({
      entryKey: row.entry.key,
      name: row.name,
      rank: seed + 1,
      members: row.entry.bowlers.map(memberOf),
    })),
    drawSeed: digestOf(ofDivision),
    ...(rule && { handicap: { base: rule.base, percent: rule.percent } }),
    status: 'open',
    event: event.key,
    matchGames,
  };
  return { key: `${ofDivision}-${digest.toString(36)}`, entries, tournament };
}

/** What the finals of a division are stored as. `tournamentName` words it for the reader. */
export function finalsName({ name }: BowlingEvent, division: string): string {
  // Not translated: every machine must store the same name.
  return division ? `${name}, ${division}` : `${name} finals`;
}

/** Making up the whole gap to the best average decides every match as pins over average would. */
function handicapRuleOf(
  { rankedBy, handicap }: BowlingEvent,
  field: readonly Standing[],
): BowlingEvent['handicap'] | undefined {
  if (rankedBy !== 'over-average') return rankedBy === 'handicap' ? handicap : undefined;
  const averages = field.flatMap(({ entry }) => entry.bowlers.map(({ average = 0 }) => average));
  return { base: Math.max(...averages), percent: 100 };
}
