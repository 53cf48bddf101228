// Read, and never run, by translations.spec.ts.
import { html } from 'lit';
import { phrase, str } from '../../src/language/phrase.ts';
import { msg } from '../../src/language/say.ts';

export const EARLY = msg('Back');
export const LATE = phrase('A sentence that no file translates.');

export function view(name, isOpen) {
  // Not translated: it is for a program.
  const key = 'Page Down';
  const status = isOpen ? `${name} is up` : msg(str`${name}: ${'Closed'}`);
  return html`<p class="soft ${isOpen ? 'wide open' : ''}" aria-label="Lane" title=${key}>
    ${status} Hello
  </p>`;
}
