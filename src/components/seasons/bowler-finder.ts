import { fullName } from '../../bowling/game.ts';
import { str } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import type { Person, Place, Season, SeasonTeam } from '../../league/seasons/season.ts';
import type { Findable } from '../kiosk/uwo-finder.ts';
import '../kiosk/uwo-finder.ts';

/**
 * Who could take a place, for `uwo-finder`: the team's own first, then any substitute allowed,
 * beginning with those who have no team in the season. `opponents` are down for the other side.
 */
export function candidatesFor(
  season: Season,
  team: SeasonTeam,
  players: readonly (Person & { id: string })[],
  opponents: readonly Place[],
): (Findable & Person)[] {
  const own = new Set(team.members.map(({ key }) => key));
  const regulars = new Set(season.teams.flatMap(({ members }) => members.map(({ key }) => key)));
  const opposed = new Set(opponents.flatMap((place) => (place.as === 'vacant' ? [] : place.key)));
  const substitutes = players
    .filter(({ key }) => season.rules.substitutes > 0 && !own.has(key))
    .sort((a, b) => Number(regulars.has(a.key)) - Number(regulars.has(b.key)));
  return [
    ...team.members.map((one) => ({ ...one, title: fullName(one), detail: team.name })),
    ...substitutes.map((one) => ({
      ...one,
      title: fullName(one),
      detail: msg(str`Substitute · ${one.id}`),
    })),
  ].filter(({ key }) => !opposed.has(key));
}
