// The league's public pages on a phone: `live.html?page=NAME#league=TOKEN`.
import { html, render } from 'lit';
import { houseName } from '../../components/house/house.ts';
import { noSuchLink, phoneMessage } from '../../components/phones/uwo-phone-page.ts';
import '../../components/poster/uwo-poster-page.ts';
import { phrase } from '../../language/phrase.ts';
import type { PosterNews } from '../../league/poster/link.ts';
import { HOME, type PosterPage } from '../../league/poster/page.ts';
import { skinsWithoutArt } from '../../skins/without-art.ts';
import { wearSkin } from '../../skins/wear.ts';
import { follow } from './follow.ts';

// The page is named in the query, since a change of the hash has the whole document reloaded.
function addressOf(page: string): string {
  const query = new URLSearchParams(location.search);
  query.set('page', page);
  return `?${query}${location.hash}`;
}

const askedPage = (): string => /[?&]page=([\w-]+)/.exec(location.search)?.[1] ?? HOME;

/** Shows the page that the address names, and follows its links without a reload. */
export function show(token: string): void {
  /** The pages that have been open, so that Back shows one at once, at the place where it was left. */
  const seen = new Map<string, PosterPage>();
  let shown: PosterPage | undefined;
  let worn: string | undefined;
  let stop: (() => void) | undefined;

  function draw(offline: boolean): void {
    const content = shown
      ? html`
          <uwo-phone-page .heading=${shown.heading} ?offline=${offline}>
            <uwo-poster-page tabindex="-1" .page=${shown} .addressOf=${addressOf}></uwo-poster-page>
          </uwo-phone-page>
        `
      : phoneMessage(phrase('One moment'), phrase('Fetching the standings…'), offline);
    render(content, document.body);
  }

  function open(byLink: boolean): void {
    const name = askedPage();
    let isNew = byLink;
    stop?.();
    if (!byLink) {
      shown = seen.get(name) ?? shown;
      draw(false);
    }
    stop = follow<PosterNews>(`host/poster/pages/${encodeURIComponent(token)}/${name}`, {
      news({ skin, page }) {
        if (skin !== worn) wearSkin(skinsWithoutArt, (worn = skin));
        seen.set(page.name, (shown = page));
        draw(false);
        if (isNew) toTop();
        isNew = false;
        if (page.name === name) return;
        // The host has sent its first page in place of one that has gone, as after a renaming.
        history.replaceState(null, '', addressOf(page.name));
        open(true);
      },
      offline: () => draw(true),
      ended() {
        seen.clear();
        shown = undefined;
        document.title = houseName();
        render(noSuchLink(), document.body);
      },
    });
  }

  addEventListener('popstate', () => open(false));
  addEventListener('click', (event) => {
    const link = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (link.href !== location.href) history.pushState(null, '', link.href);
    open(true);
  });
  open(false);
}

function toTop(): void {
  scrollTo(0, 0);
  document.querySelector<HTMLElement>('uwo-poster-page')?.focus({ preventScroll: true });
}
