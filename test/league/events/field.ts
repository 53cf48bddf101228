import { eventProgressOf } from '../../../src/league/events/progress.ts';
import { newEvent, usualPlan } from '../../../src/league/events/set-up.ts';
import { tenPin } from '../../../src/plugins/pins/ten-pin/index.ts';

export const eventWith = (choices = {}) => ({
  ...newEvent({ ...usualPlan('2027-03-06', tenPin.id), name: 'Open' }, tenPin),
  key: 'e',
  version: 'v',
  ...choices,
});

export const visitor = (firstName, average?) => ({ firstName, lastName: '', average });

/** An event of singles, from each one's games by name. Roll-offs are `[tiedAt, ...scores]`. */
export function field(choices, games, { averages = {}, rollOffs = {}, entries = {} } = {}) {
  const numbered = (name, list, make) => list.map((one, at) => [`e/${name}/${at + 1}`, make(one)]);
  return eventProgressOf({
    event: eventWith(choices),
    entries: Object.keys(games).map((name) => ({
      ...{ key: `e/${name}`, version: 'v', bowlers: [visitor(name, averages[name])] },
      ...{ division: 0, squad: 0, lane: 1, status: 'in', ...entries[name] },
    })),
    bowled: new Map(
      Object.entries(games).flatMap(([name, list]) =>
        numbered(name, list, (score) => ({ scores: [score].flat() })),
      ),
    ),
    typed: new Map(),
    rollOffs: new Map(
      Object.entries(rollOffs).flatMap(([name, [tiedAt, ...list]]) =>
        numbered(name, list, (score) => ({ score, tiedAt })),
      ),
    ),
  });
}

/** One field of each row of the first division. */
export const column = ({ divisions }, name) => divisions[0].standings.map((row) => row[name]);
