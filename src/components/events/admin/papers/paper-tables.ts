import { html, nothing, type TemplateResult } from 'lit';
import { fullName } from '../../../../bowling/game.ts';
import { listed } from '../../../../language/formats.ts';
import { str, translated, type Wording } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import {
  entryName,
  indexesOf,
  type BowlingEvent,
  type EventEntry,
} from '../../../../league/events/event.ts';
import { inLaneOrder, TOTAL_TITLES } from '../../../../league/events/files/papers.ts';
import { laneIn } from '../../../../league/events/lanes.ts';
import { finalPlaces, type FinalPlace } from '../../../../league/events/places.ts';
import type { Division, EventProgress } from '../../../../league/events/progress.ts';
import { namesIn, type Standing } from '../../../../league/events/ranking.ts';
import { seriesOf, writtenTotal, type Series } from '../../../../league/events/series.ts';
import { upTo } from '../../../../league/lists.ts';
import { rollOffTitle } from '../../../../league/tournaments/wording.ts';

/** A heading, what fills the column, and its classes. */
type Column<Row> = [heading: Wording, cell: (row: Row) => unknown, look?: string];

/** Who bowls where in each game, lane by lane. Each squad starts a page, to be pinned up apart. */
export function laneDrawOnPaper(progress: EventProgress): unknown {
  const { event } = progress;
  const all = inLaneOrder(progress).map((entry) => seriesOf(progress, entry));
  const laterGames = event.move > 0 ? upTo(event.games).slice(1) : [];
  const columns: Column<Series>[] = [
    [
      msg('Lane'),
      ({ entry }) =>
        entry.lane ?? msg('None', { id: 'no-lane', desc: 'In place of a lane’s number' }),
      'strong',
    ],
    whoColumn(event, ({ entry }: Series) => entry),
    ...when<Series>(event.divisions.length > 0, [
      msg('Division'),
      ({ entry }) => event.divisions[entry.division],
      'word',
    ]),
    ...allowanceColumns(event),
    ...laterGames.map((game): Column<Series> => [
      msg(str`G${game}`, { id: 'game-column', desc: 'The shortest heading for a numbered game' }),
      ({ entry }) => laneIn(event, entry, game),
      'strong',
    ]),
  ];
  return indexesOf(event.squads).map((squad) => {
    const rows = all.filter(({ entry }) => entry.squad === squad);
    if (rows.length === 0) return nothing;
    const title = event.squads[squad] && `${event.squads[squad]} · ${event.name}`;
    const lanes = [...new Set(rows.map(({ entry }) => entry.lane))].map(
      (lane) => html`
        <tbody class=${lane ? 'together' : ''}>
          ${rows.filter(({ entry }) => entry.lane === lane).map((row) => rowOf(columns, row))}
        </tbody>
      `,
    );
    return html`
      <div class="squad">
        ${tableOf(title, columns, lanes)}
        ${note(laterGames.length > 0 && msg('Start on the lane at the left. G2 is your lane in game 2, and so on.'))}
      </div>
    `;
  });
}

/** Each division's qualifying, with its cut line. */
export function leaderboardOnPaper({ event, divisions }: EventProgress): unknown {
  return withEntries(divisions).map(({ name, standings, cutLine, tie, complete }) => {
    const columns: Column<Standing>[] = [
      [
        msg('Place'),
        ({ place, entry }) =>
          entry.status === 'in'
            ? place
            : msg('WD', { id: 'withdrawn-letters', desc: 'Short for withdrawn' }),
        'strong',
      ],
      whoColumn(event, ({ entry }: Standing) => entry),
      ...allowanceColumns(event),
      ...upTo(event.games).map((game): Column<Standing> => [
        msg(str`G${game}`, { id: 'game-column', desc: 'The shortest heading for a numbered game' }),
        ({ games }) => {
          const bowled = games[game - 1];
          return bowled?.scores.every((score) => score === null) ? '–' : bowled?.scratch;
        },
      ]),
      ...totalColumns(event, standings, (row: Standing) => row),
    ];
    const line = html`<tr class="cut">
      <td colspan=${columns.length}>
        ${complete && !tie ? msg('Cut') : msg('Cut, as things stand')}
      </td>
    </tr>`;
    const rows = standings.map((row, at) => [
      rowOf(columns, row, at < (cutLine ?? 0) ? 'through' : ''),
      at + 1 === cutLine ? line : nothing,
    ]);
    return html`
      ${tableOf(
        name,
        columns,
        html`<tbody>
          ${rows}
        </tbody>`,
      )}
      ${note(
        tie && msg(str`A roll-off is still to be bowled by ${namesIn(tie, standings)}.`),
        msg(
          'Games are scratch. Equal totals are parted by the higher last game, then the one before.',
        ),
        standings.some(({ entry }) => entry.status === 'withdrawn') && msg('WD means withdrawn.'),
      )}
    `;
  });
}

