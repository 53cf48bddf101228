import { css } from 'lit';

/** A match's box. Its type follows its size, so it serves a phone, a wall screen and paper. */
export const matchBoxStyles = css`
  .box {
    position: relative;
    display: grid;
    grid-template: 1fr 1fr / auto minmax(0, 1fr);
    container-type: size;
    overflow: hidden;
    border-radius: min(var(--field-radius), 0.6rem);
    outline: var(--stroke) solid var(--line);
    background: var(--surface-raised);
    color: var(--text);
    line-height: 1;
  }
  .box.to-come {
    outline-style: dashed;
  }
  .number {
    display: grid;
    grid-area: 1 / 1 / 3;
    place-items: center;
    width: min(11cqw, 30cqh);
    border-right: var(--hair) solid var(--line-soft);
    color: var(--text-soft);
    font-size: min(7.5cqw, 21cqh);
  }
  .place {
    display: flex;
    grid-column: 2;
    gap: 2.5cqw;
    min-height: 0;
    padding: 0 3cqw;
    border: 0;
    background: none;
    text-align: start;
  }
  .place + .place {
    border-top: var(--hair) solid var(--line-soft);
  }
  button.place {
    cursor: pointer;
  }
  button.place:focus-visible {
    outline: 0.1875rem solid var(--focus-on-surface);
    outline-offset: -0.1875rem;
  }
  .name {
    display: flex;
    flex: 1;
    align-items: center;
    align-self: stretch;
    container-type: size;
  }
  .fitted {
    min-width: 0;
    font-size: min(
      var(--largest, 44cqh),
      max(
        100cqw / var(--ems-1),
        min(100cqw / var(--ems-2), 40cqh),
        min(100cqw / var(--ems-3), 28cqh)
      )
    );
    font-weight: var(--control-weight);
    overflow-wrap: anywhere;
    text-wrap: balance;
  }
  .total {
    display: grid;
    align-self: stretch;
    place-content: center end;
    justify-items: end;
    font-size: min(28cqh, 12.5cqw);
    white-space: nowrap;
  }
  .total b {
    font: 700 calc(1em * var(--figures-scale)) / calc(1 / var(--figures-scale)) var(--font-figures);
    font-variant-numeric: tabular-nums;
  }
  .total i {
    font-size: 0.6em;
  }
  .total small {
    max-width: 42cqw;
    margin-top: calc((var(--figures-scale) - 1) * 0.7em);
    font-size: 0.5em;
    text-align: end;
    white-space: normal;
  }
  .total.noted {
    font-size: min(25cqh, 11.5cqw);
  }
  .total .wanted {
    display: grid;
    place-items: center;
    width: 2em;
    height: 1.3em;
    border: var(--stroke) dashed var(--accent);
    border-radius: 0.3em;
    color: var(--accent);
    font:
      700 0.9em / 1 system-ui,
      sans-serif;
  }
  .place.won {
    background: var(--tint);
    box-shadow: inset 1.6cqw 0 0 var(--accent);
    font-weight: 700;
    --control-weight: 700;
  }
  .lost,
  .unknown,
  .bye {
    color: var(--text-soft);
    --control-weight: 400;
  }
  .lost .total b {
    font-weight: 400;
  }
  .out .fitted {
    text-decoration: var(--struck, line-through 0.04em);
  }
  .unknown,
  .bye {
    font-style: italic;
    --largest: min(36cqh, 12cqw);
  }
`;
