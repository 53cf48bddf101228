import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { fullName } from '../../../../bowling/game.ts';
import { FULL_GAME } from '../../../../bowling/line.ts';
import { writeAmount } from '../../../../language/formats.ts';
import { phrase, str } from '../../../../language/phrase.ts';
import { msg, say } from '../../../../language/say.ts';
import { WIDEST_HOUSE_RULES } from '../../../../league/roster/house-rules.ts';
import { readNames } from '../../../../league/visits/spread.ts';
import type { WaitingParty } from '../../../../league/waiting-list/waiting-list.ts';
import type { Registry } from '../../../../plugins/registry.ts';
import { refuseIf } from '../../../../storage/db/index.ts';
import { setUpLane, $visitRules, type Lane } from '../../../../storage/visits/index.ts';
import { removeParty } from '../../../../storage/waiting-list/index.ts';
import { liveRoster } from '../../../roster/admin/live-roster.ts';
import { widenOffer } from '../../../roster/admin/uwo-widen-offer.ts';
import { houseBooking } from '../../../setup/house-game.ts';
import { partiesOf, type Party } from '../../../setup/line-ups.ts';
import { deskStyles } from '../../../ui/admin/desk-styles.ts';
import { dropDown, typedIn } from '../../../ui/admin/form-parts.ts';
import { FormController } from '../../../ui/form-controller.ts';
import { tickBox, tickBoxStyles } from '../../../ui/tick-box.ts';
import { mayLeave } from '../../../ui/unsaved.ts';
import { choice } from '../../../ui/uwo-choice.ts';
import '../../../ui/uwo-dialog.ts';
import { closeDialog } from './dialogs.ts';
import { lanePicker, lanePickerStyles } from './lane-picker.ts';
import { isFree, lanesWords } from './lane-words.ts';
import { placeParty, priceOf } from './place-party.ts';
import { LIMITS, unpricedNote } from './sale-parts.ts';
import { planOf, type SendPlan, type SendValues, type Share } from './send-plan.ts';
import { sendDialogStyles } from './uwo-send-dialog.styles.ts';

const LENGTHS = [
  [FULL_GAME, phrase('Ten frames')],
  [4, phrase('Four frames')],
] as const;

/**
 * Opens one lane or several for a party: with typed names, a team, a walk-in group, or no names yet.
 *
 * @fires done - It is to close.
 */
@customElement('uwo-send-dialog')
export class UwoSendDialog extends LitElement {
  @property({ attribute: false }) plugins!: Registry;
  /** The whole house. */
  @property({ attribute: false }) lanes: readonly Lane[] = [];
  /** The login of the lane whose card was touched. Without it, free lanes are suggested. */
  @property({ attribute: false }) touched?: string;
  /** The party on the waiting list that this is for. It leaves the list once it has its lanes. */
  @property({ attribute: false }) waiting?: WaitingParty;

  /** The plan that is being carried out. It stays on show, although its lanes are no longer free. */
  private sending?: SendPlan;
  private readonly roster = liveRoster(this, (roster) => ({
    parties: partiesOf(roster),
    most: roster.houseRules.laneBowlers,
  }));
  private readonly form = new FormController<SendValues>(this, {
    subject: phrase('this party'),
    initial: () => ({
      name: this.waiting?.name ?? '',
      names: '',
      size: String(this.waiting?.size ?? ''),
      party: '',
      near: this.touched,
      kind: '',
      frames: FULL_GAME,
      limit: 'none',
      games: '2',
      minutes: '60',
      isPaid: false,
    }),
  });

  static override styles = [deskStyles, lanePickerStyles, tickBoxStyles, sendDialogStyles];

