import down from '@phosphor-icons/core/bold/caret-down-bold.svg?raw';
import left from '@phosphor-icons/core/bold/caret-left-bold.svg?raw';
import right from '@phosphor-icons/core/bold/caret-right-bold.svg?raw';
import up from '@phosphor-icons/core/bold/caret-up-bold.svg?raw';
import unsorted from '@phosphor-icons/core/bold/caret-up-down-bold.svg?raw';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { figure } from '../../../language/formats.ts';
import { str, type Wording } from '../../../language/phrase.ts';
import { msg, say } from '../../../language/say.ts';
import { roundButton } from '../buttons.ts';
import { recall, remember } from '../history-state.ts';
import { icon } from '../icon.ts';
import { baseStyles, tagStyles } from '../styles.ts';
import type { Column, Order } from './table-rows.ts';
import { tableStyles } from './uwo-table.styles.ts';

/** What the user has asked a table for. */
export interface TableView {
  typed: string;
  order?: Order;
  /** From 0. */
  page: number;
  /** For a table that reads its pages: where each one after the first begins, as far as is known. */
  starts?: readonly string[];
}

/** How a table is drawn and what it remembers, wherever its rows come from. */
export abstract class TableBase<Row> extends LitElement {
  /** What the rows are, as a bare plural: “players”. It names the table and its search field. */
  @property() label: Wording = '';
  @property({ attribute: false }) columns: readonly Column<Row>[] = [];
  @property({ type: Number }) pageSize = 50;
  @property({ type: Boolean }) searchable = false;
  /** Keeps the search, order and page with the browser's history entry, over Back and a reload. */
  @property({ type: Boolean }) remember = false;

  @state() protected view: TableView = { typed: '', page: 0 };

  static override styles = [baseStyles, tagStyles, tableStyles];

  private get memoryKey(): string {
    return `table:${say(this.label)}`;
  }

  /** Takes up what was remembered. Call it first in `willUpdate`. */
  protected recallView(): void {
    if (!this.remember || this.hasUpdated) return;
    this.view = { ...this.view, ...(recall(this.memoryKey) as TableView | undefined) };
  }

  protected show(change: Partial<TableView>): void {
    this.view = { ...this.view, ...change };
    if (this.remember) remember(this.memoryKey, this.view);
  }

  /** Goes back to the first page, as every new search, order or filter does. */
  protected startOver(change?: Partial<TableView>): void {
    this.show({ ...change, page: 0, starts: undefined });
  }

  /** The search field, if there is one, with a count beside it, and what the host puts under it. */
  protected tools(count: string): TemplateResult {
    const search = ({ target }: Event): void =>
      this.startOver({ typed: (target as HTMLInputElement).value });
    const tools = html`
      <div class="tools row">
        <input
          type="search"
          aria-label=${msg(str`Search ${this.label}`)}
          placeholder=${msg(str`Search ${this.label}`)}
          .value=${this.view.typed}
          @input=${search}
        />
        <slot name="tools"></slot>
        <p class="soft" aria-live="polite">${count}</p>
      </div>
    `;
    return html`${this.searchable ? tools : nothing} <slot></slot>`;
  }

  /** One page of rows, under headings that show the order that they are in. */
  protected grid(rows: readonly Row[], order: Order | undefined): TemplateResult {
    return html`
      <table aria-label=${this.label} ?hidden=${rows.length === 0}>
        <thead>
          <tr>
            ${this.columns.map((column) => this.heading(column, order))}
          </tr>
        </thead>
        <tbody>
          ${rows.map((row) => this.row(row))}
        </tbody>
      </table>
    `;
  }

  protected noMatch(typed: string, isFiltered = false): unknown {
    if (!typed && !isFiltered) return nothing;
    const { label } = this;
    let words = msg(str`No ${label} match the filter.`);
    if (typed && isFiltered) words = msg(str`No ${label} match “${typed}” and the filter.`);
    else if (typed) words = msg(str`No ${label} match “${typed}”.`);
    return html`<p class="none soft">${words}</p>`;
  }

  /** The buttons that turn the page. `pages` is missing while their number is not known. */
  protected pager(page: number, pages: number | undefined, hasNext: boolean): unknown {
    if (page === 0 && !hasNext) return nothing;
    const number = figure(page + 1);
    const place =
      pages === undefined ? msg(str`Page ${number}`) : msg(str`Page ${number} of ${figure(pages)}`);
    return html`
      <div class="pager row" data-repeats>
        ${roundButton(msg('Previous page'), left, () => this.turnTo(page - 1), page > 0)}
        <span aria-live="polite">${place}</span>
        ${roundButton(msg('Next page'), right, () => this.turnTo(page + 1), hasNext)}
      </div>
    `;
  }

  protected turnTo(page: number): void {
    this.show({ page });
    if (this.getBoundingClientRect().top < 0) this.scrollIntoView();
  }

  private heading(column: Column<Row>, order: Order | undefined): TemplateResult {
    const { value, look } = column;
    const title = say(column.title);
    if (!value) {
      return html`<th class=${classOf(column)}>
        <span class=${look === 'actions' ? 'unseen' : ''}>${title}</span>
      </th>`;
    }
    const now = order?.by === title ? order : undefined;
    // Of figures, the highest are wanted first.
    const next = { by: title, descending: now ? !now.descending : look === 'figures' };
    const direction = now?.descending ? 'descending' : 'ascending';
    return html`
      <th class=${classOf(column)} aria-sort=${now ? direction : nothing}>
        <button data-repeats @click=${() => this.startOver({ order: next })}>
          ${title} ${icon(now ? { ascending: up, descending: down }[direction] : unsorted)}
        </button>
      </th>
    `;
  }

  private row(row: Row): TemplateResult {
    return html`
      <tr>
        ${this.columns.map(
          (column) =>
            html`<td class=${classOf(column)}>${(column.cell ?? column.value)?.(row)}</td>`,
        )}
      </tr>
    `;
  }
}

/** “40 in all”, or “12 of 40”. */
export function countOf(found: number, all: number): string {
  const total = figure(all);
  return found === all ? msg(str`${total} in all`) : msg(str`${figure(found)} of ${total}`);
}

function classOf({ look, minor }: Pick<Column<never>, 'look' | 'minor'>): string {
  return `${look ?? ''} ${minor ? 'minor' : ''}`;
}
