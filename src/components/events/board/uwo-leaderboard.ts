import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg } from '../../../language/say.ts';
import { legendOf, titleIn } from '../../../league/events/board/wording.ts';
import { finalPlaces } from '../../../league/events/places.ts';
import type { Division, EventProgress } from '../../../league/events/progress.ts';
import type { Registry } from '../../../plugins/registry.ts';
import { EVENTS, readEvent } from '../../../storage/events/index.ts';
import { LiveController } from '../../ui/live-controller.ts';
import { baseStyles } from '../../ui/styles.ts';
import './uwo-places-table.ts';
import './uwo-ranking-table.ts';

/** An event's whole leaderboard, live, with a panel for each division. It is as tall as it needs. */
@customElement('uwo-leaderboard')
export class UwoLeaderboard extends LitElement {
  /** The event's key. */
  @property() event = '';
  /** They score the games in progress, which do not show without them. */
  @property({ attribute: false }) plugins?: Registry;
  /** Whether the final places stand above it, once the event is over. */
  @property({ type: Boolean, attribute: 'with-places' }) withPlaces = false;

  private readonly progress = new LiveController(this, EVENTS, readEvent, () => this.event);

  static override styles = [
    baseStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        align-content: start;
        gap: 1rem;
      }
      section.stack {
        gap: 0.35rem;
        container-type: inline-size;
      }
      h2 {
        overflow-wrap: anywhere;
      }
      uwo-places-table,
      uwo-ranking-table {
        font-size: clamp(0.9rem, 3.2cqw, 1.1rem);
        --row-height: 2.4rem;
      }
    `,
  ];

  override render(): unknown {
    return this.progress.render((progress) => {
      const entered = progress.divisions.filter(({ standings }) => standings.length > 0);
      if (entered.length === 0)
        return html`<p class="panel soft">${msg('Nobody has entered yet.')}</p>`;
      const placed = this.withPlaces && progress.stage === 'finished' ? entered : [];
      return html`
        ${placed.map((division) => placesPanel(progress, division))}
        ${entered.map((division) => this.panel(progress, division, placed.length > 0))}
      `;
    });
  }

  private panel(progress: EventProgress, ranking: Division, isSecond: boolean): TemplateResult {
    const heading = isSecond ? titleIn(msg('Qualifying'), ranking.name) : ranking.name;
    return html`
      <section class="panel stack">
        ${heading ? html`<h2 class="heading">${heading}</h2>` : nothing}
        <p class="soft">${legendOf(progress.event, ranking)}</p>
        <uwo-ranking-table
          .progress=${progress}
          .ranking=${ranking}
          .plugins=${this.plugins}
        ></uwo-ranking-table>
      </section>
    `;
  }
}

function placesPanel({ event }: EventProgress, division: Division): TemplateResult {
  return html`
    <section class="panel stack">
      <h2 class="heading">${titleIn(msg('Final places'), division.name)}</h2>
      <uwo-places-table
        .event=${event}
        .division=${division}
        .places=${finalPlaces(division)}
      ></uwo-places-table>
    </section>
  `;
}
