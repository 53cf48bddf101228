import saving from '@phosphor-icons/core/bold/download-simple-bold.svg?raw';
import printer from '@phosphor-icons/core/bold/printer-bold.svg?raw';
import { html, LitElement, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg, say } from '../../../../language/say.ts';
import { exportPaper } from '../../../../league/events/files/export.ts';
import {
  hasPaper,
  PAPER_TITLES,
  paperName,
  type Paper,
} from '../../../../league/events/files/papers.ts';
import type { EventProgress } from '../../../../league/events/progress.ts';
import type { FileFormat } from '../../../../league/files/rows.ts';
import { EVENTS, readEvent } from '../../../../storage/events/index.ts';
import { deskStyles } from '../../../ui/admin/desk-styles.ts';
import { pictureButton } from '../../../ui/buttons.ts';
import { download } from '../../../ui/download.ts';
import { LiveController } from '../../../ui/live-controller.ts';
import { printPage } from '../../../ui/print/printing.ts';
import { Work } from '../../../ui/work.ts';
import { printedPaper } from './printed-paper.ts';

/** Prints and exports an event's lane draw, leaderboard or final places, once that has anything on it. */
@customElement('uwo-event-papers')
export class UwoEventPapers extends LitElement {
  /** The event's key. */
  @property() event = '';
  @property() paper: Paper = 'leaderboard';

  private readonly work = new Work(this);
  private readonly progress = new LiveController(this, EVENTS, readEvent, () => this.event);

  static override styles = deskStyles;

  override render(): unknown {
    const { paper } = this;
    return this.progress.render((progress) => {
      if (!hasPaper(progress, paper)) return nothing;
      return html`
        <div class="actions" role="group" aria-label=${PAPER_TITLES[paper]}>
          ${pictureButton(msg('Print'), printer, () => printPage(printedPaper(progress, paper)))}
          ${pictureButton(msg('Excel'), saving, () => this.export(progress, paper, 'xlsx'))}
          ${pictureButton(msg('CSV'), saving, () => this.export(progress, paper, 'csv'))}
        </div>
        ${this.work.status()}
      `;
    });
  }

  private async export(progress: EventProgress, paper: Paper, format: FileFormat): Promise<void> {
    await this.work.run(msg('Exporting'), async () => {
      const { bytes, type } = await exportPaper(progress, paper, format);
      download(new File([bytes], `${say(paperName(progress.event, paper))}.${format}`, { type }));
    });
  }
}
