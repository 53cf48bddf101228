import { phrase, str, translated } from '../../language/phrase.ts';
import { finalsFor, finalsName, finalsPrefix, whyNotClose } from '../../league/events/closing.ts';
import type { BowlingEvent } from '../../league/events/event.ts';
import { haveBegun, type Division, type EventProgress } from '../../league/events/progress.ts';
import { rankingOf } from '../../league/events/ranking.ts';
import { events } from '../../league/events/records.ts';
import type { Tournament } from '../../league/tournaments/tournament.ts';
import { withBrackets } from '../../plugins/bundled-brackets.ts';
import type { Registry } from '../../plugins/registry.ts';
import { change, Refusal, refuseIf, type Draft } from '../db/index.ts';
import { addFinals, removeTournament, tournaments } from '../tournaments/index.ts';
import { mergeTypedGames } from './arrived-games.ts';
import { eventIn } from './reading.ts';
import { updateEntries, updateIfChanged } from './writes.ts';

type Drawn = NonNullable<BowlingEvent['drawn']>;

/** Makes the cut, and draws each division's finals. Closing twice changes nothing. */
export function closeQualifying(key: string, plugins: Registry): Promise<EventProgress> {
  return change(async (draft) => {
    const progress = await eventIn(draft, key);
    if (progress.event.status === 'closed') return progress;
    refuseIf(whyNotClose(progress));
    await mergeTypedGames(draft, progress.event);
    // From now on the entries keep the names of the day.
    await updateEntries(draft, key, progress.entries);
    draft.update(events, { ...progress.event, status: 'closed' });
    return syncFinals(draft, key, plugins);
  });
}

/** Takes back the cut, and deletes the finals with their scores. */
export function reopenQualifying(key: string): Promise<EventProgress> {
  return change(async (draft) => {
    const { event } = await eventIn(draft, key);
    const reopened = { status: 'qualifying', drawn: undefined, bowledOn: undefined } as const;
    updateIfChanged(draft, events, event, { ...event, ...reopened });
    await removeFinals(draft, key);
    return eventIn(draft, key);
  });
}

/** Deletes an event's finals, also those that another desk drew from other scores. */
export async function removeFinals(draft: Draft, eventKey: string): Promise<void> {
  for (const { key } of await draft.all(tournaments, finalsPrefix(eventKey))) {
    await removeTournament(draft, key);
  }
}

/** Ends every change to a closed event: finals that have not begun follow the leaderboard. */
export async function syncFinals(
  draft: Draft,
  key: string,
  plugins: Registry,
): Promise<EventProgress> {
  const progress = await eventIn(draft, key);
  const { event, divisions, bowled, typed } = progress;
  if (event.status !== 'closed') return progress;

  const drawn: Drawn = [];
  for (const division of divisions) {
    if (haveBegun(division.finals)) drawn.push(...keepFinals(draft, event, division));
    else drawn.push(...(await drawFinals(draft, progress, division, plugins)));
  }
  const dates = [...bowled.values(), ...typed.values()].flatMap(({ saved }) => saved?.date ?? []);
  updateIfChanged(draft, events, event, { ...event, drawn, bowledOn: [...new Set(dates)].sort() });
  return eventIn(draft, key);
}

/** Finals that have begun keep their field and their handicaps, and follow only the names. */
function keepFinals(draft: Draft, event: BowlingEvent, division: Division): Drawn {
  const { finals, finalists, standings } = division;
  if (!finals) return [];
  const { tournament } = finals;
  const entrants = tournament.entrants.map((entrant, seed): Tournament['entrants'][number] => {
    const row = standings.find(({ entry }) => entry.key === finalists[seed]);
    const members = entrant.members.map((member, at) => {
      const { firstName, lastName, playerKey } = row?.entry.bowlers[at] ?? member;
      return { ...member, firstName, lastName, playerKey };
    });
    return { ...entrant, name: row?.name ?? entrant.name, members };
  });
  const named = { name: finalsName(event, division.name), date: event.date, entrants };
  updateIfChanged(draft, tournaments, tournament, { ...tournament, ...named });
  return [{ division: division.division, tournament: tournament.key, entries: finalists }];
}

async function drawFinals(
  draft: Draft,
  progress: EventProgress,
  { division, finals }: Division,
  plugins: Registry,
): Promise<Drawn> {
  const { event } = progress;
  const format = event.finals?.format;
  const strategy = format && withBrackets(plugins).find('brackets', format.id);
  if (format && !strategy) {
    const plugin = translated(format.title);
    throw new Refusal(phrase(str`The finals need the plugin “${plugin}”, which is not installed.`));
  }
  // Ranked as if nothing were drawn, so that a finalist who withdraws makes room for the next.
  const ranking = rankingOf({ ...progress, event: { ...event, drawn: [] } }, division);
  const wanted = strategy && !ranking.tie ? finalsFor(event, ranking, strategy) : undefined;
  if (finals && finals.tournament.key !== wanted?.key) {
    await removeTournament(draft, finals.tournament.key);
  }
  if (!strategy || !wanted) return ranking.tie ? [{ division, tournament: '', entries: [] }] : [];

  // The same finals may have come from another desk, ahead of its closing of the event.
  const stored = await draft.get(tournaments, wanted.key);
  if (stored) updateIfChanged(draft, tournaments, stored, wanted.tournament);
  else await addFinals(draft, wanted.key, wanted.tournament, strategy);
  return [{ division, tournament: wanted.key, entries: wanted.entries }];
}
