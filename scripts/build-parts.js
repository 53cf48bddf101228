import {
  appendFileSync,
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename } from 'node:path';
import { es5Source } from './es5-source.js';
import { fontLicences } from './licences.js';
import { addVersionAndWorker } from './offline-app.js';
import { BROWSER_TARGET } from './oldest-browsers.js';
import { buildPhonePage, compress } from './phone-page.js';
import { buildFonts, buildScoreboard } from './scoreboard.js';
import { fingerprint, inProject, manifest, readIfThere, root, runTool } from './project.js';
import { dropUnreachedTypes } from './reached-types.js';
import { translations } from './translations/vite-plugin.js';
import { wordsDictionary } from './words/dictionary.js';

const pages = readdirSync(root).filter((name) => name.endsWith('.html'));

/** The export whose file is `dist/lib/NAME.js` is built from `src/NAME.ts`. */
const libraryEntries = Object.values(manifest.exports)
  .filter((target) => target.default?.startsWith('./dist/lib/'))
  .map((target) => basename(target.default, '.js'));

async function vite(config) {
  // Loaded late, since a fresh clone has no Vite until its dependencies are installed.
  const { build } = await import('vite');
  return build({ root, logLevel: 'warn', ...config });
}

async function buildPages() {
  await vite({ build: { license: { fileName: 'licences.txt' } } });
  appendFileSync(inProject('dist/pages/licences.txt'), fontLicences());
  const phoneFiles = await buildPhonePage(vite);
  await addVersionAndWorker(inProject('dist/pages'), vite);
  // Last, since the service worker has no use for these copies.
  compress(phoneFiles);
}

/** One build an entry, so that entries share no chunk and each file can be copied alone. */
async function buildLibrary() {
  await buildScoreboard(vite);
  await buildFonts(vite);
  for (const name of libraryEntries.filter((entry) => entry !== 'scoreboard')) {
    await vite({
      configFile: false,
      publicDir: false,
      define: { 'process.env.NODE_ENV': '"production"' },
      build: {
        outDir: 'dist/lib',
        emptyOutDir: false,
        target: BROWSER_TARGET,
        lib: { entry: `src/${name}.ts`, formats: ['es'], fileName: name },
        rolldownOptions: { output: { codeSplitting: false } },
      },
    });
  }
}

function buildTypes() {
  const config = inProject('.cache/tsconfig.types.json');
  const compilerOptions = {
    noEmit: false,
    declaration: true,
    emitDeclarationOnly: true,
    // `npm run types` does the checking.
    noCheck: true,
    incremental: false,
    tsBuildInfoFile: null,
    rootDir: '../src',
    outDir: '../dist/types',
  };
  const files = libraryEntries.map((name) => `../src/${name}.ts`);
  const include = ['../src/**/*.d.ts'];
  writeFileSync(
    config,
    JSON.stringify({ extends: '../tsconfig.json', compilerOptions, files, include }),
  );
  if (!runTool('typescript', 'tsc', ['--project', config])) {
    throw new Error('TypeScript could not write the type declarations.');
  }
  dropUnreachedTypes(inProject('dist/types'), libraryEntries);
}

async function buildLauncher() {
  await vite({
    configFile: false,
    publicDir: false,
    ssr: { noExternal: true },
    plugins: [
      wordsDictionary(),
      es5Source,
      translations({ entries: ['src/launcher/house/manifest.ts'], withPseudoLocale: false }),
    ],
    build: {
      ssr: true,
      outDir: 'dist/launcher',
      target: 'node20',
      license: { fileName: 'licences.txt' },
      rolldownOptions: {
        checks: { pluginTimings: false },
        input: {
          main: 'src/launcher/main.ts',
          'backup-thread': 'src/launcher/host/backups/thread.ts',
          'poster-thread': 'src/launcher/host/poster/thread.ts',
          'words-thread': 'src/plugins/games/words/simulation/thread.ts',
        },
      },
    },
  });
  chmodSync(inProject('dist/launcher/main.js'), 0o755);
}

/** Each part is written to the folder of its name in `dist`. */
const builders = {
  pages: buildPages,
  lib: buildLibrary,
  types: buildTypes,
  launcher: buildLauncher,
};

/** The names of the parts that can be built. */
export const parts = Object.keys(builders);

const sources = () =>
  fingerprint([
    ...pages,
    'src',
    'public',
    'translations',
    'package.json',
    'package-lock.json',
    'tsconfig.json',
    'vite.config.ts',
    'scripts',
  ]);
const stampOf = (part) => inProject('.cache', `built-${part}`);

/** Builds the named parts afresh. */
export async function build(names = parts) {
  mkdirSync(inProject('.cache'), { recursive: true });
  const builtFrom = sources();
  for (const part of names) {
    const started = performance.now();
    rmSync(stampOf(part), { force: true });
    rmSync(inProject('dist', part), { recursive: true, force: true });
    await builders[part]();
    writeFileSync(stampOf(part), builtFrom);
    console.log(`Built dist/${part} in ${((performance.now() - started) / 1000).toFixed(1)} s`);
  }
}

/** Builds those of the named parts that are missing or were built from other sources. */
export async function buildIfStale(names = parts) {
  const current = sources();
  const isFresh = (part) =>
    existsSync(inProject('dist', part)) && readIfThere(stampOf(part)) === current;
  await build(names.filter((part) => !isFresh(part)));
}
