import { html, nothing, type TemplateResult } from 'lit';
import type { Wording } from '../../../../language/phrase.ts';
import { dropDown } from '../../../ui/admin/form-parts.ts';

/** A drop-down list with its problem under it, where a form's focus can be sent. */
export function listWithProblem<Value>(
  problem: Wording | undefined,
  ...list: Parameters<typeof dropDown<Value>>
): TemplateResult {
  return html`<div>${dropDown(...list)} ${problemLine(problem)}</div>`;
}

/** The problem of a choice that has no text box to show it under. */
export function problemLine(problem: Wording | undefined): unknown {
  return problem
    ? html`<p class="error" role="alert" tabindex="-1" data-at-fault>${problem}</p>`
    : nothing;
}
