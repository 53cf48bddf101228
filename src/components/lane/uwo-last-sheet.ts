import { StoreController } from '@nanostores/lit';
import clock from '@phosphor-icons/core/bold/clock-counter-clockwise-bold.svg?raw';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { LastSheet } from '../../bowling/game.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import { msg } from '../../language/say.ts';
import type { Registry } from '../../plugins/registry.ts';
import { $wornSkin } from '../../skins/wear.ts';
import '../scoreboard/uwo-scoreboard.ts';
import { barButton } from '../ui/buttons.ts';
import { baseStyles } from '../ui/styles.ts';
import '../ui/uwo-dialog.ts';

/** A button for the bar that opens the sheet of the party's previous game, if they have one. */
@customElement('uwo-last-sheet')
export class UwoLastSheet extends LitElement {
  @property({ attribute: false }) plugins!: Registry;
  @property({ attribute: false }) sheet?: LastSheet;

  @state() private open = false;

  private readonly skin = new StoreController(this, $wornSkin);

  static override styles = [
    baseStyles,
    css`
      :host {
        display: contents;
      }
      .button {
        flex: none;
        padding: 0 0.75rem;
      }
      uwo-dialog {
        --dialog-width: 63rem;
      }
      uwo-scoreboard {
        --uwo-sheet-size: 1rem;
        --uwo-sheet-row: clamp(2.5rem, (100dvh - 8rem) / var(--rows) - 1px, 4rem);
        max-height: calc(100dvh - 5.75rem);
      }
      .word {
        display: var(--bar-words, inline);
      }
      @media (orientation: portrait) {
        .word {
          display: none;
        }
      }
    `,
  ];

  override render(): TemplateResult | typeof nothing {
    const { sheet } = this;
    const rules = sheet && this.plugins.find('pins', sheet.kind);
    if (!rules) return nothing;
    return html`
      ${barButton(msg('Last game'), clock, () => (this.open = true))}
      ${this.open ? this.dialog(rules, sheet) : nothing}
    `;
  }

  private dialog(rules: PinGame, { frames, lines }: LastSheet): TemplateResult {
    // A key pressed here must not bowl a ball in the game behind.
    const keepKey = (event: Event): void => event.stopPropagation();
    return html`
      <uwo-dialog
        heading=${msg('Last game')}
        @dismiss=${() => (this.open = false)}
        @keydown=${keepKey}
      >
        <uwo-scoreboard
          .style=${`--rows: ${lines.length}`}
          .game=${rules}
          .frames=${frames}
          .skin=${this.skin.value}
          .lines=${lines}
        ></uwo-scoreboard>
      </uwo-dialog>
    `;
  }
}
