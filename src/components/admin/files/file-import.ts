import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { checkFileSize, LARGEST_FILE } from '../../../league/files/limits.ts';
import { onNews } from '../../../storage/news.ts';
import type { WithProgress } from '../../../storage/progress.ts';
import '../../ui/uwo-notice.ts';
import { deskStyles } from '../desk-styles.ts';
import '../uwo-file-picker.ts';
import { Work } from '../work.ts';

/** The steps of every import: choose a file, see what it would do, then import it or not. */
export abstract class FileImport extends LitElement {
  @state() private fileName?: string;
  @state() private outcome?: string;

  protected readonly work = new Work(this);
  private stopListening?: () => void;

  static override styles = [
    ...deskStyles,
    css`
      h3 {
        margin-top: 0.5rem;
        font-size: 1.05em;
      }
    `,
  ];

  protected abstract readonly heading: string;
  protected abstract readonly pickerLabel: string;
  /** Which columns the file needs. */
  protected abstract readonly needs: string;
  /** Reads a new file and works out its preview. */
  protected abstract read(bytes: Uint8Array, progress: WithProgress): Promise<void>;
  /** Works out the preview again, because the league has changed. */
  protected abstract refresh(): Promise<void>;
  protected abstract preview(): unknown;
  /** What importing would add, such as “3 players”. Empty if it would add nothing. */
  protected abstract gain(): string;
  /** Imports, and says what was added. */
  protected abstract write(progress: WithProgress): Promise<string>;

  /** Whether a question about the file still waits for its answer. */
  protected undecided = (): boolean => false;

  override connectedCallback(): void {
    super.connectedCallback();
    this.stopListening = onNews(({ topic }) => {
      if (topic !== 'league' || this.fileName === undefined) return;
      void this.work.run('Checking', () => this.refresh());
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopListening?.();
  }

  override render(): TemplateResult {
    return html`
      <div class="panel stack">
        <h2 class="heading" tabindex="-1">${this.heading}</h2>
        ${this.outcome ? html`<uwo-notice tone="done">${this.outcome}</uwo-notice>` : nothing}
        ${this.fileName === undefined ? this.picker() : this.review(this.fileName)}
      </div>
    `;
  }

  private picker(): TemplateResult {
    return html`
      <uwo-file-picker
        label=${this.pickerLabel}
        accept=".csv,.tsv,.txt,.xlsx"
        ?disabled=${this.work.busy}
        @pick=${this.open}
      >
        CSV or xlsx, up to ${LARGEST_FILE / 1e6} MB. ${this.needs}
      </uwo-file-picker>
      ${this.work.status()}
    `;
  }

  private review(fileName: string): TemplateResult {
    const gain = this.gain();
    const { busy } = this.work;
    const whyNot = this.undecided() ? 'Answer first' : 'Nothing to import';
    return html`
      <p class="soft">${fileName}</p>
      <div class="stack" ?inert=${busy}>${this.preview()}</div>
      ${this.work.status()}
      <div class="actions">
        <button class="button primary" ?disabled=${busy || !gain} @click=${this.import}>
          ${gain ? `Import ${gain}` : whyNot}
        </button>
        <button class="button" ?disabled=${busy} @click=${this.close}>Cancel</button>
      </div>
    `;
  }

  private async open({ detail: file }: CustomEvent<File>): Promise<void> {
    this.outcome = undefined;
    await this.work.run('Reading', async (progress) => {
      checkFileSize(file.size);
      await this.read(new Uint8Array(await file.arrayBuffer()), progress);
      this.fileName = file.name;
      this.focusHeading();
    });
  }

  private async import(): Promise<void> {
    await this.work.run('Importing', async (progress) => {
      const added = await this.write(progress);
      this.outcome = added ? `Imported ${added}.` : 'The league had all of it already.';
      this.close();
    });
  }

  private close(): void {
    this.fileName = this.work.error = undefined;
    this.focusHeading();
  }

  /** What had the focus is about to go. */
  private focusHeading(): void {
    this.renderRoot.querySelector('h2')?.focus();
  }
}
