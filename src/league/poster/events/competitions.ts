import { joined, phrase, str, translated, type Wording } from '../../../language/phrase.ts';
import { asDay } from '../../../language/values.ts';
import { hasScores, stageOf, type EventProgress } from '../../events/progress.ts';
import { events, finalsOf, withEventProgress } from '../../events/records.ts';
import { alphabetically } from '../../problems.ts';
import type { Reader } from '../../records.ts';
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
      const games = phrase(str`${event.games} {game|games}`);
      return {
        status: statusOf(progress),
        summary: joined([translated(event.kind.title), games, asDay(event.date)], ' · '),
        finished: progress.stage === 'finished',
        contents: PAGES.flatMap((make) => make(progress)),
      };
    },
  }));
}

function statusOf(progress: EventProgress): Wording {
  if (progress.stage === 'finished') {
    const champions = championsOf(progress);
    return champions.length > 0 ? joined(champions, ' · ') : phrase('Finished');
  }
  if (progress.stage === 'finals') return phrase('Finals');
  return hasScores(progress)
    ? phrase('Qualifying')
    : phrase(str`Starts ${asDay(progress.event.date)}`);
}
