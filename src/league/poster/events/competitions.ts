import { hasScores, stageOf, type EventProgress } from '../../events/progress.ts';
import { events, finalsOf, withEventProgress } from '../../events/records.ts';
import { alphabetically } from '../../problems.ts';
import type { Reader } from '../../records.ts';
import { counted, dayOf } from '../../wording.ts';
import type { Competition } from '../competition.ts';
import { finalsPages } from './finals.ts';
import { lanesPage } from './lanes.ts';
import { leaderboardPage } from './leaderboard.ts';
import { championsOf, placesPages } from './places.ts';

/** Each makes one kind of an event's pages. The tabs are in this order. */
const PAGES = [leaderboardPage, lanesPage, finalsPages, placesPages];

/** Only their scores tell whether finals are over, so those of older events are taken to be. */
const RECENT = 20;

/** Every event, the newest first. */
export async function eventCompetitions(reader: Reader): Promise<Competition[]> {
  const all = (await reader.all(events)).sort(
    (a, b) => b.date.localeCompare(a.date) || alphabetically(a.name, b.name),
  );
  const finished: typeof all = [];
  for (const [at, event] of all.filter(({ status }) => status === 'closed').entries()) {
    const finals = at < RECENT ? await finalsOf(reader, event) : [];
    if (stageOf(event, finals) === 'finished') finished.push(event);
  }
  return all.map((event) => ({
    kind: 'event',
    record: event,
    // Several may be held in a day, and people look for their places afterwards.
    isCurrent: !finished.includes(event) || event.date === finished[0]?.date,
    async report(records) {
      const progress = await withEventProgress(records, event);
      return {
        status: statusOf(progress),
        summary: [event.kind.title, counted(event.games, 'game'), dayOf(event.date)].join(' · '),
        finished: progress.stage === 'finished',
        contents: PAGES.flatMap((make) => make(progress)),
      };
    },
  }));
}

function statusOf(progress: EventProgress): string {
  if (progress.stage === 'finished') return championsOf(progress).join(' · ') || 'Finished';
  if (progress.stage === 'finals') return 'Finals';
  return hasScores(progress) ? 'Qualifying' : `Starts ${dayOf(progress.event.date)}`;
}
