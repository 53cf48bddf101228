import { css } from 'lit';

export const scoreFormStyles = css`
  :host {
    display: grid;
    grid-template: 'sheet pad' 1fr 'sheet save' auto / minmax(0, 1fr) 21rem;
    gap: 0.625rem 1rem;
  }
  .sheet {
    grid-area: sheet;
    gap: 0.25rem;
    padding: 0.625rem 0.75rem;
    --focus: var(--focus-on-surface);
  }
  .lines {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: inherit;
  }
  /* A large team's scores scroll by themselves, so that the pad and the total stay in sight. */
  .many {
    flex: 1;
    contain: size;
    overflow-y: auto;
    min-height: 10rem;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    align-content: start;
    gap: 0;
  }
  .many .line {
    grid-template-columns: minmax(0, 1fr) 5.5rem;
    padding-block: 0.125rem;
  }
  .many label,
  .many + .sum span {
    font-size: 1rem;
  }
  .line,
  .sum {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 7.5rem;
    align-items: center;
    column-gap: 0.75rem;
    padding: 0.25rem 0.5rem;
    border-radius: var(--field-radius);
  }
  .active {
    background: var(--tint);
  }
  label {
    font-size: 1.25rem;
    font-weight: var(--control-weight);
  }
  .line small {
    font-size: 0.9rem;
    line-height: 1.1;
  }
  .line:has(small:empty) label {
    grid-row: 1 / 3;
  }
  input,
  .sum b {
    grid-area: 1 / 2 / 3;
    width: 100%;
    font-size: calc(1.9rem * var(--figures-scale));
    text-align: center;
    -webkit-user-select: text;
    user-select: text;
  }
  input {
    height: 3.1rem;
    padding: 0;
  }
  .sum {
    margin-top: auto;
    border-top: 0.125rem solid var(--line);
    border-radius: 0;
    text-align: end;
  }
  .sum small {
    font-size: 0.95rem;
  }
  .sum span {
    font-size: 1.25rem;
  }
  .sum b {
    color: var(--highlight);
    font-size: calc(2.6rem * var(--figures-scale));
    line-height: 3.2rem;
  }
  .primary {
    grid-area: save;
    min-height: 4.25rem;
    font-size: 1.5rem;
  }
  @media (orientation: portrait) {
    :host {
      grid-template: 'sheet' auto 'pad' 1fr 'save' auto / minmax(0, 1fr);
    }
  }
  @media (width < 640px) {
    :host {
      gap: 0.5rem;
    }
    .sheet {
      gap: 0;
      padding: 0.375rem;
    }
    .line,
    .sum {
      grid-template-columns: minmax(0, 1fr) 5.5rem;
      padding-block: 0.0625rem;
    }
    label,
    .sum span {
      font-size: 1rem;
    }
    input {
      height: 3rem;
    }
    .primary {
      min-height: 3.25rem;
    }
  }
`;
