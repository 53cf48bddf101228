import { readFileSync } from 'node:fs';
import { inProject, manifest } from './project.js';

/** The licences of the fonts. The bundler lists those of the libraries, but not of stylesheets. */
export function fontLicences() {
  return Object.keys(manifest.devDependencies)
    .filter((name) => name.startsWith('@fontsource'))
    .map(
      (name) =>
        `\n## ${name}\n\n${readFileSync(inProject('node_modules', name, 'LICENSE'), 'utf8')}`,
    )
    .join('');
}
