import { fullName } from '../../bowling/game.ts';
import type { Person, SeasonTeam } from '../../league/season/season.ts';
import type { Findable } from '../kiosk/uwo-finder.ts';
import '../kiosk/uwo-finder.ts';

/** Who could take a place, for `uwo-finder`: the team's own first, then any substitute allowed. */
export function candidatesFor(
  team: SeasonTeam,
  players: readonly (Person & { id: string })[],
  substitutes: boolean,
): (Findable & Person)[] {
  const others = players.filter(({ key }) => team.members.every((own) => own.key !== key));
  return [
    ...team.members.map((one) => ({ ...one, title: fullName(one), detail: team.name })),
    ...(substitutes ? others : []).map((one) => ({
      ...one,
      title: fullName(one),
      detail: `Substitute · ${one.id}`,
    })),
  ];
}
