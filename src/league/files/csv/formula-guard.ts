// A spreadsheet runs a cell that starts with one of = + - @, and shows it as text after an
// apostrophe. Where the list separator is a semicolon, what follows one starts a cell too.

/** Text that no spreadsheet will run. */
export function guard(cell: string): string {
  return cell.replace(/(^|;)(?=[\s'"]*[=+\-@])/g, "$1'");
}

/** The text as it was before `guard`. */
export function unguard(cell: string): string {
  return cell.includes("'") ? cell.replace(/(^|;)'(?=[\s'"]*[=+\-@])/g, '$1') : cell;
}
