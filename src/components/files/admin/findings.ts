import { html, nothing, type TemplateResult } from 'lit';
import { figure } from '../../../language/formats.ts';
import { phrase, PhraseError, str } from '../../../language/phrase.ts';
import { msg, msgParts, say } from '../../../language/say.ts';
import type { FileReading, Problem } from '../../../league/files/rows.ts';
import { table, type Column } from '../../ui/table/uwo-table.ts';

const PROBLEM_COLUMNS: Column<Problem>[] = [
  { title: phrase('Line'), value: ({ line }) => line },
  { title: phrase('What was found'), value: ({ message }) => say(message) },
];

/** Throws the problem that keeps a whole file from being read, if no answer could mend it. */
export function refuseUnreadable({ problems, columns }: FileReading<unknown>): void {
  const fault = problems.find(({ code }) => code);
  if (fault && columns.length === 0) throw new PhraseError(fault.message);
}

/** A heading with a table that shows a few rows at a time, or nothing if there are none. */
export function firstRows<Row>(
  heading: string,
  rows: readonly Row[],
  columns: Column<Row>[],
): unknown {
  if (rows.length === 0) return nothing;
  return html`
    <h3>${heading}</h3>
    ${table(heading, rows, columns, 5)}
  `;
}

/** A file's problems and what else is worth knowing, each by line. */
export function findings(
  problems: readonly Problem[],
  notices: readonly Problem[],
): TemplateResult {
  return html`
    ${byLine(msg('problems'), msg(str`${problems.length} {problem|problems}: left out of the import`), problems, 'error')}
    ${byLine(msg('notes'), msg('Worth knowing'), notices)}
  `;
}

function byLine(label: string, heading: string, found: readonly Problem[], look = ''): unknown {
  if (found.length === 0) return nothing;
  return html`
    <h3 class=${look}>${heading}</h3>
    ${table(label, found, PROBLEM_COLUMNS, 10)}
  `;
}

/** The reader's problems and the plan's together, in the file's order, each said once a line. */
export function inLineOrder(...lists: (readonly Problem[])[]): Problem[] {
  const once = new Map(lists.flat().map((one) => [JSON.stringify([one.line, one.message]), one]));
  return [...once.values()].sort((a, b) => a.line - b.line);
}

/** A sentence of counts that begins with what is new, and ends with what the league has already. */
export function countsSentence(counts: TemplateResult, known: number): unknown {
  return known > 0
    ? msgParts(str`${counts}, and ${figure(known)} that the league has already.`)
    : html`${counts}.`;
}
