import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { inProject } from '../project.js';

/** The word game's folder, from the project's root. */
export const WORDS = 'src/plugins/games/words';

let bundles = 0;

/** The exports of some of the word game's TypeScript files, which Node cannot import itself. */
export async function importSource(...files) {
  const { build } = await import('vite');
  const folder = inProject('.cache/words', `source-${process.pid}-${bundles++}`);
  const lines = files.map((file) => `export * from ${JSON.stringify(inProject(WORDS, file))};`);
  mkdirSync(folder, { recursive: true });
  try {
    writeFileSync(`${folder}/entry.js`, lines.join('\n'));
    await build({
      root: folder,
      configFile: false,
      logLevel: 'warn',
      build: { ssr: 'entry.js', outDir: 'out', target: 'node20' },
    });
    return await import(pathToFileURL(`${folder}/out/entry.js`).href);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
