import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { BROWSER_TARGET, browserCheck } from './oldest-browsers.js';
import { inProject } from './project.js';
import { tightTemplates } from './tight-templates.js';
import { translations } from './translations/vite-plugin.js';
import { woff2Only } from './woff2-only.js';

export const PHONE_PAGE = 'live.html';

/** A phone fetches only these files' messages: its own, and those in the pages that the host sends. */
const WORDED_ON_PHONES = [
  'src/pages/live.ts',
  'src/league/poster/site.ts',
  'src/plugins/bundled-brackets.ts',
];

/**
 * Builds the phones' page beside the others, and gives the paths of its scripts and styles. In one
 * build with them it would share the kiosk's first chunk, which is larger than all that a phone may load.
 */
export async function buildPhonePage(vite) {
  const { output } = await vite({
    configFile: false,
    publicDir: false,
    base: './',
    plugins: [tightTemplates, browserCheck, translations({ entries: WORDED_ON_PHONES })],
    css: { postcss: { plugins: [woff2Only] } },
    build: {
      outDir: 'dist/pages',
      emptyOutDir: false,
      target: BROWSER_TARGET,
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: { input: PHONE_PAGE, checks: { pluginTimings: false } },
    },
  });
  return output
    .filter(({ fileName }) => /\.(js|css)$/.test(fileName))
    .map(({ fileName }) => inProject('dist/pages', fileName));
}

/** Writes a gzipped copy beside each file, which the host sends in its place. */
export function compress(files) {
  for (const file of files) writeFileSync(`${file}.gz`, gzipSync(readFileSync(file), { level: 9 }));
}
