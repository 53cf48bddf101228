import { css } from 'lit';

export const scoreEntryStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    gap: 0.625rem;
    min-height: 100%;
  }
  .ways {
    flex-wrap: wrap;
  }
  .ways .button {
    flex: 1 1 auto;
  }
  :host([at-desk]) .ways .button {
    flex: none;
  }
  .games {
    flex-wrap: wrap;
    gap: inherit;
    margin-right: 1.5rem;
  }
  .context {
    padding: 0 0.5rem;
    overflow-wrap: anywhere;
  }
  .lengths .button {
    flex: none;
  }
  uwo-score-form,
  .lengths p {
    flex: 1;
  }
  .lane {
    align-self: center;
    width: min(100%, 36rem);
  }
  .lane .primary {
    min-height: 4.25rem;
    font-size: 1.5rem;
  }
  @media (width < 640px) {
    :host {
      gap: 0.5rem;
    }
    .ways .button {
      padding: 0 0.4rem;
      font-size: 0.8rem;
    }
    .ways {
      gap: 0.25rem;
    }
    .lengths {
      flex-wrap: wrap;
      gap: 0.25rem;
    }
    .lengths p {
      flex-basis: 100%;
    }
    .lengths .button {
      flex: 1;
    }
  }
`;
