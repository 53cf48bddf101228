import { html, type TemplateResult } from 'lit';
import { fullName } from '../../../../bowling/game.ts';
import { figure } from '../../../../language/formats.ts';
import { phrase, str, type Wording } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { bowlersAfter, type BowlerRecord } from '../../../../league/seasons/bowlers.ts';
import type { Progress } from '../../../../league/seasons/progress.ts';
import '../../../ui/table/uwo-table.ts';
import type { Column } from '../../../ui/table/uwo-table.ts';
import '../../standings/uwo-standings.ts';

const BOWLERS: Column<BowlerRecord>[] = [
  { title: phrase('Bowler'), value: ({ bowler }) => fullName(bowler) },
  { title: phrase('Team'), value: ({ team }) => team?.name ?? msg('Substitute'), minor: true },
  figureColumn(phrase('Games'), 'games', true),
  figureColumn(phrase('Pins'), 'pins', true),
  figureColumn(phrase('Average'), 'average'),
  figureColumn(phrase('Handicap'), 'handicap'),
];

/** The standings and averages that a season would have after a week, to hold against the old sheet. */
export function wouldBe(progress: Progress, week: number): TemplateResult {
  const { season } = progress;
  const numberOf = ({ team }: BowlerRecord): number =>
    team ? season.teams.indexOf(team) : season.teams.length;
  const bowlers = bowlersAfter(progress, week).sort((a, b) => numberOf(a) - numberOf(b));
  return html`
    <h3>${msg(str`Standings after week ${week}`)}</h3>
    <uwo-standings .progress=${{ ...progress, latest: week }}></uwo-standings>
    <h3>${msg('Averages, and handicaps for the next night')}</h3>
    <uwo-table
      label=${msg('averages')}
      searchable
      .pageSize=${10}
      .rows=${bowlers}
      .columns=${BOWLERS}
    ></uwo-table>
  `;
}

function figureColumn(
  title: Wording,
  field: 'games' | 'pins' | 'average' | 'handicap',
  minor = false,
): Column<BowlerRecord> {
  return {
    title,
    value: (row) => row[field] ?? -1,
    cell: (row) => (row[field] === undefined ? '–' : figure(row[field])),
    look: 'figures',
    minor,
  };
}
