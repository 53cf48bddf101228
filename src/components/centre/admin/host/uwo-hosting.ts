import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { msg, say } from '../../../../language/say.ts';
import { troubleIn } from '../../../../league/centre/trouble.ts';
import { $status } from '../../../../storage/centre/index.ts';
import { deskStyles } from '../../../ui/admin/desk-styles.ts';
import { tell } from '../../../ui/admin/tell.ts';
import { confirm } from '../../../ui/ask.ts';
import { textButton } from '../../../ui/buttons.ts';
import { tickBox, tickBoxStyles } from '../../../ui/tick-box.ts';
import { Work } from '../../../ui/work.ts';
import { isHosted, type Member } from '../../hosted.ts';
import { $leaving } from '../leaving.ts';
import { $hosting, startHosting, startWithPc, stopHosting } from './hosting.ts';

/** On the launcher's admin page: the button that makes this PC the host, and then its switches. */
@customElement('uwo-hosting')
export class UwoHosting extends LitElement {
  @property({ attribute: false }) member?: Member;

  private readonly launcher = new StoreController(this, $hosting);
  private readonly status = new StoreController(this, $status);
  private readonly leaving = new StoreController(this, $leaving);
  private readonly work = new Work(this);

  static override styles = [
    deskStyles,
    tickBoxStyles,
    css`
      :host {
        display: contents;
      }
    `,
  ];

  override render(): unknown {
    const { member } = this;
    const launcher = this.launcher.value;
    if (!launcher || (member && !isHosted(member) && !launcher.hosting)) return nothing;
    const isRunning = launcher.hosting && isHosted(member) && !this.status.value?.signedOut;
    return html`
      <section class="panel stack">
        ${isRunning ? this.running(launcher.autostart) : this.offer(launcher.hosting)}
        ${launcher.problem && !this.work.error ? html`<uwo-notice tone="error">${say(troubleIn(launcher))}</uwo-notice>` : nothing}
        ${this.work.status()}
      </section>
    `;
  }

  private offer(isServing: boolean): TemplateResult {
    const start = async (): Promise<void> => {
      if (await this.work.run(msg('Starting'), startHosting)) tell(msg('This PC is the host.'));
    };
    const [heading, why, label] = !this.member
      ? [
          msg('Run a centre from this PC'),
          msg(
            'Put a tablet at each lane, and follow them all from here. They need only a browser and your Wi-Fi. This PC’s league becomes the centre’s.',
          ),
          msg('Make this PC the host'),
        ]
      : isServing
        ? [
            msg('This browser is not the host’s desk'),
            msg(
              'This PC is a host, but this browser is not signed in to it. Once it is, all that it holds is sent to the host.',
            ),
            msg('Make it the host’s desk'),
          ]
        : [
            msg('This PC is not hosting'),
            msg('The lanes bowl on, and keep their games until the host is back.'),
            msg('Start hosting again'),
          ];
    return html`
      <h2 class="heading">${heading}</h2>
      <p>${why}</p>
      <div class="actions">${textButton(label, start, 'primary')}</div>
    `;
  }

  private running(autostart = false): TemplateResult {
    const toggle = (): unknown => this.work.run(msg('Saving'), () => startWithPc(!autostart));
    return html`
      <h2 class="heading">${msg('This PC is the host')}</h2>
      <p>
        ${msg('It goes on serving the lanes when this window is closed. Keep the PC on and awake.')}
      </p>
      ${this.leaving.value.status()}
      <div class="actions" ?hidden=${this.leaving.value.busy}>
        ${tickBox(msg('Start with the PC'), autostart, toggle)}
        ${textButton(msg('Stop hosting'), () => this.stop())}
      </div>
    `;
  }

  private async stop(): Promise<void> {
    const what = msg(
      'This PC first copies the league, which takes minutes for years of games, and then goes on alone. The other screens lose the centre, and keep their games until you host again.',
    );
    if (!(await confirm(msg('Stop hosting?'), what, msg('Stop hosting')))) return;
    const hasStopped = await this.leaving.value.runCancellable(
      msg('Copying the league'),
      stopHosting,
    );
    if (hasStopped) tell(msg('This PC is on its own again.'));
  }
}
