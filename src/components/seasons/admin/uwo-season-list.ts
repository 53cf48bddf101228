import { html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { until } from 'lit/directives/until.js';
import { dayOf } from '../../../language/formats.ts';
import { phrase, translated } from '../../../language/phrase.ts';
import { msg, say } from '../../../language/say.ts';
import type { ListedSeason } from '../../../league/seasons/records/listing.ts';
import { read } from '../../../storage/db/index.ts';
import { listSeasons, SEASONS } from '../../../storage/seasons/index.ts';
import { addressOf } from '../../ui/admin/address.ts';
import '../../ui/admin/uwo-empty.ts';
import '../../ui/admin/uwo-page-header.ts';
import { LiveController } from '../../ui/live-controller.ts';
import type { Column } from '../../ui/table/uwo-table.ts';
import '../../ui/table/uwo-table.ts';
import { FINISHED, stageOf } from './recall-season.ts';
import { seasonStyles } from './season.styles.ts';

const COLUMNS: Column<ListedSeason>[] = [
  {
    title: phrase('Season'),
    value: ({ name }) => name,
    cell: ({ key, name }) => html`<a href=${addressOf('seasons', key)}>${name}</a>`,
  },
  {
    title: phrase('Game', { id: 'kind-of-game', desc: 'A kind of bowling, such as five-pin' }),
    value: ({ kind }) => say(translated(kind.title)),
    minor: true,
  },
  { title: phrase('Starts'), value: ({ start }) => start, cell: ({ start }) => dayOf(start) },
  {
    title: phrase('Status'),
    value: ({ finished }) => (finished ? say(FINISHED) : msg('Running')),
    cell: ({ key, finished }) =>
      finished ? FINISHED : html`${until(stageOf(key), msg('Running'))}`,
  },
  { title: phrase('Teams'), value: ({ teams }) => teams.length, look: 'figures', minor: true },
  { title: phrase('Weeks'), value: ({ weeks }) => weeks, look: 'figures', minor: true },
];

/** Every season, running and finished. */
@customElement('uwo-season-list')
export class UwoSeasonList extends LitElement {
  private readonly all = new LiveController(this, SEASONS, () => read(listSeasons));

  static override styles = seasonStyles;

  override render(): TemplateResult {
    return html`
      <uwo-page-header heading=${msg('Seasons')}>
        <a class="button primary" href=${addressOf('seasons', 'new')}>${msg('New season')}</a>
      </uwo-page-header>
      ${this.all.render((rows) =>
        rows.length > 0
          ? html`<uwo-table
              class="panel"
              label=${msg('seasons')}
              remember
              .pageSize=${20}
              .rows=${rows}
              .columns=${COLUMNS}
            ></uwo-table>`
          : html`
              <uwo-empty heading=${msg('No season yet')}>
                ${msg('A season schedules three teams or more week by week, and keeps their averages, handicaps and standings. On each of its nights the kiosk offers the matches.')}
              </uwo-empty>
            `,
      )}
    `;
  }
}
