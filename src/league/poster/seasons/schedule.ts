import { nightOf, shortDate } from '../../seasons/dates.ts';
import { realSides, type Match, type Side, type Week } from '../../seasons/match.ts';
import { byesOf, lanesOf, namesOf, pointsOf, weekName } from '../../seasons/wording.ts';
import { listed } from '../../wording.ts';
import type { Content } from '../competition.ts';
import { noteIf, type Block, type Links, type Matches } from '../page.ts';
import type { SeasonView } from './season-view.ts';

/** A page for each week, with its lanes and results. The tab shows whichever week is coming. */
export function schedulePages(view: SeasonView): Content[] {
  const { season, weeks, latest, coming } = view;
  const shown = coming ?? weeks[Math.max(0, latest - 1)];
  return [
    { page: 'schedule', title: 'Schedule', blocks: shown ? weekBlocks(view, shown) : [] },
    ...weeks.map((week) => ({
      page: `week-${week.number}`,
      title: String(weekName(season, week.number)),
      under: 'schedule',
      blocks: weekBlocks(view, week),
    })),
  ];
}

/** “Postponed”, with the new date if there is one, while a match is still to be made up. */
export function postponement({ postponed, decided, date }: Match): string | undefined {
  if (!postponed || decided) return undefined;
  return date ? `Postponed to ${nightOf(date)}` : 'Postponed';
}

function weekBlocks(view: SeasonView, week: Week): Block[] {
  const { season } = view;
  const byes = byesOf(week);
  const off = season.holidays.filter(
    (date) => date < week.date && date > (view.weeks[week.number - 2]?.date ?? week.date),
  );
  const hasScores = week.matches.some(({ begun }) => begun);
  const about = [
    `${nightOf(week.date)}, ${season.time}`,
    week.positionRound && 'Position round',
    hasScores && season.rules.percent > 0 && 'Games with handicap',
  ];
  return [
    ...(season.weeks > 1 ? [neighbours(view, week)] : []),
    {
      type: 'matches',
      title: String(weekName(season, week.number)),
      note: about.filter(Boolean).join(' · '),
      matches: week.matches.map((match) => matchBox(view, week, match)),
    },
    ...noteIf(week.carried && 'This week came in as totals, so there are no games to show.'),
    ...noteIf(byes.length > 0 && `Bye: ${listed(byes.map(String))}`),
    ...noteIf(off.length > 0 && `No bowling on ${listed(off.map(nightOf).map(String))}.`),
    allWeeks(view, week),
  ];
}

function matchBox({ pageOf }: SeasonView, week: Week, match: Match): Matches['matches'][number] {
  const [names, lanes] = [namesOf(week, match), String(lanesOf(match))];
  const label = [
    /\d/.test(lanes) ? `Lanes ${lanes}` : 'Any free pair',
    match.bye && !week.rollOff && 'Bye',
    postponement(match),
  ];
  // Of three or four teams in a roll-off, each bowls alone and pins decide.
  const hasPoints = match.decided && !(match.bye && week.rollOff);
  return {
    label: label.filter(Boolean).join(' · '),
    sides: realSides(match).map((side, index) => ({
      text: String(names[index] ?? side.name),
      to: week.provisional ? undefined : pageOf(side.team),
      note: gamesOf(side),
      figure: hasPoints ? pointsOf(side.points) : undefined,
      won: hasPoints && match.sides.some(({ points }) => points < side.points),
    })),
  };
}

/** Points that are earned with nobody to beat go by scratch pins, so those are shown. */
function gamesOf(side: Side): string | undefined {
  if (side.forfeited) return 'Forfeit';
  if (!side.games.some(Boolean)) return undefined;
  const isEarned = side.contests.some(({ ground, place }) => ground === 'earned' && !place);
  const pins = isEarned ? 'scratch' : 'total';
  const games = side.games.map((game) => game?.[pins] ?? '–').join(' + ');
  return `${games}${side.games.length > 1 ? ` = ${side[pins]}` : ''}${isEarned ? ' scratch' : ''}`;
}

function neighbours({ season, weeks, at }: SeasonView, { number }: Week): Links {
  const links = [number - 1, number + 1]
    .filter((other) => other >= 1 && other <= weeks.length)
    .map((other) => {
      const name = weekName(season, other);
      return { text: other < number ? `‹ ${name}` : `${name} ›`, to: at(`week-${other}`) };
    });
  return { type: 'links', look: 'steps', links };
}

function allWeeks({ weeks, at }: SeasonView, shown: Week): Links {
  return {
    type: 'links',
    title: 'All weeks',
    look: 'buttons',
    links: weeks.map(({ number, date }) => ({
      text: String(number),
      note: String(shortDate(date)),
      to: at(`week-${number}`),
      current: number === shown.number,
    })),
  };
}
