import { joined, phrase, str, type Wording } from '../../language/phrase.ts';
import { playerProblems, tidyPlayer } from '../roster/player.ts';
import { readDate } from './dates.ts';
import { isBlank, quote, RowFault } from './values.ts';

const NAMELESS = { firstName: '', lastName: '' };
const CURE = phrase('Format the id column as Text, and type the id again.');

/** An id without the signs that keep it as text in a spreadsheet: `'0042` or `="0042"`. */
function bareId(cell: string): string {
  return tidyPlayer({ ...NAMELESS, id: cell.replace(/^'|^="(.*)"$/, '$1') }).id;
}

function idProblem(id: string): Wording | undefined {
  return playerProblems({ ...NAMELESS, id }, []).id;
}

/** Whether a cell holds an id that the league would accept. */
export function isId(cell: string): boolean {
  return idProblem(bareId(cell)) === undefined;
}

/** Whether a cell holds a longer number than an id, such as an association gives its members. */
export function isMemberNumber(cell: string): boolean {
  const id = bareId(cell);
  return /^[A-Z]{0,3}\d[\d -]{4,}$/.test(id) && !damageTo(id);
}

/** A player's id. One that a spreadsheet has changed is never guessed at: it could be another's. */
export function readId(cell: string): string {
  const id = bareId(cell.replace(/^(\d+)[.,]0+$/, '$1'));
  const problem = idProblem(id);
  if (problem === undefined) return id;
  if (!id) throw new RowFault(phrase('The id is missing.'));
  const damage = damageTo(id, cell);
  throw new RowFault(
    damage ? joined([damage, CURE]) : phrase(str`The id ${quote(cell)}: ${problem}`),
  );
}

/** A member number as it is written. One that a spreadsheet has rounded could be another's. */
export function readMemberNumber(cell: string): string | undefined {
  if (isBlank(cell)) return undefined;
  if (!isRounded(cell)) return cell.replace(/^'|^="(.*)"$/, '$1').replace(/^(\d+)[.,]0+$/, '$1');
  throw new RowFault(
    phrase(
      str`A spreadsheet has rounded the member number ${quote(cell)}. Format its column as Text, and type it again.`,
    ),
  );
}

/** Whether a spreadsheet has turned a long number into one such as 1.23E+11. */
export function isRounded(cell: string): boolean {
  return /^\d([.,]\d+)?E\+\d+$/i.test(cell);
}

function damageTo(id: string, cell = id): Wording | undefined {
  const written = quote(cell);
  if (/^\d{1,3}$/.test(id)) {
    const whole = id.padStart(4, '0');
    return phrase(
      str`The id ${written} looks damaged: a spreadsheet may have dropped the leading zeros of ${whole}.`,
    );
  }
  if (/^\d+([.,]\d+)?E\+\d+$|^[1-9]\d?0{4,}$/.test(id)) {
    return phrase(
      str`The id ${written} looks damaged: a spreadsheet turns an id such as 1E10 into a number.`,
    );
  }
  const dates = [id, `${id} 2024`, `1 ${id}`].map((text) => readDate(text));
  if (/\D/.test(id) && dates.some(({ dmy, mdy }) => dmy ?? mdy)) {
    return phrase(
      str`The id ${written} looks damaged: a spreadsheet turns an id such as MAR1 into a date.`,
    );
  }
  if (!/^\d\d?:\d\d/.test(id)) return undefined;
  return phrase(
    str`The id ${written} looks damaged: a spreadsheet turns an id such as 10AM into a time.`,
  );
}
