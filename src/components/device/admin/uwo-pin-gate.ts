import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { str } from '../../../language/phrase.ts';
import { msg, msgParts } from '../../../language/say.ts';
import { suspendDialogs } from '../../ui/uwo-dialog.ts';
import '../../ui/uwo-field.ts';
import type { UwoField } from '../../ui/uwo-field.ts';
import { deskStyles } from '../../ui/admin/desk-styles.ts';
import '../../ui/admin/uwo-page-header.ts';
import { Work } from '../../ui/work.ts';
import { $locked } from './lock.ts';
import { tryPin } from './try-pin.ts';

/** Asks for the PIN, in place of every section and of any dialog that was open. */
@customElement('uwo-pin-gate')
export class UwoPinGate extends LitElement {
  @state() private problem?: string;
  @query('uwo-field') private field!: UwoField;

  private readonly work = new Work(this);
  private restorePage?: () => void;

  static override styles = [
    ...deskStyles,
    css`
      .panel {
        max-width: 28rem;
        --field-size: 1.5rem;
      }
    `,
  ];

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.restorePage) return;
    const [{ title }, resumeDialogs] = [document, suspendDialogs()];
    this.restorePage = () => {
      document.title = title;
      resumeDialogs();
    };
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // Quit also removes this element, and then the dialogs must stay hidden.
    if (!$locked.get()) this.restorePage?.();
  }

  override render(): TemplateResult {
    const command = html`<code translate="no">UWOBowl --reset-pin</code>`;
    return html`
      <uwo-page-header heading=${msg('Locked')}></uwo-page-header>
      <div class="panel stack">
        <uwo-field
          label=${msg('PIN')}
          type="password"
          keys="numeric"
          .error=${this.problem}
          @enter=${this.unlock}
        ></uwo-field>
        <button class="button primary" @click=${this.unlock}>${msg('Unlock')}</button>
        ${this.work.error ? this.work.status() : nothing}
        <p class="soft">
          ${msgParts(str`Forgotten it? Run ${command} on this machine. No data is lost.`)}
        </p>
      </div>
    `;
  }

  protected override firstUpdated(): void {
    void this.field.updateComplete.then(() => this.field.focus());
  }

  private async unlock(): Promise<void> {
    await this.work.run(msg('Checking'), async () => {
      this.problem = undefined;
      this.problem = await tryPin(this.field.value);
      if (!this.problem) return $locked.set(false);
      this.field.focus();
      this.field.input.select();
    });
  }
}
