import { css } from 'lit';

/** What an event's slides need, beside `slideStyles`. */
export const eventSlideStyles = css`
  .sheet.panel {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.3rem;
    padding: 0.25rem 1rem 0.5rem;
  }
  .rows {
    container-type: size;
  }
  /* The rows, the headings and the cut line fill the height, unless the names would be squeezed. */
  .rows > * {
    font-size: min(100cqh / (var(--rows) * 1.75 + 2.7), 100cqw / var(--across, 34));
    --row-height: max(1.75em, min(2.5em, (100cqh - 2.7em) / var(--rows)));
  }
  footer.row {
    justify-content: space-between;
    gap: 1.5rem;
    font-size: 0.95rem;
    line-height: 1.15;
  }
  footer b {
    flex: none;
    font-weight: var(--control-weight);
  }

  .draw {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    grid-template-rows: repeat(var(--rows), minmax(0, 1fr));
    gap: 0.9rem;
  }
  .draw > li {
    display: flex;
    gap: 0.8rem;
    padding: 0.4rem 0.8rem;
    container-type: size;
  }
  .lane {
    display: grid;
    flex: none;
    place-content: center;
    justify-items: center;
    width: 24cqw;
    padding-inline-end: 0.7rem;
    border-inline-end: 0.125rem solid var(--line-soft);
    font-size: min(6.2cqw, 16cqh);
    line-height: 1.1;
    white-space: nowrap;
  }
  .lane .soft {
    font-size: 0.85em;
  }
  .lane b {
    color: var(--highlight);
    font-size: calc(2.7em * var(--figures-scale));
    line-height: calc(1.15 / var(--figures-scale));
  }
  .names {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: center;
    min-width: 0;
    font-size: min(8.4cqw, 100cqh / var(--lines) / 1.45);
    font-weight: var(--control-weight);
  }
  .names .long {
    display: -webkit-box;
    overflow: hidden;
    /* A capital's accent stands above its line. */
    margin-block: -0.05em 0.2em;
    padding-top: 0.25em;
    font-size: 0.72em;
    line-height: 1.1;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }

  .places {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 3fr);
    gap: 1rem;
    --across: 19;
  }
  .champion.stack {
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
    overflow: hidden;
    font-size: 1.3rem;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .champion .icon {
    color: var(--highlight);
    font-size: 8rem;
  }
  .champion h2 {
    --heading-size: 2.5rem;
    text-wrap: balance;
  }
  .champion h2.long {
    --heading-size: 1.5rem;
  }
  @media (orientation: portrait) {
    .sheet {
      --across: 26;
    }
    .places {
      grid-template: minmax(0, 1fr) minmax(0, 2fr) / minmax(0, 1fr);
    }
    .champion .icon {
      font-size: 5rem;
    }
  }
`;
