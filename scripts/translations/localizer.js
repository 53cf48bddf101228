import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { RuntimeLitLocalizer } from '@lit/localize-tools/lib/modes/runtime.js';
import { inProject, root } from '../project.js';
import { PSEUDO_LOCALE, pseudo } from './pseudo-locale.js';
import { MARKERS, sourceFiles, treeOf, ts } from './sources.js';

/** The tags of the languages that have an XLIFF file. */
export function translatedLanguages() {
  return readdirSync(inProject('translations'))
    .filter((name) => name.endsWith('.xlf'))
    .map((name) => basename(name, '.xlf'));
}

/**
 * The tools ask a type checker whether each call is `msg` and each tag `str`. Answering by their
 * names takes in the project's own markers, and needs no types, which take ten times as long.
 */
const checkerByName = {
  getTypeAtLocation: (node) => (ts.isIdentifier(node) ? node.text : ''),
  getPropertiesOfType: (name) => [
    { escapedName: MARKERS.includes(name) && '_LIT_LOCALIZE_MSG_' },
    { escapedName: name === 'str' && '_LIT_LOCALIZE_STR_' },
  ],
};

const HAS_MESSAGE = new RegExp(`\\b(${MARKERS.join('|')})\\(`);

/** The tools escape every message as if it were markup, and ours are all drawn as text. */
const asText = (code) =>
  code.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');

/** @lit/localize-tools, set to find the messages of some source files. */
export class Localizer extends RuntimeLitLocalizer {
  constructor({ files = sourceFiles(), languages = translatedLanguages() } = {}) {
    super({
      baseDir: root,
      resolve: (path) => resolve(root, path),
      sourceLocale: 'en',
      targetLocales: languages,
      interchange: { format: 'xliff', xliffDir: 'translations' },
      output: { mode: 'runtime', language: 'js' },
    });
    this.files = files.filter((file) => HAS_MESSAGE.test(readFileSync(inProject(file), 'utf8')));
  }

  get program() {
    return { getSourceFiles: () => this.files.map(treeOf), getTypeChecker: () => checkerByName };
  }

  /** The translations of these files' messages, and of no others. */
  readTranslationsSync() {
    const { messages } = this.extractSourceMessages();
    const names = new Set(messages.map(({ name }) => name));
    const translations = new Map(super.readTranslationsSync().translations);
    for (const [tag, all] of translations) {
      // Translators' tools write an empty target for a message that is still to do.
      const done = all.filter(({ name, contents }) => names.has(name) && contents.length > 0);
      translations.set(tag, done);
    }
    if (this.config.targetLocales.includes(PSEUDO_LOCALE)) {
      const lengthen = (part) => (typeof part === 'string' ? pseudo(part) : part);
      const made = messages.map(({ name, contents }) => ({
        name,
        contents: contents.map(lengthen),
      }));
      translations.set(PSEUDO_LOCALE, made);
    }
    return { translations };
  }

  /** The text of the module that holds each language's messages, by its tag. */
  async catalogues() {
    mkdirSync(inProject('.cache'), { recursive: true });
    const folder = (this.config.output.outputDir = mkdtempSync(inProject('.cache', 'catalogues-')));
    try {
      await this.build();
      const read = (tag) => [tag, asText(readFileSync(join(folder, `${tag}.js`), 'utf8'))];
      return new Map(this.config.targetLocales.map(read));
    } finally {
      rmSync(folder, { recursive: true });
    }
  }
}
