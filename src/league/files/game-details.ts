import type { Field } from './headings.ts';
import { kindOf, knownKind } from './kinds.ts';
import { intact } from './names.ts';
import type { ScoreRow } from './rows.ts';
import { squash } from './sheet.ts';
import { cellOf, type Entry, type FoundTable } from './table.ts';
import { readTime, splitTime } from './times.ts';
import { isBlank, quote, RowFault, wholeNumber, yesOrNo } from './values.ts';

type Details = Pick<ScoreRow, 'time' | 'kind' | 'frames' | 'team' | 'random' | 'gameKey'>;

/** What a row says of its game besides the bowler, the date and the score. */
export function detailsOf(entry: Entry): Details {
  function optional<Value>(
    field: Field,
    read: (cell: string) => Value | undefined,
    wanted = '',
  ): Value | undefined {
    const cell = cellOf(entry, field);
    if (isBlank(cell)) return undefined;
    const value = read(cell);
    if (value === undefined) throw new RowFault(`${quote(cell)} is not ${wanted}.`);
    return value;
  }
  return {
    time: optional(
      'time',
      (cell) => readTime(cell) ?? readTime(splitTime(cell).time ?? ''),
      'a time. Write times like 19:30 or 7:30 pm',
    ),
    kind: optional('kind', kindOf, 'a kind of game, such as five-pin or ten-pin'),
    frames: optional(
      'frames',
      (cell) => wholeNumber(cell.replace(/[ -]?(frames?|carreaux)$/i, '')) || undefined,
      'a number of frames',
    ),
    team: optional('team', intact),
    random: optional('random', yesOrNo, 'yes or no, which is what Random takes'),
    gameKey: optional('gameKey', String),
  };
}

/** "Type" may say League or Practice, and "Game" 1, 2 or 3, so the cells must show it is the kind. */
export function findKindColumn({ columns, header, body }: FoundTable): number | undefined {
  return columns.looseKinds.find((place) => {
    const counts = ['game', 'jeu'].includes(squash(header.cells[place] ?? ''));
    const cells = body.slice(0, 200).flatMap((row) => row.cells[place] || []);
    const kinds = cells.filter((cell) => knownKind(cell) && !(counts && wholeNumber(cell)));
    return place !== columns.score && kinds.length > cells.length / 2;
  });
}
