import { html, nothing, render, type TemplateResult } from 'lit';
import { lineOf } from '../../bowling/game.ts';
import { sheetName } from '../../bowling/names.ts';
import { fixedName, rowsOf, type Row } from '../../bowling/sides.ts';
import { translated } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import { upTo } from '../../league/lists.ts';
import { partyRanking, type PartyGame, type ScoredGame } from '../../league/phones/party.ts';
import { hasOwnSign } from '../house/house.ts';
import { underLetterhead } from '../house/letterhead.ts';
import type { PrintedPage } from '../ui/print/printing.ts';
import { rankingTable } from './ranking-table.ts';
import { gameTitle, standingOf, today } from './wording.ts';

// Not translated: it is a style sheet.
const STYLES = `
@page { margin: 14mm }
body { margin: 0; color: #000; font: 10pt/1.25 system-ui, sans-serif }
h1 { margin: 0; font-size: 22pt; overflow-wrap: anywhere }
header { padding-bottom: 2mm; border-bottom: 1.2mm double }
p { margin: 0 }
h2 { margin: 6mm 0 1.5mm; font-size: 12pt }
h2 span { font-weight: 400 }
section, tr { break-inside: avoid }
table { width: 100%; border-collapse: collapse; table-layout: fixed; text-align: center }
th, td { padding: 0.6mm; border: 0.2mm solid }
thead th { font-size: 8pt }
.sheet tr > :first-child { width: 38mm }
.sheet tr > :last-child { width: 14mm }
.sheet tbody { border: 0.5mm solid }
tbody th { padding-inline: 2mm; text-align: left; overflow-wrap: anywhere }
.marks { display: flex; justify-content: space-evenly; height: 1.3em; border-bottom: 0.1mm solid #999 }
.running { height: 1.4em; font-size: 11pt; font-weight: 700 }
.split { padding: 0 0.8mm; border: 0.2mm solid; border-radius: 50% }
.foul { text-decoration: underline }
.figures { font-size: 13pt; font-weight: 700 }
small { font-weight: 400 }
.ranking tr > :is(:first-child, :last-child) { width: 16mm }
`;

/** All of a party's sheets on paper, after its ranking if it has one. */
export function printedParty(name: string | undefined, games: readonly PartyGame[]): PrintedPage {
  const title = name ?? msg('Our bowling');
  const ranking = partyRanking(games);
  const page = html`
    <header>
      ${underLetterhead(html`<h1>${title}</h1>`)}
      <p>${today()}${hasOwnSign() ? nothing : ' · UWOBowl'}</p>
    </header>
    ${
      ranking.length > 0
        ? html`<section>
            <h2>${msg('Ranking')}</h2>
            ${rankingTable(ranking)}
          </section>`
        : nothing
    }
    ${games.map((one) => (one.game ? sheet(one) : nothing))}
  `;
  return { title, styles: STYLES, drawInto: (body) => void render(page, body) };
}

function sheet(scored: PartyGame & ScoredGame): TemplateResult {
  const { rules, game, finished } = scored;
  const standing = finished ? standingOf(scored) : msg('Not finished');
  return html`
    <section>
      <h2>${gameTitle(scored)} <span>· ${translated(rules.title)} · ${standing}</span></h2>
      <table class="sheet">
        <thead>
          <tr>
            <th>${msg('Bowler')}</th>
            ${upTo(game.frames).map((number) => html`<th>${number}</th>`)}
            <th>${msg('Total')}</th>
          </tr>
        </thead>
        <tbody>
          ${rowsOf(game).map((one) => row(scored, one))}
        </tbody>
      </table>
    </section>
  `;
}

function row({ rules, game }: ScoredGame, one: Row): TemplateResult {
  const line = 'bowler' in one ? lineOf(rules, game, one.bowler) : { frames: [], total: one.score };
  const cells = upTo(game.frames).map((number) => {
    const { balls = [], total } = line.frames[number - 1] ?? {};
    const marks = balls.map(
      ({ mark, split, foul }) =>
        html`<span class="${split ? 'split' : ''} ${foul ? 'foul' : ''}">${mark}</span>`,
    );
    return html`<td>
      <div class="marks">${marks}</div>
      <div class="running">${total}</div>
    </td>`;
  });
  return html`
    <tr>
      <th>${'bowler' in one ? sheetName(game, one.bowler) : fixedName(one)}</th>
      ${cells}
      <td class="figures">${line.total}</td>
    </tr>
  `;
}
