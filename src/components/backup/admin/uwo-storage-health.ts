import { StoreController } from '@nanostores/lit';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { until } from 'lit/directives/until.js';
import { phrase, str, translated, type Wording } from '../../../language/phrase.ts';
import { msg, say, sayError } from '../../../language/say.ts';
import {
  askForPersistence,
  $damaged,
  type DamagedRecord,
  type Persistence,
} from '../../../storage/db/index.ts';
import '../../ui/uwo-notice.ts';
import { table, type Column } from '../../ui/table/uwo-table.ts';
import { deskStyles } from '../../ui/admin/desk-styles.ts';
import { megabytes } from './megabytes.ts';

const ANSWERS: Record<Persistence['answer'], Wording> = {
  granted: phrase('The browser has promised to keep the league, even if the disk runs short.'),
  refused: phrase(
    'The browser would not promise to keep the league if the disk runs short, so back up often.',
  ),
  unsupported: phrase(
    'This browser cannot be asked to keep the league for good, so back up often.',
  ),
};

const COLUMNS: Column<DamagedRecord>[] = [
  {
    title: phrase('Record', { id: 'stored-record', desc: 'One item of stored data' }),
    value: ({ address }) => address,
  },
  { title: phrase('What is wrong'), value: ({ reason }) => say(translated(reason)) },
];

/** Whether the browser will keep the league, and which records it has damaged. */
@customElement('uwo-storage-health')
export class UwoStorageHealth extends LitElement {
  private readonly persistence = askForPersistence();
  private readonly damaged = new StoreController(this, $damaged);

  static override styles = deskStyles;

  override render(): TemplateResult {
    return html`
      <div class="panel stack">
        <h2 class="heading">${msg('Storage')}</h2>
        ${until(this.persistence.then(promise))} ${this.damage()}
      </div>
    `;
  }

  private damage(): unknown {
    const { value: records, error } = this.damaged.value;
    if (error) return html`<uwo-notice tone="error">${sayError(error)}</uwo-notice>`;
    if (!records) return nothing;
    if (records.length === 0) return html`<p>${msg('No damaged record has been found.')}</p>`;
    return html`
      <uwo-notice tone="error">
        ${msg(str`${records.length} {damaged record|damaged records} had to be set aside, and the rest of the league opens as usual. What is set aside is kept just as it was found, and is in every backup.`)}
      </uwo-notice>
      ${table(msg('damaged records'), records, COLUMNS, 10)}
    `;
  }
}

function promise({ answer, usage }: Persistence): TemplateResult {
  const used = usage === undefined ? '' : msg(str`UWOBowl takes ${megabytes(usage)}.`);
  return html`
    <uwo-notice tone=${answer === 'granted' ? 'done' : 'info'}
      >${ANSWERS[answer]} ${used}</uwo-notice
    >
  `;
}
