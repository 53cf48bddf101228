import { isRounded, readId, readMemberNumber } from '../ids.ts';
import { nameOf } from '../names.ts';
import type { ScoreCell } from '../rows.ts';
import { cellOf, keyOfCells, type Entry } from '../table.ts';
import { isBlank, yesOrNo } from '../values.ts';
import { absentee, isNobody } from './blinds.ts';
import { remembering } from './remembering.ts';
import { saysSubstitute, withoutSubMark } from './substitutes.ts';
import { writtenName } from './sums.ts';

/** How a row names its bowler. */
export type Bowler = Pick<ScoreCell, 'bowler' | 'id' | 'memberNumber'>;

const NAME_FIELDS = ['name', 'firstName', 'lastName'] as const;
const FIELDS = [...NAME_FIELDS, 'id', 'memberNumber', 'substituteName'] as const;

/** Makes the reader of who a row is about. `bowler` is empty if the row does not say. */
export function bowlerReader(): (entry: Entry) => Bowler {
  return remembering(bowlerOf, (entry) => keyOfCells(entry, FIELDS));
}

function bowlerOf(entry: Entry): Bowler {
  const standIn = standInOf(entry);
  if (standIn) return { bowler: fullNameOf(withNames(entry, { name: standIn })) };
  const written = writtenName(entry);
  const plain = isNobody(written) ? absentee(written) : withoutSubMark(written);
  if (written && !plain) return { bowler: '' };

  const [idCell, memberCell] = [cellOf(entry, 'id'), cellOf(entry, 'memberNumber')];
  const id = isBlank(idCell) ? undefined : readId(idCell);
  const name = fullNameOf(plain === written ? entry : withNames(entry, { name: plain }));
  // A number that a spreadsheet has rounded is passed over, if the row has a name or an id.
  const memberNumber =
    isRounded(memberCell) && (name || id) ? undefined : readMemberNumber(memberCell);
  return { bowler: name || (id ?? memberNumber ?? ''), id, memberNumber };
}

/** Whether a row's name or one of its columns marks its bowler as a substitute. */
export function isSubstitute(entry: Entry): boolean {
  const name = writtenName(entry);
  if (withoutSubMark(name) !== name || saysSubstitute(name) || standInOf(entry)) return true;
  const mark = cellOf(entry, 'substitute');
  if (!isBlank(mark))
    return yesOrNo(mark) ?? !/^(r|r[eé]g\.?|regular|r[eé]guli(er|[eè]re))$/i.test(mark);
  const { cells, table } = entry;
  // A column such as Status or Position says "Sub" among other things.
  return cells.some(
    (cell, place) =>
      saysSubstitute(cell) &&
      (cell.length > 1 || /^(statu[st]|type|code)$/i.test(table.headings[place] ?? '')) &&
      cell.toLowerCase() !== 'spare' &&
      NAME_FIELDS.every((field) => table.columns[field] !== place),
  );
}

function standInOf(entry: Entry): string | undefined {
  const name = cellOf(entry, 'substituteName');
  return isBlank(name) || yesOrNo(name) === false ? undefined : name;
}

function fullNameOf(entry: Entry): string {
  const { firstName, lastName } = nameOf(entry);
  return `${firstName} ${lastName}`.trim();
}

/** A row that has only this name, to be split as any other is. */
function withNames(entry: Entry, given: Entry['given']): Entry {
  return { ...entry, cells: [], given };
}
