import { html, nothing, type TemplateResult } from 'lit';
import { joined, str, type Wording } from '../../../language/phrase.ts';
import { msg, say } from '../../../language/say.ts';
import { standingsOf, type Progress } from '../../../league/seasons/progress.ts';
import { partsOf } from '../../../league/seasons/scoring/parts.ts';
import { pointsAtStake } from '../../../league/seasons/scoring/points.ts';
import { opponentOf, whyPlace } from '../../../league/seasons/scoring/reasons.ts';
import type { Season } from '../../../league/seasons/season.ts';
import { entriesAfter, type Entry } from '../../../league/seasons/standings.ts';
import { pointsOf } from '../../../league/seasons/wording.ts';
import { table, type Column } from '../../ui/table/uwo-table.ts';
import { opener, TITLES, weekSpan, written, type Figure } from './columns.ts';

/** One step of an explanation. */
export interface Reasons {
  heading: Wording;
  /** The figures that `content` explains. */
  sums?: Wording;
  content: TemplateResult;
}

type Summed = Exclude<Figure, 'place' | 'matches'>;

const POINTS: Summed[] = ['won', 'lost', 'unearned'];
const PINS: Summed[] = ['scratch', 'total'];

/** A team's figure: the rule behind it, and the weeks that add up to it. */
export function teamReasons(
  progress: Progress,
  { part, team, figure }: { part?: number; team: string; figure: Figure },
  openWeek: (week: number) => void,
): Reasons {
  const { season, weeks, latest } = progress;
  const standings = standingsOf(progress, part);
  const row = standings.find((one) => one.team.key === team);
  if (!row)
    return {
      heading: TITLES[figure],
      content: html`<p>${msg('This team has left the season.')}</p>`,
    };

  const entries = entriesAfter(season, weeks.slice(0, latest), part).filter((e) => e.team === team);
  const figures = figuresFor(figure).filter(
    (one) => one !== 'unearned' || figure === one || row.unearned > 0,
  );
  const columns: Column<Entry>[] = [
    { title: msg('Week'), cell: (entry) => weekCell(season, entry, openWeek) },
    { title: msg('Against'), cell: against },
    ...figures.map((one): Column<Entry> => ({
      title: TITLES[one],
      look: 'figures',
      cell: (entry) => written(one, entry[one]),
    })),
  ];
  const sums = figures.map((one) => `${say(TITLES[one])} ${written(one, row[one])}`).join(' · ');
  const partName = part === undefined ? undefined : partsOf(season)[part]?.lowerName;
  return {
    heading: joined([row.team.name, partName], ', '),
    sums,
    content: html`
      <p>${figure === 'place' ? whyPlace(standings, row) : ruleOf(season, figure)}</p>
      ${table(msg('Weeks'), entries, columns, Math.max(1, entries.length))}
      ${entries.some(({ side }) => side) ? html`<p class="soft">${msg('Touch a week to see its games.')}</p>` : nothing}
    `,
  };
}

function figuresFor(figure: Figure): Summed[] {
  if (figure === 'place') return ['won', 'total'];
  return figure === 'scratch' || figure === 'total' ? PINS : POINTS;
}

function weekCell(
  season: Season,
  { week, side, part }: Entry,
  open: (week: number) => void,
): unknown {
  if (week && side)
    return opener(week.number, msg(str`Week ${week.number}`), () => open(week.number));
  if (week) return week.number;
  const { first = 1, last = season.weeks } = partsOf(season)[part] ?? {};
  return weekSpan(first, Math.min(last, season.carried?.week ?? last));
}

function against({ week, match, side }: Entry): string {
  if (!week) return msg('Carried in as totals');
  if (!match || !side || match.bye) return side?.forfeited ? msg('Bye, forfeited') : msg('Bye');
  const other = opponentOf(match, side);
  if (side.forfeited) return msg(str`Forfeited to ${other.name}`);
  return other.forfeited ? msg(str`${other.name}, who forfeited`) : other.name;
}

function ruleOf(season: Season, figure: Exclude<Figure, 'place'>): string {
  const { rules } = season;
  if (figure === 'matches') return msg('A match counts once all its games are in.');
  if (figure === 'scratch' || figure === 'total') {
    return msg(
      'Scratch pins include blind scores, and total pins add the handicap. A forfeited night adds none.',
    );
  }
  if (figure === 'unearned') {
    return msg(
      'With no opponent, points must be earned by bowling close to the averages. The rest are neither won nor lost.',
    );
  }
  const { gamePoints, totalPoints, bowlerGamePoints, bowlerTotalPoints } = rules;
  const each = joined(
    [
      gamePoints > 0 && msg(str`${pointsOf(gamePoints)} for a team game`),
      totalPoints > 0 && msg(str`${pointsOf(totalPoints)} for the team’s total`),
      bowlerGamePoints > 0 && msg(str`${pointsOf(bowlerGamePoints)} for a bowler’s game`),
      bowlerTotalPoints > 0 && msg(str`${pointsOf(bowlerTotalPoints)} for a bowler’s series`),
    ],
    ', ',
  );
  const all = pointsOf(pointsAtStake(season));
  return `${msg(str`Points in a match: ${each}; ${all} in all.`)} ${msg('A tie splits them.')}`;
}
