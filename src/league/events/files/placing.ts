import { fullName } from '../../../bowling/game.ts';
import { joined, phrase, str, type Wording } from '../../../language/phrase.ts';
import type { Problem } from '../../files/rows.ts';
import { append } from '../../lists.ts';
import type { Problems } from '../../problems.ts';
import { planEntries, type EntryInput } from '../entries.ts';
import { entryName, type EventEntry, type EventRecords, type StoredEntry } from '../event.ts';

/** A new entry that a sheet asks for, or a correction of the entry `before`. */
export interface Request {
  line: number;
  input: EntryInput;
  before?: StoredEntry;
}

/** The requests that can be met, and what to say of the rest. */
export interface Placed {
  added: EventEntry[];
  changed: StoredEntry[];
  problems: Problem[];
  notices: Problem[];
}

/**
 * Checks the requests and finds their lanes. Corrected entries leave their lanes first, so that two
 * can swap. One that cannot be corrected keeps its place, and the others are then placed afresh.
 */
export function place(
  { event, entries }: Pick<EventRecords, 'event' | 'entries'>,
  requests: readonly Request[],
): Placed {
  const turn = ({ before, input }: Request): number =>
    before ? Number(before.lane !== input.lane || before.squad !== input.squad) : 2;
  const open = requests.toSorted((a, b) => turn(a) - turn(b));
  const staying = entries.filter((entry) => !open.some(({ before }) => before === entry));
  const inputs = open.map(({ input }) => input);
  const planned = planEntries(event, staying, inputs);

  const placed: Placed = { added: [], changed: [], problems: [], notices: [] };
  const again: Request[] = [];
  let mustRepeat = false;
  for (const [at, request] of open.entries()) {
    const { line, input, before } = request;
    const { entry, problems = {} } = planned[at] ?? {};
    if (entry) {
      if (before) placed.changed.push({ ...before, name: undefined, ...entry });
      else placed.added.push(entry);
      again.push(request);
    } else if (!before && Object.keys(problems).join() === 'lane') {
      placed.notices.push({
        line,
        message: joined([problems.lane, phrase('A free lane is given instead.')]),
      });
      again.push({ line, input: { ...input, lane: undefined } });
      mustRepeat = true;
    } else {
      placed.problems.push({ line, message: messageOf(input, problems) });
      mustRepeat ||= before !== undefined;
    }
  }
  if (!mustRepeat) return placed;
  const next = place({ event, entries }, again);
  return {
    ...next,
    problems: [...placed.problems, ...next.problems],
    notices: [...placed.notices, ...next.notices],
  };
}

/** A form shows each problem under its field. Here, a bowler's problem names the bowler instead. */
function messageOf(input: EntryInput, problems: Problems): Wording {
  const bySubject = new Map<string, Wording[]>();
  for (const [field, problem] of Object.entries(problems)) {
    const bowler = input.bowlers[Number(/\d+$/.exec(field)?.[0])];
    append(bySubject, (bowler && fullName(bowler)) || entryName(input), problem);
  }
  return joined([...bySubject].map(([subject, all]) => phrase(str`${subject}: ${joined(all)}`)));
}
