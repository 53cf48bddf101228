import { join } from 'node:path';
import { build } from 'vite';

/** A file of `bench/` with all that it imports, as one plain script for a page that is on its own. */
export function bundle(file) {
  // Only a joined machine loads the driver, and its top-level await has no place in a plain script.
  const rollupOptions = { external: /centre\/driver/, output: { globals: () => 'undefined' } };
  return codeOf(file, 'iife', rollupOptions);
}

/** The same as one module, which also works on a machine in a centre. */
export function bundleAsModule(file) {
  return codeOf(file, 'es', { output: { codeSplitting: false } });
}

async function codeOf(file, format, rollupOptions) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    worker: { format: 'es' },
    build: {
      write: false,
      rollupOptions,
      lib: { entry: join(import.meta.dirname, '..', file), formats: [format], name: 'work' },
    },
  });
  return output[0].code;
}
