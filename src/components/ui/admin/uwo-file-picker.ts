import upload from '@phosphor-icons/core/bold/upload-simple-bold.svg?raw';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { phrase, type Wording } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { icon } from '../icon.ts';
import { baseStyles } from '../styles.ts';

/**
 * A place to choose a file, or to drop one.
 *
 * @slot - A line about what the file should be.
 * @fires pick - `detail` is the `File`.
 */
@customElement('uwo-file-picker')
export class UwoFilePicker extends LitElement {
  @property() label: Wording = phrase('Choose a file');
  /** As on `<input type="file">`. A dropped file is not held to it. */
  @property() accept = '';
  @property({ type: Boolean }) disabled = false;
  /** Shows only the button, with no place to drop a file. */
  @property({ type: Boolean }) plain = false;

  @state() private hovering = false;

  static override styles = [
    baseStyles,
    css`
      :host {
        display: grid;
      }
      .zone {
        align-items: center;
        justify-content: center;
        padding: 1.25rem 1rem;
        border: 0.125rem dashed var(--line);
        border-radius: var(--field-radius);
        text-align: center;
      }
      .hovering {
        border-color: var(--accent);
        background: var(--tint);
      }
      .button:has(:focus-visible) {
        outline: 0.1875rem solid var(--focus);
        outline-offset: 0.125rem;
      }
      .button {
        position: relative;
      }
      .button:has(:disabled) {
        opacity: 0.42;
      }
    `,
  ];

  override render(): TemplateResult {
    if (this.plain) return this.button();
    return html`
      <div
        class="zone stack ${this.hovering ? 'hovering' : ''}"
        @dragover=${this.onDragOver}
        @dragleave=${() => (this.hovering = false)}
        @drop=${this.onDrop}
      >
        ${this.button()}
        <p class="soft">${msg('or drop it here.')} <slot></slot></p>
      </div>
    `;
  }

  private button(): TemplateResult {
    return html`
      <label class="button">
        ${icon(upload)} ${this.label}
        <input
          class="unseen"
          type="file"
          accept=${this.accept}
          ?disabled=${this.disabled}
          @change=${this.onChange}
        />
      </label>
    `;
  }

  private onDragOver(event: DragEvent): void {
    event.preventDefault();
    this.hovering = !this.disabled;
  }

  private onDrop(event: DragEvent): void {
    event.preventDefault();
    this.hovering = false;
    this.pick(event.dataTransfer?.files[0]);
  }

  private onChange(event: Event): void {
    const input = event.target as HTMLInputElement;
    this.pick(input.files?.[0]);
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = '';
  }

  private pick(file: File | undefined): void {
    if (file && !this.disabled) this.dispatchEvent(new CustomEvent('pick', { detail: file }));
  }
}
