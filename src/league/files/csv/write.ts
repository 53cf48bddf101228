import Papa from 'papaparse';
import type { TimeSlicer } from '../time-slicer.ts';
import type { WrittenFile } from '../rows.ts';
import type { LongFile, Table } from '../sheet.ts';
import { guard } from './formula-guard.ts';

const TYPE = 'text/csv;charset=utf-8';

/** A table as CSV. */
export async function writeCsv(table: Table, slicer: TimeSlicer): Promise<WrittenFile> {
  const lines = [headOf(table)];
  await slicer.each(table.rows, (cells) => lines.push(linesOf([cells], table.columns)));
  return { bytes: new TextEncoder().encode(lines.join('')), type: TYPE };
}

/** A CSV file with a table's headings, whose rows come in batches. */
export function openLongCsv(table: Table): LongFile {
  const blobs = [new Blob([headOf(table)])];
  return {
    add: (rows) => void blobs.push(new Blob([linesOf(rows, table.columns)])),
    finish: () => new Blob(blobs, { type: TYPE }),
  };
}

/** Excel needs the byte order mark to see that the file is UTF-8. */
function headOf({ columns }: Table): string {
  return `\uFEFF${linesOf([columns.map(({ heading }) => heading)])}`;
}

/** A number below zero is no formula, and must stay a number. */
function linesOf(rows: string[][], columns: Table['columns'] = []): string {
  const written = (cell: string, place: number): string =>
    columns[place]?.type === 'number' && /^-\d+$/.test(cell) ? cell : guard(cell);
  return rows.length > 0 ? `${Papa.unparse(rows.map((cells) => cells.map(written)))}\r\n` : '';
}
