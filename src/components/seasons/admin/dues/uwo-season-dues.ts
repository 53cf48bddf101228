import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { writeMoney } from '../../../../language/formats.ts';
import { str } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { localTime } from '../../../../league/local-time.ts';
import { duesOf, weekToCollect, type Dues } from '../../../../league/seasons/dues/dues.ts';
import { feeInWords } from '../../../../league/seasons/dues/fee.ts';
import { openingWeek } from '../../../../league/seasons/dues/opening.ts';
import { duesTables, fundHeadings, fundRows } from '../../../../league/seasons/dues/tables.ts';
import {
  DUES,
  readDues,
  type DuesRecords,
  type StoredSeason,
} from '../../../../storage/seasons/index.ts';
import { addressOf } from '../../../ui/admin/address.ts';
import { dropDown } from '../../../ui/admin/form-parts.ts';
import { textButton } from '../../../ui/buttons.ts';
import { download } from '../../../ui/download.ts';
import { LiveController } from '../../../ui/live-controller.ts';
import { printPage } from '../../../ui/print/printing.ts';
import { table, type Column } from '../../../ui/table/uwo-table.ts';
import { Work } from '../../../ui/work.ts';
import { nightOf } from '../../../../league/seasons/dates.ts';
import { duesPage } from './dues-page.ts';
import { duesStyles } from './dues.styles.ts';
import { entriesTable } from './entries-table.ts';
import './uwo-dues-collection.ts';
import './uwo-fee-form.ts';
import './uwo-opening-form.ts';

type FundRow = ReturnType<typeof fundRows>[number];

/** A season's dues: the fund, who owes what, and the pages for the fee and for every entry. */
@customElement('uwo-season-dues')
export class UwoSeasonDues extends LitElement {
  @property({ attribute: false }) stored!: StoredSeason;
  /** `fee`, `before` or `payments`, for the page of that name. */
  @property() page?: string;

  @state() private week?: number;
  private readonly live = new LiveController(this, DUES, readDues, () => this.stored.season.key);
  private readonly work = new Work(this);

  static override styles = duesStyles;

  override render(): unknown {
    return this.live.render((records) => this.pageOf(records));
  }

  private pageOf({ fee, entries }: DuesRecords): TemplateResult {
    const { stored, page } = this;
    if (!fee || page === 'fee') {
      return html`<uwo-fee-form .stored=${stored} .fee=${fee}></uwo-fee-form>`;
    }
    const current = weekToCollect(stored, localTime(new Date()).date);
    const dues = duesOf(stored, fee, entries, this.week ?? current);
    const opening = openingWeek(stored.season, dues.entries, current);
    if (page === 'before' && opening > 0) {
      const until = entries.filter(({ week }) => week <= opening);
      return html`<uwo-opening-form
        .season=${stored.season.key}
        .dues=${duesOf(stored, fee, until, opening)}
        .seen=${entries}
      ></uwo-opening-form>`;
    }
    if (page === 'payments') {
      return html`<section class="panel stack">
        <div class="row spread">
          <h2 class="heading">${msg('All payments')}</h2>
          ${this.link(msg('Back to the dues'))}
        </div>
        ${entriesTable(dues)}
      </section>`;
    }
    const isSaid = dues.entries.some(({ kind }) => kind === 'opening');
    return html`
      ${opening > 0 && !isSaid ? this.askAboutOpening(opening) : ''} ${this.fund(dues, isSaid)}
      ${this.work.status()}
      <uwo-dues-collection .season=${stored.season.key} .dues=${dues}>
        ${dropDown(msg('Collecting for'), this.weeks(current), dues.week, (week) => (this.week = week))}
      </uwo-dues-collection>
    `;
  }

  private askAboutOpening(week: number): TemplateResult {
    return html`<uwo-notice>
      <span class="row spread">
        ${msg(str`Were dues collected elsewhere up to week ${week}? Until you say so, they count as unpaid.`)}
        ${this.link(msg('Enter what was paid before'), 'before')}
      </span>
    </uwo-notice>`;
  }

  private fund(dues: Dues, hasOpening: boolean): TemplateResult {
    const columns: Column<FundRow>[] = [
      { title: msg('Fund'), cell: ({ title }) => title },
      ...fundHeadings(dues).map((title, at): Column<FundRow> => {
        return { title, look: 'figures', cell: ({ cents }) => writeMoney(cents[at] ?? 0) };
      }),
    ];
    return html`
      <section class="panel fund" aria-label=${msg('The fund')}>
        ${table(msg('the fund'), fundRows(dues), columns, 3)}
        <div class="stack">
          <p>${feeInWords(dues.fee)}.</p>
          <div class="actions">
            ${textButton(msg('Print'), () => printPage(duesPage(this.stored.season, dues)))}
            ${textButton(msg('Download xlsx'), () => this.work.run(msg('Writing'), () => this.save(dues)))}
            ${this.link(msg('All payments'), 'payments')} ${this.link(msg('Change the fee'), 'fee')}
            ${hasOpening ? this.link(msg('Paid before'), 'before') : ''}
          </div>
        </div>
      </section>
    `;
  }

  private weeks(current: number): (readonly [number, string])[] {
    const nights = this.stored.weeks.map(
      ({ number, date }) => [number, msg(str`Week ${number} · ${nightOf(date)}`)] as const,
    );
    return current === 0 ? [[0, msg('Before the first night')], ...nights] : nights;
  }

  private link(words: string, ...page: string[]): TemplateResult {
    const address = addressOf('seasons', this.stored.season.key, 'dues', ...page);
    return html`<a class="button" href=${address}>${words}</a>`;
  }

  private async save(dues: Dues): Promise<void> {
    const { writeXlsx } = await import('../../../../league/files/xlsx/write.ts');
    const { bytes, type } = await writeXlsx(...duesTables(dues));
    const title = msg(str`${this.stored.season.name}, dues, week ${dues.week}`);
    download(new File([bytes], `${title}.xlsx`, { type }));
  }
}
