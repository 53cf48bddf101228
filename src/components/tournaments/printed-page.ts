import { css, html, nothing, render, type TemplateResult } from 'lit';
import { joined } from '../../language/phrase.ts';
import { say } from '../../language/say.ts';
import type { Diagram } from '../../league/tournaments/diagram.ts';
import type { Progress } from '../../league/tournaments/progress.ts';
import { tournamentName } from '../../league/tournaments/stored-names.ts';
import type { Registry } from '../../plugins/registry.ts';
import { fact } from '../history/terms.ts';
import { underLetterhead } from '../house/letterhead.ts';
import { bracket, bracketStyles, extentOf } from './bracket.ts';
import { crossTable, crossTableStyles } from './cross-table.ts';
import { layOut } from './lay-out.ts';
import { matchBoxStyles } from './match-box.styles.ts';
import { detailOf, seedingOf, statusOf, summaryOf } from '../../league/tournaments/wording.ts';
import type { PrintedPage } from '../ui/print/printing.ts';

/** With more teams than this, the line-ups would crowd out the bracket. */
const MOST_LINE_UPS = 8;

/** The roles in black and white, on the part of a page that A4 and Letter share. */
const pageStyles = css`
  * {
    box-sizing: border-box;
    margin: 0;
    padding: 0;
  }
  body {
    background: #fff;
    color: #000;
    font-family: Helvetica, Arial, 'Liberation Sans', sans-serif;
    /* The file carries no font, so any other is scaled until its figures are as wide as Arial's. */
    font-size-adjust: ch-width 0.556;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
    --text: #000;
    --text-soft: #000;
    --line: #000;
    --line-soft: #000;
    --accent: #000;
    --highlight: #000;
    --tint: #fff;
    --surface: #fff;
    --surface-raised: #fff;
    --font-figures: Helvetica, Arial, 'Liberation Sans', sans-serif;
    --figures-scale: 1;
    --control-weight: 400;
    --field-radius: 0.6mm;
    --hair: 0.1mm;
    --struck: none;
  }
  main {
    display: flex;
    flex-direction: column;
    gap: 3mm;
    width: var(--width);
    height: var(--page-height);
    margin: auto;
    contain: strict;
  }
  header {
    display: flex;
    align-items: end;
    justify-content: space-between;
    gap: 6mm;
    padding-bottom: 2mm;
    border-bottom: 1mm double #000;
  }
  h1 {
    font:
      700 8mm / 1.1 Georgia,
      'Times New Roman',
      serif;
    overflow-wrap: anywhere;
  }
  header p {
    flex: none;
    max-width: 50%;
    font-size: 3mm;
    line-height: 1.4;
    text-align: end;
  }
  header b {
    display: block;
    font-size: 3.8mm;
  }
  .heading {
    font-size: var(--heading-size);
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  .layout {
    flex: 1;
    container-type: size;
  }
  .bracket {
    top: calc((100cqh - var(--head) - var(--rows) * var(--row)) / 2);
    --head: 7mm;
    --column: min(95mm, 100cqw / var(--columns));
    --row: min(34mm, (100cqh - var(--head)) / var(--rows));
    --stroke: min(0.3mm, var(--row) / 50);
    --least-band: 1.8mm;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 1.5mm 4mm;
    padding-top: 2mm;
    border-top: var(--hair) solid #000;
    font-size: 2.6mm;
    overflow-wrap: anywhere;
  }
  dt {
    font-weight: 700;
  }
  .icon svg {
    display: block;
    width: 1em;
    height: 1em;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  @media screen {
    body {
      padding: 10mm;
    }
  }
  @media print {
    .unseen {
      display: none;
    }
  }
`;

/** The page that is printed or saved. It depends on nothing but the tournament's own records. */
export function printedPage(progress: Progress, plugins: Registry): PrintedPage {
  const diagram = layOut(progress, plugins);
  const upright = diagram.rows > 2 * (diagram.columns.length + 1);
  const [width, height] = upright ? [188, 257] : [257, 188];
  const paper = `@page { size: ${upright ? 'portrait' : 'landscape'}; margin: 10mm; }
    body { --width: ${width}mm; --page-height: ${height}mm; }`;
  const sheets = [matchBoxStyles, bracketStyles, crossTableStyles, pageStyles];
  return {
    title: say(tournamentName(progress.tournament)),
    styles: [...sheets.map((sheet) => sheet.cssText), paper].join('\n'),
    drawInto: (body) => void render(content(progress, diagram), body),
  };
}

function content(progress: Progress, diagram: Diagram): TemplateResult {
  const { tournament } = progress;
  const table = tournament.format.layout === 'table';
  const lineUps = tournament.entrants.map((one) =>
    fact(joined([one.name, seedingOf(tournament, one)], ', '), detailOf(one)),
  );
  return html`
    <main>
      <header>
        ${underLetterhead(html`<h1>${tournamentName(tournament)}</h1>`)}
        <p><b>${statusOf(progress)}</b> ${summaryOf(tournament)}</p>
      </header>
      <div class="layout" .style=${extentOf(diagram)}>
        ${table ? crossTable(progress) : bracket({ progress }, diagram)}
      </div>
      ${lineUps.length <= MOST_LINE_UPS ? html`<dl>${lineUps}</dl>` : nothing}
    </main>
  `;
}
