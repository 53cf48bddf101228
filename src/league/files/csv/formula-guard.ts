// A spreadsheet runs a cell that starts with one of = + - @, and shows it as text after an
// apostrophe. One that expects another separator than the file has starts a cell after that too.

const AFTER_SEMICOLON = { bare: /(^|;)(?=[\s'"]*[=+\-@])/g, guarded: /(^|;)'(?=[\s'"]*[=+\-@])/g };
const AFTER_EITHER = {
  bare: /(^|[;,])(?=[\s'"]*[=+\-@])/g,
  guarded: /(^|[;,])'(?=[\s'"]*[=+\-@])/g,
};

const startsFor = (separator: string): typeof AFTER_EITHER =>
  separator === ';' ? AFTER_EITHER : AFTER_SEMICOLON;

/** Text that no spreadsheet will run, for a file with this separator. */
export function guard(cell: string, separator: string): string {
  return cell.replace(startsFor(separator).bare, "$1'");
}

/** The text as it was before `guard`. */
export function unguard(cell: string, separator: string): string {
  return cell.includes("'") ? cell.replace(startsFor(separator).guarded, '$1') : cell;
}
