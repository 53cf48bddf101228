import { css } from 'lit';

/** The places, the winner and what to do next: side by side, or stacked on an upright screen. */
export const resultStyles = css`
  :host {
    display: grid;
    grid-template: 'places winner next' minmax(0, 1fr) / 17.5rem minmax(0, 1fr) 13rem;
    gap: 0.75rem;
    min-height: 15rem;
  }
  .winner {
    grid-area: winner;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.5rem;
  }
  uwo-phone-code {
    grid-area: 1 / 2 / span 2;
    align-self: center;
    z-index: 1;
  }
  :not(:defined) {
    display: none;
  }
  h2 {
    justify-self: center;
    z-index: 1;
    padding-bottom: 0.5rem;
    --heading-size: 1.2rem;
    text-align: center;
    overflow-wrap: anywhere;
  }
  /* However many tie for the high game, there is room under them to say where they go next. */
  :host([entering]) h2 {
    display: -webkit-box;
    overflow: hidden;
    /* A capital's accent stands above its line. */
    margin-top: -0.25em;
    padding: 0.25em 0.5rem 0;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  ol.panel {
    grid-area: places;
    align-self: center;
    max-height: 100%;
    overflow: auto;
    padding: 0.4rem 0.9rem;
  }
  li {
    min-height: 3.4rem;
  }
  li + li {
    border-top: 1px solid var(--line-soft);
  }
  .place {
    flex: 0 0 2rem;
    color: var(--highlight);
  }
  .who {
    flex: 1;
  }
  .who b {
    font-size: min(1em, 28em / var(--letters));
    line-height: 1.1;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  :host(:not([crowded])) .tally {
    white-space: normal;
  }
  .who > * {
    display: block;
  }
  .figures {
    font-size: calc(1.6rem * var(--figures-scale));
  }
  .next {
    grid-area: next;
    display: grid;
    align-content: center;
    gap: 0.625rem;
  }
  .next .button {
    min-height: 3.5rem;
    font-size: 1.1rem;
  }
  .next .primary {
    min-height: 5.5rem;
    font-size: 1.5rem;
  }
  @media (orientation: portrait) {
    :host {
      grid-template: 'winner' minmax(10rem, 1fr) 'places' auto 'next' auto / minmax(0, 1fr);
      gap: 0.5rem;
    }
    .next {
      grid-template-columns: 1fr 1fr;
      gap: 0.5rem;
    }
    .next .primary {
      grid-column: 1 / -1;
      min-height: 3.75rem;
    }
    .next .primary + :last-child {
      grid-column: 1 / -1;
    }
    .next .button:not(.primary) {
      min-height: 3rem;
    }
  }
  @media (orientation: portrait) and (width < 640px) {
    h2 {
      --heading-size: 0.95rem;
    }
    li {
      min-height: 2.6rem;
    }
  }

  :host([crowded]) {
    contain: size;
  }
  :host([crowded]) li {
    min-height: 2.05rem;
    font-size: 0.9rem;
    line-height: 1.1;
  }
  /* The sheet above has each name in full. */
  :host([crowded]) .who b {
    overflow: clip visible;
    font-size: 1em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  :host([crowded]) .figures {
    font-size: calc(1.35rem * var(--figures-scale));
  }
  @media (orientation: portrait) {
    :host([crowded]) {
      grid-template-rows: minmax(10rem, 1fr) minmax(0, auto) auto;
    }
  }
  @media (width >= 640px) {
    :host([two-columns]) ol {
      display: grid;
      grid-template: repeat(var(--half), auto) / repeat(2, minmax(0, 1fr));
      grid-auto-flow: column;
      column-gap: 1.25rem;
    }
    :host([two-columns]) li {
      border-top: 0;
    }
  }
  @media (orientation: landscape) and (width >= 900px) {
    :host([two-columns]) {
      grid-template-columns: 30rem minmax(0, 1fr) 13rem;
    }
  }
  :host([narrow]) {
    grid-template: 'winner' minmax(8rem, 1fr) 'places' minmax(0, auto) 'next' auto / minmax(0, 1fr);
    gap: 0.5rem;
  }
  :host([narrow]) li {
    min-height: 1.25rem;
  }
  :host([narrow]) .tally {
    display: none;
  }
  :host([narrow]) .figures {
    font-size: calc(1.1rem * var(--figures-scale));
  }
  :host([narrow]) .next .button {
    min-height: 2.75rem;
  }
`;
