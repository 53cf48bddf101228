import { html, type TemplateResult } from 'lit';
import type { Wording } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import '../uwo-dialog.ts';

interface Action {
  label: Wording;
  /** Without it, the button is disabled. */
  press?: () => unknown;
  cancel: () => unknown;
  /** Cancel then has the focus. */
  dangerous?: boolean;
}

/** A dialog that offers Cancel and one action. */
export function actionDialog(heading: Wording, content: unknown, action: Action): TemplateResult {
  const { label, press, cancel, dangerous } = action;
  const look = dangerous ? 'danger' : 'primary';
  return html`
    <uwo-dialog heading=${heading} @dismiss=${cancel}>
      <div class="stack">${content}</div>
      <button slot="actions" class="button" ?autofocus=${dangerous} @click=${cancel}>
        ${msg('Cancel')}
      </button>
      <button slot="actions" class="button ${look}" ?disabled=${!press} @click=${press}>
        ${label}
      </button>
    </uwo-dialog>
  `;
}
