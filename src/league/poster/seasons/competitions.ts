import { joined, phrase, str, translated } from '../../../language/phrase.ts';
import type { Reader } from '../../records.ts';
import { isFollowed, seasonsIn, workOutSeason } from '../../seasons/records/reading.ts';
import { handicapRuleOf } from '../../seasons/wording.ts';
import type { Competition } from '../competition.ts';
import { averagesPage } from './averages.ts';
import { schedulePages } from './schedule.ts';
import { seasonView } from './season-view.ts';
import { standingsPage, statusOf } from './standings.ts';
import { teamPages } from './teams.ts';

/** Each makes one kind of a season's pages. The tabs are in this order. */
const PAGES = [standingsPage, schedulePages, averagesPage, teamPages];

/** Every season, the running ones first. */
export async function seasonCompetitions(reader: Reader): Promise<Competition[]> {
  return (await seasonsIn(reader)).map((season, index) => ({
    kind: 'season',
    record: season,
    isCurrent: isFollowed(season, index),
    async report(records, at) {
      const view = seasonView(await workOutSeason(records, season), at);
      const teams = phrase(str`${season.teams.length} {team|teams}`);
      return {
        status: statusOf(view),
        summary: joined([translated(season.kind.title), teams, handicapRuleOf(season)], ' · '),
        finished: season.finished,
        contents: PAGES.flatMap((make) => make(view)),
      };
    },
  }));
}
