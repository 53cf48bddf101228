import star from '@phosphor-icons/core/fill/star-fill.svg?raw';
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { str } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import { bestBeaten } from '../../league/history/form.ts';
import { icon } from '../ui/icon.ts';
import { baseStyles } from '../ui/styles.ts';

/**
 * Says so if a league player's score beats all their others of its kind and length.
 *
 * @slot - What to show otherwise.
 */
@customElement('uwo-personal-best')
export class UwoPersonalBest extends LitElement {
  @property() playerKey?: string;
  @property() gameKey = '';
  @property() kind = '';
  @property({ type: Number }) frames = 0;
  @property({ type: Number }) score = 0;

  @state() private beaten?: number;

  static override styles = [
    baseStyles,
    css`
      b.row {
        gap: 0.2em;
        color: var(--highlight);
      }
    `,
  ];

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('playerKey') || changed.has('score')) void this.lookBack();
  }

  override render(): TemplateResult {
    const { beaten } = this;
    return html`
      <span aria-live="polite"
        >${beaten === undefined ? nothing : html`<b class="row">${icon(star)} ${msg(str`New best, was ${beaten}`)}</b>`}</span
      >
      <slot ?hidden=${beaten !== undefined}></slot>
    `;
  }

  private async lookBack(): Promise<void> {
    const { playerKey, kind, frames } = this;
    this.beaten = undefined;
    if (!playerKey) return;
    // If the history cannot be read, no personal best is shown.
    const results = await import('./past-games.ts')
      // One of the highest two may be this very game.
      .then(({ pastGames }) => pastGames(playerKey, { kind, frames, highest: 2 }))
      .catch(() => []);
    if (playerKey === this.playerKey) this.beaten = bestBeaten(this, results);
  }
}
