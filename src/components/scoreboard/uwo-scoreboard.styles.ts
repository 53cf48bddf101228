import { css } from 'lit';

/** The sheet's layout, and a plain look for when no skin is set. A skin rebinds `--skin-*`. */
export const sheetStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    container-type: inline-size;
    font-size: var(--uwo-sheet-size, 14px);
  }
  :host([hidden]) {
    display: none;
  }
  .sheet {
    /* Nothing of the host page's type is inherited. */
    all: initial;
    visibility: inherit;
    direction: ltr;
    --paper: var(--uwo-sheet-paper, var(--skin-paper, #fff));
    --ink: var(--uwo-sheet-ink, var(--skin-ink, #1d1d22));
    --rule: var(--uwo-sheet-rule, var(--skin-rule, #8c8c96));
    --accent: var(--uwo-sheet-accent, var(--skin-accent, #1a56b0));
    --alarm: var(--skin-alarm, #b3151f);
    --lit: color-mix(in srgb, var(--accent) 12%, var(--paper));
    --name-width: 9.5em;
    --name-size: 1.15em;
    --total-width: 4.4em;
    --figure-width: var(--skin-figure-width, 0.57);
    --mark-size: 1.05em;
    --row: var(--stretched-row, var(--uwo-sheet-row, 3em));
    display: block;
    align-self: stretch;
    box-sizing: border-box;
    overflow: auto hidden;
    border: 0.125em solid var(--rule);
    border-radius: 0.5em;
    background: var(--paper);
    color: var(--ink);
    font: var(--uwo-sheet-size, max(14px, 1.65cqi)) / 1.1
      var(--uwo-sheet-font, var(--skin-font, system-ui, sans-serif));
    font-variant-numeric: tabular-nums;
    scrollbar-width: none;
    scroll-padding-inline: var(--name-width) var(--total-width);
    overflow-anchor: none;
  }
  .sheet[data-follows] {
    overflow-y: auto;
    scroll-padding-block: 1.4em 1.2em;
    scroll-snap-type: y mandatory;
  }
  [data-follows] tbody tr {
    scroll-snap-align: start none;
  }
  [data-follows] :is(thead, .more) {
    position: sticky;
    z-index: 2;
    background: var(--paper);
  }
  thead {
    top: 0;
  }
  .more {
    display: none;
    bottom: 0;
    left: 0;
    height: 1.2em;
  }
  [data-follows] .more {
    display: block;
    background: var(--ink);
    color: var(--paper);
    font-size-adjust: ch-width 0.5;
    font-weight: 600;
    line-height: 1.2;
    text-align: center;
    white-space: nowrap;
  }
  :focus-visible {
    outline: 0.19em solid var(--ink);
    outline-offset: -0.19em;
  }
  .sheet:focus-visible {
    outline: 0.19em solid var(--accent);
  }
  table {
    --frames-width: calc(100cqi - var(--name-width) - var(--total-width) - 0.5em);
    --box-width: max(3em / var(--per-frame), 1.15em, var(--frames-width) / var(--boxes));
    width: 100%;
    border-spacing: 0;
    table-layout: fixed;
    /* On a page with no doctype, a table would take the body's colour and the browser's type. */
    color: inherit;
    font: inherit;
  }
  th,
  td {
    box-sizing: border-box;
    padding: 0;
    border-left: 1px solid var(--rule);
    text-align: center;
  }
  thead th {
    width: calc(var(--span) * var(--box-width));
    height: 1.4em;
  }
  tbody :is(th, td) {
    border-top: 1px solid var(--rule);
  }
  .name,
  .total {
    background: var(--paper);
  }
  /* Only a sheet whose frames scroll need pay for these layers. */
  .scrolls :is(.name, .total) {
    position: sticky;
    z-index: 1;
  }
  .scrolls tr:not(.unread, .fixed) .name::after {
    content: '';
    position: absolute;
    inset: -1px auto 0 100%;
    width: var(--cover, 0);
    border-top: inherit;
    background: inherit;
  }
  .name {
    --name-margin: 0.5em;
    --note-height: 0em;
    left: 0;
    width: var(--name-width);
    padding: 0 var(--name-margin);
    border-left: 0;
    border-right: 1px solid var(--rule);
    text-align: left;
  }
  .name + * {
    border-left: 0;
  }
  /* The widths below hold in any font, because each is scaled until its figures are this wide. */
  .mark,
  .running b,
  .total b {
    font-size-adjust: ch-width var(--figure-width);
  }
  /* A name is never cut, or two could look alike. It is as large as fits on up to three lines. */
  .name span {
    --across: calc(var(--name-width) - 2 * var(--name-margin));
    --down: calc(var(--row) - var(--note-height));
    display: block;
    font-size: clamp(
      0.5em,
      max(
        min(var(--across) / var(--ems-1), var(--down) / 1.1),
        min(var(--across) / var(--ems-2), var(--down) / 2.2),
        min(var(--across) / var(--ems-3), var(--down) / 3.3)
      ),
      var(--name-size)
    );
    font-size-adjust: ch-width 0.57;
    line-height: 1.05;
    overflow-wrap: anywhere;
    /* A tall typeface in the last row would otherwise give the sheet something to scroll. */
    contain: layout;
  }
  .noted {
    --note-height: 0.85em;
  }
  small {
    display: block;
    font-size: 0.75em;
    font-weight: 400;
    white-space: nowrap;
  }
  .total {
    right: 0;
    width: var(--total-width);
  }
  th.total {
    overflow-wrap: anywhere;
  }
  .total b {
    font-size: 1.7em;
    line-height: 1;
  }
  /* It makes room for both a handicap and fouls. */
  .total b:nth-last-child(3) {
    zoom: 0.8;
  }
  .total small {
    font-size-adjust: ch-width 0.55;
  }
  .total small,
  .problem,
  .foul {
    color: var(--alarm);
  }
  .total .handicap {
    color: inherit;
    font-size: 0.66em;
  }
  .problem {
    height: calc(var(--row) + 1px);
    padding: 0 0.6em;
    text-align: left;
  }
  .problem span {
    display: block;
    max-width: calc(100cqi - var(--name-width) - 1.5em);
  }
  .fixed td:not(.total) {
    background: color-mix(in srgb, var(--rule) 14%, var(--paper));
    text-align: left;
  }
  .fixed td span {
    position: sticky;
    left: var(--name-width);
    padding: 0 0.7em;
    font-size-adjust: ch-width 0.57;
    white-space: nowrap;
  }
  .up :is(th, td) {
    background: var(--lit);
  }
  td.now {
    box-shadow: inset 0 0 0 0.16em var(--accent);
  }
  /* A ball then lays out its frame and its total, and paints its row, and not the whole table. */
  .frame,
  .total-box,
  .sums,
  .next-sums {
    height: var(--row);
    contain: size layout;
  }
  tr {
    isolation: isolate;
  }
  .frame {
    position: relative;
  }
  .sums,
  .next-sums {
    display: flex;
    flex-direction: column;
    justify-content: center;
  }
  /* The coming ball's total lies over the present one, and only one of them is seen. */
  .next-sums {
    margin-bottom: calc(-1 * var(--row));
  }
  /* On a layer of its own a figure appears with no painting, unless its opacity becomes 0 or 1. */
  [data-coming],
  .next-sums + .sums {
    opacity: 0.999;
    will-change: opacity;
  }
  [data-coming=''],
  [data-coming='shown'] + .sums {
    opacity: 0.001;
  }
  .balls {
    display: flex;
    height: 44%;
  }
  .running {
    height: 56%;
  }
  .box,
  .running {
    display: flex;
    align-items: center;
    justify-content: center;
  }
  .box {
    flex: 1;
    min-width: 0;
  }
  .box + .box {
    border: solid color-mix(in srgb, var(--rule) 50%, transparent);
    border-width: 0 0 1px 1px;
  }
  .mark {
    flex: none;
    font-size: var(--mark-size);
    font-weight: 500;
  }
  .wide {
    font-size: min(var(--mark-size), var(--box-width) * 0.4 / var(--figure-width));
  }
  .penalised {
    position: relative;
  }
  .penalised::after {
    content: 'F';
    position: absolute;
    z-index: 0;
    inset: -0.65em -0.3em auto auto;
    padding: 0.08em 0.18em;
    border-radius: 0.2em;
    background: var(--ink);
    color: var(--paper);
    font:
      700 0.6em / 1 system-ui,
      sans-serif;
  }
  .strike,
  .spare {
    color: var(--accent);
    font-weight: 800;
  }
  .split {
    position: relative;
  }
  .split::before {
    content: '';
    position: absolute;
    top: 50%;
    left: 50%;
    width: var(--ring, 1.02em);
    aspect-ratio: 1;
    border: 0.09em solid var(--alarm);
    border-radius: 50%;
    translate: -50% -50%;
  }
  .foul {
    text-decoration: underline;
  }
  .running b {
    font-size: 1.4em;
  }
  button {
    all: unset;
    position: absolute;
    inset: 0;
    cursor: pointer;
  }
  @container (width < 58em) {
    .sheet {
      --name-width: 5.6em;
      --name-size: 0.95em;
      --total-width: 3.4em;
    }
    .name {
      --name-margin: 0.3em;
    }
    .total b {
      font-size: 1.45em;
    }
    .total small {
      font-size: 0.65em;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      animation: none !important;
    }
  }
`;
