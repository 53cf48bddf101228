import { phrase, str } from '../../../language/phrase.ts';
import { asFigure } from '../../../language/values.ts';
import { Refusal } from '../../files/limits.ts';
import { intactTeam } from '../../files/names.ts';
import type { FileReading, Reading, ReadOptions } from '../../files/rows.ts';
import { fold } from '../../files/sheet.ts';
import {
  cellOf,
  isSumLabel,
  readEntries,
  readFile,
  startsAsSum,
  type Entry,
  type FoundTable,
} from '../../files/table.ts';
import type { TimeSlicer } from '../../files/time-slicer.ts';
import { isBlank, quote, RowFault, wholeNumber, withoutGaps } from '../../files/values.ts';
import { EVENT_LIMITS } from '../event.ts';
import { bowlersOn, listsNames } from './bowlers.ts';
import { signUpSchema, type SheetRules } from './columns.ts';
import { exactGroup } from './groups.ts';
import { withoutRepeats } from './repeats.ts';
import type { SignUp, SignUpRow } from './sign-up.ts';
import { inEntries } from './teams.ts';

/** Room for the largest event at a row a bowler, with some rows to spare. */
const MOST_ROWS = 2000;

const NOT_BOWLING =
  /^(cancell?ed|withdrawn|withdrew|annulee?|desistee?|desistement|retiree?|liste d'attente|wait(ing)?[ -]?list(ed)?)$/;
const WAITING = /^(wait(ing)?[ -]?list|reserves|alternates|standby|liste d'attente)\W*$/;
const SECTION = /^(squad|shift|releve|division|lanes?|allees?)\b|\b(squad|shift|division)$/;

/** What the lines above a row say of it. */
interface Section extends Pick<SignUp, 'division' | 'squad'> {
  isWaiting?: boolean;
}

/** Reads an event's sign-up sheet from CSV or xlsx. What is wrong comes back as problems. */
export function readSignUps(
  file: Uint8Array,
  rules: SheetRules,
  options: ReadOptions = {},
): Promise<FileReading<SignUp>> {
  return readFile(file, options, signUpSchema(rules), (entries, slicer) =>
    readRows(entries, slicer, rules),
  );
}

async function readRows(
  entries: Entry[],
  slicer: TimeSlicer,
  rules: SheetRules,
): Promise<Reading<SignUp>> {
  if (entries.length > MOST_ROWS) {
    throw new Refusal(
      'too-large',
      phrase(
        str`This file has more than ${asFigure(MOST_ROWS)} rows, and an event takes ${EVENT_LIMITS.entries} entries at most.`,
      ),
    );
  }
  // One cell such as “Van Dyke, Mary Ann” proves nothing, so the whole column decides.
  const lists = entries.filter((entry) => listsNames(cellOf(entry, 'name')));
  const byCommas = rules.entrySize > 1 && lists.length > entries.length / 2;
  let table: FoundTable | undefined;
  let section: Section = {};
  const { rows, problems } = await readEntries(entries, slicer, (entry) => {
    if (entry.table !== table) section = sectionAbove((table = entry.table), rules);
    const begun = sectionOf(entry.cells, rules);
    if (!begun) return readRow(entry, section, rules.entrySize, byCommas);
    section = { ...section, isWaiting: false, ...begun };
    return [];
  });
  const grouped = inEntries(rows, entries, rules.entrySize);
  return { rows: withoutRepeats(grouped.rows), problems: [...problems, ...grouped.problems] };
}

/** A sheet's name or a title can name the squad or the division of all its rows. */
function sectionAbove({ sheet, titles }: FoundTable, rules: SheetRules): Section {
  const lines = [[sheet.name ?? ''], ...titles.map(({ cells }) => cells)];
  return Object.assign({}, ...lines.map((cells) => sectionOf(cells, rules))) as Section;
}

/** What a line such as “Squad B” or “Waiting list” says of the rows below it. */
function sectionOf(cells: string[], { divisions, squads }: SheetRules): Section | undefined {
  const [text, ...others] = cells.filter(Boolean);
  // The empty lines of a numbered list have only their number.
  if (!text || others.length > 0 || /^\d+\W?$/.test(text)) return undefined;
  const isSquad = /squad|shift|rel[eè]ve/i.test(text);
  const isDivision = /division/i.test(text);
  if (!isDivision && exactGroup(text, squads) !== undefined) return { squad: text };
  if (!isSquad && exactGroup(text, divisions) !== undefined) return { division: text };
  if (WAITING.test(fold(text))) return { isWaiting: true };
  if (!SECTION.test(fold(text)) || /^lane \p{L}/iu.test(text)) return undefined;
  if (isSquad) return { squad: text };
  return isDivision ? { division: text } : {};
}

function readRow(
  entry: Entry,
  section: Section,
  entrySize: number,
  byCommas: boolean,
): SignUpRow[] {
  const cell = (field: Parameters<typeof cellOf>[1]): string | undefined =>
    isBlank(cellOf(entry, field)) ? undefined : cellOf(entry, field);
  const name = cell('name') ?? cell('firstName') ?? '';
  if (isSumLabel(name) || /^total\b.*\d/i.test(name)) return [];
  if (startsAsSum(entry) && !/\p{L}/u.test(name)) return [];

  const bowlers = bowlersOn(entry, entrySize, byCommas);
  if (bowlers.length === 0) {
    if (cell('average') ?? cell('email')) throw new RowFault(phrase('The name is missing.'));
    // A team's name may have a line to itself, above its bowlers.
    if (!cell('team')) return [];
  }
  const mark = entry.cells.find((one) => NOT_BOWLING.test(fold(one)));
  if (mark) throw new RowFault(phrase(str`This row is marked ${quote(mark)}.`));
  if (section.isWaiting) throw new RowFault(phrase('This row is on the waiting list.'));

  const team = intactTeam(cell('team') ?? '');
  const lane = wholeNumber(cell('lane')?.replace(/^(lane|all[eé]e)\s*/i, '') ?? '');
  const isLaneUnread = cell('lane') !== undefined && lane === undefined;
  return [
    withoutGaps({
      line: entry.line,
      name: /\p{L}/u.test(team) ? team : undefined,
      team: cell('teamNumber') ?? (team || undefined),
      bowlers,
      division: cell('division') ?? section.division,
      squad: cell('squad') ?? section.squad,
      lane,
      email: cell('email')?.includes('@') ? cell('email')?.toLowerCase() : undefined,
      sent: cell('date'),
      notes: isLaneUnread
        ? [
            phrase(
              str`${quote(cell('lane') ?? '')} is not one lane’s number, so a free lane is given.`,
            ),
          ]
        : [],
    }),
  ];
}
