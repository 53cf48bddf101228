import { StoreController } from '@nanostores/lit';
import tablet from '@phosphor-icons/core/bold/device-tablet-bold.svg?raw';
import warning from '@phosphor-icons/core/bold/warning-bold.svg?raw';
import { html, LitElement, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { str } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { lostAddresses } from '../../../../league/centre/screens.ts';
import { $path, addressOf } from '../../../ui/admin/address.ts';
import { icon } from '../../../ui/icon.ts';
import { barLinkStyles } from '../uwo-to-settle.ts';
import { $hostView } from './screens.ts';

/** In the admin page's bar, leads to a tablet that asks, or to a changed address. For a host's desk. */
@customElement('uwo-host-news')
export class UwoHostNews extends LitElement {
  private readonly view = new StoreController(this, $hostView);
  private readonly path = new StoreController(this, $path);

  static override styles = barLinkStyles;

  override render(): unknown {
    const { requests = [], screens = [], origins } = this.view.value ?? {};
    const isAsked = requests.length > 0;
    const isLost = origins?.length === 0 || lostAddresses(screens).length > 0;
    if (this.path.value[0] === 'centre' || !(isAsked || isLost)) return nothing;
    const trouble = origins?.length ? msg('Address changed') : msg('No network');
    const words = isAsked ? msg(str`${requests.length} asking to join`) : trouble;
    return html`
      <a
        class="button ${isAsked ? 'primary' : 'danger'}"
        href=${addressOf('centre')}
        aria-label=${words}
      >
        ${icon(isAsked ? tablet : warning)}<span class="word">${words}</span>
      </a>
    `;
  }
}
