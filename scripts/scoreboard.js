import { readFileSync, writeFileSync } from 'node:fs';
import { fontLicences } from './licences.js';
import { BROWSER_TARGET } from './oldest-browsers.js';
import { inProject } from './project.js';
import { tightTemplates } from './tight-templates.js';
import { translations } from './translations/vite-plugin.js';
import { woff2Only } from './woff2-only.js';

const LICENCE = /\/\*\*\s+\* @license.*?\*\//gs;

const built = inProject('dist/lib/scoreboard.js');

/** Builds `uwobowl/scoreboard` as a script that any page can load, and its manifest. */
export async function buildScoreboard(vite) {
  await vite({
    configFile: false,
    publicDir: false,
    plugins: [
      translations({ entries: ['src/scoreboard.ts'], withPseudoLocale: false }),
      tightTemplates,
    ],
    build: {
      outDir: 'dist/lib',
      emptyOutDir: false,
      target: BROWSER_TARGET,
      modulePreload: false,
      rolldownOptions: {
        input: 'src/scoreboard.ts',
        output: { format: 'iife', entryFileNames: '[name].js', comments: { legal: true } },
      },
    },
  });
  // A classic script is read in its page's encoding, and a server that renders pages has no DOM.
  const escaped = (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const bundled = readFileSync(built, 'utf8').replace(/[\u0080-\uffff]/g, escaped);
  // Each of Lit's modules repeats its licence, which need stand only once.
  const licences = bundled.match(LICENCE).map((text) => text.replace(/\n\s+/g, '\n '));
  const script = bundled.replace(LICENCE, '\n');
  writeFileSync(
    built,
    `${[...new Set(licences)].join('\n')}\nif(globalThis.customElements){${script}}\n`,
  );
  writeFileSync(inProject('dist/lib/custom-elements.json'), JSON.stringify(manifest(), null, 2));
}

/** Builds `uwobowl/fonts.css` into a folder with its fonts, which can be copied as it is. */
export async function buildFonts(vite) {
  await vite({
    configFile: false,
    publicDir: false,
    base: './',
    css: { postcss: { plugins: [woff2Only] } },
    build: {
      outDir: 'dist/lib/fonts',
      assetsInlineLimit: 0,
      rolldownOptions: {
        input: 'src/skins/fonts.css',
        output: { assetFileNames: '[name][extname]' },
      },
    },
  });
  writeFileSync(inProject('dist/lib/fonts/licences.txt'), fontLicences());
}

/** The custom elements manifest, from the comments on the element's public interface. */
function manifest() {
  const source = readFileSync(inProject('src/scoreboard.ts'), 'utf8');
  const tagged = (tag) =>
    [...source.matchAll(new RegExp(`@${tag} (\\S+) - (.+)`, 'g'))].map(([, name, description]) => ({
      name,
      description,
    }));
  const members = [...source.matchAll(/\/\*\* (.+) \*\/\s+(\w+): (.+);/g)].map(
    ([, description, name, text]) => ({ kind: 'field', name, type: { text }, description }),
  );
  const name = 'UwoScoreboard';
  const tagName = 'uwo-scoreboard';
  const path = 'dist/lib/scoreboard.js';
  const element = {
    kind: 'class',
    name,
    tagName,
    customElement: true,
    description: /\/\*\*\s+\* ([^@]+)/
      .exec(source)[1]
      .replace(/\s+\*\s+/g, ' ')
      .replace(/[\s*]+$/, ''),
    attributes: tagged('attr').map((attribute) => ({ ...attribute, fieldName: attribute.name })),
    members,
    cssProperties: tagged('cssprop'),
    cssParts: tagged('csspart'),
  };
  const definition = {
    kind: 'custom-element-definition',
    name: tagName,
    declaration: { name, module: path },
  };
  return {
    schemaVersion: '2.1.0',
    modules: [{ kind: 'javascript-module', path, declarations: [element], exports: [definition] }],
  };
}
