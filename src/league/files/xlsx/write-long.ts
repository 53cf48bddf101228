import { strFromU8, unzipSync } from 'fflate';
import type { Cell, LongFile, Table } from '../sheet.ts';
import { ZipFile } from '../zip-file.ts';
import { cellOf, writeXlsx } from './write.ts';

const SHEET = 'xl/worksheets/sheet1.xml';

/**
 * A workbook of one sheet, whose rows come in batches. The library can only write a workbook whole, so
 * it writes an empty one, and the rows are streamed into that.
 */
export async function openLongXlsx(table: Table): Promise<LongFile> {
  const { bytes, type } = await writeXlsx({ ...table, rows: [] });
  const { [SHEET]: sheet = new Uint8Array(), ...parts } = unzipSync(bytes);
  const [head = '', emptyRow = '', tail = ''] = strFromU8(sheet).split(/(<row r="2".*?<\/row>)/);
  const styles = emptyRow.match(/ s="\d+"/g) ?? [];
  const zip = new ZipFile();
  for (const [name, part] of Object.entries(parts)) {
    zip.begin(name);
    zip.write(part);
  }
  zip.begin(SHEET);
  zip.write(head);

  let line = 1;
  const rowOf = (cells: Cell[]): string => {
    let xml = `<row r="${++line}">`;
    table.columns.forEach((column, place) => {
      const { value } = cellOf(cells[place] ?? '', column.type);
      if (value === undefined) return;
      const start = `<c r="${String.fromCharCode(65 + place)}${line}"${styles[place] ?? ''}`;
      xml +=
        typeof value === 'string'
          ? `${start} t="inlineStr"><is>${textElement(value)}</is></c>`
          : `${start}><v>${Number(value)}</v></c>`;
    });
    return `${xml}</row>`;
  };
  return {
    add: (rows) => zip.write(rows.map(rowOf).join('')),
    finish() {
      zip.write(tail);
      return zip.finish(type);
    },
  };
}

function textElement(text: string): string {
  const safe = text
    .replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)
    // XML has no way to write these two.
    .replace(/[\uFFFE\uFFFF]/g, '');
  return /^\s|\s$/.test(safe) ? `<t xml:space="preserve">${safe}</t>` : `<t>${safe}</t>`;
}
