// What `live.html#party=TOKEN` shows.
import { html, render } from 'lit';
import type { PinGame } from '../../bowling/pin-game.ts';
import '../../components/phones/uwo-party-page.ts';
import { noSuchLink, phoneMessage } from '../../components/phones/uwo-phone-page.ts';
import { phrase } from '../../language/phrase.ts';
import { MINUTES_AFTER_VISIT, partyGames, type PartyNews } from '../../league/phones/party.ts';
import { bundledPins } from '../../plugins/bundled-pins.ts';
import { guarded } from '../../plugins/outside/guard.ts';
import { importFile, offersIn, pluginAddress, type Offer } from '../../plugins/outside/module.ts';
import { skinsWithoutArt } from '../../skins/without-art.ts';
import { $wornSkin, wearSkin } from '../../skins/wear.ts';
import { follow } from './follow.ts';

/** The files that have been asked for. The lane has tried them, so a phone need not. */
const files = new Map<string, Promise<void>>();
const [pins, skins] = [[...bundledPins], [...skinsWithoutArt]];

function add({ kind, plugin }: Offer): void {
  if (kind === 'pins') pins.push(guarded(plugin, () => undefined));
  if (kind === 'skins') skins.push(plugin);
}

/** A file that fails costs only the games that need it. */
function load(file: string): Promise<void> {
  const loading =
    files.get(file) ??
    importFile(pluginAddress(file))
      .then((exported) => offersIn(exported).forEach(add))
      .catch(() => undefined);
  files.set(file, loading);
  return loading;
}

/** Follows a party's sheets until its link ends. `on` in the link is the lane that showed the code. */
export function show(token: string, link: URLSearchParams): void {
  let news: PartyNews | undefined;
  let [offline, ended] = [false, false];
  let ending: number | undefined;

  const ownLane = (): PartyNews['lanes'][number] | undefined =>
    news?.lanes.find(({ login }) => login === link.get('on')) ?? news?.lanes[0];

  async function draw(): Promise<void> {
    const needed = [...(news?.pins ?? []), ownLane()?.skin];
    await Promise.all(needed.flatMap((one) => (one?.file ? load(one.file) : [])));
    const skin = ownLane()?.skin?.id;
    if (skin && skin !== $wornSkin.get()) wearSkin(skins, skin);
    render(page(), document.body);
  }

  function page(): unknown {
    if (ended) return noSuchLink();
    if (!news) return phoneMessage(phrase('One moment'), phrase('Finding your lane…'), offline);
    const rulesOf = (kind: string): PinGame | undefined => pins.find(({ id }) => id === kind);
    return html`
      <uwo-party-page
        .party=${news}
        .games=${partyGames(news.games, rulesOf)}
        .ownLane=${ownLane()?.login}
        .skin=${$wornSkin.get()}
        .offline=${offline}
      ></uwo-party-page>
    `;
  }

  function end(): void {
    stop();
    [news, ended] = [undefined, true];
    // A printed page stays in its frame.
    document.querySelector('iframe')?.remove();
    void draw();
  }

  const stop = follow<PartyNews>(`host/phones/party/${encodeURIComponent(token || '-')}`, {
    news(latest) {
      [news, offline] = [latest, false];
      // The page empties even if the phone has left the Wi-Fi by then.
      if (latest.over) ending ??= window.setTimeout(end, MINUTES_AFTER_VISIT * 60_000);
      else {
        clearTimeout(ending);
        ending = undefined;
      }
      void draw();
    },
    offline() {
      offline = true;
      void draw();
    },
    ended: end,
  });
  void draw();
}
