import Papa from 'papaparse';
import { asFigure } from '../../../language/values.ts';
import type { TimeSlicer } from '../time-slicer.ts';
import type { WrittenFile } from '../rows.ts';
import type { Cell, LongFile, Table } from '../sheet.ts';
import { guard } from './formula-guard.ts';

const TYPE = 'text/csv;charset=utf-8';
const NUMERIC: Table['columns'][number]['type'][] = ['number', 'figure', 'money'];

/** A table as CSV, in the page's language. */
export async function writeCsv(table: Table, slicer: TimeSlicer): Promise<WrittenFile> {
  const { head, linesOf } = writerOf(table);
  const lines = [head];
  await slicer.each(table.rows, (cells) => lines.push(linesOf([cells])));
  return { bytes: new TextEncoder().encode(lines.join('')), type: TYPE };
}

/** A CSV file with a table's headings, whose rows come in batches. */
export function openLongCsv(table: Table): LongFile {
  const { head, linesOf } = writerOf(table);
  const blobs = [new Blob([head])];
  return {
    add: (rows) => void blobs.push(new Blob([linesOf(rows)])),
    finish: () => new Blob(blobs, { type: TYPE }),
  };
}

function writerOf({ columns }: Table): { head: string; linesOf: (rows: Cell[][]) => string } {
  // Where the decimal sign is a comma, Excel expects semicolons between the cells.
  const [decimalSign, delimiter] = String(asFigure(0.5)).includes(',') ? [',', ';'] : ['.', ','];
  const isNumeric = columns.map(({ type }) => NUMERIC.includes(type));
  const written = (cell: Cell, place: number): string => {
    const text = String(cell);
    const isNumber = (typeof cell === 'number' || isNumeric[place]) && /^-?\d+(\.\d+)?$/.test(text);
    // A number below zero is no formula, and must stay a number.
    return isNumber ? text.replace('.', decimalSign) : guard(text, delimiter);
  };
  const linesOf = (rows: Cell[][]): string => {
    const cells = rows.map((row) => row.map(written));
    return rows.length > 0 ? `${Papa.unparse(cells, { delimiter })}\r\n` : '';
  };
  // Excel needs the byte order mark to see that the file is UTF-8.
  return { head: `\uFEFF${linesOf([columns.map(({ heading }) => heading)])}`, linesOf };
}
