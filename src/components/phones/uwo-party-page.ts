import camera from '@phosphor-icons/core/bold/camera-bold.svg?raw';
import printer from '@phosphor-icons/core/bold/printer-bold.svg?raw';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { sideScores } from '../../bowling/sides.ts';
import { listed } from '../../language/formats.ts';
import { str } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import { titleOf } from '../../league/centre/centre.ts';
import {
  MINUTES_AFTER_VISIT,
  partyRanking,
  type PartyGame,
  type PartyNews,
  type ScoredGame,
} from '../../league/phones/party.ts';
import { houseName } from '../house/house.ts';
import { gameSheet } from '../lane/game-sheet.ts';
import { pictureButton } from '../ui/buttons.ts';
import { printPage } from '../ui/print/printing.ts';
import { baseStyles, tagStyles } from '../ui/styles.ts';
import './picture/uwo-picture-dialog.ts';
import { printedParty } from './printed-party.ts';
import { rankingTable } from './ranking-table.ts';
import './uwo-phone-page.ts';
import { gameTitle, standingOf } from './wording.ts';

/** A party on a phone: each lane's latest game, the one ranking, and the earlier games. */
@customElement('uwo-party-page')
export class UwoPartyPage extends LitElement {
  @property({ attribute: false }) party!: PartyNews;
  @property({ attribute: false }) games: PartyGame[] = [];
  /** The lane whose game comes first. */
  @property({ attribute: false }) ownLane?: string;
  @property({ attribute: false }) skin?: string;
  @property({ attribute: false }) offline = false;

  /** The game whose picture shows, as it stood when the button was touched. */
  @state() private pictured?: PartyGame;

  static override styles = [
    baseStyles,
    tagStyles,
    css`
      .tag {
        margin-right: 0.5rem;
        color: inherit;
        font-size: 0.9rem;
      }
      section.stack {
        gap: 0.5rem;
        margin-bottom: 0.5rem;
      }
      .about {
        flex-wrap: wrap;
        align-items: baseline;
        justify-content: space-between;
        gap: 0 0.75rem;
        padding-inline: 0.25rem;
        overflow-wrap: anywhere;
        --heading-size: 1.1rem;
      }
      .about p,
      .first td:is(:first-child, :last-child) {
        color: var(--highlight);
        font-weight: 700;
      }
      h3 {
        font-size: 1rem;
      }
      .button {
        align-self: center;
        width: min(100%, 22rem);
      }
      p.panel {
        text-align: center;
      }
      table {
        width: 100%;
        border-collapse: collapse;
        text-align: left;
      }
      thead,
      small,
      td:nth-child(3) {
        color: var(--text-soft);
        font-size: 0.8rem;
        font-weight: 400;
      }
      small {
        display: block;
      }
      th,
      td {
        padding: 0.35rem 0.25rem;
      }
      tbody tr {
        border-top: 1px solid var(--line-soft);
      }
      tbody th {
        overflow-wrap: anywhere;
      }
      td:nth-child(3) {
        width: 32%;
      }
      tr > :nth-child(n + 3) {
        text-align: right;
      }
      .figures {
        font-size: calc(1.25rem * var(--figures-scale));
        line-height: 1;
      }
    `,
  ];

  override render(): TemplateResult {
    const { party, games, offline } = this;
    const latest = this.latestGames();
    const earlier = games.filter((one) => !latest.includes(one)).reverse();
    const ranking = partyRanking(games);
    const print = (): void => printPage(printedParty(party.name, games));
    return html`
      <uwo-phone-page .heading=${this.heading} ?offline=${offline}>
        ${party.over || offline ? nothing : html`<span class="tag" slot="tools">${msg('Live')}</span>`}
        ${this.notice()} ${latest.map((one) => this.section(one, true))}
        ${
          ranking.length > 0
            ? html`<section class="panel stack" aria-labelledby="ranking">
                <h2 class="heading" id="ranking">${msg('Ranking')}</h2>
                ${rankingTable(ranking)}
              </section>`
            : nothing
        }
        ${earlier.map((one) => this.section(one, false))}
        ${games.length > 0 ? pictureButton(msg('Print'), printer, print) : nothing}
      </uwo-phone-page>
      ${
        this.pictured
          ? html`<uwo-picture-dialog
              .subject=${{ ...this.pictured, name: party.name, skin: this.skin }}
              @dismiss=${() => (this.pictured = undefined)}
            ></uwo-picture-dialog>`
          : nothing
      }
    `;
  }

  protected override willUpdate(): void {
    document.title = `${this.heading} · ${houseName()}`;
    // The picture of a game that has been quit goes with it.
    const { part, number } = this.pictured ?? {};
    if (!this.games.some((one) => one.part === part && one.number === number))
      this.pictured = undefined;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.title = houseName();
  }

  private get heading(): string {
    const { name, lanes } = this.party;
    return name ?? (listed(lanes.map(({ login }) => titleOf(login))) || 'UWOBowl');
  }

  /** Each group's game in play, or else its last. */
  private latestGames(): PartyGame[] {
    const latest = [...new Set(this.games.map(({ part }) => part))].flatMap((part) => {
      const own = this.games.filter((one) => one.part === part);
      return own.find((one) => one.game && !one.finished) ?? own.slice(-1);
    });
    const place = ({ lane, part = 0 }: PartyGame): number => (lane === this.ownLane ? -1 : part);
    return latest.sort((a, b) => place(a) - place(b));
  }

  private notice(): unknown {
    const { over } = this.party;
    if (this.games.length === 0) {
      return html`
        <uwo-phone-message
          .heading=${over ? msg('Thanks for coming') : msg('Ready when you are')}
          .words=${over ? msg('This visit has ended.') : msg('Your sheet shows here once a game starts.')}
        ></uwo-phone-message>
      `;
    }
    if (!over) return nothing;
    return html`
      <p class="panel" role="status">
        <b>${msg('Thanks for coming!')}</b>
        ${msg(str`Keep your picture now. Within ${MINUTES_AFTER_VISIT} minutes this link ends, and your names are erased.`)}
      </p>
    `;
  }

  private section(one: PartyGame, isLatest: boolean): TemplateResult {
    const look = isLatest && one.game && one.finished ? 'primary' : '';
    return html`
      <section class="stack">
        <div class="about row">
          <h2 class="heading">${gameTitle(one)}</h2>
          ${one.game ? html`<p>${standingOf(one)}</p>` : nothing}
        </div>
        ${
          one.game
            ? html`${this.sheets(one)}
              ${pictureButton(msg('Keep as a picture'), camera, () => (this.pictured = one), look)}`
            : html`<p class="panel">
                ${msg('This phone could not load this game’s rules. Reload to try again.')}
              </p>`
        }
      </section>
    `;
  }

  private sheets({ rules, game }: ScoredGame): unknown {
    if (!game.sides) return gameSheet(rules, game, this.skin);
    return sideScores(rules, game).map(
      ({ name, total }, side) => html`
        <h3 class="about row">${name} <span class="figures">${total}</span></h3>
        ${gameSheet(rules, game, this.skin, { side })}
      `,
    );
  }
}