  override render(): unknown {
    return this.roster.render(({ parties, most }) => {
      const { form, lanes } = this;
      const usualKind = (lane: Lane): string => this.usualKind(lane);
      const plan =
        (form.busy && this.sending) || planOf(form.values, { lanes, parties, most, usualKind });
      const where = say(lanesWords(plan.shares.map(({ lane }) => lane)));
      const open = where ? msg(str`Open ${where}`) : msg('Open a lane');
      const cancel = (): unknown => form.leave(() => closeDialog(this));
      const send = (): unknown => this.send(plan);
      const onKey = ({ key, ctrlKey, metaKey }: KeyboardEvent): unknown =>
        key === 'Enter' && (ctrlKey || metaKey) && send();
      const touched = lanes.find((lane) => lane.login === this.touched && isFree(lane));
      return html`
        <uwo-dialog
          heading=${where ? msg(str`Send bowlers to ${where}`) : msg('Send bowlers')}
          .style=${'--dialog-width: 60rem'}
          @dismiss=${cancel}
          @enter=${send}
          @keydown=${onKey}
        >
          <div class="stack">
            <div class="cards" ?inert=${form.busy}>
              <div class="stack">${this.who(parties)} ${this.game(plan)}</div>
              <div class="stack">${this.where(plan, most)} ${this.limit(plan)}</div>
            </div>
            ${form.busy ? nothing : form.status()}
          </div>
          <button
            slot="actions"
            class="button apart"
            ?hidden=${!touched}
            @click=${() => touched && this.closeLane(touched)}
          >
            ${touched && msg(str`Close ${touched.title}`)}
          </button>
          <button slot="actions" class="button quiet" @click=${cancel}>${msg('Cancel')}</button>
          <button slot="actions" class="button primary" @click=${send}>
            ${form.busy ? msg('Sending…') : isNamed(plan) ? msg('Send') : open}
          </button>
        </uwo-dialog>
      `;
    });
  }

  private who(parties: readonly Party[]): TemplateResult {
    const { form } = this;
    const { party } = form.values;
    const saved = parties.map(
      ({ key, name, lineUp }) => [key, lineUp.team ? name : msg(str`${name} (walk-in)`)] as const,
    );
    const choose = (key: string): void => form.set({ party: key }, ['size', 'lanes', 'names']);
    const list = dropDown(msg('Team or group'), [['', msg('None')], ...saved], party, choose);
    const isSaved = parties.some(({ key }) => key === party);
    return html`${isSaved ? nothing : this.guests()} ${saved.length > 0 ? list : nothing}`;
  }

  private guests(): TemplateResult {
    const { form } = this;
    const { names } = form.values;
    const [problem, count] = [form.problem('names'), readNames(names).length];
    const hint =
      count > 0
        ? msg(str`${count} {name|names}. Ctrl+Enter sends them.`)
        : msg('A line or a comma between names. Or leave them to the lane.');
    return html`
      <label class="field">
        ${msg('Names')}
        <textarea
          autofocus
          spellcheck="false"
          autocomplete="off"
          aria-describedby="names"
          aria-invalid=${problem ? 'true' : 'false'}
          ?data-at-fault=${Boolean(problem)}
          .value=${live(names)}
          @input=${(event: Event) => form.set({ names: typedIn(event) }, ['names', 'size', 'lanes'])}
        ></textarea>
      </label>
      <p id="names" class="hint ${problem ? 'error' : 'soft'}">${problem ?? hint}</p>
      <div class="fields">
        ${form.field('name', { label: msg('Party’s name') })}
        ${count > 0 ? nothing : form.field('size', { label: msg('How many bowl'), keys: 'numeric' })}
      </div>
    `;
  }

  private game(plan: SendPlan): unknown {
    if (!isNamed(plan)) return nothing;
    const { shares } = plan;
    const { form } = this;
    const offered = this.plugins.offered('pins');
    const [usual, ...others] = new Set(shares.map(({ state }) => this.usualKind(state)));
    const isMixed = others.length > 0;
    const kinds = [
      ...(isMixed ? [['', msg('Each lane’s usual')] as const] : []),
      ...offered.map(({ id, title }) => [id, title] as const),
    ];
    const kind = form.values.kind || (isMixed ? '' : usual);
    return html`
      <div class="fields">
        ${dropDown(msg('Game', { id: 'desk-pin-game', desc: 'Over the choice of ten-pin, five-pin and the others' }), kinds, kind, (id) => form.set({ kind: id }))}
        ${dropDown<number>(msg('Length'), LENGTHS, form.values.frames, (frames) => form.set({ frames }))}
      </div>
    `;
  }

