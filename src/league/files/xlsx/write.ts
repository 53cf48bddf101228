import writeXlsxFile, {
  type CellObject,
  type Feature,
  type Sheet,
} from 'write-excel-file/universal';
import type { WrittenFile } from '../rows.ts';
import { dateSerial, timeSerial } from '../serial.ts';
import type { Cell, Table } from '../sheet.ts';

// Not translated: a workbook's own codes.
const FORMATS = {
  text: '@',
  number: '0',
  figure: 'General',
  money: '0.00',
  date: 'yyyy-mm-dd',
  time: 'h:mm:ss',
};
const AS_NUMBER = {
  text: () => NaN,
  number: Number,
  figure: Number,
  money: Number,
  date: dateSerial,
  time: timeSerial,
};
const COLUMN_STYLES: Feature<Blob> = {
  files: { transform: { 'xl/worksheets/sheet{id}.xml': { transform: styleColumns } } },
};

/** Tables as a workbook, in the page's language. Text is stored as text, so none of it can run. */
export async function writeXlsx(...tables: Table[]): Promise<WrittenFile> {
  // Not translated: a font's name.
  const options = { fontFamily: 'Calibri', fontSize: 11, features: [COLUMN_STYLES] };
  const blob = await writeXlsxFile(tables.map(sheetOf), options).toBlob();
  return { bytes: new Uint8Array(await blob.arrayBuffer()), type: blob.type };
}

function sheetOf({ name, columns, rows }: Table): Sheet<Blob> {
  const headings = columns.map(({ heading }) => ({
    value: String(heading),
    fontWeight: 'bold' as const,
  }));
  const cellsOf = (row: Cell[]): CellObject[] =>
    columns.map(({ type }, place) => cellOf(row[place] ?? '', type));
  // Row 2 is written even for an empty table, since the columns take their styles from it.
  const data = [headings, cellsOf(rows[0] ?? []), ...rows.slice(1).map(cellsOf)];
  // Excel refuses a sheet's name that is longer, or has one of these signs.
  const sheet = String(name)
    .replace(/[[\]:*?/\\]/g, ' ')
    .slice(0, 31);
  return { data, sheet, columns, stickyRowsCount: 1 };
}

/** A cell as the number or the escaped text that a workbook stores. */
export function cellOf(cell: Cell, type: keyof typeof FORMATS): CellObject {
  const text = String(cell);
  if (!text) return { type: Number, format: FORMATS[type] };
  const value = AS_NUMBER[type](text);
  return Number.isFinite(value)
    ? { value, format: FORMATS[type] }
    : { value: escaped(text), format: FORMATS.text };
}

/**
 * A workbook reads `_x0041_` as the character with that code, so text of that shape is escaped. So
 * is a word such as "constructor", which the library would find in its plain object of strings.
 */
function escaped(text: string): string {
  return text.replace(
    text in {} ? /^./ : /\p{Cc}|_(?=x[\dA-F]{4}_)/giu,
    (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
}

/** Gives each column the style of its cell in row 2, so that an id typed into a new row is text. */
function styleColumns(sheet: string): string {
  const styles = /<row r="2".*?<\/row>/.exec(sheet)?.[0].match(/(?<= s=)"\d+"/g) ?? [];
  // Not translated: a workbook's markup.
  return sheet.replace(/<col /g, () => `<col style=${styles.shift()} `);
}
