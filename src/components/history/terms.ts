import { html, type TemplateResult } from 'lit';
import { FULL_GAME } from '../../bowling/line.ts';
import { dayOf } from '../../language/formats.ts';
import { str } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import type { Result } from '../../league/history/results.ts';

/** A term with a large figure under it, for a `dl`. */
export function figure(term: string, value: unknown): TemplateResult {
  return fact(term, value, 'figures');
}

/** A term with buttons or words under it, for a `dl`. */
export function fact(term: unknown, content: unknown, look = ''): TemplateResult {
  return html`<div>
    <dt>${term}</dt>
    <dd class=${look}>${content}</dd>
  </div>`;
}

/** The small print under a top score: its date, and whether it was scaled up or random. */
export function notesOn({ date, frames, random }: Result): string {
  const notes = [
    dayOf(date),
    frames !== FULL_GAME && msg(str`from ${frames} frames`),
    random && msg('Random'),
  ];
  return notes.filter(Boolean).join(' · ');
}
