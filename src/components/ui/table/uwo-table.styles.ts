import { css } from 'lit';

/** Cells are drawn inside the table, so their links and buttons are styled here too. */
export const tableStyles = css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    container-type: inline-size;
  }
  .tools {
    flex-wrap: wrap;
  }
  .tools p {
    margin-inline-start: auto;
  }
  input {
    flex: 1 1 10rem;
    max-width: 22rem;
    min-width: 0;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    height: 3rem;
    padding: 0 0.6rem;
    text-align: start;
  }
  td {
    border-top: 1px solid var(--line-soft);
    /* A very long word breaks, rather than push the table off the page. */
    max-width: 28cqw;
    overflow-wrap: break-word;
  }
  td:not(.actions, :has(a, .opens)) {
    padding-block: 0.35rem;
  }
  th {
    border-bottom: 0.125rem solid var(--line);
    color: var(--text-soft);
    font-size: 0.85em;
    font-weight: 600;
    letter-spacing: 0.05em;
    text-transform: uppercase;
    white-space: nowrap;
  }
  th button {
    display: inline-flex;
    align-items: center;
    gap: 0.25em;
    min-width: 3rem;
    min-height: 3rem;
    padding: 0;
    border: 0;
    background: none;
    letter-spacing: inherit;
    text-transform: inherit;
    cursor: pointer;
  }
  th .icon {
    font-size: 0.9em;
  }
  th[aria-sort] {
    color: var(--accent);
  }
  @media (hover: hover) {
    tbody tr:hover {
      background: color-mix(in srgb, var(--tint) 50%, transparent);
    }
  }
  th.figures {
    font-family: inherit;
    text-align: end;
  }
  th.figures button {
    flex-direction: row-reverse;
  }
  td.figures {
    font-size: calc(1.1em * var(--figures-scale));
    text-align: end;
  }
  .actions {
    width: 0;
    max-width: none;
    padding: 0;
    white-space: nowrap;
  }
  td a:not(.button) {
    display: inline-block;
    align-content: center;
    min-width: 3rem;
    max-width: 100%;
    min-height: 3rem;
    vertical-align: middle;
    font-weight: 600;
    text-decoration-color: var(--line-soft);
    text-underline-offset: 0.2em;
  }
  /* A button that reads as the cell's own text. */
  .opens {
    min-width: 3rem;
    min-height: 3rem;
    padding: 0;
    border: 0;
    background: none;
    text-align: inherit;
    text-decoration: underline;
    text-decoration-style: dotted;
    text-decoration-color: var(--line);
    text-underline-offset: 0.25em;
    cursor: pointer;
  }
  .pager {
    justify-content: center;
    gap: 1rem;
  }
  .none {
    padding: 1rem;
    text-align: center;
    overflow-wrap: anywhere;
  }
  @container (width < 46rem) {
    th,
    td {
      padding-inline: 0.3rem;
    }
    thead th {
      white-space: normal;
    }
  }
  /* What a cell shows in place of the minor columns. */
  @container (width >= 34rem) {
    .narrow {
      display: none;
    }
  }
  @container (width < 34rem) {
    .tools input {
      flex-basis: 100%;
      max-width: none;
    }
    .minor {
      display: none;
    }
    th {
      white-space: normal;
    }
    td {
      max-width: none;
      overflow-wrap: anywhere;
    }
    td.figures {
      white-space: nowrap;
    }
    /* Each figure that opens is as wide as a finger, so the names need all that can be spared. */
    table:has(.figures .opens) th {
      font-size: 0.7em;
      letter-spacing: 0;
    }
    table:has(.figures .opens) th:is(.figures, :first-child) {
      width: 0;
    }
    table:has(.figures .opens) :is(th, td) {
      padding-inline: 0.1rem;
    }
    table:has(.figures .opens) td:last-child {
      padding-inline-start: 1rem;
    }
  }
`;
