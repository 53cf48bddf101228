import { html, LitElement, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { placings } from '../../../bowling/game.ts';
import { sheetName } from '../../../bowling/names.ts';
import { msg } from '../../../language/say.ts';
import type { GameActor } from '../../../machines/game.ts';
import type { KioskActor } from '../../../machines/kiosk.ts';
import { ActorController } from '../../ui/actor-controller.ts';
import { send } from '../../ui/send.ts';
import { baseStyles } from '../../ui/styles.ts';
import '../../ui/uwo-dialog.ts';
import '../../ui/uwo-notice.ts';
import { followVisit } from './lane-visit.ts';
import { callButton, confirmLeaving } from './visit-buttons.ts';
import { callWords, saleWords } from './visit-words.ts';

/**
 * Holds a game whose sale has run out, once its frame is over. The game waits for the desk to sell more.
 *
 * @fires leave - The party has given the game up, and ends its visit.
 */
@customElement('uwo-sale-over')
export class UwoSaleOver extends LitElement {
  @property({ attribute: false }) kiosk!: KioskActor;

  private readonly visit = followVisit(this);

  static override styles = baseStyles;

  constructor() {
    super();
    new ActorController(this, () => this.kiosk);
  }

  override render(): unknown {
    const { value, children } = this.kiosk.getSnapshot();
    const playing = value.screen === 'game' && children.game;
    if (!this.visit.value || !playing) return nothing;
    const { actor, snapshot } = this.visit.value;
    const isHeld = snapshot.matches({ access: { linked: 'soldOut' } });
    if (!isHeld || snapshot.context.game?.isFinished !== false) return nothing;

    const { rules, game } = playing.getSnapshot().context;
    const scores = placings(rules, game).map(
      ({ bowler, total }) => `${sheetName(game, bowler)} ${total}`,
    );
    const call = callWords(snapshot);
    return html`
      <uwo-dialog
        heading=${saleWords(snapshot) ?? ''}
        .style=${'--dialog-width: 38rem'}
        @dismiss=${() => this.kiosk.send({ type: 'back' })}
      >
        <div class="stack">
          <p><b>${scores.join(' · ')}</b></p>
          <p>${msg('To bowl on, ask the desk for more. Your game waits here.')}</p>
          ${call ? html`<uwo-notice>${call}</uwo-notice>` : nothing}
        </div>
        ${game.steps.length > 0 ? html`<button slot="actions" class="button" @click=${() => playing.send({ type: 'undo' })}>${msg('Undo', { id: 'undo-ball', desc: 'Takes back the last ball' })}</button>` : nothing}
        <button slot="actions" class="button" @click=${() => this.leave(playing)}>
          ${msg('End our visit')}
        </button>
        ${callButton(actor)}
      </uwo-dialog>
    `;
  }

  private async leave(playing: GameActor): Promise<void> {
    if (!(await confirmLeaving())) return;
    playing.send({ type: 'quit' });
    send(this, 'leave');
  }
}
