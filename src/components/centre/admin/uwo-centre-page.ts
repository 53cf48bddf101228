import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { withLanguage } from '../../../language/address.ts';
import { joined, phrase, str, type Wording } from '../../../language/phrase.ts';
import { msg, say, sayError } from '../../../language/say.ts';
import { titleOf, type Role } from '../../../league/centre/centre.ts';
import { isUnencrypted } from '../../../league/centre/https.ts';
import {
  $house,
  lacksOlderHistory,
  leaveCentre,
  $membership,
  $status,
} from '../../../storage/centre/index.ts';
import '../../poster/admin/uwo-poster-link.ts';
import { deskStyles } from '../../ui/admin/desk-styles.ts';
import { dropDown } from '../../ui/admin/form-parts.ts';
import { tell } from '../../ui/admin/tell.ts';
import '../../ui/admin/uwo-page-header.ts';
import { confirm } from '../../ui/ask.ts';
import { textButton } from '../../ui/buttons.ts';
import { isHosted, JOIN_AGAIN, joinsByCode, type Member } from '../hosted.ts';
import { launcherCentre } from '../launcher.ts';
import { $shownLanes, laneChoices } from '../shown-lanes.ts';
import { statusWords } from '../status-words.ts';
import { $hosting } from './host/hosting.ts';
import { $inviting } from './host/screens.ts';
import './host/uwo-admissions.ts';
import './host/uwo-hosting.ts';
import './host/uwo-https-panel.ts';
import './host/uwo-screen-list.ts';
import { $leaving } from './leaving.ts';
import './uwo-decisions.ts';
import './uwo-join-form.ts';
import './uwo-refused-writes.ts';
import './uwo-setup-notice.ts';

const DUTIES: Record<Role, Wording> = {
  desk: phrase('A desk follows every lane, and may change everything.'),
  lane: phrase(
    'A lane sends its games and what play produces. The league is changed at the desk, and backed up there, since a lane holds only its own games.',
  ),
  display: phrase('A display follows every lane, and changes nothing.'),
};

/** What a machine that leaves takes with it. */
const KEEPS = {
  held: phrase('This machine keeps a copy of what it holds, and goes on alone.'),
  fetched: phrase(
    'This machine copies the centre’s whole history, which can take some minutes, and goes on alone.',
  ),
  recent: phrase(
    'This machine goes on alone with only part of the league. Older history stays at the centre’s server, and will be missing from its averages and backups.',
  ),
};

/** For a desk that an earlier release let join over plain http. */
const EXPOSED = phrase(
  'This desk’s password crosses the network unencrypted, so anyone on it could change the league. Turn on https at the server, start this machine with “UWOBowl --centre https://…”, and sign in again with a new password.',
);

/** The admin page's Centre section: joining, the screens, what is to settle, and leaving. */
@customElement('uwo-centre-page')
export class UwoCentrePage extends LitElement {
  /** The server that the launcher was given with `--centre`. */
  @state() private givenCentre?: string;
  private readonly membership = new StoreController(this, $membership);
  private readonly status = new StoreController(this, $status);
  private readonly house = new StoreController(this, $house);
  private readonly shown = new StoreController(this, $shownLanes);
  private readonly launcher = new StoreController(this, $hosting);
  private readonly inviting = new StoreController(this, $inviting);
  private readonly leaving = new StoreController(this, $leaving);

  static override styles = [
    deskStyles,
    css`
      summary {
        padding-block: 0.875rem;
        font-weight: 600;
        cursor: pointer;
      }
      details.panel {
        padding-block: 0.25rem;
      }
      details .stack {
        padding-bottom: 0.75rem;
      }
    `,
  ];

  override render(): TemplateResult {
    const { value: member, loading, error } = this.membership.value;
    const detail = member && whereItIs(member, isHosted(member) && Boolean(this.launcher.value));
    const mayInvite = isHosted(member) && member.role === 'desk' && this.isLinked;
    return html`
      <uwo-page-header heading=${msg('Centre')} .detail=${detail}>
        ${mayInvite && !this.inviting.value ? textButton(msg('Add a screen'), () => $inviting.set(true), 'primary') : nothing}
      </uwo-page-header>
      ${error ? html`<uwo-notice tone="error">${sayError(error)}</uwo-notice>` : nothing}
      ${member ? this.joined(member) : loading || error ? nothing : this.alone()}
    `;
  }

  private get isLinked(): boolean {
    return !['stopped', 'waiting'].includes(this.status.value?.state ?? '');
  }

