import { css } from 'lit';

export const setupStyles = css`
  :host {
    display: grid;
    grid-template: minmax(min-content, 1fr) auto / repeat(2, minmax(0, 1fr));
    gap: 0.625rem 0.75rem;
    max-width: 66rem;
    min-height: 100%;
    margin-inline: auto;
  }
  .panel {
    gap: 0.5rem;
    padding: 0.75rem 1rem;
  }
  ol {
    flex: 1;
    gap: 0.5rem;
  }
  .seat {
    flex: 1;
    justify-content: start;
    gap: 0.6rem;
    min-height: 4rem;
    padding: 0 0.6rem;
    border-radius: var(--option-radius);
    text-align: left;
  }
  .initial {
    font-size: 2.7rem;
  }
  .seat .clip {
    font-size: 1.15rem;
    line-height: 1.25;
  }
  .seat small {
    display: block;
    font-size: 0.8rem;
    font-weight: 400;
    white-space: normal;
  }
  .even > * {
    flex: 1;
    padding-inline: 0.5rem;
  }
  .rules {
    justify-content: space-between;
    --option-width: 4.5rem;
  }
  .start {
    min-height: 3.75rem;
    font-size: 1.5rem;
  }
  .more {
    align-items: stretch;
  }
  uwo-dialog .stack {
    gap: 0.5rem;
  }
  @media (orientation: portrait), (width < 640px) {
    :host {
      grid-template: 1fr auto auto auto / minmax(0, 1fr);
    }
    .start {
      position: sticky;
      bottom: 0;
    }
  }
  @media (width < 640px) {
    .panel {
      gap: 0.35rem;
      padding-block: 0.5rem;
    }
    .seat {
      min-height: 3.25rem;
    }
  }
`;
