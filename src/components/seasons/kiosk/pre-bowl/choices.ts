import { fullName } from '../../../../bowling/game.ts';
import { joined } from '../../../../language/phrase.ts';
import { msg, say } from '../../../../language/say.ts';
import { tonight } from '../../../../league/seasons/calendar.ts';
import { alphabetically } from '../../../../league/problems.ts';
import { bankedOn, gamesToBank } from '../../../../league/seasons/night/banking.ts';
import { matchOf } from '../../../../league/seasons/progress.ts';
import type { Person } from '../../../../league/seasons/season.ts';
import { weekName } from '../../../../league/seasons/wording.ts';
import type { StoredSeason } from '../../../../storage/seasons/index.ts';
import type { Findable } from '../../../kiosk/uwo-finder.ts';
import { nightOf } from '../../../../league/seasons/dates.ts';
import type { PreBowler } from './entry.ts';

/** Something to touch in a list, and what it chooses. */
export type Choice = Findable & { chosen: PreBowler };

/** Every member of a team in these seasons, by name. */
export function bowlerChoices(running: readonly StoredSeason[]): Choice[] {
  const choices = running.flatMap(({ season }) =>
    season.teams.flatMap((team) =>
      team.members.map((member) => ({
        key: `${season.key}/${team.key}/${member.key}`,
        title: fullName(member),
        detail: running.length > 1 ? `${team.name} · ${season.name}` : team.name,
        chosen: { season: season.key, team: team.key, player: member.key },
      })),
    ),
  );
  return choices.sort((a, b) => alphabetically(a.title, b.title));
}

/** The weeks in which a bowler can still bank a game: those that were missed, then those to come. */
export function weekChoices(stored: StoredSeason, who: PreBowler, bowler: Person): Choice[] {
  const [today = ''] = tonight(new Date());
  return stored.weeks.flatMap(({ number: week }) => {
    const night = { week, team: who.team, bowler };
    if (gamesToBank(stored, night).length === 0) return [];
    const date = matchOf(stored, week, who.team)?.date;
    const begun = bankedOn(stored, night).some(Boolean) && msg('begun');
    return {
      key: String(week),
      title: say(
        joined([weekName(stored.season, week), date ? nightOf(date) : msg('postponed')], ' · '),
      ),
      detail: say(joined([date && date < today ? msg('Post-bowl') : msg('Pre-bowl'), begun], ', ')),
      chosen: { ...who, week },
    };
  });
}
