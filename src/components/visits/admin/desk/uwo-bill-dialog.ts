import { StoreController } from '@nanostores/lit';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { phrase, str } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { asAmount } from '../../../../language/values.ts';
import type { Bill } from '../../../../league/visits/bill.ts';
import { clockTime } from '../../../../league/visits/report/wording.ts';
import type { Visit } from '../../../../league/visits/visit.ts';
import {
  chargeBy,
  $lanes,
  markPaid,
  $visitRules,
  $visits,
} from '../../../../storage/visits/index.ts';
import { deskStyles } from '../../../ui/admin/desk-styles.ts';
import { choice, type Option } from '../../../ui/uwo-choice.ts';
import '../../../ui/uwo-dialog.ts';
import { lengthOfTime } from '../../../ui/wording.ts';
import { Work } from '../../../ui/work.ts';
import { billLines, billStyles, gamesWords, lanesOf } from './bill-parts.ts';
import { closeDialog } from './dialogs.ts';
import { lanesWords } from './lane-words.ts';

const CHARGES: Option<Bill['by']>[] = [
  { value: 'game', label: phrase('By the game') },
  { value: 'hour', label: phrase('By the hour') },
  { value: 'nothing', label: phrase('No charge') },
];

/**
 * A visit's bill: how it is charged, and whether it is paid.
 *
 * @fires done - It is to close.
 */
@customElement('uwo-bill-dialog')
export class UwoBillDialog extends LitElement {
  /** A recent visit is followed from here on. For an older one, set this as it changes. */
  @property({ attribute: false }) visit!: Visit;

  private readonly recent = new StoreController(this, $visits);
  private readonly work = new Work(this);

  static override styles = [deskStyles, billStyles];

  override render(): TemplateResult {
    const live = this.recent.value.value?.find(({ id }) => id === this.visit.id);
    // The list may not have heard yet that the visit has just been ended.
    const isBehind = live?.until === undefined && this.visit.until !== undefined;
    const visit = live && !isBehind ? live : this.visit;
    const { prices: present, zone = 'UTC' } = $visitRules.get().value ?? {};
    const prices = visit.prices ?? present;
    const charges = CHARGES.filter(
      ({ value }) => value === 'nothing' || prices?.[value] !== undefined,
    );
    const { from, until, minutes, bill } = visit;
    const [start, end] = [clockTime(from, zone), until !== undefined && clockTime(until, zone)];
    const span = end ? msg(str`${start} to ${end}`) : msg(str`${start} to now`);
    const silent = silentLanes(visit);
    const charge = (by: Bill['by']): unknown =>
      this.work.run(msg('Saving'), () => chargeBy(visit, by));
    return html`
      <uwo-dialog
        heading=${msg(str`Bill for ${lanesOf(visit)}`)}
        @dismiss=${() => closeDialog(this)}
      >
        <div class="stack">
          <p class="soft">
            ${span} · ${gamesWords(visit)} · ${msg(str`${lengthOfTime(minutes)} of lane time`)}
          </p>
          ${bill ? choice(msg('Charge', { id: 'charge-by', desc: 'Over the ways to charge a visit' }), charges, bill.by, charge) : nothing}
          ${silent.length > 0 ? html`<uwo-notice>${msg(str`${lanesWords(silent)} cannot be heard. Any frames that have not reached the desk are added later.`)}</uwo-notice>` : nothing}
          <dl class="bill">${billLines(visit)}</dl>
          ${this.work.error ? this.work.status() : nothing}
        </div>
        ${this.actions(visit)}
      </uwo-dialog>
    `;
  }

  private actions(visit: Visit): TemplateResult {
    const { paid, owing, bill } = visit;
    const settle = async (): Promise<void> => {
      // The amount is the one on the screen, so frames that come in later stay owing.
      if (!(await this.work.run(msg('Saving'), () => markPaid(visit, bill?.cents)))) return;
      const [lanes, amount] = [lanesOf(visit), asAmount(Math.abs(owing))];
      closeDialog(
        this,
        owing > 0
          ? phrase(str`${lanes} paid ${amount}.`)
          : phrase(str`${lanes} got back ${amount}.`),
      );
    };
    const unpay = (): unknown => this.work.run(msg('Saving'), () => markPaid(visit, undefined));
    const close = (): void => closeDialog(this);
    return html`
      <button slot="actions" class="button" ?hidden=${paid === 0} @click=${unpay}>
        ${msg('Mark unpaid')}
      </button>
      <button slot="actions" class="button" ?hidden=${owing === 0} @click=${close}>
        ${msg('Later')}
      </button>
      <button
        slot="actions"
        class="button primary"
        autofocus
        @click=${owing === 0 ? close : settle}
      >
        ${owing === 0 ? msg('Done') : owing > 0 ? msg('Mark paid') : msg('Mark given back')}
      </button>
    `;
  }
}

/** The visit's lanes that went silent before the party had left them. */
function silentLanes({ stays }: Visit): string[] {
  const lanes = $lanes.get().value ?? [];
  const heard = new Map(
    lanes.filter(({ stale }) => stale).map((lane) => [lane.login, lane.heard ?? 0]),
  );
  return stays
    .filter(({ lane, until = Infinity }) => (heard.get(lane) ?? Infinity) < until)
    .map(({ lane }) => lane);
}
