import type { Wording } from '../../language/phrase.ts';
import type { Cell, Table } from './sheet.ts';

/** A column of an export, and how a row fills it. */
export type TableColumn<Row> = [
  heading: Wording,
  type: Table['columns'][number]['type'],
  cell: (row: Row) => Cell | undefined,
];

/** Some rows as a table to write. Each column is as wide as its longest cell. */
export function tableOf<Row>(
  name: Wording,
  all: readonly Row[],
  columns: TableColumn<Row>[],
): Table {
  const rows = all.map((row) => columns.map(([, , cell]) => cell(row) ?? ''));
  return {
    name,
    rows,
    columns: columns.map(([heading, type], at) => {
      const cells = [heading, ...rows.map((row) => row[at] ?? '')];
      const longest = Math.max(...cells.map((cell) => String(cell).length));
      return { heading, type, width: longest + 3 };
    }),
  };
}
