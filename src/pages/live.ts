// The page that phones open. It is built apart from the others, and uses no storage.
import { render, type TemplateResult } from 'lit';
import { noSuchLink, phoneMessage } from '../components/phones/uwo-phone-page.ts';
import { phrase } from '../language/phrase.ts';
import { skinsWithoutArt } from '../skins/without-art.ts';
import { wearSkin } from '../skins/wear.ts';
import { showHouse } from './live/house.ts';

/** Draws what a link shows into the page. `link` is all that follows the `#`. */
type View = { show(token: string, link: URLSearchParams): unknown };

/** By the word that a link begins with, as in `live.html#party=TOKEN`. */
const VIEWS: Record<string, () => Promise<View>> = {
  league: () => import('./live/league.ts'),
  party: () => import('./live/party.ts'),
};

const link = new URLSearchParams(location.hash.slice(1));
const [word, load] = Object.entries(VIEWS).find(([name]) => link.has(name)) ?? [];

// A camera may open the next code in the same tab.
addEventListener('hashchange', () => location.reload());
wearSkin(skinsWithoutArt, undefined);

const worded = showHouse();
const showOnly = (page: TemplateResult): unknown => worded.then(() => render(page, document.body));

if (word && load) {
  Promise.all([load(), worded]).then(
    ([view]) => view.show(link.get(word) ?? '', link),
    () =>
      showOnly(
        phoneMessage(phrase('This page did not load'), phrase('Check the Wi-Fi, and reload.')),
      ),
  );
} else showOnly(noSuchLink());
