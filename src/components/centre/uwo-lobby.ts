import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { str } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import type { Registry } from '../../plugins/registry.ts';
import { $now, type Lane } from '../../storage/visits/index.ts';
import { turnAt } from '../overhead/paging.ts';
import { baseStyles } from '../ui/styles.ts';
import '../visits/uwo-party-ranking.ts';
import { callBanner, waitingRows, waitingStyles } from '../waiting-list/lobby-parts.ts';
import { $waiting, type Waiting } from '../waiting-list/waiting.ts';

/** How many rows each panel has room for: with the screen's height to itself, and with half of it. */
const ROWS = { whole: { waiting: 10, ranking: 16 }, half: { waiting: 4, ranking: 7 } };

interface Paging {
  rows: number;
  turn: number;
}

/**
 * The overhead screen of a desk or a display. Beside the games it shows the ranking of a party that is
 * spread over lanes and, where it shows the whole house, the waiting list and its calls.
 *
 * @slot - The games.
 */
@customElement('uwo-lobby')
export class UwoLobby extends LitElement {
  @property({ attribute: false }) plugins!: Registry;
  /** The lanes that the screen shows. */
  @property({ attribute: false }) lanes: readonly Lane[] = [];
  @property({ type: Boolean }) wholeHouse = false;

  private readonly waiting = new StoreController(this, $waiting);
  private readonly now = new StoreController(this, $now);

  static override styles = [
    baseStyles,
    waitingStyles,
    css`
      :host {
        position: relative;
        display: flex;
        height: 100%;
        cursor: none;
      }
      ::slotted(*) {
        flex: 1;
        min-width: 0;
        min-height: 0;
      }
      aside {
        display: grid;
        flex: 0 0 19rem;
        grid-auto-rows: minmax(0, 1fr);
        grid-template-columns: minmax(0, 1fr);
        gap: 0.8vmin;
        min-width: 0;
        padding: 1vmin 1vmin 2rem 0;
      }
      section.panel {
        gap: 0.15rem;
        overflow: hidden;
        padding: 0.4rem 0.6rem;
      }
      h2 {
        flex: none;
        padding: 0.2rem 0.35rem;
        --heading-size: 1.35rem;
      }
      uwo-party-ranking {
        font-size: 1.15rem;
      }
      @media (orientation: portrait) {
        :host {
          flex-direction: column;
        }
        aside {
          grid-auto-flow: column;
          grid-auto-columns: minmax(0, 1fr);
          min-height: 0;
          padding-left: 1vmin;
        }
      }
    `,
  ];

  override render(): TemplateResult {
    const parties = (this.wholeHouse && this.waiting.value.value) || [];
    const spread = spreadParties(this.lanes);
    const [hasList, hasRanking] = [parties.length > 0, spread.length > 0];
    const isHalf = (hasList && hasRanking) || innerHeight >= innerWidth;
    const [rows, turn] = [ROWS[isHalf ? 'half' : 'whole'], turnAt(this.now.value)];
    return html`
      <slot></slot>
      <aside aria-label=${msg('Parties')} ?hidden=${!hasList && !hasRanking}>
        ${hasList ? waitingList(parties, { rows: rows.waiting, turn }) : nothing}
        ${this.ranking(spread, { rows: rows.ranking, turn })}
      </aside>
      ${callBanner(parties, this.now.value)}
    `;
  }

  /** Several parties take turns, and each shows its next page when its turn comes round. */
  private ranking(spread: readonly Lane[], { rows, turn }: Paging): unknown {
    const { visit, party = msg('The party') } = spread[turn % spread.length] ?? {};
    if (!visit) return nothing;
    return html`
      <section class="panel stack" aria-label=${msg(str`Ranking of ${party}`)}>
        <h2 class="heading clip">${party}</h2>
        <uwo-party-ranking
          .plugins=${this.plugins}
          .visit=${visit.id}
          .paging=${{ rows, turn: Math.floor(turn / spread.length) }}
        ></uwo-party-ranking>
      </section>
    `;
  }
}

/** One lane of each party that is spread over several. */
function spreadParties(lanes: readonly Lane[]): Lane[] {
  const spread = lanes.filter(({ stay }) => stay?.terms?.part !== undefined);
  return [...new Map(spread.map((lane) => [lane.visit?.id, lane])).values()];
}

function waitingList(parties: readonly Waiting[], paging: Paging): TemplateResult {
  return html`
    <section class="panel stack" aria-label=${msg('Waiting list')}>
      <h2 class="heading clip">${msg('Waiting list')}</h2>
      ${waitingRows(parties, paging)}
    </section>
  `;
}
