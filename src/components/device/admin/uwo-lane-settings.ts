import { StoreController } from '@nanostores/lit';
import { html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { msg } from '../../../language/say.ts';
import { $houseFlipped, $houseTwoBoxes } from '../../../storage/device/index.ts';
import { deskStyles } from '../../ui/admin/desk-styles.ts';
import '../../ui/admin/uwo-page-header.ts';
import { tickBox, tickBoxStyles } from '../../ui/tick-box.ts';

/** What every new party starts with. It is not on the kiosk, where any bowler could change it. */
@customElement('uwo-lane-settings')
export class UwoLaneSettings extends LitElement {
  private readonly flipped = new StoreController(this, $houseFlipped);
  private readonly twoBoxes = new StoreController(this, $houseTwoBoxes);

  static override styles = [deskStyles, tickBoxStyles];

  override render(): TemplateResult {
    return html`
      <uwo-page-header
        heading=${msg('Lane')}
        detail=${msg('For the kiosk on this machine.')}
      ></uwo-page-header>
      <div class="panel stack" role="group" aria-labelledby="house">
        <h2 id="house" class="heading">${msg('Every new party on this lane starts with')}</h2>
        <div class="actions">
          ${tickBox(msg('The deck flipped'), this.flipped.value, (on) => $houseFlipped.set(on))}
          ${tickBox(msg('Two candlepin boxes a turn'), this.twoBoxes.value, (on) => $houseTwoBoxes.set(on))}
        </div>
        <p class="soft">
          ${msg('On a flipped deck, bowlers touch the pins that still stand. A party can change either choice for its own games.')}
        </p>
      </div>
    `;
  }
}
