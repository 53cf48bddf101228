import { html, nothing, type TemplateResult } from 'lit';
import { listed } from '../../../language/formats.ts';
import { joined, str } from '../../../language/phrase.ts';
import { msg, say } from '../../../language/say.ts';
import { sumOf } from '../../../league/lists.ts';
import type { Match, Side } from '../../../league/seasons/match.ts';
import type { Progress } from '../../../league/seasons/progress.ts';
import type { Contest } from '../../../league/seasons/scoring/points.ts';
import {
  opponentOf,
  whyContest,
  whyTeamHandicap,
} from '../../../league/seasons/scoring/reasons.ts';
import type { Pinfall, ScoredLine } from '../../../league/seasons/scoring/side.ts';
import { isPresent, type Season } from '../../../league/seasons/season.ts';
import { nameOf } from '../../../league/seasons/series.ts';
import { pointsOf } from '../../../league/seasons/wording.ts';
import { textButton } from '../../ui/buttons.ts';
import { table, type Column } from '../../ui/table/uwo-table.ts';
import { opener } from './columns.ts';
import type { Reasons } from './team-reasons.ts';

/** One bowler's night, or one vacant place's. */
export interface NightRow {
  id: string;
  /** Its line in the first game that it has one. */
  first: ScoredLine;
  games: (ScoredLine | undefined)[];
}

/** A row of the scores' table: a bowler's, or a sum for the team. */
interface Row {
  title: unknown;
  average?: number;
  handicap?: number;
  games: unknown[];
  series: number;
}

/** A team's night, by bowler. */
export function rowsOf({ games }: Side): NightRow[] {
  const rows = new Map<string, NightRow>();
  for (const [game, scored] of games.entries()) {
    for (const [place, one] of (scored?.lines ?? []).entries()) {
      const id = one.line.as === 'vacant' ? `vacant/${place}` : one.line.key;
      const row = rows.get(id) ?? { id, first: one, games: games.map(() => undefined) };
      row.games[game] = one;
      rows.set(id, row);
    }
  }
  return [...rows.values()];
}

/** A team's night: its games, and the rule that settled each point. */
export function nightReasons(
  { season }: Progress,
  match: Match,
  side: Side,
  { openRow, openTeam }: Record<'openRow' | 'openTeam', (id: string) => void>,
): Reasons {
  const other = opponentOf(match, side);
  const first = side.games.find(Boolean);
  const teamHandicap = first && whyTeamHandicap(season, first);
  const sums = [
    msg(str`Won ${pointsOf(side.points)} · Lost ${pointsOf(side.lost)}`),
    side.unearned > 0 && msg(str`Unearned ${pointsOf(side.unearned)}`),
  ];
  return {
    heading: msg(str`${side.name}, week ${match.week}`),
    sums: joined(sums, ' · '),
    content: html`
      ${first ? scores(side, openRow) : nothing}
      ${teamHandicap ? html`<p>${teamHandicap}</p>` : nothing} ${points(season, match, side)}
      ${
        other.games.some(Boolean)
          ? html`<div class="row">
              ${textButton(msg(str`See the night of ${other.name}`), () => openTeam(other.team.key))}
            </div>`
          : nothing
      }
    `,
  };
}

function scores(side: Side, open: (id: string) => void): TemplateResult {
  const bowlers = rowsOf(side).map(({ id, first: { line, rating }, games }): Row => {
    const title = opener(nameOf(line), msg(str`Average and handicap of ${nameOf(line)}`), () =>
      open(id),
    );
    const series = sumOf(games, (one) => one?.pins ?? 0);
    return { title, ...rating, games: games.map(marked), series };
  });
  const sum = (title: string, figure: (pins: Pinfall) => number): Row => ({
    title: html`<b>${title}</b>`,
    games: side.games.map((game) => game && figure(game)),
    series: figure(side),
  });
  const rows = [
    ...bowlers,
    sum(msg('Scratch'), ({ scratch }) => scratch),
    sum(msg('Handicap'), ({ scratch, total }) => total - scratch),
    sum(msg('Total'), ({ total }) => total),
  ];
  const columns: Column<Row>[] = [
    { title: msg('Bowler'), cell: ({ title }) => title },
    { title: msg('Avg'), cell: ({ average }) => average, look: 'figures', minor: true },
    { title: msg('Hcp'), cell: ({ handicap }) => handicap, look: 'figures', minor: true },
    ...side.games.map((_, at): Column<Row> => ({
      title: msg(str`G${at + 1}`),
      cell: (row) => row.games[at],
      look: 'figures',
    })),
    {
      title: msg('Series'),
      cell: ({ series }) => series,
      look: 'figures',
      minor: side.games.length > 3,
    },
  ];
  const hasBlinds = side.games.some((game) => game?.lines.some(({ line }) => !isPresent(line)));
  return html`
    ${table(msg('Scores'), rows, columns, rows.length)}
    <p class="soft">
      ${msg('Touch a name to see where its average and handicap came from.')}
      ${hasBlinds ? msg('A score in brackets is a blind.') : ''}
    </p>
  `;
}

function marked(one: ScoredLine | undefined): string {
  if (!one) return '';
  return isPresent(one.line) ? String(one.pins) : `(${one.pins})`;
}

function points(season: Season, match: Match, side: Side): TemplateResult {
  const rows = side.contests
    .filter(({ won, lost, unearned }) => won + lost + unearned > 0)
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
  const columns: Column<Contest>[] = [
    { title: msg('Points for'), cell: (contest) => html`<b>${subjectOf(side, contest)}</b>` },
    { title: msg('How'), cell: (contest) => whyContest(season, match, contest) },
    { title: msg('Won'), cell: ({ won }) => pointsOf(won), look: 'figures' },
  ];
  return table(msg('Points'), rows, columns, Math.max(1, rows.length));
}

function subjectOf({ games }: Side, { game, place }: Contest): string {
  if (!place) return game ? msg(str`Team, game ${game}`) : msg('Team total');
  const lines = (game ? games.slice(game - 1, game) : games).map((one) => one?.lines[place - 1]);
  const names = [...new Set(lines.flatMap((one) => (one ? say(nameOf(one.line)) : [])))];
  const who = listed(names) || msg(str`Place ${place}`);
  return game ? msg(str`${who}, game ${game}`) : msg(str`${who}, series`);
}
