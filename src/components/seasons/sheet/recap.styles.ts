import { css } from 'lit';

/** For recap sheets, after `sheetStyles`: boxes large enough for a pencil. */
export const recapStyles = css`
  .recaps article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 2.5mm;
    break-inside: avoid;
    --box: 7.6mm;
  }
  .recaps article > header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 4mm;
    padding-bottom: 1.5mm;
    border-bottom: 1.2mm double var(--red);
  }
  .recaps header > div {
    flex: 1;
  }
  .paper.recaps h2 {
    margin: 0;
    color: var(--navy);
    font: 700 14pt / 1.1 var(--serif);
  }
  .paper.recaps header > b {
    flex: none;
    padding: 1.5mm 3.5mm;
    border-radius: 1.5mm;
    background: var(--navy);
    color: #fff;
    font-size: 13pt;
  }
  .recaps .teams {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2mm 5mm;
  }
  .halves .teams {
    grid-template-columns: repeat(auto-fill, minmax(min(max(85mm, 45%), 100%), 1fr));
  }
  .halves article {
    --box: 6.4mm;
  }
  .recaps .team {
    display: flex;
    flex-direction: column;
    gap: 1mm;
  }
  .paper.recaps h3 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 3mm;
    margin: 0;
    padding: 0;
    background: none;
    font-size: 11pt;
    letter-spacing: 0;
    text-transform: none;
  }
  .recaps h3 small {
    flex: none;
    color: var(--grey);
    font-size: 8pt;
    font-weight: 400;
  }
  .paper.recaps table {
    /* The outer half of a collapsed border would be cut off at the page's edge. */
    width: calc(100% - 0.6mm);
    margin-inline: 0.3mm;
    min-width: 150mm;
    table-layout: fixed;
    border: 0.4mm solid var(--navy);
  }
  .paper.halves table {
    min-width: 80mm;
  }
  .recaps .names {
    width: 36mm;
  }
  .halves .names {
    width: 29mm;
  }
  .recaps .ratings {
    width: 8.2mm;
  }
  .paper.recaps :is(th, td) {
    padding: 0 0.4mm;
    border: 0.2mm solid var(--grey);
    text-align: center;
  }
  .paper.recaps thead th {
    padding-block: 0.5mm;
    font-size: 6.3pt;
    white-space: normal;
    overflow-wrap: anywhere;
    letter-spacing: 0;
  }
  .paper.recaps tbody tr {
    height: var(--box);
  }
  .paper.recaps .who {
    width: auto;
    padding-inline: 1mm;
    line-height: 1;
    text-align: left;
  }
  .paper.halves tbody .who {
    font-size: 8pt;
  }
  .paper.recaps .first {
    border-left: 0.4mm solid var(--navy);
  }
  .paper.recaps .sum th {
    padding-inline: 1.5mm;
    font-weight: 700;
    text-align: right;
  }
  .recaps :is(thead, .sum th, .points) {
    background: var(--wash);
  }
  .recaps .spare {
    color: var(--grey);
    font-size: 5.5pt;
    display: block;
    height: calc(var(--box) - 1.2mm);
  }
  .paper.recaps .signing {
    display: flex;
    justify-content: end;
    gap: 6mm;
    margin-top: auto;
    padding-top: 3.5mm;
  }
  .signing span {
    flex: 0 1 35mm;
    border-bottom: 0.2mm solid var(--grey);
  }
  .signing .signature {
    flex-basis: 70mm;
  }
  @media print {
    .recaps:not(.halves) article + article {
      break-before: page;
    }
    /* Two to a page, with the line to cut along at its middle. */
    .halves article:nth-child(odd) {
      min-height: 126mm;
      border-bottom: 0.2mm dashed var(--grey);
    }
    .paper.halves article:nth-child(even) {
      padding-top: 5mm;
    }
    .halves article:nth-child(even) + article {
      break-before: page;
    }
  }
  @media screen {
    .paper.recaps article + article {
      margin-top: 6mm;
      padding-top: 6mm;
      border-top: 0.2mm dashed var(--grey);
    }
  }
`;
