import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { phrase, str } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { titleOf } from '../../../../league/centre/centre.ts';
import { OWN_DESK, type Screen } from '../../../../league/centre/screens.ts';
import { decisionStyles } from '../../../ui/admin/decision-card.ts';
import { tell } from '../../../ui/admin/tell.ts';
import { confirm } from '../../../ui/ask.ts';
import { tagStyles } from '../../../ui/styles.ts';
import { Work } from '../../../ui/work.ts';
import { heardWords, isSilent } from './screen-words.ts';
import { $hostView, tellHost } from './screens.ts';

const CHANNELS = { 'this-pc': phrase('On the host’s PC'), http: 'http', https: 'https' };

/** Every screen of a host's centre: when it was last heard from, its version and its link. */
@customElement('uwo-screen-list')
export class UwoScreenList extends LitElement {
  /** This desk's own login. */
  @property() own = '';

  /** The version of the pages that the host serves. */
  @state() private latest?: string;
  private readonly view = new StoreController(this, $hostView);
  private readonly work = new Work(this);

  static override styles = [
    decisionStyles,
    tagStyles,
    css`
      li {
        display: grid;
        grid-template-columns: 1fr 1.5fr 1.5fr 1fr 8rem;
        align-items: center;
        gap: 0 0.75rem;
        min-height: 3.5rem;
        padding-block: 0.25rem;
        overflow-wrap: anywhere;
      }
      @media (width < 900px) {
        li {
          grid-template-columns: 1fr 8rem;
        }
        li > * {
          grid-column: 1;
        }
        li > .button {
          grid-area: 1 / 2 / span 4;
        }
      }
    `,
  ];

  override connectedCallback(): void {
    super.connectedCallback();
    fetch('version.json', { cache: 'no-store' })
      .then(
        async (answer) => (this.latest = ((await answer.json()) as { version: string }).version),
      )
      // Without it, no screen is marked as behind.
      .catch(() => undefined);
  }

  override render(): unknown {
    const view = this.view.value;
    if (!view) return nothing;
    return html`
      <section class="panel stack decision">
        <h2 class="heading">${msg('Screens')}</h2>
        ${this.work.error ? this.work.status() : nothing}
        <ul>
          ${repeat(
            view.screens,
            ({ login }) => login,
            (screen) => this.row(screen),
          )}
        </ul>
      </section>
    `;
  }

  private row(screen: Screen): TemplateResult {
    const { login, version, channel } = screen;
    const title = titleOf(login);
    const isBehind = version && this.latest && version !== this.latest;
    return html`
      <li>
        <b>${title}</b>
        <span class=${isSilent(screen) ? 'error' : ''}>${heardWords(screen)}</span>
        <span class="soft">
          ${version && msg(str`Version ${version}`)}
          ${isBehind ? html`<span class="tag">${msg('Behind: updates between games')}</span>` : nothing}
        </span>
        <span class="soft">${channel && CHANNELS[channel]}</span>
        ${
          login === this.own || login === OWN_DESK
            ? nothing
            : html`<button
                class="button"
                aria-label=${msg(str`Revoke ${title}`)}
                @click=${() => this.revoke(login)}
              >
                ${msg('Revoke')}
              </button>`
        }
      </li>
    `;
  }

  private async revoke(login: string): Promise<void> {
    const title = titleOf(login);
    const what = msg(
      'It is cut off from the centre at once. It keeps the games that it has not sent, and can join again by a code.',
    );
    if (!(await confirm(msg(str`Revoke ${title}?`), what, msg('Revoke')))) return;
    const isDone = await this.work.run(msg('Revoking'), () => tellHost('revoke', { login }));
    if (isDone) tell(msg(str`${title} is revoked.`));
  }
}
