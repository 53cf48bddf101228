import { html, LitElement, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { joined, phrase, str, type Wording } from '../../../language/phrase.ts';
import { msg, msgParts, say } from '../../../language/say.ts';
import { titleOf } from '../../../league/centre/centre.ts';
import {
  joinCentre,
  signInAgain,
  tryLoginAgain,
  type CarriedOver,
  type Login,
} from '../../../storage/centre/index.ts';
import { deskStyles } from '../../ui/admin/desk-styles.ts';
import { tell } from '../../ui/admin/tell.ts';
import { textButton } from '../../ui/buttons.ts';
import { FormController } from '../../ui/form-controller.ts';
import { launcherCentre, reloadIfPolicyIsOld } from '../launcher.ts';

/** Joins a centre or, given the `member` that this machine is, signs in again. */
@customElement('uwo-join-form')
export class UwoJoinForm extends LitElement {
  @property({ attribute: false }) member?: Omit<Login, 'password'>;

  @state() private launcherAddress?: string;
  /** Where the server's address comes from. Only the launcher can open the page's policy to it. */
  @state() private source?: 'launcher' | 'typed' | 'missing';
  private readonly form = new FormController<Login>(this, {
    subject: phrase('this machine’s login'),
    initial: () => ({
      address: this.launcherAddress || (this.member?.address ?? ''),
      login: this.member?.login ?? '',
      password: '',
    }),
  });

  static override styles = deskStyles;

  protected override firstUpdated(): void {
    void this.findServer();
  }

  private async findServer(): Promise<void> {
    const address = await launcherCentre();
    this.launcherAddress = address;
    this.source = address ? 'launcher' : address === '' ? 'missing' : 'typed';
    if (!address) return;
    // Tried now, so that a page with an old policy reloads before anything is typed.
    addEventListener('securitypolicyviolation', reloadIfPolicyIsOld);
    await fetch(`${address}/_up`, { credentials: 'omit' }).catch(() => undefined);
  }

  override render(): unknown {
    if (!this.source) return nothing;
    if (this.source === 'missing') {
      // Not translated: a command.
      const command = html`<b translate="no">UWOBowl --centre https://…</b>`;
      return html`<uwo-notice>
        ${msgParts(str`First give this machine the server’s address: start it with ${command}, and open this page again.`)}
      </uwo-notice>`;
    }
    const { form, member } = this;
    const server = html`<b>${form.values.address}</b>`;
    return html`
      <div class="stack" @enter=${this.submit}>
        ${
          this.source === 'typed'
            ? form.field('address', { label: msg('Server') })
            : html`<p>${msgParts(str`Server: ${server}`)}</p>`
        }
        <div class="fields">
          ${member ? nothing : form.field('login', { label: msg('Login') })}
          ${form.field('password', { label: msg('Password'), type: 'password' })}
        </div>
        ${form.status()}
        <div class="actions">
          ${
            member
              ? html`<button class="button" @click=${this.retry}>
                  ${msg('Try the saved password')}
                </button>`
              : nothing
          }
          ${textButton(member ? msg('Sign in again') : msg('Join the centre'), () => this.submit(), 'primary')}
        </div>
      </div>
    `;
  }

  private async retry(): Promise<void> {
    if (await this.form.submit(tryLoginAgain, msg('Signing in'))) tell(msg('Signed in.'));
  }

  private async submit(): Promise<void> {
    const join = async (typed: Login): Promise<void> => {
      if (this.member) return signInAgain(typed).then(() => tell(msg('Signed in.')));
      const carried = await joinCentre(typed);
      const title = titleOf(typed.login.trim().toLowerCase());
      tell(say(joined([phrase(str`Joined as ${title}.`), summaryOf(carried)])));
    };
    await this.form.submit(join, this.member ? msg('Signing in') : msg('Joining'));
  }
}

function summaryOf({ sent, offered, known, deleted, left }: CarriedOver): Wording | false {
  const parts = [
    sent > 0 && phrase(str`${sent} carried over`),
    offered > 0 && phrase(str`${offered} put to the desk`),
    known > 0 && phrase(str`${known} at the centre already`),
    deleted > 0 && phrase(str`${deleted} deleted at the centre`),
    left > 0 && phrase(str`${left} kept only here`),
  ];
  return parts.some(Boolean) && phrase(str`This machine’s records: ${joined(parts, ', ')}.`);
}
