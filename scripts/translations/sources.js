import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, relative, resolve } from 'node:path';
import { inProject, root } from '../project.js';

/** The TypeScript of @lit/localize-tools, which cannot read the syntax trees of another version. */
export const ts = createRequire(import.meta.resolve('@lit/localize-tools/package.json'))(
  'typescript',
);

/** The functions whose first argument is a message. */
export const MARKERS = ['msg', 'msgParts', 'phrase', 'translatable'];

/** Every source file, by its path from the project's root. */
export function sourceFiles() {
  return readdirSync(inProject('src'), { recursive: true })
    .filter((name) => name.endsWith('.ts') && !name.endsWith('.d.ts'))
    .map((name) => `src/${name.replaceAll('\\', '/')}`)
    .sort();
}

/** These source files, and all whose code they can come to import. */
export function reachedFrom(entries) {
  const reached = new Set(entries);
  for (const file of reached) {
    const text = readFileSync(inProject(file), 'utf8').replace(/^import type [^;]+;/gm, '');
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      if (!/^\..*\.ts$/.test(fileName)) continue;
      reached.add(relative(root, resolve(root, dirname(file), fileName)).replaceAll('\\', '/'));
    }
  }
  return [...reached].sort();
}

const trees = new Map();

/** A source file's syntax tree. */
export function treeOf(file) {
  const text = readFileSync(inProject(file), 'utf8');
  if (trees.get(file)?.text !== text) {
    trees.set(file, ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true));
  }
  return trees.get(file);
}
