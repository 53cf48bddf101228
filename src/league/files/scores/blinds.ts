// A blind is the score that a league writes down for an absent bowler or a vacant place.
// Nobody bowled it, so it is never read as a game.

import { phrase, str } from '../../../language/phrase.ts';
import { fold } from '../sheet.ts';
import type { Entry } from '../table.ts';
import { isBlank, quote, RowFault, yesOrNo } from '../values.ts';

const WORD =
  '(?:abs|absente?|absentee|blind|vac|vacante?|vacancy|dummy|dnb|dnp|bye|absence|fant[oô]me|cong[eé])';
const MARK = `\\(?(?:[abv]|bl|${WORD})\\.?\\)?`;
const BLIND = new RegExp(`^(?:${MARK}(?:[ :-]*\\(?\\d{1,3}\\)?)?|\\d{1,3}[ -]*${MARK})$`, 'i');
const SAYS_ABSENT = new RegExp(`^${WORD}(?: score)?\\.?$`, 'i');
const NOBODY = new RegExp(
  `^\\W*(?:(?:joueu(?:r|se)|quilleu(?:r|se)|place|poste) )?${WORD}(?:,? (?:bowler|player|score|spot|${WORD}))?[\\W\\d]*$|(?:[([]|- )${WORD}\\W*$`,
  'i',
);

const VACANT = /(?<!\p{L})(v|vac|vacante?|vacancy|dummy|bye|fant[oô]me|cong[eé])(?!\p{L})/iu;

/** Whether a score's cell says that the game was not bowled: `abs`, `a140`, `120 V`. */
export function isBlind(cell: string): boolean {
  return BLIND.test(cell);
}

/** Whether a cell is a whole word such as "Absent" or "Blind". */
export function saysAbsent(cell: string): boolean {
  return SAYS_ABSENT.test(cell);
}

/** Whether a name stands for no bowler who was there: "VACANT 2", "Al Ray (absent)". */
export function isNobody(name: string): boolean {
  return NOBODY.test(name);
}

/** Whether a blind's mark or name is that of a vacant place, and not of an absent bowler. */
export function saysVacant(cell: string): boolean {
  return VACANT.test(cell);
}

/** The bowler in a name such as "Al Ray (absent)". It is empty for "VACANT 2" or "Blind". */
export function absentee(name: string): string {
  return name.replace(NOBODY, '').trim();
}

/** What a cell says in a column where yes means absent, if it says either. */
export function absenceIn(cell: string): boolean | undefined {
  if (isBlank(cell) || saysPresent(cell)) return false;
  return isBlind(cell) || yesOrNo(cell);
}

/** What a cell says in a column where yes means present, if it says either. */
export function presenceIn(cell: string): boolean | undefined {
  return isBlind(cell) ? false : saysPresent(cell) || yesOrNo(cell);
}

/** Whether a row's other columns say that its bowler missed this game. An unclear mark is a fault. */
export function wasAbsent(
  entry: Entry,
  game: number | undefined,
  unclear: (entry: Entry, place: number) => undefined = refuseMark,
): boolean {
  const { cells, table } = entry;
  const { absences, present } = table.columns;
  const marked = absences.some(
    ({ place, number, headed }) =>
      (number === undefined || game === undefined || number === game) &&
      // A column of remarks holds much else, but one headed "Absent" holds nothing by chance.
      (absenceIn(cells[place] ?? '') ?? (headed && unclear(entry, place))),
  );
  if (marked || present === undefined) return marked;
  return (presenceIn(cells[present] ?? '') ?? unclear(entry, present)) === false;
}

function refuseMark({ cells, table }: Entry, place: number): never {
  const [heading, cell] = [quote(table.names[place] ?? ''), cells[place]];
  throw new RowFault(
    cell
      ? phrase(
          str`Under ${heading}, ${quote(cell)} does not say whether the bowler was there. Write yes or no.`,
        )
      : phrase(
          str`Under ${heading}, an empty cell does not say whether the bowler was there. Write yes or no.`,
        ),
  );
}

function saysPresent(cell: string): boolean {
  return /^(p|presente?|here|bowled|regular|reguliere?|s|sub|substitute?|remplacante?|spare)$/.test(
    fold(cell),
  );
}
