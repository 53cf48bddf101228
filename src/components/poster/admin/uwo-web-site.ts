import { StoreController } from '@nanostores/lit';
import save from '@phosphor-icons/core/bold/download-simple-bold.svg?raw';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { events } from '../../../league/events/records.ts';
import { localTime } from '../../../league/local-time.ts';
import { competitionsIn, pagesOf } from '../../../league/poster/site.ts';
import { read } from '../../../storage/db/index.ts';
import { defineSetting } from '../../../storage/device/index.ts';
import { listEvents } from '../../../storage/events/index.ts';
import { listSeasons, seasons } from '../../../storage/seasons/index.ts';
import { listTournaments, tournaments } from '../../../storage/tournaments/index.ts';
import { deskStyles } from '../../ui/admin/desk-styles.ts';
import { dropDown } from '../../ui/admin/form-parts.ts';
import { tell } from '../../ui/admin/tell.ts';
import { pictureButton } from '../../ui/buttons.ts';
import { download } from '../../ui/download.ts';
import { LiveController } from '../../ui/live-controller.ts';
import { Work } from '../../ui/work.ts';
import { skinChoice, skinOf } from './skin-choice.ts';

/** Kept, so that each week's export looks like the last. */
const $siteSkin = defineSetting('web-site-skin', '', (stored) => typeof stored === 'string');

/** Offers the league's public pages as a folder for a web site, once there is a season or a tournament. */
@customElement('uwo-web-site')
export class UwoWebSite extends LitElement {
  /** The key of the one competition to export. Empty, it is all the current ones. */
  @state() private only = '';
  private readonly skin = new StoreController(this, $siteSkin);
  private readonly all = new LiveController(this, [events, seasons, tournaments], () =>
    read(async (view) => {
      const allEvents = await listEvents(view);
      const finals = allEvents.flatMap(({ drawn = [] }) => drawn.map((one) => one.tournament));
      const cups = (await listTournaments(view)).filter(({ key }) => !finals.includes(key));
      return [...allEvents, ...(await listSeasons(view)), ...cups];
    }),
  );
  private readonly work = new Work(this);

  static override styles = deskStyles;

  override render(): unknown {
    return this.all.render((all) => (all.length > 0 ? this.panel(all) : nothing));
  }

  private panel(all: readonly { key: string; name: string }[]): TemplateResult {
    const choices = [
      ['', msg('All current ones')] as const,
      ...all.map(({ key, name }) => [key, name] as const),
    ];
    const only = choices.some(([key]) => key === this.only) ? this.only : '';
    return html`
      <section class="panel stack">
        <h2 class="heading">${msg('Pages for your web site')}</h2>
        <p>
          ${msg('Standings, schedule, averages and tournaments, as a zipped folder to copy to any web site. They show names and scores, and no id, member number or money.')}
        </p>
        <div class="fields">
          ${dropDown(msg('Season or tournament'), choices, only, (key) => (this.only = key))}
          ${skinChoice(this.skin.value, (id) => $siteSkin.set(id))}
        </div>
        <div class="actions">
          ${pictureButton(msg('Download the pages'), save, () => this.work.run(msg('Writing'), () => this.offer(only)))}
        </div>
        ${this.work.status()}
      </section>
    `;
  }

  private async offer(only: string): Promise<void> {
    const { webSite } = await import('./web-site.ts');
    const pages = await read(async (view) => {
      const wanted = (await competitionsIn(view)).filter(({ record, isCurrent }) =>
        only ? record.key === only : isCurrent,
      );
      return pagesOf(wanted, (_, work) => work(view));
    });
    const file = await webSite(pages, skinOf(this.skin.value), localTime(new Date()).date);
    download(file);
    tell(msg(str`Downloading ${file.name}.`));
  }
}
