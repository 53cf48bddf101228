import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { phrase, str } from '../../../language/phrase.ts';
import { msg, msgParts } from '../../../language/say.ts';
import { problemsOf } from '../../../league/problems.ts';
import { refuseIf } from '../../../storage/db/index.ts';
import { hasPin, pinProblem, removePin, setPin } from '../../../storage/device/index.ts';
import { textButton } from '../../ui/buttons.ts';
import { FormController } from '../../ui/form-controller.ts';
import { deskStyles } from '../../ui/admin/desk-styles.ts';
import { tell } from '../../ui/admin/tell.ts';
import '../../ui/admin/uwo-page-header.ts';
import { $lockable } from './lock.ts';
import { tryPin } from './try-pin.ts';

const BLANK = { current: '', fresh: '', again: '' };

/** The form that sets, changes or removes the PIN. */
@customElement('uwo-pin-settings')
export class UwoPinSettings extends LitElement {
  private readonly isSet = new StoreController(this, $lockable);
  private readonly form = new FormController(this, {
    subject: phrase('the PIN'),
    initial: () => BLANK,
  });

  static override styles = [
    ...deskStyles,
    css`
      .cards {
        align-items: start;
      }
    `,
  ];

  override render(): TemplateResult {
    const isSet = this.isSet.value;
    const command = html`<code translate="no">UWOBowl --reset-pin</code>`;
    return html`
      <uwo-page-header
        heading=${msg('PIN')}
        detail=${isSet ? msg('This page asks for its PIN each time it opens.') : msg('This page has no PIN.')}
      ></uwo-page-header>
      <div class="cards">
        <div class="panel stack" @enter=${this.save}>
          ${isSet ? this.field('current', msg('Current PIN')) : nothing}
          ${this.field('fresh', msg('New PIN'), msg('4 to 12 digits.'))}
          ${this.field('again', msg('New PIN again'))} ${this.form.status()}
          <div class="actions">
            ${textButton(isSet ? msg('Change the PIN') : msg('Set the PIN'), () => this.save(), 'primary')}
            <button class="button" ?hidden=${!isSet} @click=${this.clear}>
              ${msg('Remove the PIN')}
            </button>
          </div>
        </div>
        <div class="panel stack">
          <h2 class="heading">${msg('What it is for')}</h2>
          <p>
            ${msg('A PIN keeps passers-by out of this page, and no more. It encrypts nothing: whoever can use this machine’s files or its browser’s tools can still reach the league.')}
          </p>
          <p>${msgParts(str`If you forget it, run ${command}. No data is lost.`)}</p>
        </div>
      </div>
    `;
  }

  private field(name: keyof typeof BLANK, label: string, hint?: string): TemplateResult {
    return this.form.field(name, { label, hint, type: 'password', keys: 'numeric' });
  }

  private async save(): Promise<void> {
    await this.form.submit(async ({ current, fresh, again }) => {
      const differ = again === fresh ? undefined : msg('The two PINs differ.');
      refuseIf(problemsOf({ fresh: pinProblem(fresh), again: differ }));
      await changePin(current, () => setPin(fresh));
      tell(msg('The PIN is set.'));
    });
  }

  private async clear(): Promise<void> {
    await this.form.submit(async ({ current }) => {
      await changePin(current, removePin);
      tell(msg('The PIN is removed.'));
    });
  }
}

async function changePin(current: string, change: () => Promise<void>): Promise<void> {
  if (await hasPin()) refuseIf(problemsOf({ current: await tryPin(current) }));
  await change();
}
