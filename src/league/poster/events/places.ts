import { phrase, str, type Wording } from '../../../language/phrase.ts';
import { bowlersOf, titleIn } from '../../events/board/wording.ts';
import { finalPlaces } from '../../events/places.ts';
import type { EventProgress } from '../../events/progress.ts';
import { writtenTotal } from '../../events/series.ts';
import type { Content } from '../competition.ts';
import { noteIf, type Note, type Table } from '../page.ts';

/** Who won each division, once the event is over. */
export function championsOf({ stage, divisions }: EventProgress): Wording[] {
  if (stage !== 'finished') return [];
  return divisions.flatMap((division) => {
    const first = finalPlaces(division).filter(({ place }) => place === 1);
    if (first.length === 0) return [];
    const names = first.map(({ standing }) => standing.name);
    return division.name
      ? phrase(str`${division.name}: won by ${names}`)
      : phrase(str`Won by ${names}`);
  });
}

/** `championsOf`, as notes. */
export function championNotes(progress: EventProgress): Note[] {
  return championsOf(progress).flatMap((words) => noteIf(words, 'prize'));
}

/** Each division's final places, once the event is over. */
export function placesPages(progress: EventProgress): Content[] {
  if (progress.stage !== 'finished') return [];
  const tables = progress.divisions.map((division): Table => ({
    type: 'table',
    title: titleIn(phrase('Final places'), division.name),
    columns: [
      { title: phrase('Place'), look: 'main' },
      { title: phrase('Name'), look: 'name' },
      { title: division.finals ? phrase('Qualifying') : phrase('Total') },
    ],
    rows: finalPlaces(division).map(({ place, standing }) => ({
      marked: place === 1,
      cells: [
        place,
        { text: standing.name, note: bowlersOf(standing.entry) },
        writtenTotal(progress.event, standing.total),
      ],
    })),
  }));
  const blocks = [...championNotes(progress), ...tables.filter(({ rows }) => rows.length > 0)];
  return [{ page: 'places', title: phrase('Places'), blocks }];
}
