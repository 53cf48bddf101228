import { fullName } from '../../../bowling/game.ts';
import { joined, phrase, type Wording } from '../../../language/phrase.ts';
import type { BowlerRecord } from '../../seasons/bowlers.ts';
import type { Content } from '../competition.ts';
import type { Column, Table } from '../page.ts';
import type { SeasonView } from './season-view.ts';

/** Every bowler, the highest average first. */
export function averagesPage(view: SeasonView): Content {
  const teamOf = ({ team }: BowlerRecord): Wording => team?.name ?? phrase('Substitute');
  const blocks = [averagesTable(view, phrase('Averages'), view.bowlers, teamOf)];
  return { page: 'averages', title: phrase('Averages'), blocks };
}

/** Some bowlers' figures, as the weekly sheet has them. `noteOn` gives the line under a name. */
export function averagesTable(
  { season }: SeasonView,
  title: Wording,
  bowlers: readonly BowlerRecord[],
  noteOn?: (one: BowlerRecord) => Wording,
): Table {
  const [hasHandicap, hasSeries] = [season.rules.percent > 0, season.games > 1];
  const isEntering = (one: BowlerRecord): boolean => one.entering !== undefined;
  const figures: [boolean, Column, (one: BowlerRecord) => string | number | undefined][] = [
    [true, { title: phrase('Gms') }, (one) => one.games],
    [true, { title: phrase('Avg'), look: 'main' }, (one) => one.average],
    [
      hasHandicap,
      { title: phrase('Hcp') },
      (one) => (isEntering(one) ? `*${one.handicap}` : one.handicap),
    ],
    [true, { title: phrase('HG') }, (one) => one.highGame],
    [hasSeries, { title: phrase('HS') }, (one) => one.highSeries],
  ];
  const shown = figures.filter(([isShown]) => isShown);
  const key = [
    hasHandicap && phrase('Hcp:\u00a0next handicap'),
    hasHandicap && bowlers.some(isEntering) && phrase('*from an entering average'),
    phrase('HG:\u00a0high game'),
    hasSeries && phrase('HS:\u00a0high series'),
  ];
  return {
    type: 'table',
    title,
    note: joined(key, ' · '),
    columns: [{ title: phrase('Bowler'), look: 'name' }, ...shown.map(([, column]) => column)],
    rows: bowlers.map((one) => ({
      cells: [
        { text: fullName(one.bowler), note: noteOn?.(one) },
        ...shown.map(([, , figure]) => figure(one)),
      ],
    })),
  };
}
