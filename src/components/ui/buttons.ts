import { html, nothing, type TemplateResult } from 'lit';
import type { Wording } from '../../language/phrase.ts';
import { icon } from './icon.ts';

export type Press = () => unknown;

/** A button of a page's top bar. Its word has the class `word`, to be hidden on a narrow screen. */
export function barButton(
  word: Wording,
  picture: string,
  press: Press,
  slot?: string,
): TemplateResult {
  return html`
    <button slot=${slot ?? nothing} class="button quiet" aria-label=${word} @click=${press}>
      ${icon(picture)}<span class="word">${word}</span>
    </button>
  `;
}

/** A button of words. `look` is any further classes, such as `primary`. */
export function textButton(label: Wording, press: Press, look = ''): TemplateResult {
  return html`<button class="button ${look}" @click=${press}>${label}</button>`;
}

/** A button of words with a picture before them. `look` is as for `textButton`. */
export function pictureButton(
  label: Wording,
  picture: string,
  press: Press,
  look = '',
): TemplateResult {
  return html`<button class="button ${look}" @click=${press}>${icon(picture)} ${label}</button>`;
}

/** A button that is only a picture. */
export function iconButton(label: Wording, picture: string, press: Press): TemplateResult {
  return html`<button class="button quiet round" aria-label=${label} title=${label} @click=${press}>
    ${icon(picture)}
  </button>`;
}

/** A round button, as for turning a page. While not `enabled` it does nothing, but keeps the focus. */
export function roundButton(
  label: Wording,
  picture: string,
  press: Press,
  enabled = true,
): TemplateResult {
  return html`
    <button
      class="button round"
      aria-label=${label}
      title=${label}
      aria-disabled=${!enabled}
      @click=${() => enabled && press()}
    >
      ${icon(picture)}
    </button>
  `;
}

/** A button that shows whether it is the chosen one. */
export function toggleButton(label: Wording, pressed: boolean, press: Press): TemplateResult {
  return html`<button class="button" aria-pressed=${pressed} @click=${press}>${label}</button>`;
}
