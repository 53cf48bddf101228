import { readdirSync } from 'node:fs';
import { defineConfig } from 'vite';
import { firstScreenChunk } from './scripts/first-screen-chunk.js';
import { leanLocalforage } from './scripts/lean-localforage.js';
import { BROWSER_TARGET, browserCheck } from './scripts/oldest-browsers.js';
import { pageFiles } from './scripts/page-files.js';
import { PHONE_PAGE } from './scripts/phone-page.js';
import { tightTemplates } from './scripts/tight-templates.js';
import { translations } from './scripts/translations/vite-plugin.js';
import { woff2Only } from './scripts/woff2-only.js';
import { wordsDictionary } from './scripts/words/dictionary.js';
import { zipWithoutWorker } from './scripts/zip-without-worker.js';

const pages = readdirSync(import.meta.dirname).filter(
  (name) => name.endsWith('.html') && name !== PHONE_PAGE,
);

// A page or a worker gets only the modules of a storage feature whose exports it uses.
const treeshake = { moduleSideEffects: [{ test: /\/src\/storage\//, sideEffects: false }] };

const IN_THE_BACKGROUND = /^assets\/(backups|count-visits|keep-offline|reporter)-/;

// Left alone, the bundler cuts a chunk for every mix of screens that share a module, and most are under
// 4 kB. Each costs a request, and a name in the first screen's script. So what two or more screens share
// goes into these two. A group takes in all that its modules import, so `storage/` can have none: its
// entry files would bring PouchDB.
const rules = {
  name: 'rules',
  test: /[/\\]src[/\\](bowling|language|league)[/\\](?!(files|phones|poster|sample)[/\\])/,
  minShareCount: 2,
};
const kit = {
  name: 'kit',
  test: /[/\\](src[/\\]components[/\\]ui|@lit|lit-html|@nanostores)[/\\]|\.svg\?raw$/,
  minShareCount: 2,
};

/** Builds the pages. The library and the launcher are built by `scripts/build.js`. */
export default defineConfig({
  // Relative addresses let the built folder work under any sub-path.
  base: './',
  cacheDir: '.cache/vite',
  plugins: [
    wordsDictionary(),
    translations(),
    tightTemplates,
    zipWithoutWorker,
    leanLocalforage,
    browserCheck,
    pageFiles,
  ],
  css: { postcss: { plugins: [woff2Only] } },
  worker: { format: 'es', plugins: () => [leanLocalforage], rolldownOptions: { treeshake } },
  build: {
    outDir: 'dist/pages',
    target: BROWSER_TARGET,
    // The content security policy allows no inlined fonts.
    assetsInlineLimit: 0,
    // Only the visualiser's layout engine is large, and no other page loads it.
    chunkSizeWarningLimit: 1600,
    modulePreload: {
      polyfill: false,
      // A list of what to preload is in the first screen's script, and nobody waits for these.
      resolveDependencies: (file, needed) => (IN_THE_BACKGROUND.test(file) ? [] : needed),
    },
    rolldownOptions: {
      input: pages,
      checks: { pluginTimings: false },
      treeshake,
      output: { codeSplitting: { groups: [firstScreenChunk, rules, kit] } },
    },
  },
});
