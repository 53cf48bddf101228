import { css, html, render, svg, type TemplateResult } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { msg } from '../../../language/say.ts';
import { qrSvg } from '../../centre/qr-code.ts';
import { $shownHouse, hasOwnSign } from '../../house/house.ts';
import { printedLogo } from '../../house/letterhead.ts';
import type { PrintedPage } from '../../ui/print/printing.ts';

// It fits both A4 and Letter, and needs no background, which printers leave out.
const styles = css`
  @page {
    margin: 12mm;
  }
  body {
    box-sizing: border-box;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-between;
    width: 184mm;
    height: 252mm;
    margin: 0 auto;
    padding: 9mm 8mm 7mm;
    border: 2.4mm double #b8121f;
    border-radius: 8mm;
    color: #111;
    font:
      17pt / 1.3 system-ui,
      sans-serif;
    text-align: center;
  }
  h1,
  p {
    margin: 0;
  }
  h1 {
    font-size: 42pt;
    font-weight: 900;
    line-height: 1.05;
  }
  .pins {
    height: 34mm;
  }
  .house {
    display: flex;
    align-items: center;
    gap: 6mm;
    color: #b8121f;
    font-size: 22pt;
    font-weight: 700;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .what {
    margin-top: 3mm;
    color: #b8121f;
    font-size: 15pt;
    font-weight: 700;
  }
  .code svg {
    display: block;
    width: 112mm;
  }
  ol {
    margin: 0;
    text-align: start;
  }
  .link {
    font: 10pt monospace;
    overflow-wrap: anywhere;
  }
`;

/** A poster with the QR code of the league's link. */
export function printedPoster(link: string): PrintedPage {
  // The code is inline, since an image might not have loaded by the time that the page prints.
  const content = html`
    ${hasOwnSign() ? html`<p class="house">${printedLogo(26)} ${$shownHouse.get().name}</p>` : pins()}
    <div>
      <h1>${msg('Follow the league on your phone')}</h1>
      <p class="what">${msg('Standings · Schedule · Averages · Tournaments')}</p>
    </div>
    <div class="code" role="img" aria-label=${msg('QR code')}>${unsafeHTML(qrSvg(link))}</div>
    <ol>
      <li>${msg('Join the centre’s Wi-Fi.')}</li>
      <li>${msg('Point your camera at the code.')}</li>
    </ol>
    <p class="link" translate="no">${link}</p>
  `;
  return {
    title: msg('Follow the league'),
    styles: styles.cssText,
    drawInto: (body) => void render(content, body),
  };
}

function pins(): TemplateResult {
  return html`
    <svg class="pins" viewBox="-110 -2 220 104" aria-hidden="true">
      ${[-88, -52, 52, 88].map(pin)}
      <circle cy="70" r="30" fill="#b8121f" />
      <path d="M-9 56h0M5 53h0M0 69h0" stroke="#fff" stroke-width="7" stroke-linecap="round" />
    </svg>
  `;
}

function pin(x: number): TemplateResult {
  return svg`
    <g transform="translate(${x})" fill="none">
      <path d="M-5.5 26h11M-6 33h12" stroke="#b8121f" stroke-width="3.5" />
      <path d="M0 0C12 0 9 14 6 24 3 40 16 50 16 68c0 12-5 24-8 31H-8c-3-7-8-19-8-31C-16 50-3 40-6 24-9 14-12 0 0 0z" stroke="#111" stroke-width="2" />
    </g>
  `;
}
