import { StoreController } from '@nanostores/lit';
import earlier from '@phosphor-icons/core/bold/caret-left-bold.svg?raw';
import later from '@phosphor-icons/core/bold/caret-right-bold.svg?raw';
import saving from '@phosphor-icons/core/bold/download-simple-bold.svg?raw';
import printer from '@phosphor-icons/core/bold/printer-bold.svg?raw';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { msg, say, sayError } from '../../../../language/say.ts';
import type { FileFormat } from '../../../../league/files/rows.ts';
import { addDays } from '../../../../league/seasons/calendar.ts';
import { DAY, dayOf as businessDay } from '../../../../league/visits/centre-time.ts';
import { datesProblems, type Dates } from '../../../../league/visits/report/report.ts';
import { reportName } from '../../../../league/visits/report/wording.ts';
import { $membership } from '../../../../storage/centre/index.ts';
import { centreNow } from '../../../../storage/device/index.ts';
import { readReport, readVisits, $visitRules, VISITS } from '../../../../storage/visits/index.ts';
import { deskStyles } from '../../../ui/admin/desk-styles.ts';
import { typedIn } from '../../../ui/admin/form-parts.ts';
import '../../../ui/admin/uwo-empty.ts';
import '../../../ui/admin/uwo-page-header.ts';
import { pictureButton, roundButton, toggleButton } from '../../../ui/buttons.ts';
import { download } from '../../../ui/download.ts';
import { recall, remember } from '../../../ui/history-state.ts';
import { LiveController } from '../../../ui/live-controller.ts';
import { printPage } from '../../../ui/print/printing.ts';
import '../../../ui/uwo-field.ts';
import { Work } from '../../../ui/work.ts';
import { printedReport } from './printed-report.ts';
import { datesInWords, reportParts } from './report-parts.ts';
import { reportStyles } from './report.styles.ts';

/** A longer report is not read again at every frame that is bowled. */
const MOST_LIVE_DAYS = 7;

const daysIn = ({ first, last }: Dates): number => (Date.parse(last) - Date.parse(first)) / DAY + 1;

/** The admin page's report on today, or on any range of days. */
@customElement('uwo-report')
export class UwoReport extends LitElement {
  /** As chosen or typed, and so perhaps not dates. Today, until the rules tell which day that is. */
  @state() private dates = recall('report') as Dates | undefined;

  private readonly membership = new StoreController(this, $membership);
  private readonly rules = new StoreController(this, $visitRules);
  private readonly work = new Work(this);
  private readonly report = new LiveController(
    this,
    (dates) => (dates && daysIn(dates) <= MOST_LIVE_DAYS ? VISITS : []),
    async (dates) => dates && readReport(dates),
    () => this.soundDates,
  );

  static override styles = [
    deskStyles,
    reportStyles,
    css`
      :host {
        gap: 0.75rem;
      }
      .choice {
        align-items: start;
      }
      .choice > :not(uwo-field) {
        margin-top: 1.5rem;
      }
      .choice .actions {
        margin-left: auto;
      }
      uwo-field {
        flex: 0 1 10.5rem;
      }
      @media (width < 640px) {
        .choice > .round {
          display: none;
        }
        .choice > .actions {
          margin: 0;
        }
      }
      h2 {
        --heading-size: 1.15rem;
      }
    `,
  ];

  private get soundDates(): Dates | undefined {
    const { dates } = this;
    return dates && Object.keys(datesProblems(dates)).length === 0 ? dates : undefined;
  }

  private get today(): string | undefined {
    const { zone } = this.rules.value.value ?? {};
    return zone && businessDay(centreNow(), zone);
  }

  protected override willUpdate(): void {
    const { today } = this;
    if (today) this.dates ??= { first: today, last: today };
  }

  override render(): unknown {
    const { value: member } = this.membership.value;
    const { error } = this.rules.value;
    const { dates, soundDates, today } = this;
    if (member && member.role !== 'desk') {
      return html`
        <uwo-page-header heading=${msg('Day’s report')}></uwo-page-header>
        <uwo-empty heading=${msg('At the desk')}
          >${msg('A centre’s report is on the desk’s admin page.')}</uwo-empty
        >
      `;
    }
    return html`
      <uwo-page-header
        heading=${msg('Day’s report')}
        .detail=${soundDates && datesInWords(soundDates)}
      >
        ${soundDates ? this.buttons(soundDates) : nothing}
      </uwo-page-header>
      ${error ? html`<uwo-notice tone="error">${sayError(error)}</uwo-notice>` : nothing}
      ${dates && today ? this.choice(dates, today) : nothing} ${this.work.status()}
      ${soundDates ? this.figures() : nothing}
    `;
  }

  private figures(): unknown {
    return this.report.render(
      (report) =>
        report?.counts.visits
          ? reportParts(report)
          : html`<uwo-empty heading=${msg('No bowling')}
              >${msg('Games show here from their first ball.')}</uwo-empty
            >`,
      html`<p class="soft" role="status">${msg('Adding up…')}</p>`,
    );
  }

  /** Each reads the report afresh, since the clock runs on for a party that is bowling. */
  private buttons(dates: Dates): unknown {
    const print = async (): Promise<void> => printPage(printedReport(await readReport(dates)));
    const save = (format: FileFormat) => (): unknown =>
      this.work.run(msg('Writing'), () => saveReport(dates, format));
    return [
      pictureButton(msg('Print'), printer, () => this.work.run(msg('Printing'), print), 'primary'),
      pictureButton('xlsx', saving, save('xlsx')),
      pictureButton('CSV', saving, save('csv')),
    ];
  }

  private choice(dates: Dates, today: string): TemplateResult {
    const problems = datesProblems(dates);
    const field = (name: keyof Dates, label: string): TemplateResult => html`
      <uwo-field
        type="date"
        label=${label}
        .value=${dates[name]}
        .error=${problems[name]}
        @input=${(event: Event) => this.choose({ ...(this.dates ?? dates), [name]: typedIn(event) })}
      ></uwo-field>
    `;
    const step = (by: number) => (): void => {
      const days = by * daysIn(dates);
      this.choose({ first: addDays(dates.first, days), last: addDays(dates.last, days) });
    };
    const since = (label: string, first: string): TemplateResult =>
      toggleButton(label, dates.first === first && dates.last === today, () =>
        this.choose({ first, last: today }),
      );
    const isSound = Boolean(this.soundDates);
    return html`
      <div class="actions choice">
        ${roundButton(msg('Earlier'), earlier, step(-1), isSound)}
        ${field('first', msg('From', { id: 'first-day', desc: 'Over the first day of a report' }))}
        ${field('last', msg('To', { id: 'last-day', desc: 'Over the last day of a report' }))}
        ${roundButton(msg('Later'), later, step(1), isSound && dates.last < today)}
        <div class="actions">
          ${since(msg('Today'), today)} ${since(msg('7 days'), addDays(today, -6))}
          ${since(msg('Month'), `${today.slice(0, 8)}01`)}
          ${since(msg('Year'), `${today.slice(0, 5)}01-01`)}
        </div>
      </div>
    `;
  }

  private choose(dates: Dates): void {
    this.dates = dates;
    remember('report', dates);
  }
}

async function saveReport(dates: Dates, format: FileFormat): Promise<void> {
  const { reportAsCsv, reportAsXlsx } = await import('../../../../league/visits/report/files.ts');
  const report = await readReport(dates);
  const { bytes, type } = await (format === 'csv'
    ? reportAsCsv(report)
    : reportAsXlsx(report, await readVisits(dates)));
  download(new File([bytes], `${say(reportName(dates))}.${format}`, { type }));
}
