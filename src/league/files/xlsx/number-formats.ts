import type { TimeSlicer } from '../time-slicer.ts';
import { fromSerial } from '../serial.ts';
import { unescapeXml, walkXml } from './xml.ts';

/** Turns a number cell's value into the text that it stands for. */
export type NumberFormat = (value: number) => string;

/** The format of each cell style, in the order in which cells number them. */
export async function readFormats(
  styles: Uint8Array[] | undefined,
  from1904: boolean,
  slicer: TimeSlicer,
): Promise<NumberFormat[]> {
  const codes = new Map<number, string>();
  const used: number[] = [];
  let list = '';
  await walkXml(styles, slicer, {
    open(tag, attributes) {
      if (['numFmts', 'cellStyleXfs', 'cellXfs', 'dxfs'].includes(tag)) list = tag;
      const { numFmtId = 0, formatCode = '' } = attributes();
      if (tag === 'numFmt' && list === 'numFmts')
        codes.set(Number(numFmtId), unescapeXml(formatCode));
      if (tag === 'xf' && list === 'cellXfs') used.push(Number(numFmtId));
    },
  });
  return used.map((id) => formatOf(codes.get(id) ?? builtIn(id), from1904));
}

/** A code of the same sort as the format that Excel knows by this number. */
function builtIn(id: number): string {
  if (id === 11 || id === 48) return '0.00E+00';
  const dated =
    (id >= 14 && id <= 22) ||
    (id >= 27 && id <= 36) ||
    (id >= 45 && id <= 47) ||
    (id >= 50 && id <= 58);
  // Not translated: a workbook's own codes.
  return dated ? 'yyyy-mm-dd hh:mm' : 'General';
}

function formatOf(code: string, from1904: boolean): NumberFormat {
  const bare = code.replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|General/gi, '');
  if (/[dmyhs]/i.test(bare)) return (value) => fromSerial(value, from1904);
  // These two keep what a person sees of an id: 0042 is whole, and 1.00E+03 was once 1E03.
  if (/^0+$/.test(bare)) return (value) => plain(value).padStart(bare.length, '0');
  if (/0E\+0/i.test(bare)) return (value) => value.toExponential().toUpperCase();
  return plain;
}

/** A number to the 15 digits that a spreadsheet keeps. */
export function plain(value: number): string {
  return String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));
}
