import { css, html, type TemplateResult } from 'lit';

/** Goes with `fingerprint`. A skin's figures may be handwriting, which is hard to compare. */
export const fingerprintStyles = css`
  .fingerprint {
    display: grid;
    grid-template-columns: repeat(auto-fill, 23ch);
    gap: 0.15em 2ch;
    max-width: calc(48ch + 2rem);
    padding: 0.5rem 0.75rem;
    border: var(--field-border);
    border-radius: var(--field-radius);
    background: var(--surface-sunken);
    font-family: ui-monospace, monospace;
    white-space: nowrap;
  }
`;

/** A certificate's fingerprint in four runs of eight pairs, the same at the desk and on a tablet. */
export function fingerprint(pairs: string): TemplateResult {
  const runs = pairs.replaceAll(':', ' ').match(/\w\w( \w\w){7}/g) ?? [];
  return html`<code class="fingerprint" translate="no"
    >${runs.map((run) => html`<span>${run} </span>`)}</code
  >`;
}
