import { css } from 'lit';

/** One or two panels over a row of buttons, or the list of lanes in their place. */
export const eventDayStyles = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  [slot='tools'] {
    padding: 0 0.75rem;
  }
  .day {
    gap: 0.5rem;
    min-height: 100%;
  }
  .panels,
  .lanes,
  uwo-leaderboard {
    flex: 1;
  }
  .panels {
    display: flex;
    justify-content: center;
    gap: 0.75rem;
  }
  section.panel {
    flex: 0 1 44rem;
    gap: 0.5rem;
    min-width: 0;
    padding: 0.5rem 1rem 1rem;
  }
  section h2 {
    flex: 0 1 auto;
    align-content: center;
    min-height: 3rem;
    margin-right: auto;
    overflow-wrap: anywhere;
  }
  .round {
    flex: none;
  }
  section > .primary {
    position: sticky;
    bottom: 0;
    min-height: 4rem;
    font-size: 1.5rem;
  }
  section > .move {
    min-height: 4rem;
  }
  .rows {
    position: relative;
    flex: 1;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  thead th {
    padding-left: var(--column-gap, 1.125rem);
    color: var(--text-soft);
    font-size: 0.85rem;
    font-weight: 400;
    text-align: end;
  }
  tbody tr {
    height: 3rem;
    border-top: 1px solid var(--line-soft);
  }
  tbody:has(> :nth-child(5 of tr)) tr {
    height: 2.1rem;
  }
  tbody th {
    width: 100%;
    font-size: 1.2rem;
    font-weight: 600;
    line-height: 1.1;
    text-align: start;
    overflow-wrap: anywhere;
  }
  tbody small {
    display: block;
    font-family: var(--font-body);
    font-size: 0.8rem;
    font-weight: 400;
  }
  td {
    padding-left: var(--column-gap, 1.125rem);
    font-size: calc(1.3rem * var(--figures-scale));
    line-height: 1;
    text-align: end;
    white-space: nowrap;
  }
  .idle p {
    margin: auto;
    font-size: 1.2rem;
    text-align: center;
  }
  .lanes {
    display: grid;
    align-content: safe center;
    gap: 0.75rem;
  }
  .lanes h2 {
    text-align: center;
  }
  .lanes ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
    gap: 0.75rem;
    list-style: none;
  }
  .lanes .button {
    flex-direction: column;
    align-items: stretch;
    justify-content: start;
    width: 100%;
    height: 100%;
    min-height: 5.5rem;
    padding: 0.75rem 1rem;
    border-radius: var(--option-radius);
    text-align: start;
    overflow-wrap: anywhere;
  }
  .lanes .row {
    justify-content: space-between;
  }
  .lanes b {
    flex: none;
    font-size: 1.4rem;
  }
  .lanes small {
    font-size: 1rem;
    font-weight: 400;
    line-height: 1.25;
  }
  .foot {
    flex-wrap: wrap;
    justify-content: end;
  }
  .foot p {
    flex: 1 1 12rem;
    align-content: center;
    min-height: 3rem;
    padding: 0.25rem 0.9rem;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  @media (orientation: portrait) {
    .panels {
      flex-direction: column;
    }
    section.panel {
      flex: none;
    }
    .foot p {
      flex-basis: 100%;
    }
    .foot .button {
      flex: 1 1 auto;
    }
  }
  @media (width < 640px), (orientation: portrait) {
    .word {
      display: none;
    }
  }
  @media (width < 640px) {
    section.panel {
      padding-inline: 0.625rem;
      --column-gap: 0.625rem;
      --heading-size: 1.1rem;
    }
    tbody th {
      font-size: 1rem;
    }
  }
`;
