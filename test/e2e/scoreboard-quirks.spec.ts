import { HOSTILE_STYLES } from './support/bare-page.ts';
import { expect, test } from './support/fixtures.ts';

test('the scoreboard keeps its ink and type on a page with no doctype', async ({ page }) => {
  const lookOn = async (head) => {
    await page.goto('about:blank');
    await page.setContent(`${head}<uwo-scoreboard skin="blacklight">Ann: X 7/ 9-</uwo-scoreboard>`);
    await page.addScriptTag({ path: 'dist/lib/scoreboard.js' });
    return page.locator('.name span').evaluate((name) => {
      const { color, fontSize, fontFamily, fontVariantNumeric } = getComputedStyle(name);
      return { mode: document.compatMode, color, fontSize, fontFamily, fontVariantNumeric };
    });
  };
  const usual = await lookOn(`<!doctype html><style>${HOSTILE_STYLES}</style>`);
  expect(usual.mode).toBe('CSS1Compat');
  expect(await lookOn(`<style>${HOSTILE_STYLES}</style>`)).toEqual({
    ...usual,
    mode: 'BackCompat',
  });
});
