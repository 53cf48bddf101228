import type { PinGame } from '../../bowling/pin-game.ts';
import { perfectScore } from '../../bowling/line.ts';
import { seededRandom } from '../../bowling/random.ts';
import { phrase } from '../../language/phrase.ts';
import { upTo } from '../lists.ts';
import { localTime } from '../local-time.ts';
import type { Roster } from '../roster/roster.ts';
import { addDays } from '../seasons/calendar.ts';
import { lineUpsOf, placeFor } from '../seasons/line-up.ts';
import { progressOf } from '../seasons/progress.ts';
import { cycleOf } from '../seasons/schedule.ts';
import { isPresent, USUAL_RULES, type Card, type Place, type Season } from '../seasons/season.ts';
import { seasonOf } from '../seasons/set-up.ts';

const SEED = 1895;
const WEEKS_BOWLED = 5;
const SUBSTITUTES_AVERAGE = 145;
/** The chance that a regular misses a night. Half of them find a substitute. */
const AWAY = 0.12;

/** A running season of these teams, the same every time, whose next night is today. */
export function sampleSeason(
  kind: PinGame,
  roster: Pick<Roster, 'teams' | 'players'>,
  today: Date,
  { weeksBowled = WEEKS_BOWLED, weeks = 2 * cycleOf(roster.teams.length) + 1, places = 4 } = {},
): { season: Season; cards: Card[] } {
  const { teams, players } = roster;
  const { date } = localTime(today);
  const plan = {
    name: String(phrase('House League')),
    kind,
    places,
    games: 3,
    time: '19:00',
    rules: USUAL_RULES,
    teams: teams.map(({ key }) => key),
    lanes: `1-${teams.length - (teams.length % 2)}`,
    start: addDays(date, -7 * weeksBowled),
    weeks,
    holidays: [addDays(date, 7 * 4)],
    positionRounds: [weeks],
  };
  const season = seasonOf(plan, roster);

  const random = seededRandom(SEED);
  const scale = perfectScore(kind) / 300;
  const form = new Map<string, number>();
  for (const { rank, members } of teams) {
    for (const key of members) form.set(key, Math.round(scale * (185 - 14 * rank + 30 * random())));
  }
  season.entering = Object.fromEntries(form);
  const scoreOf = (key: string): number =>
    Math.round(
      (form.get(key) ?? scale * SUBSTITUTES_AVERAGE) + scale * 55 * (random() + random() - 1),
    );

  const cards: Card[] = [];
  for (const week of upTo(weeksBowled)) {
    const { weeks } = progressOf({ season, bowled: cards, typed: [], rulings: [] });
    const { matches = [] } = weeks[week - 1] ?? {};
    const busy = matches.flatMap(({ sides }) => sides).flatMap(({ team }) => team.members);
    const spare = players.filter(({ key }) => busy.every((other) => other.key !== key));
    for (const match of matches) {
      lineUpsOf(season, match, () => undefined).forEach((usual, at) => {
        if (match.bye && at > 0) return;
        const [own, opponent] = at === 0 ? match.sides : [match.sides[1], match.sides[0]];
        const lineUp = usual.map((place, order): Place => {
          if (place.as === 'vacant' || order === 0 || random() > AWAY) return place;
          const substitute = random() < 0.5 ? spare.pop() : undefined;
          return substitute ? placeFor(own.team, substitute) : { ...place, as: 'absent' };
        });
        for (const game of upTo(season.games)) {
          const lines = lineUp.map((one) =>
            isPresent(one) ? { ...one, score: scoreOf(one.key) } : one,
          );
          cards.push({
            week,
            team: own.team.key,
            game,
            teamName: own.name,
            opponent: opponent.team.key,
            lines,
          });
        }
      });
    }
  }
  return { season, cards };
}