/** Each division's winner, and everyone's place. */
export function finalPlacesOnPaper({ event, divisions }: EventProgress): unknown {
  return withEntries(divisions).map((division) => {
    const places = finalPlaces(division);
    const winners = places.filter(({ place }) => place === 1).map(({ standing }) => standing.name);
    if (winners.length === 0) return nothing;
    const { name, finals, standings } = division;
    const columns: Column<FinalPlace>[] = [
      [msg('Place'), ({ place }) => place, 'strong'],
      whoColumn(event, ({ standing }: FinalPlace) => standing.entry),
      ...when<FinalPlace>(Boolean(finals), [msg('Qualified'), ({ standing }) => standing.place]),
      ...totalColumns(event, standings, ({ standing }: FinalPlace) => standing),
    ];
    const format = finals && translated(finals.tournament.format.title);
    const rows = places.map((row) => rowOf(columns, row, row.seed === undefined ? '' : 'through'));
    return html`
      <p class="champion">
        ${name ? msg(str`First place: ${name}`) : msg('First place')} <b>${listed(winners)}</b>
      </p>
      ${tableOf(
        name,
        columns,
        html`<tbody>
          ${rows}
        </tbody>`,
      )}
      ${note(format && msg(str`The shaded places were decided in the finals (${format}). The pins are those of qualifying.`))}
    `;
  });
}

function withEntries(divisions: readonly Division[]): Division[] {
  return divisions.filter(({ standings }) => standings.length > 0);
}

function whoColumn<Row>(
  { entrySize }: BowlingEvent,
  entryOf: (row: Row) => EventEntry,
): Column<Row> {
  const cell = (row: Row): unknown => {
    const entry = entryOf(row);
    const bowlers = html`<span class="aside">${entry.bowlers.map(fullName).join(', ')}</span>`;
    return html`${entryName(entry)} ${entry.name ? bowlers : nothing}`;
  };
  return [entrySize > 1 ? msg('Bowlers') : msg('Bowler'), cell, 'who'];
}

function allowanceColumns({ rankedBy }: BowlingEvent): Column<Series>[] {
  return [
    ...when<Series>(rankedBy !== 'scratch', [msg('Avg'), ({ average }) => average]),
    ...when<Series>(rankedBy === 'handicap', [msg('Hdcp'), ({ handicap }) => handicap]),
  ];
}

function totalColumns<Row>(
  event: BowlingEvent,
  all: readonly Standing[],
  standingOf: (row: Row) => Standing,
): Column<Row>[] {
  const ifBowled = (figure: (standing: Standing) => unknown) => (row: Row) =>
    standingOf(row).played > 0 ? figure(standingOf(row)) : nothing;
  return [
    ...when<Row>(event.rankedBy !== 'scratch', [
      msg('Scratch'),
      ifBowled(({ scratch }) => scratch),
      'wraps',
    ]),
    [
      TOTAL_TITLES[event.rankedBy],
      ifBowled(({ total }) => writtenTotal(event, total)),
      // Not translated: these are classes.
      'strong total',
    ],
    ...when<Row>(
      all.some(({ rollOffs }) => rollOffs.length > 0),
      [rollOffTitle(), (row) => standingOf(row).rollOffs.join(', '), 'wraps'],
    ),
  ];
}

/** The title is in the table's head, so that every page of a long table has it. */
function tableOf<Row>(
  title: string | undefined,
  columns: Column<Row>[],
  body: unknown,
): TemplateResult {
  return html`
    <table>
      <thead>
        ${
          title
            ? html`<tr>
                <th class="title" colspan=${columns.length}>${title}</th>
              </tr>`
            : nothing
        }
        <tr>
          ${columns.map(([heading, , look = '']) => html`<th scope="col" class=${look}>${heading}</th>`)}
        </tr>
      </thead>
      ${body}
    </table>
  `;
}

function rowOf<Row>(columns: Column<Row>[], row: Row, look = ''): TemplateResult {
  return html`<tr class=${look}>
    ${columns.map(([, cell, classes = '']) => html`<td class=${classes}>${cell(row)}</td>`)}
  </tr>`;
}

function note(...sentences: (string | false | undefined)[]): unknown {
  const text = sentences.filter(Boolean).join(' ');
  return text ? html`<p class="note">${text}</p>` : nothing;
}

function when<Row>(isWanted: boolean, column: Column<Row>): Column<Row>[] {
  return isWanted ? [column] : [];
}