  private where({ shares, size, problems }: SendPlan, most: number): TemplateResult {
    const { form } = this;
    const chosen = shares.map(({ lane }) => lane);
    // The first touch on another lane moves a mere suggestion there. Later ones add and take away.
    const press = (login: string): void => {
      const { near, lanes } = form.values;
      if (chosen.includes(login)) form.set({ lanes: chosen.filter((lane) => lane !== login) });
      else if (near ?? lanes) form.set({ lanes: [...chosen, login] });
      else form.set({ near: login }, ['lanes']);
    };
    const fullest = Math.max(...shares.map(({ count }) => count));
    const mayWiden = fullest > most && fullest <= WIDEST_HOUSE_RULES.laneBowlers;
    // The plan's own problem shows at once. A refused Send only takes the focus to it.
    const isRefused = Boolean(form.problem('lanes'));
    return html`
      ${lanePicker(msg('Lanes'), this.lanes, { chosen, mayChoose: ({ closed }) => !closed, press })}
      ${
        problems.lanes
          ? html`<p class="error" role="alert" tabindex="-1" ?data-at-fault=${isRefused}>
              ${problems.lanes}
            </p>`
          : size > 0
            ? html`<dl class="shares">${shares.map(shareRow)}</dl>`
            : nothing
      }
      ${mayWiden ? widenOffer({ laneBowlers: fullest }) : nothing}
    `;
  }

  private limit(plan: SendPlan): TemplateResult {
    const { form } = this;
    const { limit, isPaid } = form.values;
    const cents = priceOf(plan);
    const label = limit === 'games' ? msg('Games each') : msg('Minutes on the lane');
    return html`
      ${choice($visitRules.get().value?.prices ? msg('Sell') : msg('Limit'), LIMITS, limit, (chosen) => form.set({ limit: chosen }, ['size', 'games', 'minutes']))}
      ${unpricedNote(limit)}
      <div class="fields" ?hidden=${limit === 'none'}>
        ${limit === 'none' ? nothing : form.field(limit, { label, keys: 'numeric' })}
        ${cents ? tickBox(msg(str`${writeAmount(cents)} paid now`), isPaid, (on) => form.set({ isPaid: on })) : nothing}
      </div>
    `;
  }

  private usualKind({ kind }: Lane): string {
    const usual = this.plugins.offered('pins').find(({ id }) => id === kind);
    return usual?.id ?? houseBooking(this.plugins).kind;
  }

  private async send(plan: SendPlan): Promise<void> {
    this.sending = plan;
    const paid = this.form.values.isPaid ? priceOf(plan) : undefined;
    const isSent = await this.form.submit(async () => {
      refuseIf(plan.problems);
      if (!(await placeParty(plan, this.plugins, paid))) return false;
      if (this.waiting) await removeParty(this.waiting.key);
      return true;
    }, msg('Sending'));
    if (!isSent) return;
    const where = lanesWords(plan.shares.map(({ lane }) => lane));

    closeDialog(
      this,
      isNamed(plan)
        ? phrase(str`Sent ${plan.size} {bowler|bowlers} to ${where}.`)
        : phrase(str`Opened ${where}.`),
    );
  }

  private async closeLane({ login, title }: Lane): Promise<void> {
    if (!(await mayLeave([this.form]))) return;
    const isClosed = await this.form.submit(() => setUpLane(login, { closed: true }));
    if (isClosed) closeDialog(this, phrase(str`${title} is closed.`));
  }
}

/** Whether games are sent. If not, the lanes are only opened. */
function isNamed({ shares }: SendPlan): boolean {
  return shares.some(({ booking }) => booking);
}

function shareRow({ state, booking, count }: Share): TemplateResult {
  const who = booking?.bowlers.map(fullName).join(', ') ?? msg(str`${count} {bowler|bowlers}`);
  return html`<dt>${state.title}</dt>
    <dd>${who}</dd>`;
}
