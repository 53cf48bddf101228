import saving from '@phosphor-icons/core/bold/download-simple-bold.svg?raw';
import printer from '@phosphor-icons/core/bold/printer-bold.svg?raw';
import { html, type TemplateResult } from 'lit';
import { msg } from '../../language/say.ts';
import type { Progress } from '../../league/tournaments/progress.ts';
import type { Registry } from '../../plugins/registry.ts';
import { pictureButton } from '../ui/buttons.ts';
import { download } from '../ui/download.ts';
import { printedPage } from './printed-page.ts';
import { pageAsFile, printPage, type PrintedPage } from '../ui/print/printing.ts';

/** Print and Download, for a tournament's one page. */
export function printButtons(progress: Progress, plugins: Registry): TemplateResult {
  const page = (): PrintedPage => printedPage(progress, plugins);
  return html`
    <div class="row">
      ${pictureButton(msg('Print'), printer, () => printPage(page()))}
      ${pictureButton(msg('Download'), saving, () => download(pageAsFile(page())))}
    </div>
  `;
}
