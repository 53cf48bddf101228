import type { Table } from './sheet.ts';

/** A column of an export, and how a row fills it. */
export type TableColumn<Row> = [
  heading: string,
  type: Table['columns'][number]['type'],
  cell: (row: Row) => string | number | undefined,
];

/** Some rows as a table to write. Each column is as wide as its longest cell. */
export function tableOf<Row>(
  name: string,
  all: readonly Row[],
  columns: TableColumn<Row>[],
): Table {
  const rows = all.map((row) => columns.map(([, , cell]) => String(cell(row) ?? '')));
  return {
    name,
    rows,
    columns: columns.map(([heading, type], at) => {
      const longest = Math.max(heading.length, ...rows.map((row) => row[at]?.length ?? 0));
      return { heading, type, width: longest + 3 };
    }),
  };
}
