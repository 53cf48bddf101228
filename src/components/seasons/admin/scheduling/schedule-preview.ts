import type { TemplateResult } from 'lit';
import { msg } from '../../../../language/say.ts';
import { upTo } from '../../../../league/lists.ts';
import { datesOf, roundOf } from '../../../../league/seasons/calendar.ts';
import { fixedWeeks, lanePairsOf } from '../../../../league/seasons/scheduling/rounds.ts';
import { isRollOff, type Round, type SeasonRecords } from '../../../../league/seasons/season.ts';
import { table, type Column } from '../../../ui/table/uwo-table.ts';
import { shortDate } from '../../../../league/seasons/dates.ts';

/** The weeks from one on as they would be with other rounds, in team numbers. */
export function schedulePreview(
  records: SeasonRecords,
  rounds: Round[],
  from: number,
): TemplateResult {
  const before = records.season;
  const after = { ...before, rounds };
  const [dates, fixed] = [datesOf(before), fixedWeeks(records)];
  const matches = (week: number): string => {
    const round = roundOf(after, week);
    if (!round) return isRollOff(after, week) ? msg('Roll-off') : msg('Position round');
    const byes = [...after.teams.keys()].flatMap((team) =>
      round.includes(team) ? [] : [team, null],
    );
    return lanePairsOf([...round, ...byes])
      .map(pairInNumbers)
      .join('\u2003');
  };
  const remark = (week: number): string => {
    if (fixed.has(week)) return msg('Has scores or a ruling');
    return String(roundOf(before, week)) === String(roundOf(after, week))
      ? msg('As before')
      : msg('New', {
          id: 'week-is-new',
          desc: 'A week whose matches an imported schedule changes',
        });
  };
  const columns: Column<number>[] = [
    { title: msg('Week'), cell: (week) => week },
    {
      title: msg('Night'),
      cell: (week) => shortDate(dates[week - 1] ?? before.start),
      minor: true,
    },
    { title: msg('Teams, in lane order'), cell: matches },
    {
      title: msg('Change', {
        id: 'change-to-week',
        desc: 'Heads a column that says what changes in each week',
      }),
      cell: remark,
    },
  ];
  return table(msg('the new schedule'), upTo(before.weeks).slice(from - 1), columns, before.weeks);
}

/** Word joiners keep a pair on one line. */
function pairInNumbers(pair: Round): string {
  if (pair.every((team) => team === null)) return msg('free');
  return pair.map((team) => (team === null ? msg('bye') : team + 1)).join('\u2060-\u2060');
}
