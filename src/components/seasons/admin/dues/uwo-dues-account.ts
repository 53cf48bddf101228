import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { writeMoney } from '../../../../language/formats.ts';
import { phrase, str } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { readMoney } from '../../../../league/money.ts';
import type { Account } from '../../../../league/seasons/dues/accounts.ts';
import type { Dues, TeamDues } from '../../../../league/seasons/dues/dues.ts';
import {
  ENTRY_NAMES,
  type Entry,
  type NewEntry,
  type Payer,
  type TracedEntry,
} from '../../../../league/seasons/dues/entries.ts';
import { accountInWords } from '../../../../league/seasons/dues/wording.ts';
import { addEntries } from '../../../../storage/seasons/index.ts';
import { rowButton } from '../../../ui/admin/buttons.ts';
import { tell } from '../../../ui/admin/tell.ts';
import { confirm } from '../../../ui/ask.ts';
import { FormController } from '../../../ui/form-controller.ts';
import { choice } from '../../../ui/uwo-choice.ts';
import '../../../ui/uwo-dialog.ts';
import { balance } from './balance.ts';
import { duesStyles } from './dues.styles.ts';
import { amountOf, kindOf, whenMade } from './entries-table.ts';

const KINDS = (['payment', 'refund', 'waiver'] as const).map((value) => ({
  value,
  label: ENTRY_NAMES[value],
}));

interface Values {
  amount: string;
  kind: Entry['kind'];
  note: string;
}

/**
 * One bowler's or team's account, in a dialog: how it stands, a new entry, and the past ones.
 *
 * @fires done - It should be closed.
 */
@customElement('uwo-dues-account')
export class UwoDuesAccount extends LitElement {
  @property() season = '';
  @property({ attribute: false }) dues!: Dues;
  @property({ attribute: false }) team!: TeamDues;
  @property({ attribute: false }) payer!: Payer;

  @state() private correcting?: TracedEntry;

  private readonly form = new FormController<Values>(this, {
    subject: phrase('this payment'),
    initial: () => {
      const { cents = this.behind, kind = 'payment', note = '' } = this.correcting ?? {};
      return { amount: cents > 0 ? writeMoney(cents) : '', kind, note };
    },
    onDiscard: () => this.close(),
  });

  static override styles = [
    duesStyles,
    css`
      :host {
        display: contents;
      }
      uwo-dialog {
        --dialog-width: 40rem;
        --option-width: 8.5rem;
      }
      /* Only this scrolls, so that Save stays in sight. */
      .body {
        max-height: calc(100dvh - 10.5rem);
        overflow: auto;
        margin: -0.4rem;
        padding: 0.4rem;
      }
      li > :first-child {
        flex: 1 1 12rem;
        overflow-wrap: anywhere;
      }
      small {
        display: block;
      }
    `,
  ];

  /** Missing once a past bowler's last entry has been cancelled. */
  private get account(): Account | undefined {
    const { bowler } = this.payer;
    return bowler ? this.team.bowlers.find((one) => one.bowler?.key === bowler.key) : this.team.own;
  }

  private get behind(): number {
    const { behind = 0 } = this.account ?? {};
    return this.payer.bowler ? behind : this.team.behind || Math.min(0, behind);
  }

  override render(): TemplateResult {
    const { form, account, correcting, team } = this;
    const leave = (): Promise<void> => form.leave(() => this.close());
    const entries = team.entries.filter(({ bowler }) => bowler?.key === this.payer.bowler?.key);
    return html`
      <uwo-dialog heading=${account?.name ?? team.team.name} @dismiss=${leave} @enter=${this.save}>
        <div class="body stack">
          <p>${balance(this.behind)}. ${account ? accountInWords(account, team) : nothing}</p>
          ${
            correcting
              ? html`<uwo-notice>
                  ${msg(str`Correcting ${writeMoney(correcting.cents)} of ${whenMade(correcting)}. The old entry stays in the list.`)}
                </uwo-notice>`
              : choice(
                  msg('New entry', {
                    id: 'new-dues-entry',
                    desc: 'A payment, refund or other line in the dues',
                  }),
                  KINDS,
                  form.values.kind,
                  (kind) => form.set({ kind }),
                )
          }
          <div class="fields">
            ${form.field('amount', { label: msg('Amount'), keys: 'decimal', autofocus: true })}
            ${form.field('note', { label: msg('Note, if any') })}
          </div>
          ${form.status()}
          <ul
            class="list"
            aria-label=${msg('Entries', { id: 'dues-entries', desc: 'Payments, refunds and other lines in the dues' })}
          >
            ${entries.toReversed().map((entry) => (entry.kind === 'cancellation' ? nothing : this.entry(entry)))}
          </ul>
        </div>
        <button slot="actions" class="button" @click=${leave}>${msg('Close')}</button>
        <button slot="actions" class="button primary" @click=${this.save}>${msg('Save')}</button>
      </uwo-dialog>
    `;
  }

  private entry(entry: TracedEntry): TemplateResult {
    const [amount, when] = [writeMoney(entry.cents), whenMade(entry)];
    const about = [msg(str`Week ${entry.week}`), when, entry.note].filter(Boolean).join(' · ');
    return html`
      <li class="row spread">
        <span><b>${amountOf(entry)}</b> ${kindOf(entry)} <small class="soft">${about}</small></span>
        ${
          entry.state === 'counts'
            ? html`<span class="row">
                ${rowButton(msg('Correct'), msg(str`Correct ${amount} of ${when}`), () => this.correct(entry))}
                ${rowButton(msg('Cancel it'), msg(str`Cancel ${amount} of ${when}`), () => this.cancel(entry))}
              </span>`
            : nothing
        }
      </li>
    `;
  }

  private correct(entry: TracedEntry): void {
    this.form.reset();
    this.correcting = entry;
    this.renderRoot.querySelector<HTMLElement>('[autofocus]')?.focus();
  }

  private async cancel(cancelled: TracedEntry): Promise<void> {
    const { key, week, cents } = cancelled;
    const { entries } = this.dues;
    const message = msg(
      str`${writeMoney(cents)} of ${whenMade(cancelled)} will no longer count. It stays in the list, struck through.`,
    );
    if (
      !(await confirm(
        msg('Cancel this entry?'),
        message,
        msg('Yes, cancel it'),
        msg('No, keep it'),
      ))
    )
      return;
    const entry = { kind: 'cancellation', cents, week, replaces: key } as const;
    if (await this.form.submit(() => this.add(entry, entries))) this.correcting = undefined;
  }

  private async save(): Promise<void> {
    const { correcting, dues, account } = this;
    await this.form.submit(async ({ amount, kind, note }) => {
      const [cents, week] = [readMoney(amount), correcting?.week ?? dues.week];
      const entry = {
        kind,
        cents,
        week,
        note: note.trim() || undefined,
        replaces: correcting?.key,
      };
      await this.add(entry, dues.entries);
      this.close();
      const [sum, name] = [writeMoney(cents), account?.name ?? this.team.team.name];
      tell(
        correcting
          ? msg(str`Corrected to ${sum} for ${name}.`)
          : msg(str`${ENTRY_NAMES[kind]}: ${sum} for ${name}.`),
      );
    });
  }

  private add(entry: Omit<NewEntry, keyof Payer>, seen: readonly Entry[]): Promise<void> {
    const { team, bowler } = this.payer;
    return addEntries(this.season, [{ team, bowler, ...entry }], seen);
  }

  private close(): void {
    this.dispatchEvent(new Event('done'));
  }
}
