import { checkRowCount, Refusal } from '../limits.ts';
import { Pace } from '../pace.ts';
import type { Sheet } from '../sheet.ts';
import { readRows, readStrings } from './cells.ts';
import { readFormats } from './number-formats.ts';
import { unpack, WORKBOOK, type Parts } from './unpack.ts';
import { unescapeXml, walkXml } from './xml.ts';

/** The sheets of a workbook that are not hidden, in the order of their tabs. */
export async function readXlsx(file: Uint8Array, pace: Pace): Promise<Sheet[]> {
  try {
    return await readSheets(await unpack(file, pace.stage(0, 0.2)), pace.stage(0.2, 1));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      'file-type',
      'This workbook is damaged or incomplete. Open it in a spreadsheet program and save it again.',
    );
  }
}

async function readSheets(parts: Parts, pace: Pace): Promise<Sheet[]> {
  const { tabs, from1904 } = await readTabs(parts);
  const shared = {
    formats: await readFormats(parts.get('xl/styles.xml'), from1904, new Pace()),
    strings: await readStrings(parts.get('xl/sharedstrings.xml'), pace.stage(0, 0.1)),
  };
  const sheets: Sheet[] = [];
  const sheetPace = pace.stage(0.1, 1);
  let count = 0;
  for (const [index, { name, path }] of tabs.entries()) {
    const stage = sheetPace.stage(index / tabs.length, (index + 1) / tabs.length);
    const rows = await readRows(parts.get(path), shared, stage);
    checkRowCount((count += rows.length));
    sheets.push({ name, rows, from1904 });
  }
  return sheets;
}

async function readTabs(
  parts: Parts,
): Promise<{ tabs: { name: string; path: string }[]; from1904: boolean }> {
  const paths = new Map<string | undefined, string>();
  await walkXml(parts.get('xl/_rels/workbook.xml.rels'), new Pace(), {
    open(_tag, attributes) {
      const { Id, Target = '' } = attributes();
      paths.set(Id, (Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`).toLowerCase());
    },
  });
  const tabs: { name: string; path: string }[] = [];
  let from1904 = false;
  await walkXml(parts.get(WORKBOOK), new Pace(), {
    open(tag, attributes) {
      const { name = '', state = 'visible', date1904, ...rest } = attributes();
      if (tag === 'workbookPr') from1904 ||= date1904 === '1' || date1904 === 'true';
      if (tag !== 'sheet' || state !== 'visible') return;
      const link = Object.entries(rest).find(([key]) => key.endsWith(':id'))?.[1];
      tabs.push({ name: unescapeXml(name), path: paths.get(link) ?? '' });
    },
  });
  return { tabs, from1904 };
}
