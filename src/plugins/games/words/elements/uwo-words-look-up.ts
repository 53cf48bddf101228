import yes from '@phosphor-icons/core/bold/check-circle-bold.svg?raw';
import no from '@phosphor-icons/core/bold/x-circle-bold.svg?raw';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { until } from 'lit/directives/until.js';
import { str } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import { baseStyles, icon, send, type UwoField } from '../../../host.ts';
import { isPlayable } from '../lexicon/lexicon.ts';
import { plainWord } from '../lexicon/word-list.ts';
import type { Words } from '../rules/game.ts';

/**
 * Tells, as a word is typed, whether it may be played. The list's licence is a touch away.
 *
 * @fires dismiss - The dialog was closed.
 */
@customElement('uwo-words-look-up')
export class UwoWordsLookUp extends LitElement {
  @property({ attribute: false }) words!: Words;

  @state() private typed = '';
  @state() private typingInto?: HTMLInputElement;
  @state() private licence?: Promise<string>;
  @query('uwo-field') private field!: UwoField;

  static override styles = [
    baseStyles,
    css`
      :host {
        display: contents;
      }
      uwo-dialog {
        --dialog-width: 46rem;
      }
      .word {
        align-items: end;
      }
      uwo-field {
        flex: 1;
      }
      [role='status'] {
        min-height: 3.25rem;
        font-size: 1.2rem;
        overflow-wrap: anywhere;
      }
      .good {
        color: var(--good);
        font-weight: 600;
      }
      pre {
        max-height: 22rem;
        margin: 0.5rem 0 0;
        overflow: auto;
        font-size: 0.7rem;
        white-space: pre-wrap;
      }
    `,
  ];

  override render(): TemplateResult {
    if (this.licence) {
      return html`
        <uwo-dialog
          heading=${msg('The bundled list’s licence')}
          @dismiss=${() => (this.licence = undefined)}
        >
          <pre lang="en" role="note" tabindex="0">${until(this.licence)}</pre>
        </uwo-dialog>
      `;
    }
    return html`
      <uwo-dialog heading=${msg('Word list')} @dismiss=${() => send(this, 'dismiss')}>
        <div class="row word">
          <uwo-field
            label=${msg('Look up a word')}
            keys="none"
            autofocus
            .value=${this.typed}
            @focusin=${() => (this.typingInto = this.field.input)}
            @input=${() => (this.typed = this.field.value)}
            @enter=${() => this.field.input.select()}
          ></uwo-field>
          <button class="button quiet" @click=${this.showLicence}>${msg('Licence')}</button>
        </div>
        <p class="row" role="status">${this.answer()}</p>
        <uwo-keyboard .target=${this.typingInto}></uwo-keyboard>
      </uwo-dialog>
    `;
  }

  private answer(): TemplateResult {
    const word = plainWord(this.typed);
    if (!isPlayable(word))
      return html`<span class="soft">${msg('Type a word of 2 to 15 letters.')}</span>`;
    return this.words.has(word)
      ? html`<span class="row good">${icon(yes)} ${msg(str`${word} can be played.`)}</span>`
      : html`<span class="row error"
          >${icon(no)} ${msg(str`${word} is not in the dictionary.`)}</span
        >`;
  }

  private showLicence(): void {
    this.licence = import('../lexicon/lists/NOTICE.txt?raw').then(
      (file) => file.default,
      () => msg('The licence could not be loaded.'),
    );
  }
}
