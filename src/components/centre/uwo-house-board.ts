import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg, say } from '../../language/say.ts';
import type { Registry } from '../../plugins/registry.ts';
import { centreNow } from '../../storage/device/index.ts';
import type { Lane } from '../../storage/visits/index.ts';
import { keepAwake } from '../device/wake-lock.ts';
import { staleNote } from '../overhead/stale-mark.ts';
import { baseStyles } from '../ui/styles.ts';
import './uwo-lane-card.ts';

/** The overhead screen when there are too many games for whole sheets: a card for every lane. */
@customElement('uwo-house-board')
export class UwoHouseBoard extends LitElement {
  @property({ attribute: false }) plugins!: Registry;
  @property({ attribute: false }) lanes: readonly Lane[] = [];

  static override styles = [
    baseStyles,
    css`
      :host {
        display: block;
        height: 100%;
        cursor: none;
      }
      main {
        display: grid;
        grid-template-columns: repeat(var(--across), minmax(0, 1fr));
        grid-auto-rows: minmax(0, 1fr);
        gap: 0.8vmin;
        height: 100%;
        padding: 1vmin 1vmin 2rem;
      }
      .cell {
        container-type: size;
      }
      uwo-lane-card {
        --card-lines: 4;
        height: 100%;
        font-size: min(10.4cqh, 8.5cqw);
      }
      @media (orientation: portrait) {
        main {
          grid-template-columns: repeat(var(--across-upright), minmax(0, 1fr));
        }
      }
    `,
  ];

  constructor() {
    super();
    keepAwake(this);
  }

  override render(): TemplateResult {
    const across = (shape: number): number => Math.ceil(Math.sqrt(this.lanes.length * shape));
    return html`
      <main .style=${`--across: ${across(1.25)}; --across-upright: ${across(0.3)}`}>
        <h1 class="unseen">${msg('The whole house')}</h1>
        ${this.lanes.map(
          (lane) => html`
            <div class="cell">
              <uwo-lane-card
                .plugins=${this.plugins}
                .name=${say(lane.title)}
                .record=${lane.games[0]?.record}
                .state=${lane.state}
                .staleNote=${staleNote(lane, centreNow())}
              ></uwo-lane-card>
            </div>
          `,
        )}
      </main>
    `;
  }
}
