import { css } from 'lit';

/** What `drawPage` needs, beside `baseStyles`. */
export const pageStyles = css`
  ul {
    display: grid;
    list-style: none;
  }
  .tabs {
    display: flex;
    flex-wrap: wrap;
    gap: 0.375rem;
  }
  .tabs .button:not(.round) {
    flex: 1 1 auto;
    padding: 0 0.25rem;
    font-size: clamp(0.8rem, 3.9vw, 1.05rem);
  }
  section.panel {
    padding: 0.625rem 0.375rem 0.5rem;
  }
  .title {
    padding: 0.125rem 0.375rem 0.5rem;
    overflow-wrap: anywhere;
  }
  .title p,
  .footer {
    font-size: 0.85rem;
  }
  .footer {
    text-align: center;
  }
  .note {
    padding: 0.75rem;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .prize {
    color: var(--highlight);
    font-size: 1.25rem;
    font-weight: 700;
  }
  .prize .icon {
    display: flex;
    justify-content: center;
    margin-bottom: 0.25rem;
    font-size: 2.5rem;
  }

  .label {
    display: grid;
    align-content: center;
    min-width: 0;
    padding-block: 0.3rem;
    color: inherit;
    line-height: 1.2;
    text-decoration: none;
  }
  a.label {
    min-height: 3rem;
  }
  a.label > span {
    text-decoration-line: underline;
    text-decoration-color: color-mix(in srgb, var(--accent) 55%, transparent);
    text-underline-offset: 0.2em;
  }
  small {
    font: 400 0.78rem / 1.25 var(--font-body);
  }
  .label small {
    color: var(--text-soft);
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: clamp(0.85rem, 4.1vw, 1.1rem);
  }
  th,
  td {
    padding: 0 0.2rem 0 clamp(0.25rem, 4vw - 0.5rem, 1.75rem);
    text-align: end;
    white-space: nowrap;
  }
  tr > :first-child {
    padding-inline: 0.2rem;
    text-align: center;
  }
  tr > .name:is(th) {
    width: 100%;
    padding-inline: 0.375rem 0;
    font-weight: var(--control-weight);
    text-align: start;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  thead th {
    position: sticky;
    top: 0;
    padding-block: 0.4rem;
    background: var(--surface-raised);
    color: var(--text-soft);
    font-size: 0.75rem;
    font-weight: var(--control-weight);
  }
  tbody tr {
    height: 3rem;
    border-top: 1px solid var(--line-soft);
  }
  td.figures {
    font-size: calc(1em * var(--figures-scale));
    font-weight: 500;
  }
  /* Thousands may be grouped by a space, so their column needs a wider one before it. */
  td:last-child {
    padding-left: clamp(0.6rem, 4vw - 0.5rem, 1.75rem);
  }
  td.main {
    color: var(--highlight);
    font-weight: 700;
  }
  .marked {
    background: var(--tint);
  }
  tbody .line {
    height: 1.75rem;
  }
  tbody .line,
  .line + tr {
    border-top: 0;
  }
  .line span {
    display: flex;
    align-items: center;
    gap: 0.8em;
    color: var(--danger);
    font-size: 0.75rem;
    font-weight: 700;
    letter-spacing: 0.22em;
    text-transform: uppercase;
  }
  .line span::before,
  .line span::after {
    content: '';
    flex: 1;
    border-top: 0.22em dashed;
  }

  .matches {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr));
    gap: 0.5rem;
  }
  .matches li {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--field-radius);
  }
  .where {
    padding: 0.3rem 0.625rem 0.2rem;
    background: var(--tint);
    font-size: 0.85rem;
    font-weight: 600;
  }
  .side {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: 3rem;
    padding-inline: 0.625rem;
    overflow-wrap: anywhere;
  }
  .side + .side {
    border-top: 1px solid var(--line-soft);
  }
  .side .label {
    flex: 1;
  }
  .side .figures {
    flex: none;
    font-size: calc(1.35rem * var(--figures-scale));
    font-weight: 500;
  }
  .won {
    box-shadow: inset 0.25rem 0 var(--highlight);
    font-weight: 700;
  }
  .won .figures {
    color: var(--highlight);
    font-weight: 700;
  }

  .steps {
    display: flex;
    gap: 0.375rem;
  }
  .steps li {
    display: grid;
    flex: 1;
  }
  .buttons {
    grid-template-columns: repeat(auto-fill, minmax(3.9rem, 1fr));
    gap: 0.375rem;
  }
  .buttons .button {
    display: flex;
    flex-direction: column;
    gap: 0;
    padding: 0.25rem 0;
    border-radius: var(--option-radius);
  }
  .cards {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
    gap: 0.75rem;
  }
  .cards a {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    height: 100%;
    padding: 0.625rem 0.875rem;
    font-size: 1.25rem;
    font-weight: var(--control-weight);
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  .cards small {
    margin-top: 0.25rem;
    font-size: 0.9rem;
  }
  .cards .icon {
    color: var(--accent);
  }
`;
