import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { dayOf } from '../../../language/formats.ts';
import { joined, phrase, str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import type { Registry } from '../../../plugins/registry.ts';
import {
  imports,
  importsIn,
  previewUndo,
  undoImport,
  type KeptRecord,
  type PastImport,
  type UndoReport,
} from '../../../storage/files/index.ts';
import { read, type Stored } from '../../../storage/db/index.ts';
import { LiveController } from '../../ui/live-controller.ts';
import { actionDialog } from '../../ui/admin/action-dialog.ts';
import { buttonColumn } from '../../ui/admin/buttons.ts';
import '../../ui/uwo-notice.ts';
import { table, type Column } from '../../ui/table/uwo-table.ts';
import { momentOf } from '../../backup/backup-age.ts';
import { deskStyles } from '../../ui/admin/desk-styles.ts';
import { tell } from '../../ui/admin/tell.ts';
import { Work } from '../../ui/work.ts';
import { countsInWords } from './counts.ts';

type Past = Stored<PastImport>;

const KEPT_COLUMNS: Column<KeptRecord>[] = [
  {
    title: phrase('What stays'),
    cell: ({ name, date }) => (date ? joined([name, dayOf(date)], ', ') : name),
  },
  { title: phrase('Why'), cell: ({ why }) => why },
];

function imported({ counts, partlyUndone }: Past): string {
  const all = countsInWords(counts);
  return partlyUndone ? msg(str`${all} (partly undone)`) : all;
}

function whatUndoDoes(goes: string, returns: string): string {
  if (goes && returns) return msg(str`This removes ${goes}, and puts ${returns} back as before.`);
  if (goes) return msg(str`This removes ${goes}.`);
  return returns && msg(str`This puts ${returns} back as before.`);
}

/** Lists the imports, newest first, and undoes one after saying what that will do. */
@customElement('uwo-past-imports')
export class UwoPastImports extends LitElement {
  @property({ attribute: false }) plugins!: Registry;

  @state() private asking?: { past: Past; report: UndoReport };

  private readonly work = new Work(this);
  private readonly imports = new LiveController(this, [imports], () => read(importsIn));
  private readonly columns: Column<Past>[] = [
    {
      title: phrase('File'),
      value: ({ fileName }) => fileName,
      cell: (past) => html`
        ${past.fileName.split(/(?<=_)/).map((part) => html`${part}<wbr />`)}
        <p class="narrow soft">${momentOf(past.instant)}<br />${imported(past)}</p>
      `,
    },
    {
      title: phrase('When'),
      value: ({ instant }) => instant,
      cell: ({ instant }) => momentOf(instant),
      minor: true,
    },
    {
      title: phrase('Imported', { id: 'imported-counts', desc: 'Heads what each import stored' }),
      cell: imported,
      minor: true,
    },
    buttonColumn(
      phrase('Undo', { id: 'undo-import', desc: 'Takes an import back' }),
      ({ fileName }) => msg(str`Undo the import of ${fileName}`),
      (past) => this.ask(past),
    ),
  ];

  static override styles = deskStyles;

  override render(): TemplateResult {
    return html`
      <div class="panel stack">
        <h2 class="heading" tabindex="-1">${msg('Past imports')}</h2>
        ${this.imports.render((all) =>
          all.length === 0
            ? html`<p class="soft">
                ${msg('Each import is listed here, and can be undone at any time.')}
              </p>`
            : table(msg('past imports'), all, this.columns, 5),
        )}
        ${this.work.status()}
      </div>
      ${this.asking ? this.dialog(this.asking.past, this.asking.report) : nothing}
    `;
  }

  private dialog(past: Past, { removed, restored, left, effects }: UndoReport): TemplateResult {
    const said = whatUndoDoes(countsInWords(removed), countsInWords(restored));
    const canUndo = said !== '' || left.length === 0;
    const whyNot = canUndo
      ? msg('The league has none of it any more.')
      : msg('None of it can be undone now.');
    const content = html`
      <p class="soft">${past.fileName}, ${momentOf(past.instant)}</p>
      <p>${said || whyNot}</p>
      ${effects.map((effect) => html`<uwo-notice>${effect}</uwo-notice>`)}
      ${left.length > 0 ? table(msg('what stays'), left, KEPT_COLUMNS, 4) : nothing}
    `;
    return actionDialog(msg('Undo this import?'), content, {
      label: left.length > 0 && canUndo ? msg('Undo the rest') : msg('Undo the import'),
      press: canUndo ? () => this.undo(past) : undefined,
      cancel: () => (this.asking = undefined),
      dangerous: true,
    });
  }

  private async ask(past: Past): Promise<void> {
    await this.work.run(msg('Checking'), async () => {
      this.asking = { past, report: await previewUndo(past.key, this.plugins) };
    });
  }

  private async undo({ key, fileName }: Past): Promise<void> {
    this.asking = undefined;
    await this.work.run(msg('Undoing'), async (progress) => {
      const { left } = await undoImport(key, this.plugins, progress);
      tell(
        left.length > 0
          ? msg(str`Undid the import of ${fileName}, except for ${left.length} {record|records}.`)
          : msg(str`Undid the import of ${fileName}.`),
      );
      // The button that had the focus goes with its row.
      this.renderRoot.querySelector('h2')?.focus();
    });
  }
}
