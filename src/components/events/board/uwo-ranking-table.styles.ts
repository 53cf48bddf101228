import { css } from 'lit';

export const rankingStyles = css`
  :host {
    display: block;
  }
  td.extra,
  .out {
    color: var(--text-soft);
  }
  td.extra {
    font-size: calc(0.85em * var(--figures-scale));
  }
  td.needs {
    color: var(--accent);
    font-weight: 700;
  }
  td.needs small {
    color: var(--text-soft);
    font: 400 max(0.65em / var(--figures-scale), 0.72rem) / 1 var(--font-body);
  }

  tr > .now {
    padding: 0 0 0 0.4rem;
    text-align: center;
  }
  td.now {
    font-size: 1em;
  }
  /* Dashed, as a figure that is not yet written down. */
  .in-play {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.35em;
    height: calc(var(--row-height, 1.75em) - 0.25em);
    border: max(1px, 0.07em) dashed var(--good);
    border-radius: var(--field-radius);
    background: var(--surface-sunken);
    color: var(--good);
  }
  .in-play b {
    font-size: calc(1em * var(--figures-scale));
  }
  .in-play small {
    display: grid;
    font: 400 max(0.56em, 0.7rem) / 1.05 var(--font-body);
    text-align: start;
  }
  .in-play:has(> small:not(.unseen)) b {
    min-width: calc(2em / var(--figures-scale));
    text-align: end;
  }

  tbody .cut {
    height: 1.15em;
    box-shadow: none;
  }
  tbody .cut td {
    grid-column: 1 / -1;
    padding: 0;
    font: inherit;
  }
  tbody .cut + tr {
    box-shadow: none;
  }
  .cut span {
    display: flex;
    align-items: center;
    gap: 0.8em;
    color: var(--danger);
    font-size: max(0.62em, 0.75rem);
    font-weight: 700;
    letter-spacing: 0.22em;
    text-transform: uppercase;
  }
  .cut span::before,
  .cut span::after {
    content: '';
    flex: 1;
    border-top: 0.22em dashed;
  }
`;
