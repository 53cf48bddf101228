import { joined, phrase } from '../../../language/phrase.ts';
import { shortDate } from '../../seasons/dates.ts';
import type { Week } from '../../seasons/match.ts';
import { matchOf } from '../../seasons/progress.ts';
import { bowlsIn, type SeasonTeam } from '../../seasons/season.ts';
import { lanesOf, pointsOf } from '../../seasons/wording.ts';
import type { Content } from '../competition.ts';
import type { Table } from '../page.ts';
import { averagesTable } from './averages.ts';
import { postponement } from './schedule.ts';
import type { SeasonView } from './season-view.ts';

type Cells = Table['rows'][number]['cells'];

/** A page for each team: its bowlers, and its own schedule with the results so far. */
export function teamPages(view: SeasonView): Content[] {
  return view.season.teams.map((team, index) => {
    const bowlers = view.bowlers.filter(
      (one) => one.team === team || team.members.some(({ key }) => key === one.bowler.key),
    );
    return {
      page: `team-${index + 1}`,
      title: team.name,
      under: '',
      blocks: [averagesTable(view, team.name, bowlers), ownSchedule(view, team)],
    };
  });
}

function ownSchedule(view: SeasonView, team: SeasonTeam): Table {
  const rows = view.weeks.flatMap((week) => {
    const night = nightIn(view, week, team);
    const { number, date } = week;
    const when = {
      text: String(number),
      note: shortDate(date),
      to: view.at(`week-${number}`),
    };
    return night ? { cells: [when, ...night], marked: week === view.coming } : [];
  });
  return {
    type: 'table',
    title: phrase('Their schedule'),
    columns: [
      { title: phrase('Week') },
      { title: phrase('Against'), look: 'name' },
      { title: phrase('Lanes') },
      { title: phrase('Points'), look: 'main' },
    ],
    rows,
  };
}

/** The opponent, the lanes and the points. Nothing for a week in which the team has no part. */
function nightIn(view: SeasonView, week: Week, team: SeasonTeam): Cells | undefined {
  if (week.carried || !bowlsIn(team, week.number)) return undefined;
  if (week.provisional)
    return week.rollOff ? undefined : [phrase('Position round'), undefined, undefined];
  const match = matchOf(view, week.number, team.key);
  if (!match) return week.rollOff ? undefined : [phrase('Bye'), undefined, undefined];

  const [left, right] = match.sides;
  const [own, other] = left.team.key === team.key ? [left, right] : [right, left];
  if (match.bye && week.rollOff) return [phrase('Roll-off'), lanesOf(match), undefined];
  const note = own.forfeited ? phrase('Forfeit') : postponement(match);
  return [
    { text: match.bye ? phrase('Bye') : other.name, note, to: view.pageOf(other.team) },
    lanesOf(match),
    match.decided ? joined([pointsOf(own.points), pointsOf(own.lost)], '–') : undefined,
  ];
}
