import { html, type TemplateResult } from 'lit';
import type { Visit } from '../../admin/section.ts';
import './uwo-season-form.ts';
import './uwo-season-list.ts';
import './uwo-season-page.ts';

/** `#seasons`, `#seasons/new`, and one season's pages under `#seasons/KEY`. */
export function page({ path: [key, ...path], plugins }: Visit): TemplateResult {
  if (!key) return html`<uwo-season-list></uwo-season-list>`;
  if (key === 'new') return html`<uwo-season-form .plugins=${plugins}></uwo-season-form>`;
  return html`<uwo-season-page .key=${key} .path=${path} .plugins=${plugins}></uwo-season-page>`;
}
