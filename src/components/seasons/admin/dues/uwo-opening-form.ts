import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { writeMoney } from '../../../../language/formats.ts';
import { phrase, str } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { moneyProblem, readMoney } from '../../../../league/money.ts';
import { problemsOf } from '../../../../league/problems.ts';
import type { Account } from '../../../../league/seasons/dues/accounts.ts';
import type { Dues } from '../../../../league/seasons/dues/dues.ts';
import type { Entry } from '../../../../league/seasons/dues/entries.ts';
import { openingChanges, openingEntry } from '../../../../league/seasons/dues/opening.ts';
import { accountsInUse } from '../../../../league/seasons/dues/tables.ts';
import { numberedName } from '../../../../league/seasons/setting-up/team-numbers.ts';
import { refuseIf } from '../../../../storage/db/index.ts';
import { addEntries } from '../../../../storage/seasons/index.ts';
import { goInstead } from '../../../ui/admin/address.ts';
import { tell } from '../../../ui/admin/tell.ts';
import { textButton } from '../../../ui/buttons.ts';
import { FormController } from '../../../ui/form-controller.ts';
import { duesStyles } from './dues.styles.ts';

const fieldOf = ({ team, bowler }: Account): string => `${team}/${bowler?.key ?? ''}`;

/** Asks what each bowler had paid before the dues were kept here. Each starts as paid up. */
@customElement('uwo-opening-form')
export class UwoOpeningForm extends LitElement {
  @property() season = '';
  /** As they stood in the last of those weeks. */
  @property({ attribute: false }) dues!: Dues;
  /** Every entry of the season. */
  @property({ attribute: false }) seen: Entry[] = [];

  private readonly form = new FormController<Record<string, string>>(this, {
    subject: phrase('what was paid before'),
    initial: () => this.amounts,
  });

  private amounts: Record<string, string> = {};

  static override styles = [
    duesStyles,
    css`
      .fields {
        grid-template-columns: repeat(auto-fill, minmax(min(100%, 9.5rem), 1fr));
        align-items: end;
        overflow-wrap: anywhere;
      }
      h3 {
        --heading-size: 1.1rem;
        overflow-wrap: anywhere;
      }
    `,
  ];

  private get accounts(): Account[] {
    return this.dues.teams.flatMap(accountsInUse);
  }

  protected override willUpdate(): void {
    const usual = (account: Account): string =>
      writeMoney(openingEntry(this.dues, account)?.cents ?? Math.max(0, account.behind));
    this.amounts = Object.fromEntries(this.accounts.map((one) => [fieldOf(one), usual(one)]));
  }

  override render(): TemplateResult {
    const { form, dues } = this;
    const field = (account: Account): TemplateResult =>
      form.field(fieldOf(account), {
        label: account.bowler ? account.name : msg('The team itself'),
        keys: 'decimal',
        hint: msg(str`of ${writeMoney(account.owed)}`, {
          id: 'of-amount-due',
          desc: 'Under an amount paid: out of this much that was due',
        }),
      });
    return html`
      <section class="panel stack">
        <h2 class="heading">${msg(str`Paid up to week ${dues.week}`)}</h2>
        <p>
          ${msg('Everyone starts as paid up. Change the amount of anyone who was behind or ahead, and save.')}
        </p>
        ${dues.teams.map(
          (team) => html`
            <h3 class="heading">${numberedName(team.team.name, team.number)}</h3>
            <div class="fields">${accountsInUse(team).map(field)}</div>
          `,
        )}
        ${form.status()}
        <div class="actions">
          ${textButton(msg('Save'), () => this.save(), 'primary')}
          ${textButton(msg('Cancel'), () => form.leave(() => this.back()))}
        </div>
      </section>
    `;
  }

  private async save(): Promise<void> {
    const { dues, accounts } = this;
    const saved = await this.form.submit(async (typed) => {
      const paidBy = (account: Account): number =>
        readMoney(typed[fieldOf(account)]?.trim() || '0');
      const checks = accounts.map((one) => [fieldOf(one), moneyProblem(paidBy(one))] as const);
      refuseIf(problemsOf(Object.fromEntries(checks)));
      await addEntries(this.season, openingChanges(dues, accounts, paidBy), this.seen);
    });
    if (!saved) return;
    this.back();
    tell(msg(str`What was paid up to week ${dues.week} is saved.`));
  }

  private back(): void {
    goInstead('seasons', this.season, 'dues');
  }
}
