import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { titleOf } from '../../../league/centre.ts';
import type { CarriedOver } from '../../../storage/centre/carry-over.ts';
import { joinCentre, signInAgain } from '../../../storage/centre/join.ts';
import type { Login } from '../../../storage/centre/membership.ts';
import { Refusal } from '../../../storage/errors.ts';
import { deskStyles } from '../../admin/desk-styles.ts';
import { tell } from '../../admin/tell.ts';
import { Work } from '../../admin/work.ts';
import type { UwoField } from '../../ui/uwo-field.ts';
import '../../ui/uwo-field.ts';
import { launcherCentre, reloadIfPolicyIsOld } from '../launcher.ts';

/** Joins a centre or, given the `member` that this machine is, signs in again. */
@customElement('uwo-join-form')
export class UwoJoinForm extends LitElement {
  @property({ attribute: false }) member?: Omit<Login, 'password'>;

  @state() private typed: Login = { address: '', login: '', password: '' };
  /** Where the server's address comes from. Only the launcher can open the page's policy to it. */
  @state() private source?: 'launcher' | 'typed' | 'missing';
  private readonly work = new Work(this);

  static override styles = deskStyles;

  protected override firstUpdated(): void {
    void this.findServer();
  }

  private async findServer(): Promise<void> {
    const address = await launcherCentre();
    this.typed = { ...this.typed, ...this.member, ...(address && { address }) };
    this.source = address ? 'launcher' : address === '' ? 'missing' : 'typed';
    if (!address) return;
    // Tried now, so that a page with an old policy reloads before anything is typed.
    addEventListener('securitypolicyviolation', reloadIfPolicyIsOld);
    await fetch(`${address}/_up`, { credentials: 'omit' }).catch(() => undefined);
  }

  override render(): unknown {
    if (!this.source) return nothing;
    if (this.source === 'missing') {
      return html`<uwo-notice>
        First give this machine the server’s address: start it with
        <b>UWOBowl --centre https://…</b>, and open this page again.
      </uwo-notice>`;
    }
    const { error } = this.work;
    const { address, login, password } = error instanceof Refusal ? error.fields : {};
    const besideFields = login ?? password ?? (this.source === 'typed' && address);
    return html`
      <div class="stack" @enter=${this.submit}>
        ${
          this.source === 'typed'
            ? this.field('address', 'Server', address)
            : html`<p>Server: <b>${this.typed.address}</b></p>`
        }
        <div class="fields">
          ${this.member ? nothing : this.field('login', 'Login', login)}
          ${this.field('password', 'Password', password)}
        </div>
        ${besideFields ? nothing : this.work.status()}
        <div class="actions">
          <button class="button primary" @click=${this.submit}>
            ${this.member ? 'Sign in again' : 'Join the centre'}
          </button>
        </div>
      </div>
    `;
  }

  private field(name: keyof Login, label: string, error?: string): TemplateResult {
    return html`<uwo-field
      label=${label}
      type=${name === 'password' ? 'password' : 'text'}
      .value=${this.typed[name]}
      .error=${error}
      @input=${({ target }: Event) =>
        (this.typed = { ...this.typed, [name]: (target as UwoField).value })}
    ></uwo-field>`;
  }

  private async submit(): Promise<void> {
    await this.work.run(this.member ? 'Signing in' : 'Joining', async () => {
      if (this.member) return signInAgain(this.typed).then(() => tell('Signed in.'));
      const carried = await joinCentre(this.typed);
      tell(`Joined as ${titleOf(this.typed.login.trim().toLowerCase())}. ${summaryOf(carried)}`);
    });
  }
}

function summaryOf({ sent, offered, known, deleted, left }: CarriedOver): string {
  const parts = [
    sent > 0 && `${sent} carried over`,
    offered > 0 && `${offered} put to the desk`,
    known > 0 && `${known} at the centre already`,
    deleted > 0 && `${deleted} deleted at the centre`,
    left > 0 && `${left} kept only here`,
  ].filter(Boolean);
  return parts.length > 0 ? `This machine’s records: ${parts.join(', ')}.` : '';
}
