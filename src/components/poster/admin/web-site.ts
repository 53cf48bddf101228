import { strToU8, zipSync } from 'fflate';
import { css, html, render } from 'lit';
import { dayOf } from '../../../language/formats.ts';
import { phrase, PhraseError, str } from '../../../language/phrase.ts';
import { msg, say } from '../../../language/say.ts';
import { bytesOf } from '../../../league/house/logo.ts';
import type { PosterPage } from '../../../league/poster/page.ts';
import type { Skin } from '../../../plugins/contracts.ts';
import roles from '../../../skins/roles.css?inline';
import { $shownHouse, withHouseName } from '../../house/house.ts';
import { houseMark, houseMarkStyles } from '../../house/mark.ts';
import { pageAsFile } from '../../ui/print/printing.ts';
import { barStyles, baseStyles } from '../../ui/styles.ts';
import { pageStyles } from '../page.styles.ts';
import { drawPage } from '../page.ts';

/** The same each time, so that a new export can be copied over the last. */
const FOLDER = 'league';

const LOGO = 'logo.png';

const frameStyles = css`
  html {
    background: var(--surface);
    color: var(--text);
    font-family: var(--font-body);
    line-height: 1.3;
  }
  body {
    min-height: 100dvh;
    margin: 0;
    background: var(--backdrop);
  }
  header.row {
    min-height: 3.5rem;
    padding-inline: max(0.375rem, 50% - 26rem);
    overflow-wrap: anywhere;
  }
  main.stack {
    gap: 1rem;
    max-width: 52rem;
    margin-inline: auto;
    padding: 1rem 0.625rem 2rem;
  }
`;

/**
 * Some pages as a zipped folder of plain HTML, with their styles and fonts. It has no script and only
 * relative addresses, so it works from any web server, or from disk.
 */
export async function webSite(
  pages: readonly PosterPage[],
  skin: Skin,
  date: string,
): Promise<File> {
  const { faces, files } = await fontsOf(skin);
  const styles = [
    ...faces,
    roles,
    skin.roles,
    baseStyles,
    barStyles,
    houseMarkStyles,
    pageStyles,
    frameStyles,
  ];
  files['style.css'] = strToU8(styles.join('\n'));
  const { logo } = $shownHouse.get();
  if (logo) files[LOGO] = bytesOf(logo.picture);
  for (const page of pages) {
    const file = pageAsFile({
      styles: '',
      title: withHouseName(say(page.title)),
      drawInto: (body) => draw(body, page, skin, date),
    });
    files[`${page.name}.html`] = new Uint8Array(await file.arrayBuffer());
  }
  const zipped = zipSync({ [FOLDER]: files });
  return new File([zipped], `${msg(str`uwobowl-web-pages-${date}`)}.zip`, {
    type: 'application/zip',
  });
}

function draw(body: HTMLElement, page: PosterPage, skin: Skin, date: string): void {
  const { head, documentElement } = body.ownerDocument;
  documentElement.dataset.skin = skin.id;
  // Not translated: it is markup.
  head.insertAdjacentHTML(
    'beforeend',
    '<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="stylesheet" href="style.css">',
  );
  const content = html`
    ${houseMark($shownHouse.get().logo && LOGO)}
    <header class="row"><h1 class="heading">${say(page.heading)}</h1></header>
    <main class="stack">
      ${drawPage(page, (name) => `${name}.html`)}
      <p class="footer soft">${msg(str`As it stood on ${dayOf(date)}`)}</p>
    </main>
  `;
  render(content, body);
}

/** The files of a skin's fonts with their licences, and the rules that name them, from this page's own. */
async function fontsOf(
  skin: Skin,
): Promise<{ faces: string[]; files: Record<string, Uint8Array> }> {
  const faces: string[] = [];
  const files: Record<string, Uint8Array> = {};
  for (const sheet of document.styleSheets) {
    for (const rule of sheet.cssRules) {
      if (!(rule instanceof CSSFontFaceRule)) continue;
      const family = rule.style.getPropertyValue('font-family').replaceAll('"', '');
      const [, source] = /url\("(.+?)"\)/.exec(rule.cssText) ?? [];
      if (!source || !skin.roles.includes(family)) continue;
      const name = `fonts/${source.split('/').at(-1)}`;
      files[name] ??= await bytesAt(new URL(source, sheet.href ?? location.href));
      faces.push(rule.cssText.replace(source, name));
    }
  }
  const licences = new TextDecoder().decode(await bytesAt('licences.txt'));
  files['fonts/licences.txt'] = strToU8(licences.slice(licences.indexOf('## @fontsource')));
  return { faces, files };
}

async function bytesAt(address: URL | string): Promise<Uint8Array> {
  const response = await fetch(address).catch(() => undefined);
  if (response?.ok) return new Uint8Array(await response.arrayBuffer());
  throw new PhraseError(
    phrase('The pages’ fonts could not be read. Check that UWOBowl is running, and reload.'),
  );
}
