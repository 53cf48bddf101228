import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { PinGame } from '../../../bowling/pin-game.ts';
import { msg } from '../../../language/say.ts';
import type { PlayerProfile } from '../../../storage/history/index.ts';
import { baseStyles } from '../../ui/styles.ts';
import '../../ui/uwo-notice.ts';

/** Keeps a player's statistics, and the charting library with them, behind a button. */
@customElement('uwo-statistics-button')
export class UwoStatisticsButton extends LitElement {
  @property({ attribute: false }) player!: PlayerProfile;
  @property({ attribute: false }) kinds: readonly PinGame[] = [];

  @state() private loaded?: boolean;

  static override styles = baseStyles;

  override render(): TemplateResult {
    if (this.loaded)
      return html`<uwo-statistics .player=${this.player} .kinds=${this.kinds}></uwo-statistics>`;
    if (this.loaded === false) {
      return html`<uwo-notice tone="error"
        >${msg('The charts could not be loaded. Reload to try again.')}</uwo-notice
      >`;
    }
    return html`<button class="button" @click=${this.load}>${msg('Show statistics')}</button>`;
  }

  private async load(): Promise<void> {
    this.loaded = await import('./uwo-statistics.ts').then(Boolean, () => false);
  }
}
