import { joined, str } from '../../../language/phrase.ts';
import { msg, say } from '../../../language/say.ts';
import { finalPlaces } from '../../../league/events/places.ts';
import {
  allStandings,
  hasScores,
  unfinished,
  type Division,
  type EventProgress,
} from '../../../league/events/progress.ts';
import { namesIn, type RollOff } from '../../../league/events/ranking.ts';
import { writtenTotal } from '../../../league/events/series.ts';
import { sumOf } from '../../../league/lists.ts';
import type { Tab } from './address.ts';

/** What the organiser should do now. */
export interface NextStep {
  heading: string;
  /** Whole sentences. */
  detail: string;
  /** Where it is done, and the words of the link that leads there. */
  tab: Tab;
  link?: string;
  /** Set where it is done by a button instead. */
  action?: 'close' | { division: Division; tie: RollOff };
}

/** The one thing that an event is waiting for. */
export function nextStep(progress: EventProgress): NextStep {
  const { event, stage, divisions } = progress;
  for (const division of divisions) {
    const { tie, standings } = division;
    if (!tie) continue;
    const [names, total] = [namesIn(tie, standings), writtenTotal(event, tie.tiedAt)];
    return {
      heading: tie.attempt > 1 ? msg('Hold another roll-off') : msg('Hold a roll-off'),
      detail:
        tie.attempt > 1
          ? msg(str`${names} are still tied across the cut.`)
          : msg(str`${names} are tied across the cut, on ${total}.`),
      tab: 'leaderboard',
      action: { division, tie },
    };
  }
  if (stage === 'qualifying') return inQualifying(progress);
  if (stage === 'finals') {
    return {
      heading: msg('Bowl the finals'),
      detail: msg('Bowl each match from Tournaments on a kiosk, or type its scores under Finals.'),
      tab: 'finals',
      link: msg('Go to the finals'),
    };
  }
  return {
    heading: msg('The event is over'),
    detail: divisions.map(winnerOf).join(' '),
    tab: 'places',
    link: msg('See the final places'),
  };
}

function inQualifying(progress: EventProgress): NextStep {
  const { event } = progress;
  const field = allStandings(progress).filter(({ entry }) => entry.status === 'in');
  const lacking = unfinished(progress);
  if (field.length === 0) {
    return {
      heading: msg('Add the entries'),
      detail: msg('Type visitors, pick league players, or import a sign-up spreadsheet.'),
      tab: 'entries',
      link: msg('Go to the entries'),
    };
  }
  if (lacking.length === 0) {
    return {
      heading: msg('Every game is in'),
      detail: event.finals
        ? msg('Closing qualifying draws the finals.')
        : msg('Closing qualifying settles the final places.'),
      tab: 'leaderboard',
      action: 'close',
    };
  }
  // An entry that has scores without a lane is being run on paper.
  const waiting = lacking.filter(({ entry, scratch }) => !entry.lane && scratch === 0);
  const [first] = waiting;
  if (first) {
    return {
      heading: msg('Give everyone a lane'),
      detail:
        waiting.length === 1
          ? msg(str`${first.name} has no lane.`)
          : msg(str`${waiting.length} entries have no lane.`),
      tab: 'lanes',
      link: msg('Go to the lanes'),
    };
  }
  if (!hasScores(progress)) {
    return {
      heading: msg('Print the lane draw, and bowl'),
      detail: msg('Start each game from the event on the lane’s kiosk, or type it under Scores.'),
      tab: 'lanes',
      link: msg('See the lane draw'),
    };
  }
  const [played, all] = [sumOf(field, (row) => row.played), field.length * event.games];
  const names = lacking.map(({ name }) => name);
  const still = names.length <= 3 ? msg(str`Still to finish: ${names}.`) : undefined;
  return {
    heading: msg('Collect the scores'),
    detail: say(joined([msg(str`Games in so far: ${played} of ${all}.`), still])),
    tab: 'scores',
    link: msg('Type scores'),
  };
}

function winnerOf(division: Division): string {
  const names = finalPlaces(division).flatMap(({ place, standing }) =>
    place === 1 ? standing.name : [],
  );
  if (names.length === 0) return '';
  return division.name
    ? msg(str`First place in ${division.name}: ${names}.`)
    : msg(str`First place: ${names}.`);
}