  private joined(member: Member): TemplateResult {
    const lanes = laneChoices(this.house.value.value ?? []);
    const isDesk = member.role === 'desk';
    const hasScreens = isDesk && isHosted(member);
    const launcher = this.launcher.value;
    const isOwnDesk = hasScreens && Boolean(launcher);
    // A host that is not serving comes first, and one that is goes among the settings.
    const needsStart = !launcher?.hosting || !hasScreens || this.status.value?.signedOut;
    const hosting = html`<uwo-hosting .member=${member}></uwo-hosting>`;
    return html`
      ${isDesk && isUnencrypted(member.address) ? html`<uwo-notice tone="error">${EXPOSED}</uwo-notice>` : nothing}
      ${needsStart ? hosting : nothing}
      ${hasScreens ? html`<uwo-admissions></uwo-admissions>` : nothing}
      ${isDesk ? html`<uwo-setup-notice></uwo-setup-notice>` : nothing}
      <uwo-refused-writes></uwo-refused-writes>
      ${isDesk ? html`<uwo-decisions></uwo-decisions>` : nothing}
      ${hasScreens ? html`<uwo-screen-list own=${member.login}></uwo-screen-list>` : nothing}
      ${hasScreens && this.isLinked ? html`<uwo-poster-link></uwo-poster-link>` : nothing}
      ${hasScreens ? html`<uwo-https-panel></uwo-https-panel>` : nothing}
      <div class="cards">
        ${needsStart ? nothing : hosting}
        ${isOwnDesk && launcher?.hosting ? nothing : this.thisMachine(member, isOwnDesk)}
        <section class="panel stack" ?hidden=${member.role === 'lane'}>
          <h2 class="heading">${msg('Overhead screen')}</h2>
          ${dropDown(msg('On this machine it shows'), lanes, this.shown.value, (choice) => $shownLanes.set(choice))}
          <div class="actions">
            <a class="button" href=${withLanguage('scoreboard.html')} target="_blank"
              >${msg('Open it')}</a
            >
          </div>
        </section>
      </div>
    `;
  }

  private thisMachine(member: Member, isOwnDesk: boolean): TemplateResult {
    const status = this.status.value;
    const byCode = joinsByCode(member);
    return html`
      <section class="panel stack">
        <h2 class="heading">${msg('This machine')}</h2>
        <p>${DUTIES[member.role]}</p>
        <p class="soft">${status && !isOwnDesk ? statusWords(status, byCode).full : nothing}</p>
        ${this.isLinked || byCode || isOwnDesk ? nothing : html`<uwo-join-form .member=${member}></uwo-join-form>`}
        ${this.leaving.value.status()}
        <div class="actions" ?hidden=${this.leaving.value.busy}>
          ${byCode && status?.signedOut ? html`<a class="button primary" href=${withLanguage(JOIN_AGAIN)}>${msg('Join again')}</a>` : nothing}
          <button class="button" @click=${this.leave}>${msg('Leave the centre')}</button>
        </div>
      </section>
    `;
  }

  /** Joining by a login is folded away wherever this PC could be the host instead. */
  private alone(): unknown {
    const launcher = this.launcher.value;
    if (launcher === null) return nothing;
    return html`
      <uwo-hosting></uwo-hosting>
      <details class="panel" ?open=${!launcher || Boolean(this.givenCentre)}>
        <summary>${msg('Join a centre by a login')}</summary>
        <div class="stack">
          <p>
            ${msg('For a centre whose server runs elsewhere, such as a CouchDB. What this machine holds is carried over. Its login comes from “UWOBowl centre add”.')}
          </p>
          <uwo-join-form></uwo-join-form>
        </div>
      </details>
    `;
  }

  protected override firstUpdated(): void {
    void launcherCentre().then((address) => (this.givenCentre = address));
  }

  private async leave(): Promise<void> {
    const status = this.status.value;
    const isSent = status?.state === 'saved' && !status.refused;
    const unsent = !isSent && phrase('The centre may lack its latest changes.');
    const isPartial = await lacksOlderHistory();
    const fetches = isPartial && this.isLinked && this.membership.value.value?.role === 'desk';
    const keeps = fetches ? KEEPS.fetched : isPartial ? KEEPS.recent : KEEPS.held;
    if (
      !(await confirm(
        msg('Leave the centre?'),
        say(joined([keeps, unsent])),
        msg('Leave', { id: 'leave-centre', desc: 'Takes this machine out of the centre' }),
      ))
    )
      return;
    const keepsHeld = fetches ? undefined : (): boolean => true;
    const hasLeft = await this.leaving.value.runCancellable(msg('Copying the league'), (progress) =>
      leaveCentre({ ...progress, keepsHeld }),
    );
    if (hasLeft) tell(msg('This machine is on its own again.'));
  }
}

function whereItIs({ login, address }: Member, isOnThisPc: boolean): string {
  const title = titleOf(login);
  return isOnThisPc
    ? msg(str`${title}, on this PC`)
    : msg(str`${title}, at ${address}`, {
        id: 'screen-at',
        desc: 'A screen, and the address of its centre',
      });
}
