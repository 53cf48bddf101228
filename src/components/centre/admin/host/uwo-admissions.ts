import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { listed } from '../../../../language/formats.ts';
import { str } from '../../../../language/phrase.ts';
import { msg, msgParts, say } from '../../../../language/say.ts';
import { titleOf } from '../../../../league/centre/centre.ts';
import {
  lostAddresses,
  type HostView,
  type JoinRequest,
} from '../../../../league/centre/screens.ts';
import { $house, $status } from '../../../../storage/centre/index.ts';
import { decisionStyles } from '../../../ui/admin/decision-card.ts';
import { tell } from '../../../ui/admin/tell.ts';
import { textButton } from '../../../ui/buttons.ts';
import { whileConnected } from '../../../ui/while-connected.ts';
import { Work } from '../../../ui/work.ts';
import { replacedWords } from './screen-words.ts';
import { $hostView, $inviting, tellHost } from './screens.ts';
import './uwo-invitation.ts';

/** What brings screens in: the code, the tablets that ask, and the news of a changed address. */
@customElement('uwo-admissions')
export class UwoAdmissions extends LitElement {
  private readonly view = new StoreController(this, $hostView);
  private readonly inviting = new StoreController(this, $inviting);
  private readonly house = new StoreController(this, $house);
  private readonly status = new StoreController(this, $status);
  private readonly work = new Work(this);
  private wasAsked = false;

  static override styles = [
    decisionStyles,
    css`
      .word {
        min-width: 7rem;
        color: var(--highlight);
        font-size: 1.6rem;
      }
      .warning {
        display: block;
      }
      ul.ways {
        margin-top: 0.25rem;
        padding-left: 1.25rem;
      }
      .ways li {
        padding-block: 0.125rem;
        border: none;
      }
    `,
  ];

  constructor() {
    super();
    whileConnected(this, () => {
      // A host that has no other screen yet shows its first code unasked.
      let isFirstLook = true;
      const stop = $hostView.subscribe((view) => {
        if (!view || !isFirstLook) return;
        isFirstLook = false;
        if (view.screens.length <= 1) $inviting.set(true);
      });
      return () => {
        stop();
        $inviting.set(false);
      };
    });
  }

  override render(): unknown {
    const view = this.view.value;
    if (!view) return nothing;
    return html`
      ${addressNews(view)}
      ${this.inviting.value ? html`<uwo-invitation .view=${view}></uwo-invitation>` : nothing}
      ${this.work.error ? this.work.status() : nothing}
      ${
        view.requests.length > 0
          ? html`<section class="panel stack decision">
              <h2 class="heading">${msg('Asking to join')}</h2>
              <p class="soft">${msg('Let a tablet in only if it shows the same word.')}</p>
              <ul aria-live="polite">
                ${repeat(
                  view.requests,
                  ({ id }) => id,
                  (request) => this.request(request, view),
                )}
              </ul>
            </section>`
          : nothing
      }
    `;
  }

  /** On a low screen the first request would be out of sight, under the code. */
  protected override updated(): void {
    const requests = this.renderRoot.querySelector('.decision');
    if (!this.wasAsked && this.inviting.value) requests?.scrollIntoView({ block: 'nearest' });
    this.wasAsked = Boolean(requests);
  }

  private request(request: JoinRequest, view: HostView): TemplateResult {
    const { id, login, word, device, deviceWording = device } = request;
    const title = titleOf(login);
    const old = view.screens.find((screen) => screen.login === login);
    const lane = this.house.value.value?.find((one) => one.login === login);
    const games = lane?.games.map(({ key }) => key) ?? [];
    const warnings = [
      old && replacedWords(old),
      games.length > 0 && msg('It takes up the game on that lane.'),
      view.requests.some((other) => other.id !== id && other.login === login) &&
        msg(str`Another tablet asks for ${title} too.`),
      login.startsWith('desk-') && msg('A desk may change everything.'),
    ].filter(Boolean);
    // Until this desk has caught up, it may not know of the game that the tablet should take up.
    const isReady = !this.house.value.loading && this.status.value?.state !== 'fetching';
    const admit = async (): Promise<void> => {
      if (await this.work.run(msg('Letting in'), () => tellHost('admit', { id, games }))) {
        tell(msg(str`${title} is let in.`));
      }
    };
    return html`
      <li class="row">
        <b class="word" translate="no">${word}</b>
        <p>
          ${msgParts(str`Asks to be ${html`<b>${title}</b>`}`)}<small class="soft"
            >${say(deviceWording)}</small
          >
          <b class="warning">${warnings.join(' ')}</b>
        </p>
        ${textButton(msg('Turn away'), () => this.work.run(msg('Turning away'), () => tellHost('turn-away', { id })))}
        <button class="button primary" ?disabled=${!isReady} @click=${admit}>
          ${msg('Let in')}
        </button>
      </li>
    `;
  }
}

function addressNews({ origins, screens }: HostView): unknown {
  if (origins.length === 0) {
    return html`<uwo-notice tone="error">
      <b>${msg('This PC is on no network.')}</b>
      ${msg('Connect it to the router. The lanes bowl on meanwhile.')}
    </uwo-notice>`;
  }
  const now = listed(origins.map((origin) => new URL(origin).hostname));
  return lostAddresses(screens).map(
    ([address, logins]) => html`
      <uwo-notice tone="error">
        <b>${msg(str`This PC’s address has changed from ${address} to ${now}.`)}</b>
        ${msg(str`${logins.map(titleOf)} cannot find it.`)}
        <ul class="ways">
          <li>
            ${msg(str`Best: in the router’s settings, reserve ${address} for this PC, and restart the PC. The screens then come back by themselves, with all that they have bowled.`)}
          </li>
          <li>
            ${msg('Or press Add a screen, and join each again as its lane. It takes up its game from the last ball that reached this desk; anything bowled since is left behind.')}
          </li>
        </ul>
      </uwo-notice>
    `,
  );
}
