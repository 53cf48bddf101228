import { alphabetically } from '../../problems.ts';
import type { Reader } from '../../records.ts';
import { isFinished } from '../../tournaments/progress.ts';
import { tournaments, withProgress } from '../../tournaments/records.ts';
import { statusOf, summaryOf } from '../../tournaments/wording.ts';
import type { Competition } from '../competition.ts';
import { roundPages } from './rounds.ts';
import { teamsPage } from './teams.ts';

/** Each makes one kind of a tournament's pages. The tabs are in this order. */
const PAGES = [roundPages, teamsPage];

/** Every tournament, the newest first. An event's finals are among the event's own pages. */
export async function tournamentCompetitions(reader: Reader): Promise<Competition[]> {
  const all = (await reader.all(tournaments))
    .filter(({ event }) => !event)
    .sort((a, b) => b.date.localeCompare(a.date) || alphabetically(a.name, b.name));
  const lastClosed = all.find(({ status }) => status === 'closed');
  return all.map((tournament) => ({
    kind: 'tournament',
    record: tournament,
    isCurrent: tournament.status !== 'closed' || tournament === lastClosed,
    async report(records) {
      const progress = await withProgress(records, tournament);
      return {
        status: statusOf(progress),
        summary: summaryOf(tournament),
        finished: isFinished(progress),
        contents: PAGES.flatMap((make) => make(progress)),
      };
    },
  }));
}
