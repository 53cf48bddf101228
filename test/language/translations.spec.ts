import { expect, test } from '@playwright/test';
import { bareText } from '../../scripts/translations/bare-text.js';
import { faultsOf } from '../../scripts/translations/faults.js';
import { Localizer } from '../../scripts/translations/localizer.js';
import { pseudo } from '../../scripts/translations/pseudo-locale.js';

const EXAMPLE = 'test/language/untranslated-example.ts';

test('the check of translations names a message that a language lacks', () => {
  const faults = faultsOf(new Localizer({ files: [EXAMPLE], languages: ['fr-CA'] })).join('\n');
  expect(faults).toContain('fr-CA has no translation of “A sentence that no file translates.”');
  expect(faults).not.toContain('Back');
});

test('it finds English outside a message, and a message that is worded too early', () => {
  expect(bareText(EXAMPLE).map(({ text }) => text)).toEqual([
    "msg('Back')",
    '`${name} is up`',
    "'Closed'",
    '${status} Hello',
    'Lane',
  ]);
});

test('the pseudo-locale is at least 40% longer than the English', () => {
  const { messages } = new Localizer({ languages: [] }).extractSourceMessages();
  const english = messages.flatMap(({ contents }) => contents.filter((part) => part.length));
  const lengthOf = (texts) => texts.join('').length;
  expect(lengthOf(english.map(pseudo)) / lengthOf(english)).toBeGreaterThanOrEqual(1.4);
});
