import { AT_REST, TAKE_OVER } from './messages.ts';

/** Written in by the build: the files to keep, each language's messages, and a hash of them all. */
declare const APP: { version: string; files: string[]; catalogues: string[] };

/** The part of a service worker's scope that is used here. The project's types are the DOM's. */
interface Scope {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: object): Promise<Tab[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: ScopeEvent) => void): void;
}
interface Tab {
  url: string;
  postMessage(message: string, transfer: Transferable[]): void;
}
interface ScopeEvent {
  data: unknown;
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as Scope;
const { scope } = worker.registration;

// Copies under other paths of the same host have caches of their own.
const APP_CACHES = `uwobowl ${scope} app `;
const APP_CACHE = APP_CACHES + APP.version;
const PLUGIN_CACHE = `uwobowl ${scope} plugins`;

const POLICY = 'Content-Security-Policy';
/** A server on this machine answers or refuses at once, so a page can afford to ask it. */
const IS_LOCAL = new URL(scope).hostname === '127.0.0.1';

const LONGEST_WAIT = 2000;

const patience = (): Promise<undefined> => new Promise((done) => setTimeout(done, LONGEST_WAIT));

worker.addEventListener('install', (event) => event.waitUntil(keepApp()));

worker.addEventListener('activate', (event) => {
  event.waitUntil(dropOlderVersions().then(() => worker.clients.claim()));
});

/** Every tab at rest asks, and they share one answer. */
let deciding: Promise<void> | undefined;

worker.addEventListener('message', (event) => {
  if (event.data !== TAKE_OVER) return;
  event.waitUntil((deciding ??= takeOverIfAllRest().finally(() => (deciding = undefined))));
});

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET') return;
  const file = appFileAt(request.url);
  if (file?.endsWith('.webmanifest')) {
    event.respondWith(freshOrKept(request).catch(() => kept(file, request)));
  } else if (file) event.respondWith(kept(file, request));
  else if (APP.catalogues.includes(request.url.slice(scope.length))) {
    event.respondWith(keptOnceUsed(request));
  } else if (request.url === scope) event.respondWith(bareAddress(request));
  else if (request.url.startsWith(`${scope}plugins/`)) event.respondWith(freshOrKept(request));
  else if (request.url.startsWith(`${scope}assets/`)) {
    event.respondWith(caches.match(request.url).then((older) => older ?? fetch(request)));
  }
});

/** The file that an address means. Some hosts serve `kiosk.html` as `kiosk`. */
function appFileAt(address: string): string | undefined {
  if (!address.startsWith(scope)) return undefined;
  const path = address.slice(scope.length).replace(/[?#].*/, '') || 'index.html';
  return APP.files.find((file) => file === path || file === `${path}.html`);
}

/** The server says where its bare address leads. With the server away, that is the kiosk. */
async function bareAddress(request: Request): Promise<Response> {
  const answer = await Promise.race([fetch(request).catch(() => undefined), patience()]);
  return answer ?? Response.redirect(`${scope}kiosk.html`);
}

/** One file at a time, so as not to crowd a game. If one is missing, this version is not used. */
async function keepApp(): Promise<void> {
  const cache = await caches.open(APP_CACHE);
  for (const file of [...APP.files, ...(await cataloguesInUse())]) {
    // An asset's name holds a hash of its contents, so any copy of it is right.
    const isAsset = file.startsWith('assets/');
    const response =
      (isAsset && (await caches.match(scope + file))) ||
      (await fetch(scope + file, { cache: isAsset ? 'default' : 'reload' }));
    if (!response.ok) throw new Error(`${file} could not be kept: status ${response.status}.`);
    // A copy forgets any redirect, which a browser would refuse as the answer to a navigation.
    await cache.put(scope + file, new Response(response.body, response));
  }
}

/** This version's messages in the languages that an earlier one has been used in. */
async function cataloguesInUse(): Promise<string[]> {
  const withoutHash = (file: string): string => file.replace(/[\w-]{8}\.js$/, '');
  const used = new Set<string>();
  for (const name of (await caches.keys()).filter((name) => name.startsWith(APP_CACHES))) {
    for (const { url } of await (await caches.open(name)).keys()) used.add(withoutHash(url));
  }
  return APP.catalogues.filter((file) => used.has(withoutHash(scope + file)));
}

/** A language is fetched when someone first asks for it, so an English house never downloads one. */
async function keptOnceUsed(request: Request): Promise<Response> {
  const copy = await caches.match(request.url, { ignoreVary: true });
  if (copy) return copy;
  const response = await fetch(request);
  const cache = await caches.open(APP_CACHE);
  if (response.ok) await cache.put(request.url, response.clone()).catch(() => undefined);
  return response;
}

/** The version just before stays, for a tab that got busy while the browser was changing over. */
async function dropOlderVersions(): Promise<void> {
  const names = await caches.keys();
  const older = names.filter((name) => name.startsWith(APP_CACHES) && name !== APP_CACHE);
  for (const name of older.slice(0, -1)) await caches.delete(name);
}

async function kept(file: string, request: Request): Promise<Response> {
  const options = { cacheName: APP_CACHE, ignoreVary: true };
  const copy = await caches.match(scope + file, options).catch(() => undefined);
  if (!copy) return fetch(request);
  return request.mode === 'navigate' && IS_LOCAL ? underCurrentPolicy(file, copy) : copy;
}

/** The launcher's policy names the centre's server, which can change with no new version. */
async function underCurrentPolicy(file: string, copy: Response): Promise<Response> {
  const asked = fetch(scope + file, { method: 'HEAD', cache: 'no-store' }).catch(() => undefined);
  const policy = (await Promise.race([asked, patience()]))?.headers.get(POLICY);
  if (!policy || policy === copy.headers.get(POLICY)) return copy;
  const page = new Response(copy.body, copy);
  page.headers.set(POLICY, policy);
  const cache = await caches.open(APP_CACHE);
  await cache.put(scope + file, page.clone()).catch(() => undefined);
  return page;
}

/** Plugins and the house's manifests change with no new version of the app, so the server is asked first. */
async function freshOrKept(request: Request): Promise<Response> {
  const cache = await caches.open(PLUGIN_CACHE);
  const fresh = fetch(request, { cache: 'no-cache' }).then(async (response) => {
    if (response.ok) await cache.put(request, response.clone()).catch(() => undefined);
    else if (response.status === 404) await cache.delete(request);
    return response;
  });
  const prompt = await Promise.race([fresh.catch(() => undefined), patience()]);
  if (prompt && prompt.status < 500) return prompt;
  return (await cache.match(request, { ignoreVary: true })) ?? fresh;
}

/** A tab that is reloading is, for a moment, not among the open ones, so they are asked twice. */
async function takeOverIfAllRest(): Promise<void> {
  if (!(await allRest())) return;
  await patience();
  if (await allRest()) await worker.skipWaiting();
}

async function allRest(): Promise<boolean> {
  const tabs = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const pages = tabs.filter(({ url }) => appFileAt(url)?.endsWith('.html'));
  return (await Promise.all(pages.map(isAtRest))).every(Boolean);
}

/** A tab that does not answer may be frozen in mid-game, so it counts as busy. */
function isAtRest(tab: Tab): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  tab.postMessage(AT_REST, [port2]);
  const answer = new Promise((heard) => (port1.onmessage = ({ data }) => heard(data)));
  return Promise.race([answer, patience()]);
}
