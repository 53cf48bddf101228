import { css, html, LitElement, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { joined, phrase, str, translated } from '../../../language/phrase.ts';
import { msg, msgParts } from '../../../language/say.ts';
import { waitingGames } from '../../../league/seasons/cards.ts';
import { onBothSides } from '../../../league/seasons/line-up.ts';
import { handicapRuleOf } from '../../../league/seasons/wording.ts';
import type { PinGame } from '../../../plugins/contracts.ts';
import type { Registry } from '../../../plugins/registry.ts';
import { fees, readFee, SEASONS, type StoredSeason } from '../../../storage/seasons/index.ts';
import { addressOf } from '../../ui/admin/address.ts';
import '../../ui/admin/uwo-page-header.ts';
import { textButton } from '../../ui/buttons.ts';
import { LiveController } from '../../ui/live-controller.ts';
import { Work } from '../../ui/work.ts';
import '../standings/uwo-standings.ts';
import { matchAddress } from './match-address.ts';
import { moveInLink, moveInOffer } from './move-in/offer.ts';
import { onceLoaded } from './once-loaded.ts';
import { FINISHED, recallSeason } from './recall-season.ts';
import { seasonStyles } from './season.styles.ts';
import { downloadFigures } from './sheet/download-figures.ts';

const TABS = {
  standings: phrase('Standings'),
  schedule: phrase('Schedule and scores'),
  averages: phrase('Averages'),
  sheet: phrase('Weekly sheet'),
  dues: phrase('Dues'),
  manage: phrase('Manage'),
};

/** One season: its standings, and the page that the rest of the address names. */
@customElement('uwo-season-page')
export class UwoSeasonPage extends LitElement {
  @property() key = '';
  @property({ attribute: false }) path: string[] = [];
  @property({ attribute: false }) plugins!: Registry;

  private readonly live = new LiveController(this, SEASONS, recallSeason, () => this.key);
  private readonly fee = new LiveController(this, [fees], readFee, () => this.key);
  private readonly writing = new Work(this);

  static override styles = [
    seasonStyles,
    css`
      nav .button {
        flex: 1 1 auto;
        padding-inline: 0.5rem;
      }
      /* Longer titles take two lines, rather than leave one tab on a row of its own. */
      @media (width >= 64rem) {
        nav.actions {
          flex-wrap: nowrap;
          align-items: stretch;
          gap: 0.375rem;
        }
        nav .button {
          min-width: min-content;
          line-height: 1.1;
          text-align: center;
        }
      }
    `,
  ];

  override render(): unknown {
    return this.live.render((stored) => {
      const { plugins, key } = this;
      const { season, latest } = stored;
      const [tab = 'standings', week, team] = this.path;
      const rules = plugins.find('pins', season.kind.id);
      if (tab === 'edit') {
        return onceLoaded(
          'form',
          html`<uwo-season-form .plugins=${plugins} .stored=${stored}></uwo-season-form>`,
        );
      }
      if (tab === 'move-in') {
        return onceLoaded('moveIn', html`<uwo-move-in .key=${key} .rules=${rules}></uwo-move-in>`);
      }
      if (tab === 'match') {
        return onceLoaded(
          'match',
          html`<uwo-match-page
            .stored=${stored}
            .rules=${rules}
            .week=${Number(week)}
            .team=${team}
          ></uwo-match-page>`,
        );
      }
      const stage = season.finished
        ? FINISHED
        : msg(str`${latest} of ${season.weeks} weeks bowled`);
      return html`
        <uwo-page-header
          heading=${season.name}
          detail=${joined([translated(season.kind.title), handicapRuleOf(season), stage], ' · ')}
        ></uwo-page-header>
        <nav class="actions" aria-label=${msg('Season')}>
          ${Object.entries(TABS).map(([id, title]) => {
            const link = html`
              <a
                class="button"
                href=${addressOf('seasons', key, id)}
                aria-current=${id === tab ? 'page' : nothing}
              >
                ${title}
              </a>
            `;
            // A season without a fee has no tab for dues.
            return id === 'dues' && id !== tab ? this.fee.render((fee) => fee && link) : link;
          })}
        </nav>
        ${waiting(stored)} ${clashes(stored)} ${tab === 'standings' ? moveInOffer(stored) : nothing}
        ${this.tab(tab, stored, rules)} ${tab === 'manage' ? moveInLink(stored) : nothing}
      `;
    });
  }

  private tab(tab: string, stored: StoredSeason, rules?: PinGame): unknown {
    switch (tab) {
      case 'schedule':
        return onceLoaded(tab, html`<uwo-season-schedule .stored=${stored}></uwo-season-schedule>`);
      case 'averages':
        return onceLoaded(
          tab,
          html`<uwo-season-averages .stored=${stored} .rules=${rules}></uwo-season-averages>`,
        );
      case 'sheet':
        return onceLoaded(tab, html`<uwo-sheet-page .stored=${stored}></uwo-sheet-page>`);
      case 'dues':
        return onceLoaded(
          tab,
          html`<uwo-season-dues .stored=${stored} .page=${this.path[1]}></uwo-season-dues>`,
        );
      case 'manage':
        return onceLoaded(
          tab,
          html`<uwo-season-manage .stored=${stored}>
            ${this.fee.render((fee) => (fee ? nothing : offerOfDues(stored)))}
          </uwo-season-manage>`,
        );
      default:
        return this.standings(stored);
    }
  }

  private standings(stored: StoredSeason): unknown {
    const { latest } = stored;
    const save = (): unknown => this.writing.run(msg('Writing'), () => downloadFigures(stored));
    return html`
      <section class="panel stack">
        <div class="row spread">
          <h2 class="heading">
            ${latest ? msg(str`After week ${latest}`) : msg('Before the first night')}
          </h2>
          ${latest ? textButton(msg('Download xlsx'), save) : nothing}
        </div>
        ${this.writing.status()}
        <uwo-standings .progress=${stored}></uwo-standings>
      </section>
    `;
  }
}

function offerOfDues({ season }: StoredSeason): unknown {
  const address = addressOf('seasons', season.key, 'dues');
  return html`<a slot="more" class="button quiet" href=${address}
    ><u>${msg('Set a weekly fee')}</u></a
  >`;
}

function waiting({ season, records }: StoredSeason): unknown {
  const games = waitingGames(records).map((pair) => ({ ...pair, season }));
  if (games.length === 0) return nothing;
  return onceLoaded('waiting', html`<uwo-waiting-games .games=${games}></uwo-waiting-games>`);
}

function clashes({ season, weeks }: StoredSeason): unknown[] {
  return weeks
    .flatMap(({ matches }) => matches)
    .flatMap((match) => {
      const names = onBothSides(match);
      if (names.length === 0) return [];
      const words = msg(str`a match in week ${match.week}`);
      const link = html`<a href=${matchAddress(season.key, match)}>${words}</a>`;
      return html`
        <uwo-notice tone="error">
          ${msgParts(str`Both sides of ${link} have ${names}. Correct one of them.`)}
        </uwo-notice>
      `;
    });
}
