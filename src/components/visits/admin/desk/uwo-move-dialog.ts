import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { phrase, str, type Wording } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { laneNumber } from '../../../../league/visits/lane-number.ts';
import { moveGame, type LaneGame } from '../../../../storage/centre/index.ts';
import { moveParty, setUpLane, type Lane } from '../../../../storage/visits/index.ts';
import { partyOf } from '../../../centre/game-lines.ts';
import { deskStyles } from '../../../ui/admin/desk-styles.ts';
import '../../../ui/uwo-dialog.ts';
import { Work } from '../../../ui/work.ts';
import { closeDialog } from './dialogs.ts';
import { lanePicker, lanePickerStyles } from './lane-picker.ts';
import { isFree, partyOn } from './lane-words.ts';

const WHAT_FOLLOWS = {
  playing: phrase(
    'The game goes on from the last ball that reached the desk. Any that its lane has not sent must be entered again.',
  ),
  finished: phrase('Its result shows there, to be corrected or closed.'),
};

/**
 * Moves the party on a lane to a free one, and closes the lane that it leaves if that is broken.
 *
 * @fires done - It is to close.
 */
@customElement('uwo-move-dialog')
export class UwoMoveDialog extends LitElement {
  @property({ attribute: false }) lane!: Lane;
  /** The whole house. */
  @property({ attribute: false }) lanes: readonly Lane[] = [];
  /** A game that is next in line, to move in place of the party. It may wait on a busy lane. */
  @property({ attribute: false }) queued?: LaneGame;

  /** The first suggestion stays, although lanes free up and fill while the dialog is open. */
  @state() private to?: string;
  private party?: Wording;
  private readonly work = new Work(this);

  static override styles = [deskStyles, lanePickerStyles];

  protected override willUpdate(): void {
    this.party ??= this.queued ? partyOf(this.queued.record) : partyOn(this.lane);
    this.to ??= this.nearestFree()?.login;
  }

  override render(): TemplateResult {
    const { lane, queued, party = '' } = this;
    const mayTake = (other: Lane): boolean =>
      other.login !== lane.login && (queued ? !other.closed : isFree(other));
    const to = this.lanes.find((other) => other.login === this.to && mayTake(other));
    const status = queued ? undefined : lane.games[0]?.record.status;
    const picker = { chosen: to ? [to.login] : [], mayChoose: mayTake, press: this.choose };
    const close = (): void => closeDialog(this);
    return html`
      <uwo-dialog
        heading=${msg(str`Move ${party}`)}
        .style=${'--dialog-width: 38rem'}
        @dismiss=${close}
      >
        <div class="stack">
          ${lanePicker(msg(str`From ${lane.title} to`), this.lanes, picker)}
          ${this.lanes.some(mayTake) ? nothing : html`<p class="error">${msg('No other lane is free.')}</p>`}
          ${status ? html`<p class="soft">${WHAT_FOLLOWS[status]}</p>` : nothing}
          ${this.work.error ? this.work.status() : nothing}
        </div>
        <button slot="actions" class="button quiet" @click=${close}>${msg('Cancel')}</button>
        <button
          slot="actions"
          class="button"
          ?hidden=${Boolean(queued) || lane.closed}
          ?disabled=${!to}
          @click=${() => to && this.move(to, true)}
        >
          ${msg(str`Move and close ${lane.title}`)}
        </button>
        <button
          slot="actions"
          class="button primary"
          autofocus
          ?disabled=${!to}
          @click=${() => to && this.move(to, false)}
        >
          ${to ? msg(str`Move to ${to.title}`) : msg('Move')}
        </button>
      </uwo-dialog>
    `;
  }

  private readonly choose = (login: string): void => void (this.to = login);

  /** One that is switched on and has the same pins, if there is one. */
  private nearestFree(): Lane | undefined {
    const { lanes, lane } = this;
    const distance = ({ login }: Lane): number =>
      Math.abs(Number(laneNumber(login)) - Number(laneNumber(lane.login) ?? 0));
    const differs = ({ kind }: Lane): number => Number(kind !== lane.kind);
    return lanes
      .filter(({ state, login }) => state === 'free' && login !== lane.login)
      .sort((a, b) => differs(a) - differs(b) || distance(a) - distance(b))[0];
  }

  private async move(to: Lane, closes: boolean): Promise<void> {
    const { lane, queued } = this;
    const isDone = await this.work.run(msg('Moving'), async () => {
      await (queued ? moveGame(queued.key, to.login) : moveParty(lane.login, to.login));
      if (closes) await setUpLane(lane.login, { closed: true });
    });
    if (!isDone) return;
    closeDialog(
      this,
      closes
        ? phrase(str`Moved from ${lane.title}, which is closed, to ${to.title}.`)
        : phrase(str`Moved from ${lane.title} to ${to.title}.`),
    );
  }
}
