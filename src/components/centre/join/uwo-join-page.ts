import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { withLanguage } from '../../../language/address.ts';
import { str } from '../../../language/phrase.ts';
import { msg, msgParts, say } from '../../../language/say.ts';
import { titleOf } from '../../../league/centre/centre.ts';
import type { Wish } from '../../../league/centre/screens.ts';
import { openGameKeys } from '../../../storage/centre/index.ts';
import { inform } from '../../ui/ask.ts';
import { textButton } from '../../ui/buttons.ts';
import { barStyles, baseStyles } from '../../ui/styles.ts';
import '../../ui/uwo-notice.ts';
import { HOME_PAGES, type Member } from '../hosted.ts';
import { hostOrigins } from './addresses.ts';
import { Joining } from './joining.ts';
import './uwo-code-pad.ts';
import './uwo-screen-choice.ts';

/**
 * The page on which a tablet joins a centre: the code, the choice of a lane, and the wait.
 *
 * @slot - Shown with the choice, and so only to someone who has the desk's code.
 */
@customElement('uwo-join-page')
export class UwoJoinPage extends LitElement {
  readonly joining = new Joining();
  /** What this tablet has been until now. */
  @property({ attribute: false }) member?: Member;

  /** On https: where a screen that joined at http goes to be brought over. */
  @state() private bringOver?: string;
  private readonly state = new StoreController(this, this.joining.$state);

  static override styles = [
    baseStyles,
    barStyles,
    css`
      :host {
        display: grid;
        grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
        height: 100%;
      }
      header {
        min-height: 3.5rem;
      }
      main {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        overflow: auto;
        padding: 0.75rem;
      }
      .panel {
        width: min(100%, 54rem);
        margin: auto;
        padding: clamp(0.75rem, 3vw, 1.5rem);
      }
      h2 {
        --heading-size: 1.5rem;
      }
      p {
        line-height: 1.45;
      }
      .code {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
        gap: 1rem 2rem;
      }
      .code .button {
        align-self: start;
      }
      .code .soft {
        margin-top: auto;
      }
      .centred {
        align-items: center;
        gap: 1rem;
        max-width: 34rem;
        text-align: center;
      }
      .word {
        display: block;
        color: var(--highlight);
        font-size: 3.5rem;
      }
    `,
  ];

  override render(): TemplateResult {
    return html`
      <header class="row"><h1 class="heading clip">${msg('Join the centre')}</h1></header>
      <main aria-busy=${Boolean(this.state.value.busy)}>${this.step()}</main>
    `;
  }

  protected override firstUpdated(): void {
    if (location.protocol !== 'https:' || this.member) return;
    hostOrigins().then(
      ({ plain }) => (this.bringOver = withLanguage(`${plain}/join.html#secure`)),
      () => undefined,
    );
  }

  private step(): TemplateResult {
    const { at } = this.state.value;
    switch (at.step) {
      case 'code':
      case 'turned-away':
        return this.code();
      case 'choosing':
        return this.choosing(at.taken, at.lost);
      case 'waiting':
        return this.waiting(at.login, at.word);
      case 'opening':
        return this.passing(msg('Calling the centre…'));
      default:
        return this.passing(msg(str`Joining as ${titleOf(at.login)}…`));
    }
  }

  private code(): TemplateResult {
    const enter = ({ detail }: CustomEvent<string>): unknown => this.joining.enter(detail);
    const section = html`<b>${msg('Centre')}</b>`;
    const button = html`<b>${msg('Add a screen')}</b>`;
    return html`
      <section class="panel code">
        <div class="stack">
          <h2 class="heading">${msg('Enter the code')}</h2>
          <p>
            ${msgParts(str`At the desk, open ${section} and press ${button}. It shows six digits.`)}
          </p>
          ${this.problem()} ${this.wayHome()}
          ${
            location.protocol === 'http:'
              ? html`<p class="soft">
                    ${msg('A second desk needs https. For a lane it is optional.')}
                  </p>
                  <a class="button" href=${withLanguage('trust.html')}>${msg('Set up https')}</a>`
              : nothing
          }
          ${
            this.bringOver
              ? html`<p class="soft">
                    ${msg('Has this tablet joined at the http address already?')}
                  </p>
                  <a class="button" href=${this.bringOver}
                    >${msg('Bring it over, with no code')}</a
                  >`
              : nothing
          }
        </div>
        <uwo-code-pad @code=${enter}></uwo-code-pad>
      </section>
    `;
  }

  private choosing(taken: string[], lost?: string): TemplateResult {
    return html`
      <section class="panel stack">
        <h2 class="heading">${msg('Which screen is this?')}</h2>
        ${lost ? html`<uwo-notice>${msg(str`Another tablet was let in as ${titleOf(lost)}.`)}</uwo-notice>` : nothing}
        ${this.problem()}
        <uwo-screen-choice
          .taken=${taken}
          .member=${this.member}
          @wish=${({ detail }: CustomEvent<Wish>) => this.ask(detail)}
        ></uwo-screen-choice>
        <slot></slot>
        ${this.wayHome()}
      </section>
    `;
  }

  private waiting(login: string, word: string): TemplateResult {
    const button = html`<b>${msg('Let in')}</b>`;
    const shown = html`<b class="word" translate="no">${word}</b>`;
    return html`
      <section class="panel stack centred">
        <h2 class="heading">${msg(str`Asking to be ${titleOf(login)}`)}</h2>
        <p role="status">${msgParts(str`At the desk, press ${button} beside the word ${shown}`)}</p>
        ${this.problem()} ${textButton(msg('Choose again'), () => this.joining.ask())}
      </section>
    `;
  }

  private passing(heading: string): TemplateResult {
    return html`
      <section class="panel stack centred">
        <h2 class="heading">${heading}</h2>
        <progress aria-label=${heading}></progress>
        ${this.problem()} ${this.state.value.problem ? this.wayHome() : nothing}
      </section>
    `;
  }

  private problem(): unknown {
    const { problem } = this.state.value;
    return problem ? html`<uwo-notice tone="error">${say(problem)}</uwo-notice>` : nothing;
  }

  private wayHome(): unknown {
    if (!this.member) return nothing;
    const { login, role } = this.member;
    return textButton(
      msg(str`Back to ${titleOf(login)}`, {
        id: 'back-to-screen',
        desc: 'The value is a screen, such as Lane 3',
      }),
      () => {
        // Once it has been let in, it must come back to collect its login.
        if (this.state.value.at.step !== 'admitted') this.joining.startOver();
        location.replace(withLanguage(HOME_PAGES[role]));
      },
    );
  }

  /** An open game belongs to its lane, so this is checked before the desk ends anyone's login. */
  private async ask(wish: Wish): Promise<void> {
    const was = this.member?.login;
    if (was && was !== `${wish.role}-${wish.number}` && (await openGameKeys()).length > 0) {
      const why = msg(
        str`Go back to ${titleOf(was)}, and finish or quit its game. Then it can be another screen.`,
      );
      return inform(msg('This tablet has a game open'), why);
    }
    await this.joining.ask(wish);
  }
}
