import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { phrase, str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import type { WaitingParty } from '../../../league/waiting-list/waiting-list.ts';
import { addParty, editParty } from '../../../storage/waiting-list/index.ts';
import { actionDialog } from '../../ui/admin/action-dialog.ts';
import { deskStyles } from '../../ui/admin/desk-styles.ts';
import { numberOf } from '../../ui/admin/form-parts.ts';
import { FormController } from '../../ui/form-controller.ts';
import { lengthOfTime } from '../../ui/wording.ts';
import { $estimator, $waiting } from '../waiting.ts';

/**
 * Adds a party to the waiting list, or edits one, and tells the wait to quote as its size is typed.
 *
 * @fires dismiss - It was saved, or the desk thought better of it.
 */
@customElement('uwo-party-dialog')
export class UwoPartyDialog extends LitElement {
  @property({ attribute: false }) party?: WaitingParty;

  private readonly waiting = new StoreController(this, $waiting);
  private readonly estimator = new StoreController(this, $estimator);
  private readonly form = new FormController(this, {
    subject: phrase('this party'),
    initial: () => ({ name: this.party?.name ?? '', size: String(this.party?.size ?? '') }),
  });

  static override styles = [
    deskStyles,
    css`
      :host {
        display: contents;
      }
      .fields {
        grid-template-columns: minmax(0, 2fr) minmax(0, 1fr);
      }
      [role='status'] {
        min-height: 1.45em;
        font-weight: 600;
      }
    `,
  ];

  override render(): TemplateResult {
    const { form, party } = this;
    const content = html`
      <div class="fields" @enter=${this.save}>
        ${form.field('name', { label: msg('Name'), hint: msg('The lobby shows it.'), autofocus: true })}
        ${form.field('size', { label: msg('Bowlers'), keys: 'numeric' })}
      </div>
      <p role="status">${this.quote()}</p>
      ${form.status()}
    `;
    return actionDialog(party ? msg('Edit the party') : msg('Add to the waiting list'), content, {
      label: party ? msg('Save') : msg('Add'),
      press: () => this.save(),
      cancel: () => form.leave(() => this.close()),
    });
  }

  private quote(): string {
    const size = numberOf(this.form.values.size);
    if (!(size > 0)) return '';
    const parties = this.waiting.value.value ?? [];
    const place = parties.findIndex(({ key }) => key === this.party?.key);
    const ahead = parties.slice(0, place < 0 ? undefined : place).map((one) => one.size);
    const minutes = this.estimator.value([...ahead, size]).at(-1);
    if (minutes === undefined) return msg('No estimate: too few lanes are in service.');
    return minutes === 0
      ? msg('Their wait: none, as there is room now.')
      : msg(str`Their wait: about ${lengthOfTime(minutes)}.`);
  }

  private async save(): Promise<void> {
    const saved = await this.form.submit(({ name, size }) => {
      const details = { name, size: numberOf(size) };
      return this.party ? editParty(this.party.key, details) : addParty(details);
    });
    if (saved) this.close();
  }

  private close(): void {
    this.dispatchEvent(new Event('dismiss'));
  }
}
