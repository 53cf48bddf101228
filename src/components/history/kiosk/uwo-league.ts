import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { PinGame } from '../../../bowling/pin-game.ts';
import { phrase, type Wording } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { afterLoading } from '../../ui/after-loading.ts';
import { send } from '../../ui/send.ts';
import { baseStyles } from '../../ui/styles.ts';
import '../../ui/uwo-screen.ts';
import type { LinkTarget } from '../links.ts';
import './uwo-league-list.ts';
import '../uwo-indexing.ts';
import '../uwo-past-game.ts';
import '../uwo-player-page.ts';
import '../uwo-team-page.ts';
import '../uwo-top-threes.ts';

const TABS = {
  best: phrase('Top three'),
  season: phrase('Season'),
  players: phrase('Players'),
  teams: phrase('Teams'),
};
const PAGES: Record<string, Wording> = {
  players: phrase('Player'),
  teams: phrase('Team'),
  games: phrase('Game'),
};

type Tab = keyof typeof TABS;

/** The league on the kiosk: the top threes, the season, and the pages of its players, teams and games. */
@customElement('uwo-league')
export class UwoLeague extends LitElement {
  @property({ attribute: false }) kinds: readonly PinGame[] = [];

  @state() private tab: Tab = 'best';
  /** The pages opened on the way here, which Back goes through. */
  @state() private trail: LinkTarget[] = [];

  static override styles = [
    baseStyles,
    css`
      .lists {
        gap: 0.625rem;
        height: 100%;
      }
      nav .button {
        flex: 0 1 12rem;
        padding: 0;
      }
      nav {
        justify-content: center;
      }
      uwo-league-list {
        flex: 1;
        min-height: 0;
      }
    `,
  ];

  override render(): unknown {
    const page = this.trail.at(-1);
    return keyed(
      page,
      html`<uwo-screen
        heading=${page ? (PAGES[page.to] ?? '') : msg('League')}
        @back=${this.onBack}
        @visit=${this.onVisit}
      >
        <uwo-indexing></uwo-indexing>
        ${page ? this.page(page) : this.lists()}
      </uwo-screen>`,
    );
  }

  private lists(): TemplateResult {
    const { tab } = this;
    return html`
      <div class="stack lists">
        <nav class="row" aria-label=${msg('Lists')}>
          ${Object.entries(TABS).map(
            ([id, title]) => html`
              <button
                class="button"
                aria-current=${id === tab}
                @click=${() => (this.tab = id as Tab)}
              >
                ${title}
              </button>
            `,
          )}
        </nav>
        ${this.list(tab)}
      </div>
    `;
  }

  private list(tab: Tab): unknown {
    if (tab === 'best') return html`<uwo-top-threes .kinds=${this.kinds}></uwo-top-threes>`;
    if (tab === 'season') {
      // Its code loads only now, so that the top threes do not wait for it.
      const code = import('../../seasons/uwo-season-news.ts');
      return afterLoading(code, html`<uwo-season-news></uwo-season-news>`);
    }
    return keyed(tab, html`<uwo-league-list of=${tab}></uwo-league-list>`);
  }

  private page({ to, key }: LinkTarget): TemplateResult {
    const { kinds } = this;
    if (to === 'games') return html`<uwo-past-game .key=${key} .kinds=${kinds}></uwo-past-game>`;
    return to === 'teams'
      ? html`<uwo-team-page games-on-request .key=${key} .kinds=${kinds}></uwo-team-page>`
      : html`<uwo-player-page games-on-request .key=${key} .kinds=${kinds}></uwo-player-page>`;
  }

  private onBack(event: Event): void {
    if (this.trail.length === 0) return;
    event.stopPropagation();
    this.trail = this.trail.slice(0, -1);
  }

  /** A link to anything else, such as a tournament, leads to the kiosk's place of that name. */
  private onVisit(event: CustomEvent<LinkTarget>): void {
    const { to, key } = event.detail;
    event.preventDefault();
    event.stopPropagation();
    if (to in PAGES) {
      this.trail = [...this.trail, event.detail];
      return;
    }
    history.replaceState(null, '', `#${to}/${encodeURIComponent(key)}`);
    send(this, 'visit', to);
  }
}
