import { perfectScore } from '../../bowling/line.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import { seededRandom } from '../../bowling/random.ts';
import { phrase } from '../../language/phrase.ts';
import { localTime } from '../../league/local-time.ts';
import type { Keyed } from '../../league/problems.ts';
import type { Team } from '../../league/roster/team.ts';
import { typedEntry } from '../../league/tournaments/entering.ts';
import { awaitedIn } from '../../league/tournaments/progress.ts';
import { entrantAt, type Entry } from '../../league/tournaments/tournament.ts';
import { withBrackets } from '../../plugins/bundled-brackets.ts';
import { Registry } from '../../plugins/registry.ts';
import type { Draft } from '../db/index.ts';
import { addTournament, TournamentStore, tournaments } from '../tournaments/index.ts';

const SEED = 302;
const DAY_MS = 24 * 60 * 60 * 1000;

/** Two teams stay out of the running one, so that there are some which can be edited or deleted. */
const SAMPLES = [
  { title: phrase('Founders Cup'), entered: [0, 1, 2, 3, 4, 5, 6], daysAgo: 28, scores: Infinity },
  { title: phrase('Lucky Dip Knockout'), entered: [0, 1, 2, 5, 6], daysAgo: 0, scores: 5 },
];

/** Adds a finished and a running tournament among the sample teams. Keys get the prefix. */
export async function addSampleTournaments(
  draft: Draft,
  sample: { teams: readonly Keyed<Team>[]; rules: PinGame; today: Date; prefix: string },
): Promise<void> {
  const { rules, today, prefix } = sample;
  const plugins = withBrackets(new Registry().add('pins', rules));
  const random = seededRandom(SEED);
  const scoreAt = (rank: number): number =>
    Math.round(perfectScore(rules, 10) * (0.48 - 0.025 * rank + 0.2 * random()));

  for (const [index, { title, daysAgo, scores, entered }] of SAMPLES.entries()) {
    const name = String(title);
    const strategy = plugins.all('brackets')[index];
    const taken = (await draft.all(tournaments)).some((other) => other.name === name);
    if (!strategy || taken) continue;
    const teams = sample.teams.filter((_, team) => entered.includes(team)).map(({ key }) => key);
    const { date } = localTime(new Date(today.getTime() - daysAgo * DAY_MS));
    const store = new TournamentStore(`${prefix}${index}`, plugins);
    const plan = { name, rules, strategy, teams, drawSeed: SEED };
    let progress = await addTournament(draft, plan, date, store.key);

    for (let count = 0; count < scores; count++) {
      const [slot] = progress.rounds.flatMap(awaitedIn);
      if (!slot) break;
      const team = entrantAt(progress.tournament, slot.seed);
      const entry: Entry =
        slot.attempt > 0
          ? { type: 'roll-off', total: scoreAt(team.rank) }
          : typedEntry(
              team,
              team.members.map(() => scoreAt(team.rank)),
              10,
            );
      progress = await store.enterIn(draft, slot, entry);
    }
    if (progress.champion !== undefined) {
      draft.update(tournaments, { ...progress.tournament, status: 'closed' });
    }
  }
}
