import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { msg } from '../../../language/say.ts';
import { $hasOlderCheck } from '../../../storage/centre/index.ts';
import '../../ui/uwo-notice.ts';

/** Tells the desk that the centre's CouchDB should be set up again. Otherwise it takes no room. */
@customElement('uwo-setup-notice')
export class UwoSetupNotice extends LitElement {
  private readonly isOlder = new StoreController(this, $hasOlderCheck);

  static override styles = css`
    :host {
      display: contents;
    }
  `;

  override render(): unknown {
    if (!this.isOlder.value.value) return nothing;
    return html`
      <uwo-notice>
        ${msg('An earlier UWOBowl set up the centre’s CouchDB, so it lets a lane change more than it should, and keeps the lanes’ visits and events’ scores from the desk. Have “UWOBowl centre setup” run again. The lanes can bowl on meanwhile, and send what they have kept afterwards.')}
      </uwo-notice>
    `;
  }
}
