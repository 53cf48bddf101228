import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { phrase } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import type { Skin } from '../../plugins/contracts.ts';
import { $wornSkin } from '../../skins/wear.ts';
import { $skin, $sound } from '../../storage/device/index.ts';
import { baseStyles } from '../ui/styles.ts';
import { choice } from '../ui/uwo-choice.ts';
import '../ui/uwo-dialog.ts';
import '../ui/uwo-skin-picker.ts';

const SOUND = [
  { value: false, label: phrase('Off') },
  { value: true, label: phrase('On') },
];

/**
 * Picks the kiosk's skin, and switches its sound.
 *
 * @fires dismiss - It was closed.
 */
@customElement('uwo-look-dialog')
export class UwoLookDialog extends LitElement {
  @property({ attribute: false }) skins: Skin[] = [];

  private readonly skin = new StoreController(this, $wornSkin);
  private readonly sound = new StoreController(this, $sound);

  static override styles = [
    baseStyles,
    css`
      uwo-dialog {
        --dialog-width: 42rem;
      }
      .stack {
        gap: 1rem;
        padding-top: 0.25rem;
      }
    `,
  ];

  override render(): TemplateResult {
    return html`
      <uwo-dialog
        heading=${msg('Look and sound')}
        @dismiss=${() => this.dispatchEvent(new Event('dismiss'))}
      >
        <div class="stack">
          <uwo-skin-picker
            .skins=${this.skins}
            .value=${this.skin.value}
            @choose=${({ detail }: CustomEvent<string>) => $skin.set(detail)}
          ></uwo-skin-picker>
          ${choice(msg('Sound'), SOUND, this.sound.value, (on) => $sound.set(on))}
        </div>
      </uwo-dialog>
    `;
  }
}
