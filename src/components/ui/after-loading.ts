import { html, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import './uwo-notice.ts';

const FAILED = 'This could not be loaded. Start UWOBowl again, and reload.';

/** Draws content once the code that it needs has come, or says that it did not. */
export function afterLoading(code: Promise<unknown>, content: TemplateResult): unknown {
  const failure = (): TemplateResult => html`<uwo-notice tone="error">${FAILED}</uwo-notice>`;
  return until(code.then(() => content, failure));
}
