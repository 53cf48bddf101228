import { StoreController } from '@nanostores/lit';
import play from '@phosphor-icons/core/fill/play-fill.svg?raw';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { str } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import type { Group } from '../../league/roster/group.ts';
import type { Registry } from '../../plugins/registry.ts';
import { liveQuery, read, type Stored } from '../../storage/db/index.ts';
import { groups } from '../../storage/roster/index.ts';
import { $houseGame, houseBooking, $usualGame } from '../setup/house-game.ts';
import { groupLineUp } from '../setup/line-ups.ts';
import { $mostBowlers } from '../setup/most-bowlers.ts';
import { icon } from '../ui/icon.ts';
import { send } from '../ui/send.ts';
import { baseStyles } from '../ui/styles.ts';

const $groups = liveQuery([groups], () => read((view) => view.all(groups)));

/**
 * A one-touch start for each walk-in group, at the lane's usual game.
 *
 * @fires book - `detail` is the `Booking`.
 * @fires rebook - The same, for a group too large for a lane, which has to be set up.
 */
@customElement('uwo-walk-ins')
export class UwoWalkIns extends LitElement {
  @property({ attribute: false }) plugins!: Registry;

  private readonly groups = new StoreController(this, $groups);
  private readonly mostBowlers = new StoreController(this, $mostBowlers);
  /** While this screen is up a new group joins the end, and one that goes leaves its gap. */
  private readonly shown = new Map<string, Stored<Group>>();

  static override styles = [
    baseStyles,
    css`
      .row {
        margin-inline: -1.5rem;
        padding: 0.5rem 1.5rem;
        overflow: auto hidden;
        scrollbar-width: none;
      }
      .button {
        flex: none;
        text-align: left;
      }
      .gone {
        visibility: hidden;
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
    new StoreController(this, $usualGame);
  }

  protected override willUpdate(): void {
    const { value = [], loading } = this.groups.value;
    if (loading) return;
    const inOrder = value.toSorted((a, b) => a.name.localeCompare(b.name));
    for (const group of inOrder) this.shown.set(group.key, group);
  }

  override render(): TemplateResult | typeof nothing {
    const waiting = this.groups.value.value?.map(({ key }) => key);
    if (!waiting?.length) return nothing;
    const booking = houseBooking(this.plugins);
    const game = this.plugins.find('pins', booking.kind)?.title ?? booking.kind;
    return html`
      <div class="row" role="group" aria-label=${msg('Walk-in groups')}>
        ${[...this.shown.values()].map(
          (group) => html`
            <button
              class="button ${waiting.includes(group.key) ? '' : 'gone'}"
              @click=${() => send(this, group.guests.length > this.mostBowlers.value ? 'rebook' : 'book', { ...booking, ...groupLineUp(group) })}
            >
              ${icon(play)}
              <span
                >${group.name} <small>${msg(str`${game} for ${group.guests.length}`)}</small></span
              >
            </button>
          `,
        )}
      </div>
    `;
  }
}
