import { phrase, str, type Wording } from '../../language/phrase.ts';
import { HEADINGS } from './export-words.ts';
import type { FileFormat, GameRow } from './rows.ts';
import type { LongFile } from './sheet.ts';
import { cellsOf, type Column } from './write.ts';

/**
 * The most rows in one file, but for those of its last page. A spreadsheet takes 1,048,576, and an
 * import 500,000.
 */
const ROWS_IN_A_FILE = 400_000;

const ZIP_PIECE = 500_000;

const GAME_COLUMNS: Column<GameRow>[] = [
  { field: 'date', heading: HEADINGS.date, type: 'date', width: 12 },
  { field: 'time', heading: HEADINGS.time, type: 'time', width: 10 },
  { field: 'id', heading: HEADINGS.id, type: 'text', width: 8 },
  { field: 'bowler', heading: HEADINGS.bowler, type: 'text', width: 30 },
  { field: 'score', heading: HEADINGS.score, type: 'number', width: 8 },
  { field: 'kind', heading: HEADINGS.kind, type: 'text', width: 14 },
  { field: 'frames', heading: HEADINGS.frames, type: 'number', width: 8 },
  { field: 'team', heading: HEADINGS.team, type: 'text', width: 32 },
  { field: 'random', heading: HEADINGS.random, type: 'text', width: 9 },
  { field: 'gameKey', heading: HEADINGS.gameKey, type: 'text', width: 38 },
];

/**
 * The games as a file that `readScores` reads: a row for each bowler in each game. It is written a
 * page at a time. Rows too many for one file go into several, in a zip, and no page is split.
 */
export async function writeGames(
  pages: AsyncIterable<GameRow[]> | Iterable<GameRow[]>,
  format: FileFormat,
  name = 'games',
  rowsInAFile = ROWS_IN_A_FILE,
): Promise<File> {
  const files: Blob[] = [];
  let [file, rows] = [await open(format), 0];
  for await (const page of pages) {
    if (rows >= rowsInAFile && page.length > 0) {
      files.push(file.finish());
      [file, rows] = [await open(format), 0];
    }
    file.add(page.map((row) => cellsOf(GAME_COLUMNS, row)));
    rows += page.length;
  }
  const last = file.finish();
  if (files.length === 0) return new File([last], `${name}.${format}`, last);
  const zipped = await zip([...files, last], (part) => `${String(partName(name, part))}.${format}`);
  return new File([zipped], `${name}.zip`, zipped);
}

function partName(name: string, part: string): Wording {
  return phrase(str`${name}-part-${part}`, {
    id: 'file-part',
    desc: 'One file of several in a zip',
  });
}

async function open(format: FileFormat): Promise<LongFile> {
  const table = { name: phrase('Games'), columns: GAME_COLUMNS, rows: [] };
  return format === 'csv'
    ? (await import('./csv/write.ts')).openLongCsv(table)
    : (await import('./xlsx/write-long.ts')).openLongXlsx(table);
}

async function zip(files: Blob[], nameOf: (part: string) => string): Promise<Blob> {
  const all = new (await import('./zip-file.ts')).ZipFile();
  for (const [index, file] of files.entries()) {
    all.begin(nameOf(String(index + 1).padStart(2, '0')));
    for (let at = 0; at < file.size; at += ZIP_PIECE) {
      all.write(new Uint8Array(await file.slice(at, at + ZIP_PIECE).arrayBuffer()));
    }
  }
  return all.finish('application/zip');
}
