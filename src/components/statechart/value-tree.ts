import { css, html, type TemplateResult } from 'lit';

/** A value shorter than this as JSON is shown on its key's line. */
const LONGEST_LINE = 44;

export const valueTreeStyles = css`
  .tree {
    font:
      0.8rem / 1.5rem ui-monospace,
      monospace;
    overflow-wrap: anywhere;
  }
  .tree .tree {
    margin-left: 0.3rem;
    padding-left: 0.7rem;
    border-left: 1px solid var(--line-soft);
  }
  .key {
    color: var(--highlight);
  }
  summary {
    cursor: pointer;
  }
`;

/** Plain data as a tree whose long branches fold. */
export function valueTree(value: unknown): TemplateResult {
  const branches = Object.entries(Object(value) as object).map(([key, item]: [string, unknown]) => {
    const text = JSON.stringify(item) ?? 'undefined';
    const name = html`<span class="key">${key}</span>`;
    return typeof item === 'object' && text.length > LONGEST_LINE
      ? html`<details>
          <summary>${name}</summary>
          ${valueTree(item)}
        </details>`
      : html`<div>${name} ${text}</div>`;
  });
  return html`<div class="tree">${branches.length > 0 ? branches : 'empty'}</div>`;
}
