import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';

/** Builds the service worker into a folder of built pages, with the list of the files to keep. */
export async function addServiceWorker(folder, vite) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
    .filter((file) => !file.startsWith('plugins/'))
    .sort();
  const hash = createHash('sha256');
  for (const file of files) hash.update(file).update(readFileSync(join(folder, file)));

  await vite({
    configFile: false,
    publicDir: false,
    define: { APP: JSON.stringify({ version: hash.digest('hex').slice(0, 16), files }) },
    build: {
      outDir: folder,
      emptyOutDir: false,
      target: 'es2022',
      rolldownOptions: {
        input: 'src/pages/offline/service-worker.ts',
        output: { format: 'iife', entryFileNames: '[name].js' },
      },
    },
  });
}
