// How a code and its values become words in a language. Nothing here knows the page's language.

/** What a message can hold. A list is written as “A, B and C”. */
export type Value = Wording | number | readonly Wording[];

/** The `Intl` classes that write a value. */
export type Formatter = 'DateTimeFormat' | 'NumberFormat' | 'ListFormat' | 'RelativeTimeFormat';

/** Something to tell the user, in no language yet. It is plain data, and survives JSON. */
export interface Coded {
  /** The English message with `{0}` for each value or, if there are `options`, a `Formatter`. */
  readonly code: string;
  readonly values: readonly Value[];
  /** Tells a message from another that has the same English. */
  readonly id?: string;
  /** What the formatter is made with. */
  readonly options?: object;
  toString(): string;
}

/** Text that is ready to show, such as a name, or a message that still needs its words. */
export type Wording = string | Coded;

/** A language that has been loaded. */
export interface Language {
  /** As its file is named: `fr-CA`. */
  tag: string;
  /** Whose dates and numbers it writes: the browser's own region, if that speaks the language. */
  locale: string;
  /** The translation of a code, with the same placeholders. English has none. */
  translate?: (code: string, id?: string) => string;
}

/** The id of the message that writes ordinals, whose forms follow other rules than plurals do. */
const ORDINAL = 'ordinal';

const PLACEHOLDER = /\{(\d+)\}/;
const PLACEHOLDER_OR_FORMS = /\{(\d+)\}|\{((?:[^{}]|\{\d+\})*\|(?:[^{}]|\{\d+\})*)\}/g;
const CATEGORIES: readonly Intl.LDMLPluralRule[] = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** A language with the regional habits of this browser, where it speaks that language. */
export function languageOf(tag: string, translate?: Language['translate']): Language {
  const own = new Intl.NumberFormat().resolvedOptions().locale;
  return { tag, locale: own.split('-')[0] === tag.split('-')[0] ? own : tag, translate };
}

/** Why something failed, for pure code to put into a phrase of its own. */
export function wordingOf(error: unknown): Wording {
  if (!(error instanceof Error)) return String(error);
  // A `PhraseError` that has come from a worker has the member, but not the class.
  return (error as { wording?: Wording }).wording ?? error.message;
}

/** The words for something in a language. */
export function wordsOf(value: Value, language: Language): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') {
    if (Number.isInteger(value)) return String(value);
    return format(language, 'NumberFormat', { useGrouping: false }, value);
  }
  if (!('code' in value)) {
    const items = value.map((item) => wordsOf(item, language));
    // The project's English has no comma before “and”, wherever it is read.
    const locale = language.tag === 'en' ? 'en-GB' : language.locale;
    return format({ locale }, 'ListFormat', {}, items);
  }
  if (value.options) return format(language, value.code, value.options, ...value.values);
  return partsOf(value, language, (part) => wordsOf(part as Value, language)).join('');
}

/**
 * A message's words, with each value in its place as `write` gives it. `{game|games}` becomes the
 * form that suits the number or list before it or, if there is none, the first in the message.
 */
export function partsOf<Part>(
  { code, values, id }: { code: string; values: readonly unknown[]; id?: string },
  language: Language,
  write: (value: unknown) => Part,
): (string | Part)[] {
  const translated = language.translate?.(code, id) ?? code;
  if (values.length === 0) return [translated];

  const counts = new Set<number>();
  let counting = values.findIndex((value) => countIn(value) !== undefined);
  const chosen = translated.replace(
    PLACEHOLDER_OR_FORMS,
    (whole, index: string, forms?: string) => {
      if (forms === undefined) {
        if (countIn(values[Number(index)]) !== undefined) counting = Number(index);
        return whole;
      }
      counts.add(counting);
      return formFor(countIn(values[counting]) ?? 0, forms.split('|'), language, id === ORDINAL);
    },
  );

  return chosen.split(PLACEHOLDER).map((piece, at) => {
    if (at % 2 === 0) return piece;
    const value = values[Number(piece)];
    // A count is grouped in thousands. Any other number may be a year or an id.
    const isCount = typeof value === 'number' && counts.has(Number(piece));
    return isCount ? format(language, 'NumberFormat', {}, value) : write(value);
  });
}

function countIn(value: unknown): number | undefined {
  if (Array.isArray(value)) return value.length;
  // A figure with set decimals is a count too, which French needs: “1,5 partie”, “2,0 parties”.
  const { code, values, options } = (value ?? {}) as Partial<Coded>;
  const number = code === 'NumberFormat' && !('style' in Object(options)) ? values?.[0] : value;
  return typeof number === 'number' ? number : undefined;
}

/** The forms are in the order of the language's categories, and the last serves for any more. */
function formFor(count: number, forms: string[], language: Language, isOrdinal: boolean): string {
  const type = isOrdinal ? 'ordinal' : 'cardinal';
  const rules = intl<Intl.PluralRules>(language, 'PluralRules', { type });
  const { pluralCategories } = rules.resolvedOptions();
  const index = CATEGORIES.filter((category) => pluralCategories.includes(category)).indexOf(
    rules.select(count),
  );
  return forms[Math.min(index, forms.length - 1)] ?? '';
}

type Located = Pick<Language, 'locale'>;

function format(language: Located, kind: string, options: object, ...values: unknown[]): string {
  return intl<{ format(...values: unknown[]): string }>(language, kind, options).format(...values);
}

const made = new Map<string, unknown>();

/** An `Intl` object takes far longer to make than to use, so each is kept. */
export function intl<Made>({ locale }: Located, kind: string, options: object): Made {
  const key = locale + kind + JSON.stringify(options);
  if (!made.has(key)) {
    const Maker = Reflect.get(Intl, kind) as new (locale: string, options: object) => Made;
    made.set(key, new Maker(locale, options));
  }
  return made.get(key) as Made;
}
