import { css } from 'lit';
import { numberPadStyles } from '../../../tournaments/scores/number-pad.ts';
import { tagStyles } from '../../../ui/styles.ts';
import { eventStyles } from '../event.styles.ts';

/** The styles of `uwo-event-scores`. */
export const eventScoresStyles = [
  eventStyles,
  numberPadStyles,
  tagStyles,
  css`
    .sheet {
      display: grid;
      grid-template-columns: minmax(0, 1fr) 14rem;
      align-items: start;
      gap: 1rem;
    }
    .scroller {
      position: relative;
      overflow-x: auto;
    }
    table {
      width: 100%;
      border-collapse: collapse;
    }
    th,
    td {
      padding: 0.25rem;
      text-align: end;
    }
    thead th {
      color: var(--text-soft);
      font-size: 0.85em;
      text-align: center;
      white-space: nowrap;
    }
    thead th:last-child {
      text-align: end;
    }
    tbody {
      border-top: 1px solid var(--line-soft);
    }
    tr > th:first-child {
      min-width: 6.5rem;
      font-weight: 600;
      line-height: 1.15;
      text-align: start;
      overflow-wrap: anywhere;
    }
    .wide tr > th:first-child {
      position: sticky;
      left: 0;
      width: 8.5rem;
      min-width: 8.5rem;
      background: var(--surface-raised);
    }
    .wide input {
      scroll-margin-inline: 9rem 0.5rem;
    }
    .side uwo-notice .button {
      padding: 0;
    }
    th small {
      display: block;
      font-weight: 400;
    }
    td:has(input) {
      width: 4.5rem;
    }
    td.figures {
      width: 3.5rem;
      font-size: calc(1.1em * var(--figures-scale));
    }
    td input {
      width: 4rem;
      padding: 0;
      outline-offset: 0;
      font-weight: 600;
      text-align: center;
      scroll-margin-block: 4rem;
    }
    td input::placeholder {
      font-size: 0.75rem;
      font-weight: 400;
    }
    input.unsaved {
      border: 0.125rem dashed var(--highlight);
    }
    input.corrected {
      text-decoration-line: underline;
      text-decoration-style: dotted;
    }
    td input[aria-invalid='true'] {
      border: 0.125rem solid var(--danger);
    }
    tbody:focus-within {
      background: var(--tint);
    }
    .side {
      position: sticky;
      top: 4.5rem;
      gap: 0.5rem;
    }
    .side .actions > * {
      flex: 1;
      padding-inline: 0.25rem;
      border-radius: var(--option-radius);
      white-space: nowrap;
    }
    .side .actions {
      gap: 0.5rem;
    }
    .side p {
      line-height: 1.25;
    }
    @media (width < 800px) {
      .sheet {
        display: block;
      }
      .side {
        top: auto;
        bottom: 0;
        padding-block: 0.5rem;
        border-top: 1px solid var(--line);
        background: var(--surface-raised);
      }
      .help,
      .sheet:not(:focus-within) .side :is(.pad, .actions, .current) {
        display: none;
      }
      td input {
        width: 3.25rem;
        scroll-margin-bottom: 22rem;
      }
      td input::placeholder {
        font-size: 0.65rem;
      }
      th,
      td {
        padding-inline: 0.15rem;
      }
    }
  `,
];
