import cross from '@phosphor-icons/core/bold/x-bold.svg?raw';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { msg } from '../../language/say.ts';
import { icon } from './icon.ts';
import { baseStyles } from './styles.ts';

const dialogs = new Set<UwoDialog>();

/** Whether any dialog is open, in sight or not. */
export function isAnyDialogOpen(): boolean {
  return dialogs.size > 0;
}

/** Takes every open dialog out of sight, with all that it holds, until the returned function is called. */
export function suspendDialogs(): () => void {
  const open = [...dialogs];
  for (const dialog of open) dialog.suspend(true);
  return () => open.forEach((dialog) => dialog.suspend(false));
}

/**
 * A modal dialog that is open for as long as it is on the page. Draw it to open it.
 *
 * @slot - The content. An element with `autofocus` takes the focus.
 * @slot actions - Buttons along the bottom.
 * @fires dismiss - Close or Escape was pressed. It stays open until the owner stops drawing it.
 * @cssprop --dialog-width - 32rem unless set.
 */
@customElement('uwo-dialog')
export class UwoDialog extends LitElement {
  @property() heading = '';

  @query('dialog') private dialog!: HTMLDialogElement;
  private opener: Element | null = null;
  private suspended = false;

  static override styles = [
    baseStyles,
    css`
      :host {
        display: contents;
      }
      dialog[open] {
        display: flex;
        flex-direction: column;
        gap: 0.5rem;
        width: var(--dialog-width, 32rem);
        max-width: calc(100vw - 0.5rem);
        max-height: calc(100dvh - 0.5rem);
        padding: 0.5rem 1rem 1rem;
        --focus: var(--focus-on-surface);
      }
      dialog::backdrop {
        background: var(--scrim);
      }
      h2 {
        flex: 1;
        min-width: 0;
        overflow-wrap: anywhere;
      }
      .round {
        margin-right: -0.5rem;
      }
      slot[name='actions'] {
        flex-wrap: wrap;
        justify-content: end;
      }
      ::slotted([slot='actions']) {
        min-width: 7rem !important;
        margin-top: 0.5rem;
      }
      @media (width < 640px) {
        dialog[open] {
          padding-inline: 0.5rem;
        }
      }
    `,
  ];

  override render(): TemplateResult {
    return html`
      <dialog
        class="panel"
        aria-labelledby="heading"
        @cancel=${this.onCancel}
        @close=${this.onClose}
      >
        <div class="row">
          <h2 id="heading" class="heading">${this.heading}</h2>
          <button class="button quiet round" aria-label=${msg('Close')} @click=${this.dismiss}>
            ${icon(cross)}
          </button>
        </div>
        <div><slot></slot></div>
        <slot name="actions" class="row"></slot>
      </dialog>
    `;
  }

  protected override firstUpdated(): void {
    if (!this.isConnected) return;
    this.opener = focusedElement();
    this.dialog.showModal();
    dialogs.add(this);
    // A custom element has nothing to focus until it has drawn itself.
    const first = this.querySelector<HTMLElement & Partial<LitElement>>('[autofocus]');
    void Promise.resolve(first?.updateComplete).then(() => first?.focus());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    dialogs.delete(this);
    const { opener } = this;
    queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }

  /** For `suspendDialogs`. */
  suspend(suspended: boolean): void {
    this.suspended = suspended;
    if (suspended) this.dialog.close();
    else if (this.isConnected) this.dialog.showModal();
  }

  private onCancel(event: Event): void {
    if (!event.cancelable) return;
    event.preventDefault();
    this.dismiss();
  }

  /** The browser closes a dialog at a second Escape, even one whose owner may want to keep it. */
  private onClose(): void {
    if (this.suspended || this.dialog.open || !this.isConnected) return;
    this.dialog.showModal();
    this.dismiss();
  }

  private dismiss(): void {
    this.dispatchEvent(new Event('dismiss'));
  }
}

function focusedElement(): Element | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}
