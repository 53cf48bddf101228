import { html, nothing, type TemplateResult } from 'lit';
import { dayOf } from '../../../language/formats.ts';
import { phrase, str } from '../../../language/phrase.ts';
import { msg, say } from '../../../language/say.ts';
import { sumOf } from '../../../league/lists.ts';
import type { Progress } from '../../../league/seasons/progress.ts';
import { nightsBefore, whyRated } from '../../../league/seasons/scoring/reasons.ts';
import { table, type Column } from '../../ui/table/uwo-table.ts';
import { weekSpan, written } from './columns.ts';
import type { NightRow } from './night-reasons.ts';

interface Row {
  week: string;
  games: string;
  pins: number;
}

const COLUMNS: Column<Row>[] = [
  { title: phrase('Week'), cell: ({ week }) => week },
  { title: phrase('Games before this night'), cell: ({ games }) => games },
  { title: phrase('Pins'), cell: ({ pins }) => written('scratch', pins), look: 'figures' },
];

/** Where a bowler's average and handicap for a night came from, with the games behind them. */
export function bowlerReasons(progress: Progress, week: number, night: NightRow): TemplateResult {
  const lines = night.games.flatMap((one) => one ?? []);
  const reasons = new Set(
    lines.flatMap((one) => whyRated(progress, week, one).map((why) => say(why))),
  );
  for (const { line } of lines) {
    if ('banked' in line && line.banked) {
      reasons.add(msg(str`They bowled apart from the team, on ${dayOf(line.banked.date)}.`));
    }
  }
  const { line } = night.first;
  const rows = line.as === 'vacant' ? [] : gamesBefore(progress, week, line.key);
  return html`
    ${[...reasons].map((reason) => html`<p>${reason}</p>`)}
    ${rows.length > 0 ? table(msg('Games'), rows, COLUMNS, rows.length) : nothing}
  `;
}

function gamesBefore(progress: Progress, week: number, key: string): Row[] {
  const rows = nightsBefore(progress, week, key).map(({ week: each, scores }) => ({
    week: String(each),
    games: scores.join(', '),
    pins: sumOf(scores, (score) => score),
  }));
  const { carried } = progress.season;
  const tally = carried?.bowlers[key];
  if (!carried || !tally?.games) return rows;
  const games = msg(str`${tally.games} {game|games}, carried in as a total`);
  return [{ week: weekSpan(1, carried.week), games, pins: tally.pins }, ...rows];
}
