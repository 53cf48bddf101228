import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { FULL_GAME } from '../../../../bowling/line.ts';
import { joined, phrase, str, type Wording } from '../../../../language/phrase.ts';
import { msg, say } from '../../../../language/say.ts';
import { problemsOf } from '../../../../league/problems.ts';
import { MINUTE } from '../../../../league/visits/centre-time.ts';
import { asGames } from '../../../../league/visits/frames.ts';
import { framesUsed, saleLeft, saleProblem } from '../../../../league/visits/sale.ts';
import type { Sale } from '../../../../league/visits/schemas.ts';
import { refuseIf } from '../../../../storage/db/index.ts';
import { centreNow } from '../../../../storage/device/index.ts';
import { answerCall, sell, type Lane } from '../../../../storage/visits/index.ts';
import { actionDialog } from '../../../ui/admin/action-dialog.ts';
import { deskStyles } from '../../../ui/admin/desk-styles.ts';
import { numberOf } from '../../../ui/admin/form-parts.ts';
import { textButton } from '../../../ui/buttons.ts';
import { FormController } from '../../../ui/form-controller.ts';
import { tickBox, tickBoxStyles } from '../../../ui/tick-box.ts';
import { choice } from '../../../ui/uwo-choice.ts';
import { closeDialog } from './dialogs.ts';
import { lanesWords, leftWords } from './lane-words.ts';
import { LIMITS, unpricedNote, type Limit } from './sale-parts.ts';

const HALF_HOUR = 30;

interface SellValues {
  limit: Limit;
  games: string;
  minutes: string;
  /** Whether each lane of a spread party gets the same. */
  onAll: boolean;
}

/**
 * Sets how many games or minutes the party on a lane has in all, counted from its start.
 *
 * @fires done - It is to close.
 */
@customElement('uwo-sell-dialog')
export class UwoSellDialog extends LitElement {
  @property({ attribute: false }) lane!: Lane;

  private first?: SellValues;
  private readonly form = new FormController(this, {
    subject: phrase('this limit'),
    initial: () => (this.first ??= this.firstValues()),
  });

  static override styles = [deskStyles, tickBoxStyles];

  private get partyLanes(): string[] {
    const stays = this.lane.visit?.stays ?? [];
    return stays.filter(({ until }) => until === undefined).map(({ lane }) => lane);
  }

  private get bowlers(): number {
    return this.lane.games[0]?.record.game.bowlers.length ?? 1;
  }

  private get used(): { frames: number; minutes: number } {
    const { stay } = this.lane;
    if (!stay) return { frames: 0, minutes: 0 };
    const minutes =
      (stay.terms?.before?.minutes ?? 0) +
      Math.floor(Math.max(0, centreNow() - stay.from) / MINUTE);
    return { frames: framesUsed(stay.games, stay.terms), minutes };
  }

  private get sale(): Sale | undefined {
    const { values } = this.form;
    if (values.limit === 'none') return undefined;
    return { unit: values.limit, amount: numberOf(values[values.limit]) };
  }

  override render(): TemplateResult {
    const { form, sale, lane } = this;
    const content = html`
      ${choice(msg('They have'), LIMITS, form.values.limit, (limit) => form.set({ limit }))}
      ${sale ? this.amount(sale) : nothing} ${unpricedNote(form.values.limit)}
      ${this.partyLanes.length > 1 ? tickBox(msg(str`The same on each of ${lanesWords(this.partyLanes)}`), form.values.onAll, (onAll) => form.set({ onAll })) : nothing}
      ${form.busy ? nothing : form.status()}
    `;
    return actionDialog(
      lane.visit?.bill ? msg(str`Sell on ${lane.title}`) : msg(str`Limit on ${lane.title}`),
      content,
      {
        label: msg('Save'),
        press: () => this.save(),
        cancel: () => form.leave(() => closeDialog(this)),
      },
    );
  }

  private amount(sold: Sale): TemplateResult {
    const { form, used, lane } = this;
    const { unit, amount } = sold;
    const left =
      lane.stay && saleLeft(lane.stay, { serial: 0, ...lane.stay.terms, sold }, centreNow());
    const soFar =
      unit === 'games'
        ? msg(str`${asGames(used.frames)} games so far`)
        : msg(str`${used.minutes} {minute|minutes} so far`);
    const hint = say(joined([soFar, left && !saleProblem(sold) && leftWords(left)], ' · '));
    const add = (label: string, more: number): TemplateResult =>
      textButton(label, () => form.set({ [unit]: String((amount || 0) + more) }));
    return html`
      <div @enter=${() => this.save()}>
        ${form.field(unit, { label: unit === 'games' ? msg('Games in all') : msg('Minutes in all'), keys: 'numeric', hint })}
      </div>
      <div class="actions" data-repeats>
        ${unit === 'games' ? add(msg('Add 1 game'), 1) : add(msg('Add 15 minutes'), 15)}
        ${unit === 'minutes' ? add(msg('Add 30 minutes'), HALF_HOUR) : this.bowlers > 1 ? add(msg('Add a game each'), this.bowlers) : nothing}
      </div>
    `;
  }

  /** Unless something is sold already, it offers the end of this game, or of this half hour. */
  private firstValues(): SellValues {
    const { sold } = this.lane.sale ?? {};
    const { used, bowlers } = this;
    const next = (figure: number, step: number): number => (Math.floor(figure / step) + 1) * step;
    return {
      limit: sold?.unit ?? (this.lane.visit?.bill?.by === 'hour' ? 'minutes' : 'games'),
      games: String(next(used.frames / FULL_GAME, bowlers)),
      minutes: String(next(used.minutes, HALF_HOUR)),
      onAll: false,
      ...(sold && { [sold.unit]: String(sold.amount) }),
    };
  }

  private async save(): Promise<void> {
    const { sale, lane } = this;
    const lanes = this.form.values.onAll ? this.partyLanes : [lane.login];
    const isSaved = await this.form.submit(async () => {
      if (sale) refuseIf(problemsOf<string>({ [sale.unit]: saleProblem(sale) }));
      for (const login of lanes) await sell(login, sale);
      // A lane whose sale has run out calls for more, and this is the answer.
      if (lane.sale?.left === 0) await answerCall(lane.login);
    });
    if (isSaved) closeDialog(this, soldWords(lanes, sale));
  }
}

function soldWords(logins: readonly string[], sale: Sale | undefined): Wording {
  const [lanes, areSeveral] = [lanesWords(logins), logins.length > 1];
  if (!sale)
    return areSeveral
      ? phrase(str`${lanes} each have no limit.`)
      : phrase(str`${lanes} has no limit.`);
  const { unit, amount } = sale;
  if (unit === 'games') {
    return areSeveral
      ? phrase(str`${lanes} each have ${amount} {game|games} in all.`)
      : phrase(str`${lanes} has ${amount} {game|games} in all.`);
  }
  return areSeveral
    ? phrase(str`${lanes} each have ${amount} {minute|minutes} in all.`)
    : phrase(str`${lanes} has ${amount} {minute|minutes} in all.`);
}
