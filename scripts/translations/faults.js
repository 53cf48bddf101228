import { ts } from './sources.js';

/** A message's text, with a gap for each placeholder. */
const textOf = ({ contents }) =>
  contents.map((part) => (typeof part === 'string' ? part : '…')).join('');

/** Whether each brace belongs to a choice of plural forms, such as `{game|games}`. */
const hasSoundForms = (message) => !/[{}]/.test(textOf(message).replace(/\{[^{}]*\|[^{}]*\}/g, ''));

/** The translations whose messages the source no longer has. Give it a `Localizer` of all the source. */
export function staleIn(localizer) {
  const names = new Set(localizer.extractSourceMessages().messages.map(({ name }) => name));
  return localizer.formatter
    .readTranslations()
    .flatMap(({ locale, messages }) =>
      messages
        .filter(({ name }) => !names.has(name))
        .map((message) => `${locale} has “${textOf(message)}”, which is no longer used.`),
    );
}

/** What is wrong with the messages that a `Localizer` finds, and with their translations. */
export function faultsOf(localizer) {
  const { messages, errors } = localizer.extractSourceMessages();
  const faults = errors.map(
    ({ file, start, messageText }) =>
      `${file.fileName}:${file.getLineAndCharacterOfPosition(start).line + 1}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
  );
  const { translations } = localizer.readTranslationsSync();
  for (const tag of localizer.config.targetLocales) {
    const done = new Map(translations.get(tag)?.map((message) => [message.name, message]));
    for (const message of messages) {
      const translation = done.get(message.name);
      const which = `“${textOf(message)}” (${message.name}, ${message.file.fileName})`;
      if (!translation) faults.push(`${tag} has no translation of ${which}.`);
      else if (hasSoundForms(message) && !hasSoundForms(translation)) {
        faults.push(`${tag} has a stray brace in its translation of ${which}.`);
      }
    }
  }
  return [...faults, ...localizer.validateTranslations().errors];
}
