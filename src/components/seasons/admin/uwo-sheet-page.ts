import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { phrase, str } from '../../../language/phrase.ts';
import { msg, say } from '../../../language/say.ts';
import { sheetWeeks, weeklySheet, type WeeklySheet } from '../../../league/seasons/weekly-sheet.ts';
import type { StoredSeason } from '../../../storage/seasons/index.ts';
import { dropDown } from '../../ui/admin/form-parts.ts';
import { textButton, type Press } from '../../ui/buttons.ts';
import { download } from '../../ui/download.ts';
import { Work } from '../../ui/work.ts';
import { pageAsFile, printPage } from '../../ui/print/printing.ts';
import { sheetOnPaper, sheetPage } from '../sheet/sheet-page.ts';
import { downloadFigures } from './sheet/download-figures.ts';
import { previewStyles } from './sheet/preview.styles.ts';
import './sheet/uwo-recap-sheets.ts';
import './sheet/uwo-sheet-note.ts';
import './sheet/uwo-sheet-sections.ts';
import { ViewSwitch } from './sheet/view-switch.ts';

/** The weekly sheet of any week so far, as it will print, with its files; or the recap sheets. */
@customElement('uwo-sheet-page')
export class UwoSheetPage extends LitElement {
  @property({ attribute: false }) stored!: StoredSeason;

  @state() private week?: number;
  @state() private editing?: 'sections' | { noteFor: number };
  private readonly view = new ViewSwitch(this, [
    ['standings', phrase('Standings sheet')],
    ['recaps', phrase('Recap sheets')],
  ]);
  private readonly work = new Work(this);

  static override styles = [
    previewStyles,
    css`
      .downloads {
        margin-left: auto;
      }
    `,
  ];

  override render(): TemplateResult {
    const { stored, view } = this;
    if (view.shown === 'recaps') {
      return html`${view.buttons()} <uwo-recap-sheets .stored=${stored}></uwo-recap-sheets>`;
    }
    const weeks = sheetWeeks(stored);
    const week = weeks.find((each) => each === this.week) ?? stored.latest;
    const sheet = weeklySheet(stored, week);
    const choices = weeks.map(
      (each) => [each, each ? msg(str`Week ${each}`) : msg('Opening night')] as const,
    );
    const save = (job: () => Promise<void>) => (): unknown => this.work.run(msg('Writing'), job);
    return html`
      ${view.buttons()}
      <div class="actions">
        ${dropDown(msg('Sheet for'), choices, week, (each) => (this.week = each))}
        ${textButton(msg('Print'), () => printPage(sheetPage(sheet)), 'primary')}
        ${textButton(sheet.note ? msg('Edit the note') : msg('Add a note'), () => (this.editing = { noteFor: week }))}
        ${textButton(msg('Sections'), () => (this.editing = 'sections'))}
        <div class="actions downloads">
          <b aria-hidden="true">${msg('Download')}</b>
          ${fileButton('HTML', () => download(pageAsFile(sheetPage(sheet))))}
          ${fileButton(
            'xlsx',
            save(() => downloadFigures(stored, week)),
          )}
          ${fileButton(
            'CSV',
            save(() => saveCsv(sheet)),
          )}
        </div>
      </div>
      ${this.work.status()} ${sheetOnPaper(sheet)} ${this.dialog()}
    `;
  }

  private dialog(): unknown {
    const { editing } = this;
    const { season } = this.stored;
    const done = (): void => (this.editing = undefined);
    if (!editing) return nothing;
    return editing === 'sections'
      ? html`<uwo-sheet-sections .season=${season} @done=${done}></uwo-sheet-sections>`
      : html`<uwo-sheet-note
          .season=${season}
          .week=${editing.noteFor}
          @done=${done}
        ></uwo-sheet-note>`;
  }
}

function fileButton(format: string, press: Press): TemplateResult {
  return html`<button class="button" aria-label=${msg(str`Download ${format}`)} @click=${press}>
    ${format}
  </button>`;
}

async function saveCsv(sheet: WeeklySheet): Promise<void> {
  const { sheetAsCsv } = await import('../../../league/seasons/sheet-csv.ts');
  const { bytes, type } = await sheetAsCsv(sheet);
  download(new File([bytes], `${say(sheet.title)}.csv`, { type }));
}
