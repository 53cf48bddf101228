import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { phrase, type Wording } from '../../language/phrase.ts';
import { msg, say } from '../../language/say.ts';
import { houseName } from '../house/house.ts';
import { houseMark, houseMarkStyles } from '../house/mark.ts';
import { barStyles, baseStyles } from '../ui/styles.ts';

/**
 * The frame of every page on a phone: a bar with the heading, over a column that scrolls.
 *
 * @slot - The content.
 * @slot tools - What stands at the end of the bar.
 */
@customElement('uwo-phone-page')
export class UwoPhonePage extends LitElement {
  /** With none, the bar has the house's name. */
  @property({ attribute: false }) heading?: Wording;
  /** Whether the host is out of reach, so that what shows may be old. */
  @property({ type: Boolean }) offline = false;

  static override styles = [
    baseStyles,
    barStyles,
    houseMarkStyles,
    css`
      :host {
        display: block;
        min-height: 100dvh;
        background: var(--backdrop);
      }
      header {
        min-height: 3.5rem;
        padding-inline: max(0.375rem, 50% - 32rem);
      }
      h1 {
        min-width: 0;
        overflow-wrap: anywhere;
      }
      main {
        max-width: 64rem;
        margin-inline: auto;
        padding: 1rem 0.625rem 2rem;
        gap: 1rem;
      }
      [role='status'] {
        position: sticky;
        top: 0;
        z-index: 3;
      }
      [role='status'] p {
        padding: 0.5rem 0.875rem;
        background: var(--danger);
        color: var(--on-danger);
        text-align: center;
      }
    `,
  ];

  override render(): TemplateResult {
    const away = html`<p>
      ${msg('Out of touch with the centre. Are you on its Wi-Fi? Trying again…')}
    </p>`;
    return html`
      ${this.heading ? houseMark() : nothing}
      <header class="row">
        <h1 class="heading">${say(this.heading) ?? houseName()}</h1>
        <slot name="tools"></slot>
      </header>
      <div role="status">${this.offline ? away : nothing}</div>
      <main class="stack"><slot></slot></main>
    `;
  }
}

/** A heading and a sentence, where a page has nothing else to show. */
@customElement('uwo-phone-message')
export class UwoPhoneMessage extends LitElement {
  @property({ attribute: false }) heading: Wording = '';
  @property({ attribute: false }) words: Wording = '';

  static override styles = [
    baseStyles,
    css`
      .panel {
        max-width: 28rem;
        margin: 12vh auto 0;
        padding: 1.5rem 1.25rem;
        font-size: 1.1rem;
        text-align: center;
      }
    `,
  ];

  override render(): TemplateResult {
    return html`
      <div class="panel stack" role="status">
        <h2 class="heading">${say(this.heading)}</h2>
        <p>${say(this.words)}</p>
      </div>
    `;
  }
}

/** A whole page that only says something. */
export function phoneMessage(heading: Wording, words: Wording, offline = false): TemplateResult {
  return html`
    <uwo-phone-page ?offline=${offline}>
      <uwo-phone-message .heading=${heading} .words=${words}></uwo-phone-message>
    </uwo-phone-page>
  `;
}

/** The page for a link that was made up or has ended. It does not tell which. */
export function noSuchLink(): TemplateResult {
  return phoneMessage(
    phrase('Nothing to show'),
    phrase('This link has ended, or is not one of ours. Scan the code again for a new one.'),
  );
}
