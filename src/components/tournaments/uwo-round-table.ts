import left from '@phosphor-icons/core/bold/caret-left-bold.svg?raw';
import right from '@phosphor-icons/core/bold/caret-right-bold.svg?raw';
import trophy from '@phosphor-icons/core/fill/trophy-fill.svg?raw';
import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { msg } from '../../language/say.ts';
import type { Diagram } from '../../league/tournaments/diagram.ts';
import { standingsOf } from '../../league/tournaments/standings.ts';
import { entrantAt, entrantKind } from '../../league/tournaments/tournament.ts';
import { CHAMPION, ENTRANT_HEADINGS } from '../../league/tournaments/wording.ts';
import { roundButton } from '../ui/buttons.ts';
import { icon } from '../ui/icon.ts';
import { baseStyles } from '../ui/styles.ts';
import { matchBoxStyles } from './match-box.styles.ts';
import { matchBox, type Drawing } from './match-box.ts';

/** The layout of a format in which all meet: one round's matches, beside the standings. */
@customElement('uwo-round-table')
export class UwoRoundTable extends LitElement {
  @property({ attribute: false }) drawing!: Drawing;
  @property({ attribute: false }) diagram!: Diagram;

  @state() private shown = 0;

  static override styles = [
    baseStyles,
    matchBoxStyles,
    css`
      :host {
        display: flex;
        flex: 1;
        flex-wrap: wrap;
        align-content: start;
        align-items: start;
        gap: 1rem;
        min-width: 0;
      }
      .matches {
        flex: 3 1 20rem;
      }
      .pager h2 {
        flex: 1;
        text-align: center;
      }
      ol {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
        gap: 0.75rem;
        margin-top: 0.75rem;
      }
      .box {
        height: 6rem;
      }
      .panel {
        flex: 2 1 20rem;
        padding: 0.5rem 0.9rem;
      }
      table {
        width: 100%;
        border-collapse: collapse;
        font-size: 1.15rem;
      }
      caption {
        text-align: start;
      }
      :is(th, td) {
        padding: 0.3rem 0.45rem;
        text-align: end;
      }
      thead {
        color: var(--text-soft);
        font-size: 0.8em;
      }
      tbody tr {
        border-top: 1px solid var(--line-soft);
      }
      tr > :nth-child(2) {
        width: 100%;
        font-weight: var(--control-weight);
        text-align: start;
        overflow-wrap: anywhere;
      }
      .figures {
        font-size: calc(1em * var(--figures-scale));
        line-height: 1;
      }
      .icon {
        color: var(--highlight);
        vertical-align: middle;
      }
      @media (width < 480px) {
        :is(th, td) {
          padding-inline: 0.25rem;
        }
        thead {
          font-size: 0.7em;
        }
      }
    `,
  ];

  /** It turns to each new round by itself. */
  protected override willUpdate(changed: PropertyValues<this>): void {
    const { length } = this.drawing.progress.rounds;
    if (changed.has('drawing') && changed.get('drawing')?.progress.rounds.length !== length) {
      this.shown = length - 1;
    }
  }

  override render(): TemplateResult {
    const { columns } = this.diagram;
    const { title, boxes = [] } = columns[this.shown] ?? {};
    return html`
      <div class="matches">
        <div class="pager row" data-repeats>
          ${this.turner(msg('Earlier round'), left, -1)}
          <h2 class="heading" aria-live="polite">${title}</h2>
          ${this.turner(msg('Later round'), right, 1)}
        </div>
        <ol aria-label=${title ?? ''}>
          ${boxes.map((box) => matchBox(this.drawing, box))}
        </ol>
      </div>
      <div class="panel">${this.standings()}</div>
    `;
  }

  private turner(label: string, picture: string, step: number): TemplateResult {
    const there = this.diagram.columns[this.shown + step] !== undefined;
    return roundButton(label, picture, () => (this.shown += step), there);
  }

  private standings(): TemplateResult {
    const { progress } = this.drawing;
    const entrant = ENTRANT_HEADINGS[entrantKind(progress.tournament)].one;
    const crown = html`${icon(trophy)}<span class="unseen">${CHAMPION.one}</span>`;
    return html`
      <table>
        <caption class="heading">
          ${msg('Standings')}
        </caption>
        <thead>
          <tr>
            ${[msg('Place'), entrant, msg('Won'), msg('Lost'), msg('Pins')].map((word) => html`<th scope="col">${word}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${standingsOf(progress).map(
            ({ seed, won, lost, pins }, index) => html`
              <tr>
                <td class="soft">${seed === progress.champion ? crown : index + 1}</td>
                <th scope="row">${entrantAt(progress.tournament, seed).name}</th>
                ${[won, lost, pins].map((figure) => html`<td class="figures">${figure}</td>`)}
              </tr>
            `,
          )}
        </tbody>
      </table>
    `;
  }
}
