import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Entrant } from '../../bowling/game.ts';
import { guestNameProblems, tidyName, type NameProblems } from '../../bowling/guest-name.ts';
import { phrase } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import { textButton } from '../ui/buttons.ts';
import { FormController } from '../ui/form-controller.ts';
import { baseStyles } from '../ui/styles.ts';
import '../ui/uwo-dialog.ts';
import '../ui/uwo-field.ts';
import type { UwoField } from '../ui/uwo-field.ts';
import '../ui/uwo-keyboard.ts';
import './uwo-player-strip.ts';
import type { UwoPlayerStrip } from './uwo-player-strip.ts';

/**
 * Takes a guest's name on the on-screen keyboard, and offers the league players who match it.
 *
 * @fires named - `detail` is the `Entrant`.
 * @fires dismiss - It was closed without a name.
 */
@customElement('uwo-name-dialog')
export class UwoNameDialog extends LitElement {
  /** The guest to rename. Without one, the dialog adds a bowler. */
  @property({ attribute: false }) guest?: Entrant;
  /** Who is in the game already. */
  @property({ attribute: false }) seated: Entrant[] = [];

  @state() private tried = false;
  @state() private typingInto?: HTMLInputElement;
  @query('.first') private firstField!: UwoField;
  @query('.last') private lastField!: UwoField;
  @query('uwo-player-strip') private strip!: UwoPlayerStrip;

  private readonly form = new FormController(this, {
    subject: phrase('this name'),
    initial: () => ({
      firstName: this.guest?.firstName ?? '',
      lastName: this.guest?.lastName ?? '',
    }),
  });

  static override styles = [
    baseStyles,
    css`
      uwo-dialog {
        --dialog-width: 46rem;
      }
      .fields {
        display: grid;
        grid-template-columns: 1fr 1fr auto;
        align-items: start;
        gap: 0.75rem;
        min-height: 6rem;
        --field-size: 1.25rem;
      }
      .primary {
        min-width: 8rem;
        margin-top: 1.5rem;
      }
      @media (width < 640px) {
        .fields {
          grid-template-columns: 1fr 1fr;
          gap: 0.5rem;
          margin-bottom: 0.5rem;
        }
        .primary {
          grid-column: 1 / -1;
          margin: 0;
        }
      }
    `,
  ];

  override render(): TemplateResult {
    const { firstName, lastName } = this.form.values;
    const problems = this.tried ? this.problems : {};
    return html`
      <uwo-dialog
        heading=${this.guest ? msg('Change a name') : msg('Add a bowler')}
        @dismiss=${() => this.form.leave(() => this.dispatchEvent(new Event('dismiss')))}
      >
        <div class="fields" @focusin=${this.onFocus} @input=${this.onInput} @enter=${this.finish}>
          <uwo-field
            class="first"
            label=${msg('First name')}
            keys="none"
            autofocus
            .value=${firstName}
            .error=${problems.firstName}
          ></uwo-field>
          <uwo-field
            class="last"
            label=${msg('Last name (optional)')}
            keys="none"
            .value=${lastName}
            .error=${problems.lastName}
          ></uwo-field>
          ${textButton(this.guest ? msg('Save') : msg('Add guest'), () => this.finish(), 'primary')}
        </div>
        ${
          this.guest
            ? nothing
            : html`<uwo-player-strip
                .typed=${`${firstName} ${lastName}`}
                .seated=${this.seated}
                @named=${({ detail }: CustomEvent<Entrant>) => this.name(detail)}
              ></uwo-player-strip>`
        }
        <uwo-keyboard .target=${this.typingInto}></uwo-keyboard>
      </uwo-dialog>
    `;
  }

  private get typed(): Entrant {
    const { firstName, lastName } = this.form.values;
    return { firstName: tidyName(firstName), lastName: tidyName(lastName) };
  }

  private get problems(): NameProblems {
    return guestNameProblems(
      this.typed,
      this.seated.filter((other) => other !== this.guest),
    );
  }

  private onFocus({ target }: FocusEvent): void {
    this.typingInto = (target as Partial<UwoField>).input ?? this.typingInto;
  }

  private onInput(): void {
    this.form.set({ firstName: this.firstField.value, lastName: this.lastField.value });
  }

  private async finish(): Promise<void> {
    const { problems } = this;
    this.tried = true;
    if (problems.firstName) this.firstField.focus();
    else if (problems.lastName) this.lastField.focus();
    else {
      const entrant = this.guest ? this.typed : await this.strip.guestOrPlayer(this.typed);
      if (entrant) this.name(entrant);
    }
  }

  private name(detail: Entrant): void {
    this.dispatchEvent(new CustomEvent('named', { detail }));
  }
}
