import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { writeMoney } from '../../../../language/formats.ts';
import { phrase, str, type Wording } from '../../../../language/phrase.ts';
import { msg, say } from '../../../../language/say.ts';
import { readMoney } from '../../../../league/money.ts';
import { duesOf } from '../../../../league/seasons/dues/dues.ts';
import {
  feeInWords,
  feeProblems,
  USUAL_TERMS,
  type Fee,
  type Share,
} from '../../../../league/seasons/dues/fee.ts';
import type { Stored } from '../../../../storage/db/index.ts';
import { removeFee, saveFee, type StoredSeason } from '../../../../storage/seasons/index.ts';
import { goInstead } from '../../../ui/admin/address.ts';
import { dropDown } from '../../../ui/admin/form-parts.ts';
import { confirm } from '../../../ui/ask.ts';
import { textButton } from '../../../ui/buttons.ts';
import { FormController } from '../../../ui/form-controller.ts';
import { duesStyles } from './dues.styles.ts';

const USUAL_FEE = 2200;

const SHARES: [Share, Wording][] = [
  ['all', phrase('The whole fee')],
  ['prize', phrase('Only the prize fund')],
  ['nothing', phrase('Nothing')],
];

const PAYERS: [boolean, Wording][] = [
  [false, phrase('The bowler who is away')],
  [true, phrase('The substitute')],
];

type Values = Omit<Fee, 'weekly' | 'prize'> & Record<'weekly' | 'prize', string>;

/** Sets, changes or removes a season's weekly fee. */
@customElement('uwo-fee-form')
export class UwoFeeForm extends LitElement {
  @property({ attribute: false }) stored!: StoredSeason;
  @property({ attribute: false }) fee?: Stored<Fee>;

  private readonly form = new FormController<Values, Stored<Fee> | undefined>(this, {
    subject: phrase('the fee'),
    source: () => this.fee,
    initial: (fee) =>
      fee
        ? { ...fee, weekly: writeMoney(fee.weekly), prize: writeMoney(fee.prize) }
        : { ...USUAL_TERMS, weekly: '', prize: '' },
  });

  static override styles = [
    duesStyles,
    css`
      .fields {
        --least: 16rem;
      }
    `,
  ];

  override render(): TemplateResult {
    const { form, fee } = this;
    const { bye, vacant, substitutesPay } = form.values;
    return html`
      <section class="panel stack" @enter=${this.save}>
        <h2 class="heading">${msg('The weekly fee')}</h2>
        <div class="fields">
          ${form.field('weekly', { label: msg('Fee for one bowler'), keys: 'decimal', hint: msg(str`For each week, such as ${writeMoney(USUAL_FEE)}`) })}
          ${form.field('prize', { label: msg('Of that, for prizes'), keys: 'decimal', hint: msg('The rest is the lane fee') })}
        </div>
        <div class="fields">
          ${dropDown(msg('A team with a bye pays'), SHARES, bye, (bye) => form.set({ bye }))}
          ${dropDown(msg('For a vacant place, its team pays'), SHARES, vacant, (vacant) => form.set({ vacant }))}
          ${dropDown(msg('A substitute’s night is paid by'), PAYERS, substitutesPay, (substitutesPay) => form.set({ substitutesPay }))}
        </div>
        <p aria-live="polite">${this.workedLine()}</p>
        ${fee ? html`<p class="soft">${msg('A change applies to every week, past ones too.')}</p>` : nothing}
        ${form.status()}
        <div class="actions">
          ${textButton(msg('Save'), () => this.save(), 'primary')}
          ${textButton(msg('Cancel'), () => form.leave(() => this.goTo(fee ? 'dues' : 'manage')))}
          ${fee ? textButton(msg('Remove the fee'), () => this.askToRemove(fee), 'quiet') : nothing}
        </div>
      </section>
    `;
  }

  private workedLine(): string {
    const fee = feeOf(this.form.values);
    if (Object.keys(feeProblems(fee)).length > 0) return '';
    const { prize } = duesOf(this.stored, fee, [], 0).atEnd;
    const { weeks } = this.stored.season;
    const fund = msg(
      str`By the end of week ${weeks}, the prize fund comes to ${writeMoney(prize)}.`,
    );
    return `${say(feeInWords(fee))}. ${fund}`;
  }

  private async save(): Promise<void> {
    const { key } = this.stored.season;
    if (await this.form.submit((values, seen) => saveFee(key, feeOf(values), seen))) {
      this.goTo('dues');
    }
  }

  private async askToRemove(fee: Stored<Fee>): Promise<void> {
    const message = msg(
      'The season will show no dues. Its payments are kept, and come back with a fee.',
    );
    if (!(await confirm(msg('Remove the fee?'), message, msg('Yes, remove it')))) return;
    if (await this.form.submit(() => removeFee(fee), msg('Removing'))) this.goTo('manage');
  }

  private goTo(tab: string): void {
    goInstead('seasons', this.stored.season.key, tab);
  }
}

function feeOf(values: Values): Fee {
  return {
    ...values,
    weekly: readMoney(values.weekly),
    prize: readMoney(values.prize.trim() || '0'),
  };
}
