import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { phrase, type Wording } from '../../language/phrase.ts';
import { baseStyles } from './styles.ts';
import './uwo-dialog.ts';

/** A question with its answers. The first answer has the focus, so make it the safe one. */
export interface Question<Answer> {
  heading: Wording;
  /** A line break in it is kept. */
  message: Wording;
  answers: { label: Wording; value: Answer; look?: 'primary' | 'danger' }[];
}

/** Draws a `Question`. Use `ask` rather than the tag. */
@customElement('uwo-question')
class UwoQuestion extends LitElement {
  @property({ attribute: false }) question!: Question<unknown>;
  @property({ attribute: false }) answer!: (value?: unknown) => void;

  static override styles = [
    baseStyles,
    css`
      p {
        white-space: pre-line;
      }
    `,
  ];

  override render(): TemplateResult {
    const { heading, message, answers } = this.question;
    return html`
      <uwo-dialog heading=${heading} @dismiss=${() => this.answer()}>
        <p id="message">${message}</p>
        ${answers.map(
          ({ label, value, look }, index) => html`
            <button
              slot="actions"
              class="button ${look ?? ''}"
              aria-describedby="message"
              ?autofocus=${index === 0}
              @click=${() => this.answer(value)}
            >
              ${label}
            </button>
          `,
        )}
      </uwo-dialog>
    `;
  }
}

/** Asks in a modal dialog. Gives the chosen answer's value, or nothing if it is dismissed. */
export function ask<Answer>(question: Question<Answer>): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    const dialog = new UwoQuestion();
    dialog.question = question;
    dialog.answer = (value) => {
      dialog.remove();
      resolve(value as Answer | undefined);
    };
    document.body.append(dialog);
  });
}

/** Asks before something is done. The way out has the focus, and dismissing counts as no. */
export async function confirm(
  heading: Wording,
  message: Wording,
  yes: Wording,
  no: Wording = phrase('Cancel'),
  look: 'primary' | 'danger' = 'danger',
): Promise<boolean> {
  const answers = [
    { label: no, value: false },
    { label: yes, value: true, look },
  ];
  return (await ask({ heading, message, answers })) ?? false;
}

/** Shows a message with one button, and settles when it is closed. */
export async function inform(
  heading: Wording,
  message: Wording,
  label: Wording = phrase('OK'),
): Promise<void> {
  await ask({ heading, message, answers: [{ label, value: true }] });
}
