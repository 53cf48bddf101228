import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { writeMoney } from '../../../../language/formats.ts';
import { str } from '../../../../language/phrase.ts';
import { msg, msgParts, sayError } from '../../../../language/say.ts';
import { searchable } from '../../../../league/problems.ts';
import type { Account } from '../../../../league/seasons/dues/accounts.ts';
import { usualPayment, type Dues, type TeamDues } from '../../../../league/seasons/dues/dues.ts';
import { entriesOf, type Payer } from '../../../../league/seasons/dues/entries.ts';
import { numberedName } from '../../../../league/seasons/setting-up/team-numbers.ts';
import { addEntries } from '../../../../storage/seasons/index.ts';
import { rowButton } from '../../../ui/admin/buttons.ts';
import { typedIn } from '../../../ui/admin/form-parts.ts';
import { inform } from '../../../ui/ask.ts';
import { toggleButton } from '../../../ui/buttons.ts';
import { balance, balanceOf } from './balance.ts';
import { duesStyles } from './dues.styles.ts';
import './uwo-dues-account.ts';

/**
 * Every team with its bowlers, for collecting on league night. One touch takes a week's fee, and a
 * name opens its account.
 *
 * @slot - A control to put before the search field.
 */
@customElement('uwo-dues-collection')
export class UwoDuesCollection extends LitElement {
  @property() season = '';
  @property({ attribute: false }) dues!: Dues;

  @state() private sought = '';
  @state() private onlyBehind = false;
  @state() private opened?: Payer;
  /** Each payment that was sent, by its payer and how many entries they had, so that it goes once. */
  private readonly sent = new Set<string>();

  static override styles = [
    duesStyles,
    css`
      .tools {
        align-items: end;
      }
      .tools input {
        flex: 1 1 10rem;
        min-width: 0;
        max-width: 20rem;
      }
      .tools p {
        margin-inline-start: auto;
        align-self: end;
        line-height: 3rem;
      }
      .list > li {
        display: grid;
        grid-template-columns: minmax(0, 1fr) auto;
        align-items: center;
        gap: 0.5rem;
      }
      .list .button.quiet {
        justify-content: space-between;
        padding: 0;
        font-weight: inherit;
        text-align: start;
      }
      u {
        overflow-wrap: anywhere;
        text-decoration-color: var(--line-soft);
        text-underline-offset: 0.2em;
      }
      .quiet > :last-child {
        flex: none;
      }
      .pay {
        min-width: 6.75rem;
      }
      .row.spread {
        margin-bottom: 0.5rem;
      }
    `,
  ];

  override render(): TemplateResult {
    const { dues, onlyBehind } = this;
    const toCollect = html`<b>${writeMoney(dues.behind)}</b>`;
    const cards = dues.teams.flatMap((team) => {
      const accounts = [...team.bowlers, team.own].filter((one) => this.isShown(team, one));
      return accounts.length > 0 ? this.card(team, accounts) : [];
    });
    return html`
      <div class="actions tools">
        <slot></slot>
        <input
          type="search"
          aria-label=${msg('Search bowlers and teams')}
          placeholder=${msg('Search')}
          @input=${(event: Event) => (this.sought = typedIn(event))}
        />
        ${toggleButton(msg('Only who is behind'), onlyBehind, () => (this.onlyBehind = !onlyBehind))}
        <p aria-live="polite">
          ${dues.behind > 0 ? msgParts(str`${toCollect} to collect`) : msg('Nobody is behind')}
        </p>
      </div>
      <div class="cards">${cards}</div>
      ${cards.length === 0 && this.sought ? html`<p>${msg(str`Nobody here matches “${this.sought}”.`)}</p>` : nothing}
      ${this.dialog()}
    `;
  }

  private isShown(team: TeamDues, account: Account): boolean {
    const behind = account.bowler ? account.behind : team.behind;
    if (this.onlyBehind && behind <= 0) return false;
    const text = searchable(`${account.name} ${team.team.name}`);
    return searchable(this.sought)
      .split(' ')
      .every((word) => text.includes(word));
  }

  private card(dues: TeamDues, accounts: Account[]): TemplateResult {
    const { team, number } = dues;
    return html`
      <section class="panel" aria-label=${team.name}>
        <div class="row spread">
          <h2 class="heading">${numberedName(team.name, number)}</h2>
          ${team.withdrawnFrom ? html`<span class="tag">${msg('Withdrawn')}</span>` : nothing}
        </div>
        <ul class="list">
          ${accounts.map((account) => this.row(dues, account))}
        </ul>
      </section>
    `;
  }

  private row(team: TeamDues, account: Account): TemplateResult {
    const { bowler, name, member } = account;
    const behind = bowler ? account.behind : team.behind || Math.min(0, account.behind);
    const cents = usualPayment(this.dues, team, account);
    // A member of a large team who has not been charged yet can still pay.
    const isOpen = bowler && behind === 0 && cents > 0;
    const stands = isOpen ? msg(str`${name}, if bowling`) : balanceOf(name, behind);
    const words = html`
      <span>
        <u>${bowler ? name : html`<b>${msg('Whole team')}</b>`}</u>
        ${bowler && !member ? html`<small class="soft">${msg('not a member')}</small>` : nothing}
      </span>
      ${isOpen ? html`<span class="soft">${msg('If bowling')}</span>` : balance(behind)}
    `;
    // The button's name holds the balance, so that the touch rule sees it change with each payment.
    const pay = msg(str`Pay ${writeMoney(cents)}`);
    return html`
      <li>
        ${rowButton(words, stands, () => (this.opened = account), 'quiet')}
        ${
          cents > 0
            ? rowButton(pay, msg(str`${pay}: ${stands}`), () => this.pay(account, cents), 'pay')
            : html`<span class="pay"></span>`
        }
      </li>
    `;
  }

  private dialog(): unknown {
    const { opened, dues } = this;
    const team = dues.teams.find((one) => one.team.key === opened?.team);
    if (!opened || !team) return nothing;
    return html`<uwo-dues-account
      .season=${this.season}
      .dues=${dues}
      .team=${team}
      .payer=${opened}
      @done=${() => (this.opened = undefined)}
    ></uwo-dues-account>`;
  }

  /** Payments queue up and none is dropped, so the next bowler can be touched at once. */
  private async pay(account: Account, cents: number): Promise<void> {
    const { team, bowler, name } = account;
    const { entries, week } = this.dues;
    const id = [this.season, team, bowler?.key, entriesOf(entries, account).length].join('/');
    if (this.sent.has(id)) return;
    this.sent.add(id);
    try {
      await addEntries(this.season, [{ team, bowler, kind: 'payment', cents, week }], entries);
    } catch (error) {
      this.sent.delete(id);
      await inform(msg(str`The payment of ${name} is not entered`), sayError(error));
    }
  }
}
