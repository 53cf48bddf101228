import { html, LitElement, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { msg } from '../../../../language/say.ts';
import type { ListedSeason } from '../../../../league/seasons/records/listing.ts';
import type { Registry } from '../../../../plugins/registry.ts';
import { read } from '../../../../storage/db/index.ts';
import { listSeasons, SEASONS, type StoredSeason } from '../../../../storage/seasons/index.ts';
import { addressOf } from '../../../ui/admin/address.ts';
import { LiveController } from '../../../ui/live-controller.ts';
import { recallSeason } from '../recall-season.ts';
import { seasonStyles } from '../season.styles.ts';
import './uwo-season-form.ts';

/** Older seasons are copied from their own Manage tab. */
const COPIES_OFFERED = 3;

/** The form of a new season: empty, with the offer of a copy, or as a copy of the one named. */
@customElement('uwo-new-season')
export class UwoNewSeason extends LitElement {
  @property({ attribute: false }) plugins!: Registry;
  @property({ attribute: false }) copyOf?: string;

  private readonly live = new LiveController(this, SEASONS, startingPoints, () => this.copyOf);

  static override styles = seasonStyles;

  override render(): unknown {
    return this.live.render(({ last, recent }) =>
      keyed(
        this.copyOf,
        html`<uwo-season-form .plugins=${this.plugins} .last=${last}>
          ${recent.length > 0 ? offer(recent) : nothing}
        </uwo-season-form>`,
      ),
    );
  }
}

async function startingPoints(
  copyOf: string | undefined,
): Promise<{ last?: StoredSeason; recent: ListedSeason[] }> {
  if (copyOf) return { last: await recallSeason(copyOf), recent: [] };
  const newest = (await read(listSeasons)).toSorted((a, b) => b.start.localeCompare(a.start));
  return { recent: newest.slice(0, COPIES_OFFERED) };
}

function offer(seasons: readonly ListedSeason[]): unknown {
  return html`
    <div class="panel actions">
      <p>${msg('Start as a copy of')}</p>
      ${seasons.map(({ key, name }) => html`<a class="button" href=${addressOf('seasons', 'new', key)}>${name}</a>`)}
    </div>
  `;
}
