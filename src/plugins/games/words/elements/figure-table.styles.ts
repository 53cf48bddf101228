import { css } from 'lit';

/** A table of names and their figures, inside a `wide` box that scrolls sideways if it must. */
export const figureTableStyles = css`
  .wide {
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.5rem 0.4rem;
    text-align: right;
  }
  td {
    white-space: nowrap;
  }
  td.figures {
    font-size: calc(1em * var(--figures-scale));
  }
  tr > :first-child {
    text-align: left;
  }
  thead {
    color: var(--text-soft);
    font-size: 0.85em;
  }
  tbody tr {
    border-top: 1px solid var(--line-soft);
  }
`;
