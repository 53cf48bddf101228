import { joined, phrase, str, type Wording } from '../../../language/phrase.ts';
import { asTime } from '../../../language/values.ts';
import { nightOf, shortDate } from '../../seasons/dates.ts';
import { NO_LANE } from '../../seasons/fixtures.ts';
import { realSides, type Match, type Side, type Week } from '../../seasons/match.ts';
import { byesOf, lanesOf, namesOf, pointsOf, weekName } from '../../seasons/wording.ts';
import type { Content } from '../competition.ts';
import { noteIf, type Block, type Links, type Matches } from '../page.ts';
import type { SeasonView } from './season-view.ts';

/** A page for each week, with its lanes and results. The tab shows whichever week is coming. */
export function schedulePages(view: SeasonView): Content[] {
  const { season, weeks, latest, coming } = view;
  const shown = coming ?? weeks[Math.max(0, latest - 1)];
  return [
    { page: 'schedule', title: phrase('Schedule'), blocks: shown ? weekBlocks(view, shown) : [] },
    ...weeks.map((week) => ({
      page: `week-${week.number}`,
      title: weekName(season, week.number),
      under: 'schedule',
      blocks: weekBlocks(view, week),
    })),
  ];
}

/** “Postponed”, with the new date if there is one, while a match is still to be made up. */
export function postponement({ postponed, decided, date }: Match): Wording | undefined {
  if (!postponed || decided) return undefined;
  return date ? phrase(str`Postponed to ${nightOf(date)}`) : phrase('Postponed');
}

function weekBlocks(view: SeasonView, week: Week): Block[] {
  const { season } = view;
  const byes = byesOf(week);
  const off = season.holidays.filter(
    (date) => date < week.date && date > (view.weeks[week.number - 2]?.date ?? week.date),
  );
  const nights = off.map((date) => nightOf(date));
  const hasScores = week.matches.some(({ begun }) => begun);
  const about = [
    joined([nightOf(week.date), asTime(season.time)], ', '),
    week.positionRound && phrase('Position round'),
    hasScores && season.rules.percent > 0 && phrase('Games with handicap'),
  ];
  return [
    ...(season.weeks > 1 ? [neighbours(view, week)] : []),
    {
      type: 'matches',
      title: weekName(season, week.number),
      note: joined(about, ' · '),
      matches: week.matches.map((match) => matchBox(view, week, match)),
    },
    ...noteIf(
      week.carried && phrase('This week came in as totals, so there are no games to show.'),
    ),
    ...noteIf(byes.length > 0 && phrase(str`Bye: ${byes}`)),
    ...noteIf(off.length > 0 && phrase(str`No bowling on ${nights}.`)),
    allWeeks(view, week),
  ];
}

function matchBox({ pageOf }: SeasonView, week: Week, match: Match): Matches['matches'][number] {
  const [names, lanes] = [namesOf(week, match), lanesOf(match)];
  const label = [
    match.sides[0].lane === NO_LANE ? phrase('Any free pair') : phrase(str`Lanes ${lanes}`),
    match.bye && !week.rollOff && phrase('Bye'),
    postponement(match),
  ];
  // Of three or four teams in a roll-off, each bowls alone and pins decide.
  const hasPoints = match.decided && !(match.bye && week.rollOff);
  return {
    label: joined(label, ' · '),
    sides: realSides(match).map((side, index) => ({
      text: names[index] ?? side.name,
      to: week.provisional ? undefined : pageOf(side.team),
      note: gamesOf(side),
      figure: hasPoints ? pointsOf(side.points) : undefined,
      won: hasPoints && match.sides.some(({ points }) => points < side.points),
    })),
  };
}

/** Points that are earned with nobody to beat go by scratch pins, so those are shown. */
function gamesOf(side: Side): Wording | undefined {
  if (side.forfeited) return phrase('Forfeit');
  if (!side.games.some(Boolean)) return undefined;
  const isEarned = side.contests.some(({ ground, place }) => ground === 'earned' && !place);
  const pins = isEarned ? 'scratch' : 'total';
  const games = side.games.map((game) => game?.[pins] ?? '–').join(' + ');
  const sum = side.games.length > 1 ? `${games} = ${side[pins]}` : games;
  return isEarned ? phrase(str`${sum} scratch`) : sum;
}

function neighbours({ season, weeks, at }: SeasonView, { number }: Week): Links {
  const links = [number - 1, number + 1]
    .filter((other) => other >= 1 && other <= weeks.length)
    .map((other) => {
      const name = weekName(season, other);
      return { text: joined(other < number ? ['‹', name] : [name, '›']), to: at(`week-${other}`) };
    });
  return { type: 'links', look: 'steps', links };
}

function allWeeks({ weeks, at }: SeasonView, shown: Week): Links {
  return {
    type: 'links',
    title: phrase('All weeks'),
    look: 'buttons',
    links: weeks.map(({ number, date }) => ({
      text: String(number),
      note: shortDate(date),
      to: at(`week-${number}`),
      current: number === shown.number,
    })),
  };
}
