import { phrase } from '../../../language/phrase.ts';
import { checkRowCount, Refusal, wrongType } from '../limits.ts';
import { TimeSlicer } from '../time-slicer.ts';
import type { Sheet } from '../sheet.ts';
import { readRows, readStrings } from './cells.ts';
import { readFormats } from './number-formats.ts';
import { unpack, pathOf, type Parts } from './unpack.ts';
import { unescapeXml, walkXml } from './xml.ts';

/** A link from one part of a workbook to another. */
interface Relationship {
  id?: string;
  /** The last word of its type, in lower case, which strict and transitional workbooks share. */
  type: string;
  path: string;
}

interface Tab {
  name: string;
  part: Uint8Array[];
}

/** The sheets of a workbook that are not hidden, in the order of their tabs. */
export async function readXlsx(file: Uint8Array, slicer: TimeSlicer): Promise<Sheet[]> {
  try {
    return await readSheets(await unpack(file, slicer.stage(0, 0.2)), slicer.stage(0.2, 1));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      'file-type',
      phrase(
        'This workbook is damaged or incomplete. Open it in a spreadsheet program and save it again.',
      ),
    );
  }
}

async function readSheets(parts: Parts, slicer: TimeSlicer): Promise<Sheet[]> {
  const path = await workbookPath(parts);
  const links = await relationshipsOf(parts, path);
  // Some programs leave these two out of the relationships, and keep them under Excel's names.
  const linked = (type: string): Uint8Array[] | undefined =>
    parts.get(links.find((link) => link.type === type)?.path ?? `xl/${type}.xml`);
  const { tabs, from1904 } = await readTabs(parts, path, links);
  const shared = {
    formats: await readFormats(linked('styles'), from1904, new TimeSlicer()),
    strings: await readStrings(linked('sharedstrings'), slicer.stage(0, 0.1)),
  };
  const sheets: Sheet[] = [];
  const sheetPace = slicer.stage(0.1, 1);
  let count = 0;
  for (const [index, { name, part }] of tabs.entries()) {
    const stage = sheetPace.stage(index / tabs.length, (index + 1) / tabs.length);
    const rows = await readRows(part, shared, stage);
    checkRowCount((count += rows.length));
    sheets.push({ name, rows, from1904 });
  }
  return sheets;
}

async function workbookPath(parts: Parts): Promise<string> {
  const links = await relationshipsOf(parts, '');
  const path = links.find(({ type }) => type === 'officedocument')?.path ?? 'xl/workbook.xml';
  if (!parts.has(path)) throw new Error('The workbook part is missing.');
  return path;
}

async function readTabs(
  parts: Parts,
  workbook: string,
  links: Relationship[],
): Promise<{ tabs: Tab[]; from1904: boolean }> {
  const tabs: Tab[] = [];
  let from1904 = false;
  let root: string | undefined;
  await walkXml(parts.get(workbook), new TimeSlicer(), {
    open(tag, attributes) {
      root ??= tag;
      const { name = '', state = 'visible', date1904, ...rest } = attributes();
      if (tag === 'workbookPr') from1904 ||= date1904 === '1' || date1904 === 'true';
      if (tag !== 'sheet' || state !== 'visible') return;
      const id = Object.entries(rest).find(([key]) => key.endsWith(':id'))?.[1];
      const part = parts.get(links.find((link) => link.id === id)?.path ?? '');
      if (!part) throw new Error('A sheet is missing.');
      tabs.push({ name: unescapeXml(name), part });
    },
  });
  if (root !== 'workbook')
    throw wrongType(phrase('This is a zip archive, which cannot be imported.'));
  return { tabs, from1904 };
}

/** The parts that one part links to. The package's own links are those of the path ''. */
async function relationshipsOf(parts: Parts, source: string): Promise<Relationship[]> {
  const links: Relationship[] = [];
  await walkXml(parts.get(source.replace(/[^/]*$/, '_rels/$&.rels')), new TimeSlicer(), {
    open(tag, attributes) {
      const { Id, Type = '', Target = '', TargetMode } = attributes();
      if (tag !== 'Relationship' || TargetMode === 'External') return;
      const type = Type.slice(Type.lastIndexOf('/') + 1).toLowerCase();
      links.push({ id: Id, type, path: pathOf(unescapeXml(Target), source) });
    },
  });
  return links;
}
