import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { stop } from './project.js';

const { env } = process;

/** Where a program is on the PATH, if it is. */
export function onPath(name) {
  return (env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

function findBrowser() {
  const mac = (name) =>
    ['', homedir()].map((top) => `${top}/Applications/${name}.app/Contents/MacOS/${name}`);
  const windows = (file) =>
    [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].map(
      (top) => top && join(top, file),
    );
  const installed = [
    ...['chromium', 'google-chrome', 'chromium-browser', 'microsoft-edge'].map(onPath),
    ...['Chromium', 'Google Chrome', 'Microsoft Edge'].flatMap(mac),
    ...windows('Google/Chrome/Application/chrome.exe'),
    ...windows('Microsoft/Edge/Application/msedge.exe'),
  ].find((path) => path && existsSync(path));
  if (installed) return installed;

  const downloaded = createRequire(import.meta.url)('playwright-core').chromium.executablePath();
  return existsSync(downloaded) ? downloaded : undefined;
}

const advice = `The tests need Chromium, Chrome or Edge, and none was found. Install one:
  Debian         sudo apt-get install chromium
  Fedora         sudo dnf install chromium
  macOS          brew install --cask google-chrome
  any system     npx playwright install --with-deps chromium
or set CHROME_PATH to the browser's executable.`;

/** The whole Chromium, for benchmarks and for tests that need its windows. */
export function testBrowserPath() {
  if (env.CHROME_PATH && !existsSync(env.CHROME_PATH)) {
    stop(`CHROME_PATH is "${env.CHROME_PATH}", but there is no such file.`);
  }
  return env.CHROME_PATH || findBrowser() || stop(advice);
}

/** Where it is installed, Chromium's headless shell: the same engine, for a fifth less processor time. */
export function headlessBrowserPath() {
  return (!env.CHROME_PATH && onPath('chromium-headless-shell')) || testBrowserPath();
}

/** Whether a browser for the tests has been named or can be found. */
export const hasBrowser = () => Boolean(env.CHROME_PATH || findBrowser());

const unwantedFeatures = [
  // Each window would draw the address bar's pop-ups in advance, for a second of processor time.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // This list replaces Playwright's. These of its entries call other hosts, or upset its driving.
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

/** Flags that keep the test browser off the network, and from work that no page asked for. */
export const quietFlags = [
  '--disable-background-networking',
  '--disable-component-update',
  `--disable-features=${unwantedFeatures.join(',')}`,
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
];

/**
 * For a test that looks at no pixel. With no memory for tiles, Chromium still lays out, animates and
 * takes touches, but colours nothing in, which without a graphics card is a tenth of a test's work.
 */
export const NO_PIXELS = '--force-gpu-mem-available-mb=0';

/**
 * For tests only, since it changes timings. A page keeps the process that it was opened in, and the network
 * runs in the browser's own, which saves a new process for each page and a hop for each request.
 */
export const fewerProcesses = [
  '--disable-site-isolation-trials',
  // This list replaces Playwright's, whose entries follow the first.
  '--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface,SkipListAccountsWithoutGaiaCookies',
];
