import { StoreController } from '@nanostores/lit';
import { html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { msg } from '../../../../language/say.ts';
import { $houseFlipped, $houseTwoBoxes } from '../../../../storage/device/index.ts';
import { deskStyles } from '../../../ui/admin/desk-styles.ts';
import { tickBox, tickBoxStyles } from '../../../ui/tick-box.ts';
import '../uwo-refused-writes.ts';

/** What a lane's tablet needs of the admin page, which it cannot open. The join page shows it. */
@customElement('uwo-tablet-settings')
export class UwoTabletSettings extends LitElement {
  private readonly flipped = new StoreController(this, $houseFlipped);
  private readonly twoBoxes = new StoreController(this, $houseTwoBoxes);

  static override styles = [deskStyles, tickBoxStyles];

  override render(): TemplateResult {
    return html`
      <uwo-refused-writes></uwo-refused-writes>
      <div class="actions" role="group" aria-labelledby="house">
        <span id="house">${msg('A new party starts with')}</span>
        ${tickBox(msg('The deck flipped'), this.flipped.value, (on) => $houseFlipped.set(on))}
        ${tickBox(msg('Two candlepin boxes a turn'), this.twoBoxes.value, (on) => $houseTwoBoxes.set(on))}
      </div>
    `;
  }
}
