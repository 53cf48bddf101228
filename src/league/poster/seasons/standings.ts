import { nightOf } from '../../seasons/dates.ts';
import { standingsOf } from '../../seasons/progress.ts';
import { partsOf } from '../../seasons/scoring/parts.ts';
import { championsOf } from '../../seasons/scoring/roll-off.ts';
import type { Standing } from '../../seasons/standings.ts';
import { pointsOf } from '../../seasons/wording.ts';
import { listed } from '../../wording.ts';
import type { Content } from '../competition.ts';
import { noteIf, type Table } from '../page.ts';
import type { SeasonView } from './season-view.ts';

/** The standings of the present part, and then of the whole season and each earlier part. */
export function standingsPage(view: SeasonView): Content {
  const { season, part, standings } = view;
  const parts = partsOf(season).slice(0, part + 1);
  const title = season.partsEndAfter.length > 0 ? parts.at(-1)?.name : undefined;
  const earlier = parts.slice(0, -1).toReversed();
  return {
    page: '',
    title: 'Standings',
    blocks: [
      ...noteIf(championLine(view), 'prize'),
      { ...table(view, String(title ?? 'Standings'), standings), note: stageOf(view) },
      ...(part > 0 ? [table(view, 'Whole season', standingsOf(view))] : []),
      ...earlier.map(({ name, index }) => table(view, String(name), standingsOf(view, index))),
    ],
  };
}

/** How far a season has come, and who leads it. */
export function statusOf(view: SeasonView): string {
  const leaders = view.standings.filter(({ place }) => place === 1);
  const [leader] = view.latest > 0 && leaders.length === 1 ? leaders : [];
  const first = championLine(view) ?? (leader && `1st: ${leader.team.name}`);
  return [stageOf(view), first].filter(Boolean).join(' · ');
}

function stageOf({ season, weeks: [first], latest }: SeasonView): string {
  if (latest > 0) return `After week ${latest} of ${season.weeks}`;
  return season.finished || !first ? 'Not bowled' : `Starts ${nightOf(first.date)}`;
}

function championLine({ season, weeks }: SeasonView): string | undefined {
  const names = championsOf(season, weeks).map(({ name }) => name);
  if (names.length === 0) return undefined;
  return `${names.length > 1 ? 'Joint champions' : 'Champion'}: ${listed(names)}`;
}

function table({ latest, pageOf }: SeasonView, title: string, rows: readonly Standing[]): Table {
  const unearned = (row: Standing): string | undefined =>
    row.unearned > 0 ? `${pointsOf(row.unearned)} unearned` : undefined;
  return {
    type: 'table',
    title,
    columns: [
      { title: 'Place' },
      { title: 'Team', look: 'name' },
      { title: 'Won', look: 'main' },
      { title: 'Lost' },
      { title: 'Pins' },
    ],
    rows: rows.map((row) => ({
      marked: latest > 0 && row.place === 1,
      cells: [
        latest > 0 ? row.place : undefined,
        {
          text: row.team.name,
          note: row.place ? unearned(row) : 'Withdrawn',
          to: pageOf(row.team),
        },
        pointsOf(row.won),
        pointsOf(row.lost),
        row.total.toLocaleString(),
      ],
    })),
  };
}
