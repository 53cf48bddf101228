import { inProject } from './project.js';

const kioskEntry = inProject('src/pages/kiosk.ts').replaceAll('\\', '/');

/**
 * Puts all that the kiosk imports at its start into one chunk. Left alone, the bundler cuts a chunk
 * for every mix of pages that share a module, and two dozen small files compress far worse than one.
 */
export const firstScreenChunk = {
  name(id, graph) {
    const importers = new Set(graph.getModuleInfo(id)?.importers);
    for (const importer of importers) {
      for (const next of graph.getModuleInfo(importer)?.importers ?? []) importers.add(next);
    }
    return importers.has(kioskEntry) ? 'core' : null;
  },
};
