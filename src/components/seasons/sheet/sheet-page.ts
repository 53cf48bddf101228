import { adoptStyles, html, nothing, render, type TemplateResult } from 'lit';
import { str, translated } from '../../../language/phrase.ts';
import { msg, msgParts, say } from '../../../language/say.ts';
import { SECTIONS, type Section } from '../../../league/seasons/sheet/settings.ts';
import type { WeeklySheet } from '../../../league/seasons/weekly-sheet.ts';
import { handicapRuleOf } from '../../../league/seasons/wording.ts';
import { printedLogo, printedName } from '../../house/letterhead.ts';
import { emblem } from '../../ui/print/emblem.ts';
import { pageNumbers, type PrintedPage } from '../../ui/print/printing.ts';
import { fullDate } from '../../../league/seasons/dates.ts';
import { averages } from './averages-part.ts';
import { awards } from './awards-part.ts';
import { bowlersGames } from './games-part.ts';
import { rulesInBrief } from './rules-in-brief.ts';
import { sheetStyles } from './sheet.styles.ts';
import { champion, standings } from './standings-part.ts';
import { holidays, nextLanes, results } from './team-parts.ts';

const PARTS: Record<Section, (sheet: WeeklySheet) => unknown> = {
  standings,
  results,
  lanes: nextLanes,
  holidays,
  awards,
  games: bowlersGames,
  averages,
};

/** A name longer than this is set smaller. */
const SHORT_NAME = 22;

/** The part of a page that A4 and Letter share, less a little for another machine's fonts. */
const PAGE_MM = { width: 186, height: 251 };

/** The smallest is used only where it brings the sheet to one page. */
const ZOOMS = [1, 0.95, 0.9, 0.85, 0.8];

/** The weekly sheet as a page to print or save. */
export function sheetPage(sheet: WeeklySheet): PrintedPage {
  const page = html`<main>${sheetOnPaper(sheet, (name) => html`<h1>${name}</h1>`)}</main>`;
  // Not translated: styles.
  const fitted = `@media print { .paper { zoom: ${zoomToFit(sheet)} } }`;
  const styles = `body { margin: 0 } h1 { font: inherit } ${sheetStyles.cssText} ${fitted} ${pageNumbers()}`;
  return { title: say(sheet.title), styles, drawInto: (body) => void render(page, body) };
}

/** The largest size at which the sheet takes its fewest pages. */
function zoomToFit(sheet: WeeklySheet): number {
  const offscreen = document.createElement('div');
  const root = offscreen.attachShadow({ mode: 'open' });
  adoptStyles(root, [sheetStyles]);
  render(sheetOnPaper(sheet), root);
  document.body.append(offscreen);
  const paper = root.querySelector('div') ?? offscreen;
  // Columns of a page's size break where pages would, and can be counted.
  const pages = ZOOMS.map((zoom) => {
    const [width, height] = [PAGE_MM.width / zoom, PAGE_MM.height / zoom];
    paper.style.cssText = `position: fixed; padding: 0; max-width: none; width: ${width}mm; height: ${height}mm; column-width: ${width}mm; column-gap: 0; column-fill: auto`;
    return Math.round(paper.scrollWidth / paper.offsetWidth);
  });
  offscreen.remove();
  const fewest = pages.includes(1) ? 1 : Math.min(...pages.slice(0, -1));
  return ZOOMS[pages.indexOf(fewest)] ?? 1;
}

/** The weekly sheet. It needs `sheetStyles`. A page with a heading of its own gives no `headline`. */
export function sheetOnPaper(
  sheet: WeeklySheet,
  headline = (name: string): unknown => name,
): TemplateResult {
  const { season, note, results: week, next } = sheet;
  const number = html`<b>${week?.number}</b>`;
  const date = week?.date ?? next?.date ?? season.start;
  return html`
    <div class="paper">
      <div class="masthead">
        ${printedLogo(17) ?? emblem()}
        <div>
          ${printedName()}
          <div class="name ${season.name.length > SHORT_NAME ? 'long' : ''}">
            ${headline(season.name)}
          </div>
          <p>${fullDate(date)} · ${translated(season.kind.title)} · ${handicapRuleOf(season)}</p>
        </div>
        <p class="week">
          ${week ? msgParts(str`Week ${number} of ${season.weeks}`) : msg('Opening night', { id: 'opening-night-badge', desc: 'In a small circle on the printed sheet' })}
        </p>
      </div>
      ${champion(sheet)}
      ${
        note
          ? html`<aside class="message" aria-label=${msg('From the secretary')}>
              <b>${msg('From the secretary')}</b>
              <p .textContent=${note}></p>
            </aside>`
          : nothing
      }
      ${SECTIONS.map((section) => (season.sheetLeavesOut?.includes(section) ? nothing : PARTS[section](sheet)))}
      <p class="foot aside">
        ${rulesInBrief(season)}
        ${msg('Total pins include handicap, and part teams that are level.')}
      </p>
    </div>
  `;
}
