import { joined, str, type Wording } from '../../../../language/phrase.ts';
import { msg, say } from '../../../../language/say.ts';
import { nightOf } from '../../../../league/seasons/dates.ts';
import { NO_LANE } from '../../../../league/seasons/fixtures.ts';
import type { Match } from '../../../../league/seasons/match.ts';
import type { Progress } from '../../../../league/seasons/progress.ts';
import { championsOf } from '../../../../league/seasons/scoring/roll-off.ts';
import { isRollOff, type Season } from '../../../../league/seasons/season.ts';
import { lanesOf } from '../../../../league/seasons/wording.ts';

/** Who meets in a match, or who has the bye. */
export function matchHeading({ sides: [left, right], bye }: Match): string {
  return bye ? msg(str`${left.name}: ${msg('Bye')}`) : msg(str`${left.name} v ${right.name}`);
}

/** In which season and week a match is, on which night, and where. */
export function matchDetail(season: Season, match: Match): Wording {
  const { week, date, sides } = match;
  const parts = [
    season.name,
    isRollOff(season, week) ? msg('roll-off') : msg(str`week ${week}`),
    date ? nightOf(date) : msg('postponed'),
    sides[0].lane === NO_LANE ? msg('any free lane') : msg(str`lanes ${lanesOf(match)}`),
  ];
  return joined(parts, ' · ');
}

/** What the desk should know about a match that is not an ordinary one. */
export function matchNote({ season, weeks }: Progress, match: Match): string | undefined {
  if (isRollOff(season, match.week)) {
    if (weeks[match.week - 1]?.provisional) {
      return msg(
        'Who is in the roll-off is not known until the week before it is over, so these teams may change. Scores saved now would keep them in it.',
      );
    }
    const champions = championsOf(season, weeks).map(({ name }) => name);
    return say(
      joined([
        msg('The roll-off names the champion, and counts for no standings or averages.'),
        champions.length > 0 && msg(str`Champions: ${champions}.`),
      ]),
    );
  }
  const { earnLess } = season.rules;
  const [alone, second] = match.sides.filter(({ forfeited }) => !forfeited);
  if (earnLess === undefined || !alone || second) return undefined;
  return msg(
    str`With no opponent, ${alone.name} earn points by bowling, without handicap, the sum of their averages less ${earnLess} a bowler. What they do not earn is neither won nor lost.`,
  );
}

/** What a forfeit does in a season. */
export function forfeitRule({ rules }: Season): string {
  return rules.earnLess === undefined
    ? msg('A forfeit gives the other team every point.')
    : msg('A team that forfeits loses every point, and the other has to earn them by bowling.');
}
