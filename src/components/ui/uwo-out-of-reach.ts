import { css, html, LitElement, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Wording } from '../../language/phrase.ts';
import './uwo-notice.ts';

/** Those on the page, in the order in which they came. */
const onPage = new Set<UwoOutOfReach>();

/**
 * Stands for a part of a page that needs the centre's server while it is away. A page may have many
 * such parts, and only the first shows its notice.
 */
@customElement('uwo-out-of-reach')
export class UwoOutOfReach extends LitElement {
  @property() message: Wording = '';

  static override styles = css`
    :host {
      display: contents;
    }
  `;

  override connectedCallback(): void {
    super.connectedCallback();
    onPage.add(this);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    onPage.delete(this);
    for (const other of onPage) other.requestUpdate();
  }

  override render(): unknown {
    const [first] = onPage;
    return first === this ? html`<uwo-notice tone="error">${this.message}</uwo-notice>` : nothing;
  }
}
