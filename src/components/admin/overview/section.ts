import { html, type TemplateResult } from 'lit';
import '../uwo-page-header.ts';

/** The page that the admin page opens on. */
export function page(): TemplateResult {
  return html`<uwo-page-header heading="Overview"></uwo-page-header>`;
}
