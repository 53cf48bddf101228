import { StoreController } from '@nanostores/lit';
import play from '@phosphor-icons/core/fill/play-fill.svg?raw';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Registry } from '../../plugins/registry.ts';
import { liveQuery } from '../../storage/live.ts';
import { read } from '../../storage/records.ts';
import { groups } from '../../storage/roster.ts';
import { $houseGame, houseBooking } from '../setup/house-game.ts';
import { groupLineUp } from '../setup/line-ups.ts';
import { icon } from '../ui/icon.ts';
import { send } from '../ui/send.ts';
import { baseStyles } from '../ui/styles.ts';

const $groups = liveQuery([groups], () => read((view) => view.all(groups)));

/**
 * A one-touch start for each walk-in group, at the lane's usual game.
 *
 * @fires book - `detail` is the `Booking`.
 */
@customElement('uwo-walk-ins')
export class UwoWalkIns extends LitElement {
  @property({ attribute: false }) plugins!: Registry;

  private readonly groups = new StoreController(this, $groups);

  static override styles = [
    baseStyles,
    css`
      .row {
        justify-content: safe center;
        margin-inline: -0.5rem;
        padding: 0.5rem;
        overflow: auto hidden;
        scrollbar-width: none;
      }
      .button {
        flex: none;
        text-align: left;
      }
      .icon {
        color: var(--highlight);
      }
      small {
        display: block;
        font-size: 0.75rem;
        font-weight: 400;
      }
    `,
  ];

  constructor() {
    super();
    new StoreController(this, $houseGame);
  }

  override render(): TemplateResult | typeof nothing {
    const waiting = this.groups.value.value?.toSorted((a, b) => a.name.localeCompare(b.name));
    if (!waiting?.length) return nothing;
    const booking = houseBooking(this.plugins);
    const game = this.plugins.find('pins', booking.kind)?.title;
    return html`
      <div class="row" role="group" aria-label="Walk-in groups">
        ${waiting.map(
          (group) => html`
            <button
              class="button"
              @click=${() => send(this, 'book', { ...booking, ...groupLineUp(group) })}
            >
              ${icon(play)}
              <span>${group.name} <small>${game} for ${group.guests.length}</small></span>
            </button>
          `,
        )}
      </div>
    `;
  }
}
