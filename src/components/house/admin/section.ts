import { html, type TemplateResult } from 'lit';
import './uwo-house.ts';

/** The centre's language, name and logo. */
export function page(): TemplateResult {
  return html`<uwo-house></uwo-house>`;
}
