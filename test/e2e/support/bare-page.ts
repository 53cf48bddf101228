import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Styles of the kind that break widgets on other people's pages. */
export const HOSTILE_STYLES = `
  :root { --ring: 240 5% 65%; --paper: red; --ink: red; --accent: red; font-size: 5px }
  * { color: lime !important; font: italic 40px/3 cursive !important; letter-spacing: 9px !important;
      text-transform: uppercase !important; text-align: right !important; direction: rtl;
      white-space: pre !important; text-indent: 30px; text-shadow: 2px 2px red; margin: 0 }
  table, td, th, div, b, span, .sheet, .frame { display: none !important }
`;

/** Shows some HTML as a page of someone else's site, which serves a built `lib` folder beside it. */
export async function openBarePage(page, html: string, lib = 'dist/lib') {
  await page.unrouteAll();
  await page.route('**/site/**', (route) => {
    const [, name] = route.request().url().replace(/\?.*/, '').split('/site/');
    if (!name) return route.fulfill({ contentType: 'text/html', body: `<!doctype html>${html}` });
    const contentType = name.endsWith('.css') ? 'text/css' : 'text/javascript';
    return route.fulfill({ contentType, body: readFileSync(join(lib, name)) });
  });
  await page.goto('site/');
}
