import { html, type TemplateResult } from 'lit';
import { msg } from '../../../language/say.ts';
import type { Visit } from '../../admin/section.ts';
import '../../poster/admin/uwo-web-site.ts';
import '../../ui/admin/uwo-page-header.ts';
import './uwo-export.ts';
import './uwo-past-imports.ts';
import './uwo-roster-import.ts';
import './uwo-score-import.ts';

/** Spreadsheets in and out. */
export function page({ plugins }: Visit): TemplateResult {
  return html`
    <uwo-page-header
      heading=${msg('Import and export')}
      detail=${msg('Import the roster first, then the scores. Nothing is written until you have seen it.')}
    ></uwo-page-header>
    <uwo-roster-import></uwo-roster-import>
    <uwo-score-import .plugins=${plugins}></uwo-score-import>
    <uwo-past-imports .plugins=${plugins}></uwo-past-imports>
    <uwo-export></uwo-export>
    <uwo-web-site></uwo-web-site>
  `;
}
