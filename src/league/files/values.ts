import { inEnglish, phrase, PhraseError, str, type Wording } from '../../language/phrase.ts';
import { wordsOf, type Language } from '../../language/wording.ts';
import type { ProblemCode } from './rows.ts';
import { squash } from './sheet.ts';

/** A fault in one row, which is left out while the others are read. */
export class RowFault extends PhraseError {
  readonly code: ProblemCode | undefined;

  constructor(wording: Wording, code?: ProblemCode) {
    super(wording);
    this.code = code;
  }
}

/** A cell as a message quotes it. */
export function quote(cell: Wording): Wording {
  const text = typeof cell === 'string' && cell.length > 40 ? `${cell.slice(0, 40)}…` : cell;
  return phrase(str`“${text}”`);
}

/** A name that the reader makes up, such as Team 7, and that may be stored as if it had been typed. */
export function madeUpName(name: Wording, language: Language | undefined): string {
  return language ? wordsOf(name, language) : inEnglish(name);
}

/** Whether a cell is empty, or holds what people type for nothing. */
export function isBlank(cell: string): boolean {
  return /^(-*|n\/a|s\/o|s\.o\.|n\/d|n\.d\.)$/i.test(cell);
}

/** A whole number, also as `12.0`, `12,00`, `1 234` or `1.2E+1`. */
export function wholeNumber(cell: string): number | undefined {
  if (/^\d{1,9}$/.test(cell)) return Number(cell);
  if (/^\d\d? \d{3}$/.test(cell)) return Number(cell.replace(' ', ''));
  const digits = /^'?(\d+(?:[.,]0{1,2}|\.0*|(?:[.,]\d+)?e[+-]?\d+)?)$/i.exec(cell)?.[1];
  const number = Number(digits?.replace(',', '.'));
  return Number.isSafeInteger(number) ? number : undefined;
}

/** A cell that says yes or no, in English or French. */
export function yesOrNo(cell: string): boolean | undefined {
  const word = squash(cell);
  if (/^(yes|y|true|1|x|random|oui|o|vrai)$/.test(word) || /^[✓✔]/.test(cell)) return true;
  return /^(no|n|false|0|manual|non|faux)$/.test(word) ? false : undefined;
}

/** The tidy object of a row: fields that the file does not give are absent. */
export function withoutGaps<Row extends object>(row: Row): Row {
  const kept: Partial<Row> = {};
  for (const field in row) if (row[field] !== undefined) kept[field] = row[field];
  return kept as Row;
}
