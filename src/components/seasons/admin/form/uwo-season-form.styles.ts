import { css } from 'lit';
import { foldStyles } from '../../../ui/admin/fold.ts';
import { tickBoxStyles } from '../../../ui/tick-box.ts';
import { seasonStyles } from '../season.styles.ts';
import { seasonNightsStyles } from './season-nights.ts';

/** The styles of `uwo-season-form` and its panels. */
export const seasonFormStyles = [
  seasonStyles,
  seasonNightsStyles,
  foldStyles,
  tickBoxStyles,
  css`
    uwo-choice {
      --option-width: 8.5rem;
      --option-height: 4rem;
    }
    .fields:not(:has(select)) {
      --least: 9.5rem;
    }
    .teams {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(100%, 12rem), 1fr));
      gap: 0.5rem;
      max-height: 26rem;
      margin: -0.375rem;
      padding: 0.375rem;
      overflow: auto;
    }
    .teams > * {
      min-width: 0;
      overflow-wrap: anywhere;
    }
    .teams .button {
      justify-content: start;
      padding: 0.25rem 0.75rem;
      border-radius: var(--option-radius);
      text-align: start;
    }
    .teams .figures {
      flex: none;
      min-width: 2ch;
      text-align: end;
    }
    .teams select {
      flex: none;
    }
    .tick {
      align-self: start;
    }
    .worked {
      padding: 0.25rem 0.75rem;
      border-left: 0.25rem solid var(--accent);
    }
  `,
];
