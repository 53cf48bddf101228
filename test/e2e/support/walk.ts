// A walk of the screens in another language. `npm test` walks in the pseudo-locale. With
// `WALK=fr-CA` it is in French and every skin, with axe, and `SHOTS=FOLDER` keeps screenshots.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { withoutPixels, withPixels } from '../../../playwright.config.ts';
import { PSEUDO_LOCALE, pseudo } from '../../../scripts/translations/pseudo-locale.js';
import { expect, expectAccessible } from './fixtures.ts';
import { readPage } from './reading.ts';
import { inEverySkin } from './skins.ts';

/** The tag that a walk's addresses give as `?lang=`. */
export const WALK = process.env.WALK ?? PSEUDO_LOCALE;
const { SHOTS } = process.env;

/** For a walk's `test.use`. */
export const walkOptions = { launchOptions: SHOTS ? withPixels : withoutPixels };

export const KIOSK = { width: 1024, height: 600 };
export const PHONE = { width: 390, height: 844 };

/** A language's messages as pairs of English and translation, with `…` for each value. */
function messagesOf(tag: string): [string, string][] {
  const file = readFileSync(new URL(`../../../translations/${tag}.xlf`, import.meta.url), 'utf8');
  const plain = (xml = '') => xml.replace(/<x (?:[^>"]|"[^"]*")*>/g, '…').replaceAll('&amp;', '&');
  const units = file.matchAll(/<source>(.*?)<\/source>(?:\s*<target>(.*?)<\/target>)?/gs);
  return [...units].map(([, source, target]) => [plain(source), plain(target)]);
}

const FRENCH = messagesOf('fr-CA');
const wordsIn = (text: string) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];

/**
 * What a message reads as in a language. Each of its values is `…` in `english`, and is taken from
 * `values` in turn. A word with two meanings matches either. `start` is for a label that goes on.
 */
export function readsAs(tag: string, english: string, values: unknown[] = [], start = false) {
  const translations =
    tag === PSEUDO_LOCALE
      ? [pseudo(english)]
      : messagesOf(tag).flatMap(([source, target]) => (source === english ? target : []));
  if (translations.length === 0) throw new Error(`${tag} has no message “${english}”.`);
  const escaped = (text) => String(text).replace(/[$()*+.?[\\\]^]/g, '\\$&');
  const patterns = translations.map((translation) => {
    const left = [...values];
    return escaped(translation)
      .replace(/\{([^{}]*)\}/g, '(?:$1)')
      .replace(/…/g, () => (left.length > 0 ? escaped(left.shift()) : '.*'))
      .replace(/\s/g, '\\s+');
  });
  return new RegExp(`^\\s*(?:${patterns.join('|')})${start ? '' : '\\s*$'}`);
}

/** Matches a whole message in the walk's language: `t('Delete …?', 'Ann')`. */
export const t = (english: string, ...values: unknown[]) => readsAs(WALK, english, values);

/** Matches a label that begins with a message, as a tile's does. */
export const tStart = (english: string, ...values: unknown[]) =>
  readsAs(WALK, english, values, true);

/** The words of the English messages that the language does not use, nor `Intl` write for it. */
function englishWords(tag: string): Set<string> {
  const words = new Set(FRENCH.flatMap(([source]) => wordsIn(source)));
  const ownWords =
    tag === PSEUDO_LOCALE ? [...words].map(pseudo) : messagesOf(tag).map(([, target]) => target);
  const dates = Array.from(
    { length: 12 },
    (_, month) => new Date(2026, month, 1, month * 2),
  ).flatMap((date) =>
    ['full', 'medium'].map((dateStyle) =>
      date.toLocaleString(tag, { dateStyle, timeStyle: 'short' }),
    ),
  );
  const days = dates.map((date) => date.slice(0, 3));
  const times = ['minute', 'hour', 'day'].flatMap((unit) =>
    [-1, -2].map((count) => new Intl.RelativeTimeFormat(tag).format(count, unit)),
  );
  const list = new Intl.ListFormat(tag).format(['1', '2']);
  for (const word of wordsIn(
    [...ownWords, ...dates, ...days, ...times, list, 'UWOBowl'].join(' '),
  )) {
    words.delete(word);
  }
  return words;
}

const englishIn = new Map<string, Set<string>>();

/** The texts that hold English. `names` are what users typed, which is in no language. */
export function bareEnglish(texts: string[], tag: string, names: (string | RegExp)[] = []) {
  if (!englishIn.has(tag)) englishIn.set(tag, englishWords(tag));
  const withoutNames = (text) => names.reduce((rest, name) => rest.replaceAll(name, ' '), text);
  const isEnglish = (word) => englishIn.get(tag).has(word);
  return [...new Set(texts)].filter((text) => wordsIn(withoutNames(text)).some(isEnglish));
}

interface Looking {
  /** Users' own text on the screen. It may be English, and may be cut short. */
  names?: (string | RegExp)[];
  sizes?: { width: number; height: number }[];
  tag?: string;
}

/** Fails if the screen has bare English, or clips any text on a kiosk or on a phone. */
export async function lookAt(page: Page, screen: string, looking: Looking = {}): Promise<void> {
  const { names = [], sizes = [KIOSK, PHONE], tag = WALK } = looking;
  const before = page.viewportSize();
  const isName = (clipped) => names.some((name) => clipped.replaceAll(name, '').startsWith(' (by'));

  async function look(skin: string) {
    for (const size of sizes) {
      await page.setViewportSize(size);
      await page.evaluate(async () => {
        await new Promise(requestAnimationFrame);
        await document.fonts.ready;
        await new Promise(requestAnimationFrame);
      });
      const { texts, clipped } = await page.evaluate(readPage);
      const where = `${screen}-${size.width}-${skin}`;
      expect.soft(bareEnglish(texts, tag, names), `English in ${where}`).toEqual([]);
      expect
        .soft(
          clipped.filter((text) => !isName(text)),
          `clipped in ${where}`,
        )
        .toEqual([]);
      if (SHOTS) await page.screenshot({ path: `${SHOTS}/${where}.png` });
    }
    if (process.env.WALK) await expectAccessible(page, `axe findings in ${screen}, ${skin}`);
  }

  const canChangeSkin = process.env.WALK && !/live\.html|^about:/.test(page.url());
  await (canChangeSkin ? inEverySkin(page, look) : look('as-worn'));
  await page.setViewportSize(before);
}
