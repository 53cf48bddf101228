import { html, nothing, type TemplateResult } from 'lit';
import { figure } from '../../../../language/formats.ts';
import { joined, phrase, str, type Wording } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import type { Season } from '../../../../league/seasons/season.ts';
import type { Effect, Move } from '../../../../league/seasons/setting-up/effect.ts';
import type { Standing } from '../../../../league/seasons/standings.ts';
import { pointsOf } from '../../../../league/seasons/wording.ts';
import '../../../ui/table/uwo-table.ts';
import type { Column } from '../../../ui/table/uwo-table.ts';
import { pointsSaid } from './rule-summaries.ts';

const COLUMNS: Column<Move>[] = [
  { title: phrase('Team'), value: ({ to }) => to.team.name },
  column(
    phrase('Place'),
    ({ place }) => place ?? 0,
    (place) => String(place || '–'),
  ),
  column(phrase('Won'), ({ won }) => won, pointsOf),
  { ...column(phrase('Lost'), ({ lost }) => lost, pointsOf), minor: true },
  {
    ...column(phrase('Pins'), ({ total }) => total, figure),
    minor: true,
  },
];

/** One team's change of points, as a sentence. */
export function pointsMoved({ from, to }: Move): string {
  const [before, after] = [pointsOf(from.won), pointsOf(to.won)];
  return msg(str`${to.team.name} goes from ${before} to ${after} points.`);
}

/** What saving an edited season would do to its standings. */
export function effectNotice(effect: Effect, { carried }: Season): TemplateResult {
  const { moves, leaders, handicaps, toBeEarned } = effect;
  const sentences = [
    moves.length === 0
      ? msg('No team’s points, pins or place over the whole season change.')
      : msg(
          str`Every week bowled here is scored again, which changes the standings for ${moves.length} {team|teams}.`,
        ),
    ...leaders.map(({ part, leader }) =>
      msg(str`${part.name}: ${leader.team.name} leads with ${pointsSaid(leader.won)}.`),
    ),
    toBeEarned > 0 &&
      msg(
        str`Byes and forfeits that were not bowled for give no points until scores are typed, and there {is|are} ${toBeEarned}.`,
      ),
    handicaps > 0 && msg(str`The next night’s handicap changes for ${handicaps} {bowler|bowlers}.`),
    carried &&
      msg(str`The totals carried from the first ${carried.week} {week|weeks} stay as they are.`),
  ];
  return html`
    <section class="panel stack">
      <h2 class="heading">${msg('If you save')}</h2>
      <p role="status">${joined(sentences)}</p>
      ${
        moves.length > 0
          ? html`<uwo-table
              label=${msg('changes to the standings')}
              .rows=${moves}
              .columns=${COLUMNS}
              .pageSize=${12}
            ></uwo-table>`
          : nothing
      }
    </section>
  `;
}

function column(
  title: Wording,
  read: (row: Standing) => number,
  write: (value: number) => Wording,
): Column<Move> {
  const cell = ({ from, to }: Move): unknown =>
    read(from) === read(to)
      ? write(read(to))
      : html`<span class="soft">${write(read(from))} →</span> ${write(read(to))}`;
  return { title, look: 'figures', value: ({ to }) => read(to), cell };
}
