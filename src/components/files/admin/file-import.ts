import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { phrase, str, type Wording } from '../../../language/phrase.ts';
import { msg, pageLanguage } from '../../../language/say.ts';
import { asksAboutColumns } from '../../../league/files/columns.ts';
import { checkFileSize, LARGEST_FILE } from '../../../league/files/limits.ts';
import type { FileReading, Meaning, Meanings, ReadOptions } from '../../../league/files/rows.ts';
import type { ImportOptions, PastImport } from '../../../storage/files/index.ts';
import { leagueNews, stage, type WithProgress } from '../../../storage/db/index.ts';
import { whileConnected } from '../../ui/while-connected.ts';
import { FormController } from '../../ui/form-controller.ts';
import '../../ui/uwo-notice.ts';
import { deskStyles } from '../../ui/admin/desk-styles.ts';
import '../../ui/admin/uwo-file-picker.ts';
import { Work } from '../../ui/work.ts';
import { countsInWords } from './counts.ts';
import { refuseUnreadable } from './findings.ts';
import './uwo-column-meanings.ts';

/** How much of the progress bar is the reading of the file. The rest is comparing it with the league. */
const READING_SHARE = 0.75;

const ACCEPTED = '.csv,.tsv,.txt,.xlsx';

/** A file as it was read, and what importing it would do. */
export interface Checked<Row, Plan> {
  reading: FileReading<Row>;
  plan: Plan;
}

/**
 * The steps of every import: choose a file, see what it would do, answer its questions, then import
 * it or not. `Answers` is all that the user has said about the file.
 */
export abstract class FileImport<
  Row,
  Plan,
  Answers extends { meanings?: Meanings },
