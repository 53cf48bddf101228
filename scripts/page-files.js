import { isCatalogue } from './translations/vite-plugin.js';

/** The chunks that an entry can come to import, nearest first, but for other languages' messages. */
function reachedFrom(entry, bundle) {
  const reached = new Set([entry]);
  for (const name of reached) {
    const { imports = [], dynamicImports = [] } = bundle[name] ?? {};
    for (const next of [...imports, ...dynamicImports]) reached.add(next);
  }
  return [...reached].filter((name) => !isCatalogue(name));
}

/** Writes `page-files.json`, from which a page with no service worker loads ahead all it may need. */
export const pageFiles = {
  name: 'page-files',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const files = Object.values(bundle).filter(({ fileName }) => fileName.startsWith('assets/'));
      const namesOf = (some) => some.map(({ fileName }) => fileName);
      const entries = namesOf(files.filter(({ isEntry }) => isEntry));
      // The largest, the lounge's dictionary, comes last.
      const assets = files
        .filter(({ type }) => type === 'asset')
        .sort((a, b) => a.source.length - b.source.length);
      const source = JSON.stringify({
        modules: Object.fromEntries(entries.map((entry) => [entry, reachedFrom(entry, bundle)])),
        assets: namesOf(assets),
      });
      this.emitFile({ type: 'asset', fileName: 'page-files.json', source });
    },
  },
};
