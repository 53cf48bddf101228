import { html, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import { phrase } from '../../language/phrase.ts';
import './uwo-notice.ts';

const FAILED = phrase('This could not be loaded. Start UWOBowl again, and reload.');

/** Draws content once the code that it needs has come, or says that it did not. */
export function afterLoading(code: Promise<unknown>, content: TemplateResult): TemplateResult {
  const failure = (): TemplateResult => html`<uwo-notice tone="error">${FAILED}</uwo-notice>`;
  const loaded = until(code.then(() => content, failure));
  // Lit's `keyed` does not cancel an `until` that it discards, so that needs a parent of its own to draw in.
  return html`<div .style=${'display: contents'}>${loaded}</div>`;
}
