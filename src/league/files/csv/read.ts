import Papa from 'papaparse';
import { checkRowCount, MOST_COLUMNS } from '../limits.ts';
import type { TimeSlicer } from '../time-slicer.ts';
import { tidyCell, type Sheet, type SheetRow } from '../sheet.ts';
import { decodeText } from './decode.ts';
import { unguard } from './formula-guard.ts';

const SEPARATORS = [',', ';', '\t', '|'];

/** The characters parsed at a time: more than the longest cell that a spreadsheet allows. */
const WINDOW = 40_000;

/** The rows of a text file, whatever its encoding, separator and line ends. */
export async function readCsv(file: Uint8Array, slicer: TimeSlicer): Promise<Sheet> {
  const decoded = decodeText(file);
  await slicer.pause(0);
  const text = decoded.replace(/\r\n?/g, '\n').replaceAll('\uFEFF', '').replaceAll('\x1A', '');
  const separator = separatorOf(text);
  const rows: SheetRow[] = [];
  let line = 0;
  for (let at = 0; at < text.length;) {
    const batch = parseFrom(text, at, separator);
    for (const raw of batch.rows) {
      line++;
      const cells = raw.slice(0, MOST_COLUMNS).map((cell) => unguard(tidyCell(cell), separator));
      if (cells.some(Boolean)) rows.push({ line, cells });
    }
    checkRowCount(rows.length);
    at = batch.next;
    await slicer.pause(at / text.length);
  }
  return { rows };
}

/** Papa guesses from ten lines, so titles and empty lines, which have no separator, are kept out. */
function separatorOf(text: string): string {
  const declared = /^"?sep=([^"\n])/i.exec(text)?.slice(1) ?? [];
  const delimitersToGuess = [...declared, ...SEPARATORS];
  const lines = text.slice(0, WINDOW).split('\n');
  const rows = lines.filter((line) => delimitersToGuess.some((sign) => line.includes(sign)));
  return Papa.parse(rows.join('\n'), { delimitersToGuess, preview: 1 }).meta.delimiter;
}

/** Some whole rows from `at` on, and where the next one starts. */
function parseFrom(
  text: string,
  at: number,
  separator: string,
): { rows: string[][]; next: number } {
  const end = lineEnd(text, at + WINDOW);
  const rows: string[][] = [];
  let next = at;
  let faulty = false;
  Papa.parse<string[]>(text.slice(at, end), {
    delimiter: separator,
    newline: '\n',
    fastMode: false,
    step({ data, errors, meta }, parser) {
      // The window may have cut a quoted cell in two, so the row is tried again at a window's start.
      faulty = errors.length > 0;
      if (faulty) return parser.abort();
      rows.push(joinSpacedQuotes(data, separator));
      next = at + meta.cursor;
    },
  });
  if (rows.length === 0) {
    // A stray quote would swallow the lines below it. It is taken as text, and costs only its own.
    const stop = lineEnd(text, at);
    return { rows: [text.slice(at, stop).split(separator)], next: stop + 1 };
  }
  return { rows, next: faulty ? next : end + 1 };
}

function lineEnd(text: string, from: number): number {
  const found = text.indexOf('\n', from);
  return found < 0 ? text.length : found;
}

/** Mends `a, "Last, First"`, where the space hides the opening quote from the parser. */
function joinSpacedQuotes(cells: string[], separator: string): string[] {
  const start = cells.findIndex((cell) => /^ +"/.test(cell));
  if (start < 0) return cells;
  const rest = cells.slice(start, MOST_COLUMNS).join(separator).trimStart();
  const { data, errors } = Papa.parse<string[]>(rest, { delimiter: separator, newline: '\n' });
  if (errors.length > 0 || !data[0]) return cells;
  return [...cells.slice(0, start), ...joinSpacedQuotes(data[0], separator)];
}
