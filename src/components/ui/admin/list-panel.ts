import { html, type TemplateResult } from 'lit';
import type { Wording } from '../../../language/phrase.ts';
import '../table/uwo-table.ts';
import type { Column } from '../table/uwo-table.ts';
import './uwo-empty.ts';

/** A section's list as a table to search or, while there is nothing in it, how to begin it. */
export function listPanel<Row>(
  { label, none }: { label: Wording; none: Wording },
  rows: readonly Row[],
  columns: readonly Column<Row>[],
  howToBegin: unknown,
): TemplateResult {
  if (rows.length === 0) return html`<uwo-empty heading=${none}>${howToBegin}</uwo-empty>`;
  return html`
    <div class="panel">
      <uwo-table searchable remember label=${label} .rows=${rows} .columns=${columns}></uwo-table>
    </div>
  `;
}
