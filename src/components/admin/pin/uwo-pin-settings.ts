import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Problems } from '../../../league/problems.ts';
import { hasPin, pinProblem, removePin, setPin } from '../../../storage/pin.ts';
import '../../ui/uwo-field.ts';
import type { UwoField } from '../../ui/uwo-field.ts';
import { deskStyles } from '../desk-styles.ts';
import { tell } from '../tell.ts';
import '../uwo-page-header.ts';
import { Work } from '../work.ts';
import { $lockable } from './lock.ts';
import { tryPin } from './try-pin.ts';

const BLANK = { current: '', fresh: '', again: '' };

type Field = keyof typeof BLANK;

/** The form that sets, changes or removes the PIN. */
@customElement('uwo-pin-settings')
export class UwoPinSettings extends LitElement {
  @state() private typed = BLANK;
  @state() private problems: Problems<Field> = {};

  private readonly isSet = new StoreController(this, $lockable);
  private readonly work = new Work(this);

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
    return html`
      <uwo-page-header
        heading="PIN"
        detail=${isSet ? 'This page asks for its PIN each time it opens.' : 'This page has no PIN.'}
      ></uwo-page-header>
      <div class="cards">
        <div class="panel stack" @enter=${this.save}>
          ${isSet ? this.field('current', 'Current PIN') : nothing}
          ${this.field('fresh', 'New PIN', '4 to 12 digits.')}
          ${this.field('again', 'New PIN again')} ${this.work.status()}
          <div class="actions">
            <button class="button primary" @click=${this.save}>
              ${isSet ? 'Change the PIN' : 'Set the PIN'}
            </button>
            <button class="button" ?hidden=${!isSet} @click=${this.clear}>Remove the PIN</button>
          </div>
        </div>
        <div class="panel stack">
          <h2 class="heading">What it is for</h2>
          <p>
            A PIN keeps passers-by out of this page, and no more. It encrypts nothing: whoever can
            use this machine’s files or its browser’s tools can still reach the league.
          </p>
          <p>If you forget it, run <code>UWOBowl --reset-pin</code>. No data is lost.</p>
        </div>
      </div>
    `;
  }

  private field(name: Field, label: string, hint?: string): TemplateResult {
    const type = ({ target }: Event): void => {
      this.typed = { ...this.typed, [name]: (target as UwoField).value };
    };
    return html`
      <uwo-field
        type="password"
        keys="numeric"
        label=${label}
        .hint=${hint}
        .value=${this.typed[name]}
        .error=${this.problems[name]}
        @input=${type}
      ></uwo-field>
    `;
  }

  private async save(): Promise<void> {
    const { fresh, again } = this.typed;
    this.problems = {
      fresh: pinProblem(fresh),
      again: again === fresh ? undefined : 'The two PINs differ.',
    };
    if (this.problems.fresh ?? this.problems.again) return;
    await this.change(() => setPin(fresh), 'The PIN is set.');
  }

  private clear(): Promise<void> {
    return this.change(removePin, 'The PIN is removed.');
  }

  private async change(job: () => Promise<void>, done: string): Promise<void> {
    await this.work.run('Saving', async () => {
      // Another tab may have set one since this form was drawn.
      $lockable.set(await hasPin());
      this.problems = { current: $lockable.get() ? await tryPin(this.typed.current) : undefined };
      if (this.problems.current) return;
      await job();
      $lockable.set(await hasPin());
      this.typed = BLANK;
      tell(done);
    });
  }
}
