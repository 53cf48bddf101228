import { StoreController } from '@nanostores/lit';
import scales from '@phosphor-icons/core/bold/scales-bold.svg?raw';
import { css, html, LitElement, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { $toSettle } from '../../../storage/centre/index.ts';
import { addressOf } from '../../ui/admin/address.ts';
import { icon } from '../../ui/icon.ts';
import { baseStyles } from '../../ui/styles.ts';

/** For a link in the admin page's bar that is drawn only at times. */
export const barLinkStyles = [
  baseStyles,
  css`
    :host {
      display: contents;
    }
    a {
      flex: none;
    }
    /* Several may be in the bar at once. */
    @media (width < 1280px) {
      a.button {
        gap: 0.3rem;
        padding: 0 0.5rem;
      }
      .word {
        display: inline-block;
        max-width: 5rem;
        font-size: 0.75rem;
        line-height: 1.15;
        text-align: left;
        vertical-align: middle;
        white-space: normal;
      }
    }
    @media (width < 700px) {
      .word {
        display: none;
      }
    }
  `,
];

/** In the admin page's bar, leads to whatever the desk has to settle. Defined only on a desk. */
@customElement('uwo-to-settle')
export class UwoToSettle extends LitElement {
  private readonly count = new StoreController(this, $toSettle);

  static override styles = barLinkStyles;

  override render(): unknown {
    const count = this.count.value;
    if (!count) return nothing;
    return html`
      <a
        class="button primary"
        href=${addressOf('centre')}
        aria-label=${msg(str`${count} to settle`)}
      >
        ${icon(scales)}<span
          >${count}
          <span class="word"
            >${msg('to settle', { id: 'after-count-to-settle', desc: 'Follows the number of things to settle' })}</span
          ></span
        >
      </a>
    `;
  }
}