> extends LitElement {
  @state() private file?: { name: string; bytes: Uint8Array };
  @state() private checked?: Checked<Row, Plan>;
  @state() private outcome?: Wording;

  private readonly work = new Work(this);
  private readonly form = new FormController<Answers>(this, {
    subject: () => phrase(str`the import of ${this.file?.name ?? ''}`),
    initial: () => ({}) as Answers,
    dirty: () => Boolean(this.checked && (this.gain(this.checked) || this.asks(this.checked))),
    onDiscard: () => this.close(),
  });
  /** The file's reading, until an answer changes how it is read. */
  private reading?: Promise<FileReading<Row>>;
  /** The answers or the league have changed since the preview was begun. */
  private outdated = false;
  /** What was said of the last file, in case it is mended and chosen again. */
  private earlier?: { name?: string; answers: Partial<Answers> };

  static override styles = [
    ...deskStyles,
    css`
      .file {
        flex-wrap: wrap;
      }
      .file p {
        flex: 1 1 8rem;
        overflow-wrap: anywhere;
      }
      h3 {
        margin-top: 0.5rem;
        font-size: 1.05em;
      }
    `,
  ];

  protected abstract readonly heading: Wording;
  protected abstract readonly pickerLabel: Wording;
  /** Which columns the file needs, and what a column can be said to mean. */
  protected abstract readonly needs: Wording;
  protected abstract readonly offered: readonly Meaning[];
  protected abstract read(bytes: Uint8Array, options: ReadOptions): Promise<FileReading<Row>>;
  protected abstract plan(reading: FileReading<Row>, options: ImportOptions): Promise<Plan>;
  protected abstract preview(checked: Checked<Row, Plan>): unknown;
  /** Whether a question about the file still waits for its answer. */
  protected abstract asks(checked: Checked<Row, Plan>): boolean;
  protected abstract counts(plan: Plan): PastImport['counts'];
  protected abstract write(rows: Row[], options: ImportOptions): Promise<Plan>;

  /** The answers that are offered again when a file of the same name is chosen after this one. */
  protected lasting?(answers: Answers, imported: boolean): Partial<Answers>;

  protected get answers(): Answers {
    return this.form.values;
  }

  constructor() {
    super();
    whileConnected(this, () =>
      leagueNews.listen(() => {
        if (this.file && !this.form.busy) void this.check();
      }),
    );
  }

  override render(): TemplateResult {
    return html`
      <div class="panel stack">
        <h2 class="heading" tabindex="-1">${this.heading}</h2>
        ${this.outcome ? html`<uwo-notice tone="done">${this.outcome}</uwo-notice>` : nothing}
        ${this.checked ? this.review(this.checked) : this.picker()}
      </div>
    `;
  }

  /** Takes an answer that changes what is done with the rows. */
  protected answer(answer: Partial<Answers>): void {
    this.form.set(answer);
    this.remember(this.answers, false);
    void this.check();
  }

  /** Takes an answer that changes how the file is read. */
  protected readAgain(answer: Partial<Answers>): void {
    this.reading = undefined;
    this.answer(answer);
  }

  private remember(answers: Answers, imported: boolean): void {
    this.earlier = { name: this.file?.name, answers: this.lasting?.(answers, imported) ?? {} };
  }

  private picker(): TemplateResult {
    return html`
      <uwo-file-picker
        label=${this.pickerLabel}
        accept=${ACCEPTED}
        ?disabled=${this.work.busy}
        @pick=${this.open}
      >
        ${msg(str`CSV or xlsx, up to ${LARGEST_FILE / 1e6} MB.`)} ${this.needs}
      </uwo-file-picker>
      ${this.work.status()}
    `;
  }

  private review(checked: Checked<Row, Plan>): TemplateResult {
    const { columns, problems } = checked.reading;
    const aboutColumns = problems.find(asksAboutColumns);
    const isOpen = aboutColumns !== undefined || this.asks(checked);
    const gain = isOpen ? '' : this.gain(checked);
    const fault = aboutColumns?.code === 'column-meaning' ? undefined : aboutColumns;
    const whyNot = fault
      ? msg('Cannot be imported as it is')
      : isOpen
        ? msg('Answer first')
        : msg('Nothing to import');
    const busy = this.work.busy || this.form.busy;
    return html`
      <div class="row file">
        <p class="soft">${this.file?.name}</p>
        <uwo-file-picker
          plain
          label=${msg('Choose a corrected file')}
          accept=${ACCEPTED}
          ?disabled=${busy}
          @pick=${this.open}
        ></uwo-file-picker>
      </div>
      <div class="stack" ?inert=${this.form.busy}>
        ${fault ? html`<uwo-notice tone="error">${fault.message}</uwo-notice>` : nothing}
        <uwo-column-meanings
          .columns=${columns}
          .offered=${this.offered}
          .meanings=${this.answers.meanings ?? {}}
          ?asking=${aboutColumns !== undefined}
          @meanings-change=${({ detail }: CustomEvent<Meanings>) =>
            this.readAgain({ meanings: detail } as Partial<Answers>)}
        ></uwo-column-meanings>
        ${aboutColumns ? nothing : this.preview(checked)}
      </div>
      ${this.work.status()} ${this.form.status()}
      <div class="actions">
        <button
          class="button primary"
          ?disabled=${busy || !gain || this.work.error !== undefined}
          @click=${() => this.import(checked)}
        >
          ${gain ? msg(str`Import ${gain}`) : whyNot}
        </button>
        <button class="button" ?disabled=${busy} @click=${this.cancel}>${msg('Cancel')}</button>
      </div>
    `;
  }

  private gain({ plan }: Checked<Row, Plan>): string {
    return countsInWords(this.counts(plan));
  }

  /** A file that is chosen during a preview takes over its answers. */
  private async open({ detail: file }: CustomEvent<File>): Promise<void> {
    this.outcome = undefined;
    const before = { file: this.file, reading: this.reading };
    if (!this.file && this.earlier?.name === file.name) this.form.set(this.earlier.answers);
    const opened = await this.work.run(msg('Reading'), async (progress) => {
      checkFileSize(file.size);
      this.file = { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
      this.reading = undefined;
      await this.refreshPreview(progress);
    });
    if (opened) return this.focusHeading();
    [this.file, this.reading] = [before.file, before.reading];
    if (!this.file) this.form.reset();
  }

  /** Works out the preview again. If that is under way, it is done once more afterwards. */
  private async check(): Promise<void> {
    this.outdated = true;
    await this.work.run(msg('Checking'), (progress) => this.refreshPreview(progress));
  }

  private async refreshPreview(progress: WithProgress): Promise<void> {
    do {
      const { file } = this;
      if (!file) return;
      this.outdated = false;
      const reading = await (this.reading ??= this.read(file.bytes, {
        ...stage(progress, 0, READING_SHARE),
        language: pageLanguage(),
      }));
      refuseUnreadable(reading);
      const plan = await this.plan(reading, {
        ...stage(progress, READING_SHARE, 1),
        fileName: file.name,
      });
      if (file === this.file) this.checked = { reading, plan };
    } while (this.outdated);
  }

  private async import({ reading }: Checked<Row, Plan>): Promise<void> {
    if (this.form.busy || this.work.busy) return;
    const imported = await this.form.submit(async (answers, _seen, progress) => {
      const plan = await this.write(reading.rows, { ...progress, fileName: this.file?.name });
      this.remember(answers, true);
      const added = this.gain({ reading, plan });
      this.outcome = added
        ? msg(str`Imported ${added}.`)
        : msg('The league had all of it already.');
    }, msg('Importing'));
    if (imported) this.close();
    else await this.check();
  }

  /**
   * Asks first only if questions have been answered, since the preview itself is easy to get again.
   */
  private async cancel(): Promise<void> {
    if (Object.keys(this.answers).length > 0) await this.form.leave();
    else this.close();
  }

  private close(): void {
    this.file = this.reading = this.checked = this.work.error = undefined;
    this.form.reset();
    this.focusHeading();
  }

  /** Moves the focus to the heading, because the focused control is about to be removed. */
  private focusHeading(): void {
    this.renderRoot.querySelector('h2')?.focus();
  }
}
