import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Wording } from '../../../language/phrase.ts';
import { countOf, TableBase, type TableView } from './table-base.ts';
import { rowFinder, sortRows, type Column } from './table-rows.ts';

export type { Column };

/**
 * A table that sorts and searches. It draws one page of rows, so thousands cost little. For rows that
 * grow with the years, see `uwo-paged-table`.
 *
 * @slot tools - Buttons beside the search field.
 * @slot - What goes between the search field and the rows.
 */
@customElement('uwo-table')
export class UwoTable<Row = unknown> extends TableBase<Row> {
  @property({ attribute: false }) rows: readonly Row[] = [];
  /** Shows only the rows that pass. */
  @property({ attribute: false }) filter?: (row: Row) => boolean;

  private sorted: readonly Row[] = [];
  private found: readonly Row[] = [];
  private find = rowFinder<Row>([]);

  protected override willUpdate(changed: PropertyValues): void {
    this.recallView();
    const { typed, order } = this.view;
    const before = changed.get('view') as TableView | undefined;
    const newRows = changed.has('rows') || changed.has('columns');
    if (newRows) this.find = rowFinder(this.columns);
    if (newRows || (before && before.order !== order)) {
      this.sorted = sortRows(this.rows, this.columns, order);
    }
    if (changed.has('filter') && this.hasUpdated) this.startOver();
    this.found = this.find(this.filter ? this.sorted.filter(this.filter) : this.sorted, typed);
  }

  override render(): TemplateResult {
    const { found, view, pageSize } = this;
    const pages = Math.ceil(found.length / pageSize);
    const page = Math.max(0, Math.min(view.page, pages - 1));
    return html`
      ${this.tools(countOf(found.length, this.rows.length))}
      ${this.grid(found.slice(page * pageSize, (page + 1) * pageSize), view.order)}
      ${found.length === 0 ? this.noMatch(view.typed, Boolean(this.filter)) : nothing}
      ${this.pager(page, pages, page + 1 < pages)}
    `;
  }
}

/** Draws a plain `uwo-table`. Unlike the tag, it lets the compiler check the rows against the columns. */
export function table<Row>(
  label: Wording,
  rows: readonly Row[],
  columns: readonly Column<Row>[],
  pageSize: number,
): TemplateResult {
  return html`
    <uwo-table label=${label} .pageSize=${pageSize} .rows=${rows} .columns=${columns}></uwo-table>
  `;
}
