import { ts } from './sources.js';

/** The name that the tools make up for a message that has no `id`. */
const HASH = /^s[\da-f]{16}$/;

/**
 * Each language's translations by a message's id or else its English code, for a file that holds
 * them all. That is 2 kB smaller than the catalogues with the code that looks them up by hash.
 */
export function inlineCatalogues(localizer) {
  const sources = new Map(localizer.extractSourceMessages().messages.map((one) => [one.name, one]));
  const entryFor = ({ name, contents }) => {
    const source = sources.get(name).contents;
    const codes = placeholderCodes(source);
    const codeOf = (parts) => parts.map((part) => codes.get(part.index) ?? part).join('');
    return [HASH.test(name) ? codeOf(source) : name, codeOf(contents)];
  };
  const languages = [...localizer.readTranslationsSync().translations];
  return Object.fromEntries(
    languages.map(([tag, messages]) => [tag, Object.fromEntries(messages.map(entryFor))]),
  );
}

/** What each placeholder stands for, such as `{0}`. Values with only a space between share one. */
function placeholderCodes(contents) {
  let values = 0;
  const codeOf = ({ untranslatable }) => {
    const file = ts.createSourceFile('', `\`${untranslatable}\``, ts.ScriptTarget.Latest);
    const { head, templateSpans } = file.statements[0].expression;
    return head.text + templateSpans.map(({ literal }) => `{${values++}}${literal.text}`).join('');
  };
  const placeholders = contents.filter((part) => typeof part !== 'string');
  return new Map(placeholders.map((part) => [part.index, codeOf(part)]));
}
