import { typedEntry } from '../../../src/league/tournaments/entering.ts';
import { formatOf } from '../../../src/league/tournaments/set-up.ts';
import { ranked } from '../../../src/plugins/brackets/ranked/index.ts';
import { stepladder } from '../../../src/plugins/brackets/stepladder/index.ts';
import { withBrackets } from '../../../src/plugins/bundled-brackets.ts';
import { bundledPlugins } from '../../../src/plugins/bundled.ts';
import { tenPin } from '../../../src/plugins/pins/ten-pin/index.ts';
import { change } from '../../../src/storage/db/records.ts';
import { savePlayer, saveTeam } from '../../../src/storage/roster/roster.ts';
import { addFinals } from '../../../src/storage/tournaments/finals.ts';
import { TournamentStore } from '../../../src/storage/tournaments/tournament-store.ts';
import { createTournament } from '../../../src/storage/tournaments/tournaments.ts';

export const plugins = withBrackets(bundledPlugins());
export const slot = (round, seed, attempt = 0) => ({ round, seed, attempt });

/** Stores teams of one player each, best rank first, and a player who is on none. */
export async function enrol(...names: string[]) {
  const [players, teams] = [[], []];
  for (const [n, name] of [...names, 'Spare'].entries()) {
    players.push(await savePlayer({ id: `P00${n}`, firstName: name, lastName: 'Bowler' }));
    if (n < names.length)
      teams.push(await saveTeam({ name, rank: n + 1, members: [players[n].key] }));
  }
  return { players, teams };
}

export async function begin(name, teams, strategy = ranked) {
  const keys = teams.map(({ key }) => key);
  const { tournament } = await createTournament({
    name,
    rules: tenPin,
    strategy,
    teams: keys,
    drawSeed: 7,
  });
  return new TournamentStore(tournament.key, plugins);
}

/** Stores the finals of a singles event. A finalist is a first name, or a member with more. */
export async function beginFinals(finalists, changes = {}, strategy = stepladder) {
  const entrants = finalists.map((one, seed) => {
    const member = { lastName: '', ...(typeof one === 'string' ? { firstName: one } : one) };
    const name = member.firstName;
    return { entryKey: `open/${name}`, name, rank: seed + 1, members: [member] };
  });
  const finals = {
    name: 'Open finals',
    date: '2026-03-14',
    kind: { id: tenPin.id, title: tenPin.title },
    format: formatOf(strategy),
    entrants,
    drawSeed: 7,
    status: 'open' as const,
    event: 'open',
    ...changes,
  };
  await change((draft) => addFinals(draft, 'finals', finals, strategy));
  return new TournamentStore('finals', plugins);
}

/** A lone bowler's game, which counts four times. */
export function alone(score) {
  const members = [{ playerKey: '', firstName: 'A', lastName: 'B' }];
  return typedEntry({ teamKey: '', name: '', rank: 1, members }, [score], 10);
}

/** Enters a score over whatever is there. */
export async function score(store, round, seed, pins, attempt = 0) {
  const seen = (await store.read()).versions.get(`${round}/${seed}/${attempt}`);
  const entry = attempt ? { type: 'roll-off', total: pins } : alone(pins);
  return store.enter(slot(round, seed, attempt), entry, seen);
}
