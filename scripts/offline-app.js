import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { BROWSER_TARGET } from './oldest-browsers.js';
import { manifest } from './project.js';
import { isCatalogue } from './translations/vite-plugin.js';

/** Writes the version into each page, and into the file that open pages compare theirs with. */
function writeVersion(folder, files, version) {
  for (const page of files.filter((file) => file.endsWith('.html'))) {
    const html = readFileSync(join(folder, page), 'utf8');
    const meta = `<meta name="version" content="${version}">`;
    writeFileSync(join(folder, page), html.replace('<title>', `${meta}\n    <title>`));
  }
  writeFileSync(join(folder, 'version.json'), JSON.stringify({ version }));
}

/**
 * Gives a folder of built pages a version that differs for each build, and the service worker, with
 * its list of the files to keep. `version.json` is not among them, so it always comes from the server.
 */
export async function addVersionAndWorker(folder, vite) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
    .filter((file) => !file.startsWith('plugins/'))
    .sort();
  const hash = createHash('sha256');
  for (const file of files) hash.update(file).update(readFileSync(join(folder, file)));
  const version = `${manifest.version}+${hash.digest('hex').slice(0, 8)}`;
  writeVersion(folder, files, version);

  const app = {
    version,
    files: files.filter((file) => !isCatalogue(file)),
    catalogues: files.filter(isCatalogue),
  };
  await vite({
    configFile: false,
    publicDir: false,
    define: { APP: JSON.stringify(app) },
    build: {
      outDir: folder,
      emptyOutDir: false,
      target: BROWSER_TARGET,
      rolldownOptions: {
        input: 'src/pages/offline/service-worker.ts',
        output: { format: 'iife', entryFileNames: '[name].js' },
      },
    },
  });
}
