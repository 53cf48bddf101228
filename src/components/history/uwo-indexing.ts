import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { msg } from '../../language/say.ts';
import { $indexing } from '../../storage/games/index.ts';
import { baseStyles } from '../ui/styles.ts';
import '../ui/uwo-notice.ts';

/** Tells how far the indexing of past games has got, while screens wait for it. Otherwise it is hidden. */
@customElement('uwo-indexing')
export class UwoIndexing extends LitElement {
  private readonly indexing = new StoreController(this, $indexing);

  static override styles = [
    baseStyles,
    css`
      :host {
        display: contents;
      }
      uwo-notice {
        margin-block-end: 0.75rem;
      }
      progress {
        display: block;
        width: 100%;
        height: 1.5rem;
        accent-color: var(--accent);
      }
    `,
  ];

  override render(): TemplateResult | typeof nothing {
    const indexing = this.indexing.value;
    if (!indexing) return nothing;
    return html`
      <uwo-notice>
        <b>${msg('Putting past games in order.')}</b>
        ${msg('Bowling can go on meanwhile. If this page is closed, it carries on next time.')}
        <progress
          aria-label=${msg('Past games in order')}
          value=${indexing.share ?? nothing}
        ></progress>
      </uwo-notice>
    `;
  }
}
