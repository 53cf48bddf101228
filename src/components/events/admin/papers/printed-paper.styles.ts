import { css } from 'lit';

/** What an event's papers add to `paperStyles`. */
export const eventPaperStyles = css`
  body {
    margin: 0;
  }
  .paper .which {
    flex: none;
    color: var(--grey);
    font-size: 7.5pt;
    text-align: right;
  }
  .which b {
    display: block;
    color: var(--red);
    font: italic 700 17pt / 1.2 var(--serif);
  }
  .paper table {
    margin-top: 4mm;
    font-size: 9.5pt;
  }
  .paper :is(th, td) {
    padding: 0.7mm 1.4mm;
  }
  .paper thead .title {
    padding-inline: 0;
    border: 0;
    color: var(--red);
    font: italic 700 12.5pt / 1.2 var(--serif);
    text-align: left;
    white-space: normal;
  }
  .paper tbody tr {
    border-bottom: 0.15mm solid var(--rule);
  }
  .paper tbody.together tr:not(:last-child) {
    border: 0;
  }
  .paper tbody.together:nth-of-type(even),
  .paper .through {
    background: var(--wash);
  }
  .paper .aside {
    display: block;
  }
  .paper thead :is(.total, .wraps) {
    white-space: normal;
  }
  .paper .word {
    text-align: left;
  }
  .paper .cut td {
    padding-block: 0.3mm;
    background: var(--red);
    color: #fff;
    font-size: 7pt;
    font-weight: 700;
    letter-spacing: 0.1em;
    text-align: center;
    text-transform: uppercase;
  }
  .paper .cut {
    break-before: avoid;
  }
  .paper .note {
    margin-top: 2mm;
    color: var(--grey);
    font-size: 8pt;
    break-before: avoid;
  }
  .paper .champion {
    break-inside: avoid;
    break-after: avoid;
    overflow-wrap: anywhere;
  }
  .paper .squad + .squad {
    break-before: page;
  }
`;
