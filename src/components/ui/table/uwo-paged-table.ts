import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { figure } from '../../../language/formats.ts';
import { joined, str } from '../../../language/phrase.ts';
import { msg, say } from '../../../language/say.ts';
import type { PageRequest } from '../../../league/history/game-query.ts';
import type { RowPage } from '../../../storage/history/index.ts';
import { LiveController } from '../live-controller.ts';
import '../uwo-notice.ts';
import { countOf, TableBase, type TableView } from './table-base.ts';
import { sortRows, type Order } from './table-rows.ts';

/** A list in the order of its dates, which is read a page at a time. */
export interface RowSource<Row> {
  /** A change to any of these has the page read again. */
  collections: readonly { name: string }[];
  /** The most rows that are read at once, to be sorted by another column than the date. */
  mostSorted: number;
  /** Whether a filter narrows the list. */
  isFiltered?: boolean;
  /** Reads a page of the rows that match a search. A long search yields it unfinished on the way. */
  read(typed: string, page: PageRequest): AsyncIterable<RowPage<Row>>;
}

/** A page as it is drawn, with the view that it answers. */
interface Shown<Row> extends RowPage<Row> {
  view: TableView;
  /** The order that the rows are in, which is by date where they are too many for the view's. */
  order: Order;
}

/**
 * A table that reads only the page that it shows. Its column with a `date` sorts any number of rows,
 * and the others as many as the source allows. Another source starts again from the first page.
 *
 * @slot tools - Buttons beside the search field.
 * @slot - What goes between the search field and the rows.
 */
@customElement('uwo-paged-table')
export class UwoPagedTable<Row = unknown> extends TableBase<Row> {
  @property({ attribute: false }) source!: RowSource<Row>;
  /** How many rows there are without a search or a filter, if that is known. */
  @property({ attribute: false }) all?: number;

  @state() private shown?: Shown<Row>;
  /** The latest view that has been answered, or has failed. */
  @state() private settled?: TableView;
  /** Whether the rows on show are from an earlier search, order or filter, and so lead to no page. */
  private isOutdated = false;
  /** All the rows of a list that was sorted here, so that turning its pages reads nothing. */
  private sorted?: readonly Row[];

  private readonly reading = new LiveController(
    this,
    () => this.source.collections,
    (view) => this.readPage(view).finally(() => view === this.view && (this.settled = view)),
    () => this.view,
  );

  protected override willUpdate(changed: PropertyValues): void {
    this.recallView();
    if (changed.has('source') && this.hasUpdated) this.startOver();
  }

  override render(): TemplateResult {
    const { shown } = this;
    return html`${this.tools(shown ? this.count(shown) : '')}
    ${shown ? this.page(shown) : this.status()}`;
  }

  protected override updated(): void {
    this.setAttribute('aria-busy', String(this.settled !== this.view));
  }

  protected override startOver(change?: Partial<TableView>): void {
    this.isOutdated = true;
    this.sorted = undefined;
    super.startOver(change);
  }

  protected override turnTo(page: number): void {
    if (!this.shown || this.isOutdated) return;
    const { view, next } = this.shown;
    const starts = view.starts?.slice(0, view.page) ?? [];
    this.show({ starts: next ? [...starts, next] : starts });
    super.turnTo(page);
  }

  private get newestFirst(): Order {
    return { by: say(this.columns.find(({ date }) => date)?.title ?? ''), descending: true };
  }

  private page(shown: Shown<Row>): TemplateResult {
    const { rows, view, order, next, unfinished } = shown;
    const found = this.found(shown);
    const pages = found === undefined ? undefined : Math.ceil(found / this.pageSize);
    const isEmpty = rows.length === 0 && !unfinished;
    return html`
      ${view.order && view.order.by !== order.by ? this.tooMany(view.order) : nothing}
      ${this.grid(rows, order)}
      ${isEmpty ? this.noMatch(view.typed, this.source.isFiltered) : nothing} ${this.status()}
      ${this.pager(view.page, pages, !unfinished && (Boolean(next) || view.page + 1 < (pages ?? 0)))}
    `;
  }

