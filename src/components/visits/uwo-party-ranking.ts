import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { str } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import { rankParty } from '../../league/visits/ranking.ts';
import type { Registry } from '../../plugins/registry.ts';
import { $lanes, partySheets, $sheets } from '../../storage/visits/index.ts';
import { pageOf } from '../overhead/paging.ts';
import { staleMark, staleMarkStyles } from '../overhead/stale-mark.ts';
import { baseStyles } from '../ui/styles.ts';

/** A party's one ranking, by total pins over all its lanes and games. Its lengths follow its font size. */
@customElement('uwo-party-ranking')
export class UwoPartyRanking extends LitElement {
  @property({ attribute: false }) plugins!: Registry;
  /** The id of the party's visit. */
  @property() visit = '';
  /** For a screen that nobody scrolls: how many rows there is room for, and whose turn it is. */
  @property({ attribute: false }) paging?: { rows: number; turn: number };

  private readonly lanes = new StoreController(this, $lanes);
  private readonly sheets = new StoreController(this, $sheets);

  static override styles = [
    baseStyles,
    staleMarkStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        align-content: start;
        gap: 0.2em;
      }
      li {
        gap: 0.4em;
        height: 1.5em;
      }
      li + li {
        border-top: 1px solid var(--line-soft);
      }
      .place {
        flex: none;
        width: 1.25em;
        text-align: center;
      }
      .name {
        flex: 1;
      }
      small,
      .stale {
        flex: none;
        font-size: 0.65em;
      }
      .total {
        min-width: 1.8em;
        text-align: end;
      }
      .figures {
        font-size: calc(1em * var(--figures-scale));
        line-height: 1;
      }
      .first {
        color: var(--highlight);
        font-weight: 700;
      }
    `,
  ];

  override render(): TemplateResult {
    const { visit, paging, plugins } = this;
    const lanes = this.lanes.value.value ?? [];
    const own = lanes.filter((lane) => lane.visit?.id === visit);
    const sheets = partySheets(visit, this.sheets.value.value ?? [], lanes, (kind) =>
      plugins.find('pins', kind),
    );
    const ranking = rankParty(sheets);
    const shown = paging ? pageOf(ranking, paging.rows, paging.turn).shown : ranking;
    const silent = own.filter(({ stale }) => stale).map(({ title }) => title);
    // Until there is a pin, all would share first place.
    const hasBegun = ranking.some(({ total }) => total > 0);
    return html`
      <ol aria-label=${msg('Ranking')}>
        ${shown.map(
          ({ place, name, part, total }) => html`
            <li class="row ${hasBegun && place === 1 ? 'first' : ''}">
              <b class="place figures">${hasBegun ? place : '–'}</b>
              <span class="name clip">${name}</span>
              <small class="soft"
                >${own.find(({ stay }) => stay?.terms?.part === part)?.title}</small
              >
              <b class="total figures">${total}</b>
            </li>
          `,
        )}
      </ol>
      ${ranking.length === 0 ? html`<p class="soft">${msg('No scores yet.')}</p>` : nothing}
      ${staleMark(silent.length > 0 ? msg(str`Old scores on ${silent}`) : undefined)}
    `;
  }
}
