import { joined, phrase, str, type Wording } from '../../../language/phrase.ts';
import { asFigure } from '../../../language/values.ts';
import { nightOf } from '../../seasons/dates.ts';
import { standingsOf } from '../../seasons/progress.ts';
import { partsOf } from '../../seasons/scoring/parts.ts';
import { championsOf } from '../../seasons/scoring/roll-off.ts';
import type { Standing } from '../../seasons/standings.ts';
import { pointsOf } from '../../seasons/wording.ts';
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
    title: phrase('Standings'),
    blocks: [
      ...noteIf(championLine(view), 'prize'),
      { ...table(view, title ?? phrase('Standings'), standings), note: stageOf(view) },
      ...(part > 0 ? [table(view, phrase('Whole season'), standingsOf(view))] : []),
      ...earlier.map(({ name, index }) => table(view, name, standingsOf(view, index))),
    ],
  };
}

/** How far a season has come, and who leads it. */
export function statusOf(view: SeasonView): Wording {
  const leaders = view.standings.filter(({ place }) => place === 1);
  const [leader] = view.latest > 0 && leaders.length === 1 ? leaders : [];
  const first = championLine(view) ?? (leader && phrase(str`1st: ${leader.team.name}`));
  return joined([stageOf(view), first], ' · ');
}

function stageOf({ season, weeks: [first], latest }: SeasonView): Wording {
  if (latest > 0) return phrase(str`After week ${latest} of ${season.weeks}`);
  return season.finished || !first
    ? phrase('Not bowled')
    : phrase(str`Starts ${nightOf(first.date)}`);
}

function championLine({ season, weeks }: SeasonView): Wording | undefined {
  const names = championsOf(season, weeks).map(({ name }) => name);
  if (names.length === 0) return undefined;
  return phrase(str`{Champion|Joint champions}: ${names}`);
}

function table({ latest, pageOf }: SeasonView, title: Wording, rows: readonly Standing[]): Table {
  const unearned = (row: Standing): Wording | undefined =>
    row.unearned > 0 ? phrase(str`${pointsOf(row.unearned)} unearned`) : undefined;
  return {
    type: 'table',
    title,
    columns: [
      { title: phrase('Place') },
      { title: phrase('Team'), look: 'name' },
      { title: phrase('Won'), look: 'main' },
      { title: phrase('Lost') },
      { title: phrase('Pins') },
    ],
    rows: rows.map((row) => ({
      marked: latest > 0 && row.place === 1,
      cells: [
        latest > 0 ? row.place : undefined,
        {
          text: row.team.name,
          note: row.place ? unearned(row) : phrase('Withdrawn'),
          to: pageOf(row.team),
        },
        pointsOf(row.won),
        pointsOf(row.lost),
        asFigure(row.total),
      ],
    })),
  };
}
