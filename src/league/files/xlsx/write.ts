import { strToU8, Zip, ZipDeflate } from 'fflate';
import type { Pace } from '../pace.ts';
import type { WrittenFile } from '../rows.ts';
import { dateSerial, timeSerial } from '../serial.ts';
import type { Table } from '../sheet.ts';
import { fixedParts, MAIN, MEDIA_TYPE, PROLOGUE, SHEET, STYLE } from './fixed-parts.ts';

type CellType = keyof typeof STYLE;

const ROWS_AT_A_TIME = 200;

/** A table as a workbook of one sheet. Text is stored as text, so none of it can run. */
export async function writeXlsx(table: Table, pace: Pace): Promise<WrittenFile> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  const add = (path: string): ZipDeflate => {
    const part = new ZipDeflate(path, { level: 3 });
    zip.add(part);
    return part;
  };
  for (const [path, xml] of Object.entries(fixedParts(table.name))) {
    add(path).push(strToU8(PROLOGUE + xml), true);
  }
  const sheet = add(SHEET);
  sheet.push(strToU8(sheetStart(table)));
  const types = table.columns.map(({ type }) => type);
  for (let at = 0; at < table.rows.length; at += ROWS_AT_A_TIME) {
    const rows = table.rows.slice(at, at + ROWS_AT_A_TIME);
    sheet.push(strToU8(rows.map((cells, index) => rowXml(at + index + 2, cells, types)).join('')));
    await pace.rest(at / table.rows.length);
  }
  sheet.push(
    strToU8(
      '</sheetData><ignoredErrors><ignoredError sqref="A1:Z1048576" numberStoredAsText="1"/></ignoredErrors></worksheet>',
    ),
    true,
  );
  zip.end();
  return { bytes: new Uint8Array(await new Blob(chunks).arrayBuffer()), type: MEDIA_TYPE };
}

/** Whole columns are styled, so that an id typed into a new row stays text too. */
function sheetStart({ columns }: Table): string {
  const widths = columns.map(
    ({ type, width }, index) =>
      `<col min="${index + 1}" max="${index + 1}" width="${width}" style="${STYLE[type]}" customWidth="1"/>`,
  );
  return [
    `${PROLOGUE}<worksheet xmlns="${MAIN}"><sheetViews><sheetView workbookViewId="0">`,
    '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>',
    `</sheetView></sheetViews><cols>${widths.join('')}</cols><sheetData>`,
    rowXml(
      1,
      columns.map(({ heading }) => heading),
      columns.map(() => 'heading'),
    ),
  ].join('');
}

function rowXml(line: number, cells: string[], types: CellType[]): string {
  const xml = types.map((type, column) => {
    const value = cells[column];
    if (!value) return '';
    const start = `<c r="${String.fromCharCode(65 + column)}${line}" s="${STYLE[type]}"`;
    const number = numberOf(value, type);
    return Number.isFinite(number)
      ? `${start}><v>${number}</v></c>`
      : `${start} t="inlineStr"><is><t>${escapeXml(value)}</t></is></c>`;
  });
  return `<row r="${line}">${xml.join('')}</row>`;
}

function numberOf(value: string, type: CellType): number {
  if (type === 'date') return dateSerial(value);
  if (type === 'time') return timeSerial(value);
  return type === 'number' ? Number(value) : NaN;
}

/** A workbook spells what XML cannot hold as `_x0007_`, so text of that shape is spelt out too. */
function escapeXml(text: string): string {
  return text
    .replace(
      /[\p{Cc}\uFFFE\uFFFF]|_(?=x[\dA-F]{4}_)/giu,
      (sign) => `_x${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
    )
    .replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
