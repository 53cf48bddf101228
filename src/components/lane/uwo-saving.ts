import warning from '@phosphor-icons/core/bold/warning-bold.svg?raw';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { joined, type Wording } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import { $saving, type Saving } from '../../storage/games/index.ts';
import { inform } from '../ui/ask.ts';
import { pictureButton } from '../ui/buttons.ts';
import { baseStyles } from '../ui/styles.ts';
import { whileConnected } from '../ui/while-connected.ts';

/**
 * Warns for as long as any game of this tab is not saved, whether it is in play or has ended.
 * Every kiosk screen has the tag. Its `state` attribute always tells.
 */
@customElement('uwo-saving')
export class UwoSaving extends LitElement {
  @state() private reason?: Wording;

  static override styles = [
    baseStyles,
    css`
      :host {
        display: contents;
      }
      .button.danger {
        border: 0.125rem solid var(--on-danger);
        padding: 0 0.75rem;
      }
      @media (width < 640px) {
        .button.danger {
          width: 5.5rem;
          padding: 0 0.25rem;
          font-size: 0.8rem;
        }
        .icon {
          display: none;
        }
      }
    `,
  ];

  constructor() {
    super();
    whileConnected(this, () => $saving.subscribe((saving) => this.show(saving)));
  }

  override render(): TemplateResult | typeof nothing {
    if (this.reason === undefined) return nothing;
    return html`
      <div role="alert">
        ${pictureButton(msg('Not being saved'), warning, () => this.explain(), 'danger')}
      </div>
    `;
  }

  private show({ state, reason }: Saving): void {
    this.setAttribute('state', state);
    this.reason = state === 'failed' ? (reason ?? '') : undefined;
  }

  private explain(): void {
    const message = joined([
      this.reason,
      msg(
        'You can play on, and UWOBowl keeps trying. Until this warning goes, quitting or a power cut would lose the game.',
      ),
    ]);
    void inform(msg('A game is not saved'), message, msg('Play on'));
  }
}
