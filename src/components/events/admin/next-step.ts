import { listed } from '../../../language/formats.ts';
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
    const [names, total] = [listed(namesIn(tie, standings)), writtenTotal(event, tie.tiedAt)];
    return {
      heading: tie.attempt > 1 ? 'Hold another roll-off' : 'Hold a roll-off',
      detail:
        tie.attempt > 1
          ? `${names} are still tied across the cut.`
          : `${names} are tied across the cut, on ${total}.`,
      tab: 'leaderboard',
      action: { division, tie },
    };
  }
  if (stage === 'qualifying') return inQualifying(progress);
  if (stage === 'finals') {
    return {
      heading: 'Bowl the finals',
      detail: 'Bowl each match from Tournaments on a kiosk, or type its scores under Finals.',
      tab: 'finals',
      link: 'Go to the finals',
    };
  }
  return {
    heading: 'The event is over',
    detail: divisions.map(winnerOf).join(' '),
    tab: 'places',
    link: 'See the final places',
  };
}

function inQualifying(progress: EventProgress): NextStep {
  const { event } = progress;
  const field = allStandings(progress).filter(({ entry }) => entry.status === 'in');
  const lacking = unfinished(progress);
  if (field.length === 0) {
    return {
      heading: 'Add the entries',
      detail: 'Type visitors, pick league players, or import a sign-up spreadsheet.',
      tab: 'entries',
      link: 'Go to the entries',
    };
  }
  if (lacking.length === 0) {
    return {
      heading: 'Every game is in',
      detail: event.finals
        ? 'Closing qualifying draws the finals.'
        : 'Closing qualifying settles the final places.',
      tab: 'leaderboard',
      action: 'close',
    };
  }
  // An entry that has scores without a lane is being run on paper.
  const waiting = lacking.filter(({ entry, scratch }) => !entry.lane && scratch === 0);
  const [first] = waiting;
  if (first) {
    return {
      heading: 'Give everyone a lane',
      detail:
        waiting.length === 1
          ? `${first.name} has no lane.`
          : `${waiting.length} entries have no lane.`,
      tab: 'lanes',
      link: 'Go to the lanes',
    };
  }
  if (!hasScores(progress)) {
    return {
      heading: 'Print the lane draw, and bowl',
      detail: 'Start each game from the event on the lane’s kiosk, or type it under Scores.',
      tab: 'lanes',
      link: 'See the lane draw',
    };
  }
  const [played, all] = [sumOf(field, (row) => row.played), field.length * event.games];
  const names = lacking.map(({ name }) => name);
  const still = names.length <= 3 ? ` Still to finish: ${listed(names)}.` : '';
  return {
    heading: 'Collect the scores',
    detail: `Games in so far: ${played} of ${all}.${still}`,
    tab: 'scores',
    link: 'Type scores',
  };
}

function winnerOf(division: Division): string {
  const names = finalPlaces(division).flatMap(({ place, standing }) =>
    place === 1 ? standing.name : [],
  );
  if (names.length === 0) return '';
  return division.name
    ? `First place in ${division.name}: ${listed(names)}.`
    : `First place: ${listed(names)}.`;
}
