import save from '@phosphor-icons/core/bold/download-simple-bold.svg?raw';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { joined, phrase, str, type Wording } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { writeGames, writePlayers, writeTeams } from '../../../league/files/index.ts';
import type { FileFormat } from '../../../league/files/rows.ts';
import { localTime } from '../../../league/local-time.ts';
import { exportRoster, gameRowPages } from '../../../storage/files/index.ts';
import { icon } from '../../ui/icon.ts';
import { deskStyles } from '../../ui/admin/desk-styles.ts';
import { download } from '../../ui/download.ts';
import { tell } from '../../ui/admin/tell.ts';
import { Work, type CancellableProgress } from '../../ui/work.ts';

/** `name` lacks its ending. */
type Writer = (format: FileFormat, name: string, progress: CancellableProgress) => Promise<File>;

const ofRoster =
  (write: typeof writePlayers): Writer =>
  async (format, name) => {
    const { bytes, type } = await write(await exportRoster(), format);
    return new File([bytes], `${name}.${format}`, { type });
  };

/** A file that is offered. `nameOn` gives its name for a date. */
interface Export {
  title: Wording;
  nameOn: (date: string) => string;
  write: Writer;
}

const EXPORTS: Export[] = [
  {
    title: phrase('Players'),
    nameOn: (date) => msg(str`uwobowl-players-${date}`),
    write: ofRoster(writePlayers),
  },
  {
    title: phrase('Teams'),
    nameOn: (date) => msg(str`uwobowl-teams-${date}`),
    write: ofRoster(writeTeams),
  },
  {
    title: phrase('Games'),
    nameOn: (date) => msg(str`uwobowl-games-${date}`),
    write: (format, name, progress) => writeGames(gameRowPages(progress), format, name),
  },
];

/** Offers the players, the teams and the games as spreadsheets. */
@customElement('uwo-export')
export class UwoExport extends LitElement {
  private readonly work = new Work(this);

  static override styles = [
    ...deskStyles,
    css`
      .cards {
        --least: 14rem;
      }
      h3 {
        margin-bottom: 0.4rem;
        font-size: 1em;
      }
    `,
  ];

  override render(): TemplateResult {
    return html`
      <div class="panel stack">
        <h2 class="heading">
          ${msg('Export', { id: 'export-heading', desc: 'The heading over the files to download' })}
        </h2>
        <p>
          ${msg('Each file imports again unchanged. Take xlsx if you will edit it: a spreadsheet turns the id 0042 of a CSV file into 42.')}
        </p>
        <div class="cards">
          ${EXPORTS.map(
            (file) => html`
              <div>
                <h3>${file.title}</h3>
                <div class="actions">${this.button(file, 'xlsx')} ${this.button(file, 'csv')}</div>
              </div>
            `,
          )}
        </div>
        ${this.work.status()}
      </div>
    `;
  }

  private button({ title, nameOn, write }: Export, format: FileFormat): TemplateResult {
    const label = format === 'csv' ? 'CSV' : format;
    const offer = async (progress: CancellableProgress): Promise<void> => {
      const name = nameOn(localTime(new Date()).date);
      const file = await write(format, name, progress);
      progress.signal.throwIfAborted();
      download(file);
      const inParts =
        file.name.endsWith('.zip') && phrase('It holds several files, as one would be too long.');
      tell(joined([phrase(str`Downloading ${file.name}.`), inParts]));
    };
    return html`
      <button
        class="button"
        aria-label=${msg(str`${title} as ${label}`)}
        ?disabled=${this.work.busy}
        @click=${() => this.work.runCancellable(msg('Writing'), offer)}
      >
        ${icon(save)} ${label}
      </button>
    `;
  }
}