  /** Says that a search goes on, or why it failed. The rows that it has found stay. */
  private status(): unknown {
    const searching = html`<label class="none soft"
      >${msg('Still searching…')} <progress></progress
    ></label>`;
    return this.reading.render(() => nothing, this.shown?.unfinished ? searching : nothing);
  }

  private tooMany({ by }: Order): TemplateResult {
    const most = figure(this.source.mostSorted);
    const why = msg(
      str`These are in order of date, since at most ${most} ${this.label} can be sorted by “${by}”.`,
    );
    const advice = this.searchable && msg('Search or filter to narrow the list.');
    return html`<uwo-notice>${joined([why, advice])}</uwo-notice>`;
  }

  /** How many rows match, if the source has said, or the last page has been reached. */
  private found({ rows, view, next, total, unfinished }: Shown<Row>): number | undefined {
    if (total !== undefined || next || unfinished) return total;
    return view.page * this.pageSize + rows.length;
  }

  private count(shown: Shown<Row>): string {
    const [found, { all }] = [this.found(shown), this];
    if (shown.unfinished) return '';
    if (found !== undefined) return countOf(found, Math.max(all ?? 0, found));
    const seen = figure((shown.view.page + 1) * this.pageSize);
    return all === undefined ? msg(str`Over ${seen}`) : msg(str`Over ${seen} of ${figure(all)}`);
  }

  private async readPage(view: TableView): Promise<void> {
    const { newestFirst, pageSize } = this;
    const { order = newestFirst, page, starts = [] } = view;
    // A view that has been answered is asked again only after a change.
    if (this.settled === view) this.sorted = undefined;
    const isByDate = order.by === newestFirst.by;
    if (!isByDate && (await this.readSorted(view, order))) return;

    const after = starts[page - 1];
    // The list was short enough to sort when this page was reached, and has grown since.
    if (page > 0 && !after) return this.startOver();
    const inOrder = isByDate ? order : newestFirst;
    const request = { limit: pageSize, after, oldestFirst: !inOrder.descending };
    const found = await this.readWhole(view, request, inOrder);
    if (found) this.offer({ ...found, view, order: inOrder });
  }

  /** Reads every row, to sort them here. False if they are too many. */
  private async readSorted(view: TableView, order: Order): Promise<boolean> {
    const { pageSize, source } = this;
    if (!this.sorted) {
      const first = await this.readWhole(view, { limit: 1 }, order, 0);
      if ((first?.total ?? 0) > source.mostSorted) return false;
      const found = first && (await this.readWhole(view, { limit: source.mostSorted }, order, 0));
      if (!found) return true;
      if (found.next) return false;
      this.sorted = sortRows(found.rows, this.columns, order);
    }
    const rows = this.sorted.slice(view.page * pageSize, (view.page + 1) * pageSize);
    this.offer({ rows, total: this.sorted.length, view, order });
    return true;
  }

  /** Follows a reading to its end, showing so many of its rows meanwhile. Nothing if it is no longer wanted. */
  private async readWhole(
    view: TableView,
    request: PageRequest,
    order: Order,
    meanwhile = request.limit,
  ): Promise<RowPage<Row> | undefined> {
    if (view !== this.view) return undefined;
    for await (const found of this.source.read(view.typed, request)) {
      if (view !== this.view || !this.isConnected) break;
      if (!found.unfinished) return found;
      // A page that is read again after a change stays as it is until the new one is whole.
      if (this.settled === view) continue;
      this.shown = { ...found, rows: found.rows.slice(0, meanwhile), view, order };
    }
    return undefined;
  }

  /** Shows a page, or the one before it if its rows have all gone. */
  private offer(shown: Shown<Row>): void {
    const { rows, view } = shown;
    if (rows.length === 0 && view.page > 0) return this.show({ page: view.page - 1 });
    this.shown = shown;
    this.isOutdated = false;
  }
}
