import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { msg } from '../../../language/say.ts';
import { titleIn } from '../../../league/events/board/wording.ts';
import type { BowlingEvent } from '../../../league/events/event.ts';
import type { FinalPlace } from '../../../league/events/places.ts';
import type { Division } from '../../../league/events/progress.ts';
import { writtenTotal } from '../../../league/events/series.ts';
import { baseStyles } from '../../ui/styles.ts';
import { nameOf, placeWidth, rowStyles, widthFor } from './rows.ts';

/** Some of a division's final places, with the finalists tinted. Its lengths follow its font size. */
@customElement('uwo-places-table')
export class UwoPlacesTable extends LitElement {
  @property({ attribute: false }) event!: BowlingEvent;
  @property({ attribute: false }) division!: Division;
  @property({ attribute: false }) places: readonly FinalPlace[] = [];
  /** In `em`: the width that the table can count on. */
  @property({ type: Number }) room = 27.5;

  static override styles = [
    baseStyles,
    rowStyles,
    css`
      :host {
        display: block;
      }
    `,
  ];

  override render(): TemplateResult {
    const { event, division } = this;
    const total = division.finals ? msg('Qualifying') : msg('Total');
    const [forPlace, forTotal] = [placeWidth(), widthFor(5, total)];
    const widths = `--place-column: ${forPlace}em; --figure-columns: ${forTotal}em`;
    return html`
      <table .style=${widths} aria-label=${titleIn(msg('Final places'), division.name)}>
        <thead>
          <tr>
            <th scope="col" class="place">${msg('Place')}</th>
            <th scope="col" class="name">${msg('Name')}</th>
            <th scope="col">${total}</th>
          </tr>
        </thead>
        <tbody>
          ${this.places.map(
            ({ place, standing, seed }) => html`
              <tr class=${classMap({ first: place === 1, in: seed !== undefined })}>
                <td class="place"><span class="medal figures">${place}</span></td>
                <th scope="row" class="name">
                  ${nameOf(standing, this.room - forPlace - forTotal)}
                </th>
                <td>${writtenTotal(event, standing.total)}</td>
              </tr>
            `,
          )}
        </tbody>
      </table>
    `;
  }
}
