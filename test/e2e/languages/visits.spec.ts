// The front desk, the report, a lane's visit, the overhead screen and the phones, on a busy night.
import type { Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { startHost } from '../../../scripts/start-host.js';
import { letIn } from '../../browsers/support/lane.ts';
import { LEAGUE } from '../../centre/support/servers.ts';
import { plantedLeague } from '../../league/poster/planted-league.ts';
import { Admin } from '../support/admin.ts';
import { fillHouse } from '../support/busy-night.ts';
import { expect, loadNothingAhead, test } from '../support/fixtures.ts';
import { bareEnglish, KIOSK, lookAt, t, tStart, WALK, walkOptions } from '../support/walk.ts';

const names = [
  /House League|Spring Cup|The Okafors|Acme night out|Maya’s birthday|Tremblay|Nguyen/g,
  /Ann.*Dee|Priya.*Tom|Jo.*Wen|\b(Bob|Maya)\b/g,
  // The names of time zones, of the keys to press, and of file formats.
  /^[A-Z][\w-]+\/[\w/+ -]+$|^UTC$|xlsx|CSV/g,
];

let host;

test.use(walkOptions);
test.describe.configure({ mode: 'default' });
test.beforeAll(async () => {
  host = await startHost();
  await fillHouse(host, 12);
  const { records } = plantedLeague({ teamCount: 5, teamName: (n) => `Hiboux ${n}` });
  const docs = Object.entries(records).map(([_id, record]) => ({ _id, record }));
  await host.ask('POST', `${LEAGUE}/_bulk_docs`, { docs });
});
test.afterAll(() => host.stop());
test.beforeEach(({ context }) => loadNothingAhead(context));

const look = (page: Page, screen: string, sizes?) => lookAt(page, screen, { names, sizes });

async function openDesk(page: Page, section: string) {
  await page.goto(`${host.launcherUrl}admin.html?lang=${WALK}#${section}`);
  return new Admin(page);
}

/** Fails on bare English in the page that was last printed. */
async function readPrinted(page: Page) {
  const paper = page.frameLocator('iframe');
  await expect(paper.locator('html')).toHaveAttribute('lang', WALK);
  const lines = (await paper.locator('body').innerText()).split(/[\n\t]/);
  expect(lines.length).toBeGreaterThan(3);
  expect.soft(bareEnglish(lines, WALK, [...names, /^http.*/g])).toEqual([]);
  await page.locator('iframe').evaluate((frame) => frame.remove());
}

test('the front desk, its prices and its report', async ({ page }) => {
  const desk = await openDesk(page, 'desk');
  const lane = (number: number) => t('Lane …', number);
  await desk.press(t('Add a party'));
  await desk.press(t('Add'));
  await desk.says(t('Enter a name to call them by.'));
  await page.getByLabel(t('Name')).fill('Nguyen');
  await page.getByLabel(t('Bowlers')).fill('5');
  await look(page, 'waiting-party');
  await desk.press(t('Add'));
  await desk.says(t('Waiting: …', 1));
  await look(page, 'front-desk');

  await desk.press(t('Seat …', 'Nguyen'));
  await page.getByLabel(t('Names')).fill('Zoé, Luc');
  await page.getByRole('radio', { name: t('Games') }).check({ force: true });
  await look(page, 'send');
  await page.reload();

  await desk.press(lane(9));
  await look(page, 'silent-lane');
  await desk.press(t('Move'));
  await look(page, 'move');
  await desk.press(t('Cancel'), lane(5));
  await look(page, 'spread-party');
  await desk.press(t('Print sheets'));
  await readPrinted(page);
  await desk.press(t('End and bill'));
  await desk.says(t('End the game too?'));
  await look(page, 'end-the-game');
  await page.keyboard.press('Escape');
  await desk.press(t('Sell'));
  await look(page, 'sell');
  await desk.press(t('Cancel'));

  await openDesk(page, 'desk/bills');
  await desk.says(t('Unpaid'));
  await look(page, 'bills');
  await desk.press(tStart('Open the bill of … from …'));
  await look(page, 'bill');

  await openDesk(page, 'desk/settings');
  await desk.press(t('Add a rate'));
  await page.getByLabel(t('A game')).fill('22,50');
  await desk.press(t('Save the prices'));
  await desk.says(t('Enter this rate’s price.'));
  await look(page, 'prices');
  await page.getByLabel(t('A game then')).fill('7');
  await desk.press(t('Save the prices'));
  await desk.says(t('Saved the prices.'));
  await expect(page.getByLabel(t('A game'))).toHaveValue(/22[.,]50/);

  await openDesk(page, 'report');

  await desk.says(t('Takings by hour'));
  await look(page, 'report');
  await desk.press(t('Print'));
  await readPrinted(page);
  const cells = String(await desk.download('CSV')).split(/[,;\n]/);
  expect(bareEnglish(cells, WALK)).toEqual([]);
});

test('the overhead screen, the poster, the web site and the league on a phone', async ({
  page,
}) => {
  const overhead = (lanes: string) =>
    page.goto(`${host.launcherUrl}scoreboard.html?lanes=${lanes}&lang=${WALK}`);
  const desk = await openDesk(page, 'centre');
  await desk.press(t('Switch the link on'), t('Print the poster'));
  await readPrinted(page);
  const link = await page.getByRole('link', { name: /#league=/ }).getAttribute('href');

  await openDesk(page, 'files');
  const site = unzipSync(await desk.download(t('Download the pages')));
  const exported = strFromU8(site['league/season-house-league.html']);
  expect(exported).toContain(`<html lang="${WALK}"`);
  expect(bareEnglish(exported.split(/<[^>]*>/), WALK, names)).toEqual([]);

  await overhead('9');
  await desk.says(t('Score … old'));
  await look(page, 'lane-board');
  await overhead('7');
  const heading = page.getByRole('heading', { level: 1 });
  for (const [turns, slide] of ['Spring Cup', 'House League', /./].entries()) {
    await page.locator('uwo-overhead').evaluate((one, at) => (one.turns = at), turns);
    await expect(heading).toHaveText(slide);
    await look(page, `slide-${turns}`, [KIOSK]);
  }

  await page.goto(link);
  const open = async (name: string | RegExp, screen: string) => {
    const leading = page.getByRole('link', { name }).first();
    const address = await leading.evaluate(({ href }) => href);
    await leading.click();
    await page.waitForURL(address);
    await expect(page.locator('uwo-poster-page')).toBeFocused();
    await look(page, `poster-${screen}`);
  };
  await open('House League', 'standings');
  await open('Hiboux 2', 'team');
  await open(t('Schedule'), 'schedule');
  await page.reload();
  await open(t('Averages'), 'averages');
  await open(t('All seasons and tournaments'), 'home');
  await open('Spring Cup', 'tournament');
  await page.goto(link.replace(/league=.{4}/, 'league=AAAA'));
  await desk.says(t('Nothing to show'));
  await look(page, 'no-such-link');
});

test('a lane’s visit, and its party’s phone', async ({ page, context }) => {
  const lane = new Admin(page);
  await letIn(host, (address) => page.goto(address).then(() => lane.press(/^Lane 3\b/)));
  await page.waitForURL(/kiosk\.html/);
  await page.goto(`${host.namedOrigin}/kiosk.html?lang=${WALK}`);

  const other = await context.newPage();
  const desk = await openDesk(other, 'desk');
  await desk.press(t('Lane …', 3));
  await other.getByLabel(t('Names')).fill('Zoé, Luc');
  await desk.press(t('Send'));
  await expect(other.getByRole('region', { name: t('Lane …', 3) })).toContainText('Zoé');
  await desk.press(t('Lane …', 3), t('Sell'));
  await other.getByLabel(t('Games in all')).fill('1');
  await desk.press(t('Save'));

  await lane.press(t('Follow on your phone'));
  await look(page, 'phone-code');
  await lane.press(t('Close'));
  await other.goto(await page.locator('uwo-phone-code[link]').getAttribute('link'));
  await lane.press(tStart('… {game|games} left', 1));
  await lane.press(t('Call the desk'));
  await look(page, 'call-the-desk');
  await lane.press(t('Back to the lane'));
  for (let ball = 0; ball < 10; ball++) await lane.press(t('Strike'));
  await lane.says(t('To bowl on, ask the desk for more. Your game waits here.'));
  await look(page, 'sale-over');

  const phone = desk;
  await other.bringToFront();
  await expect(phone.marks('Luc')).toHaveCount(5);
  await look(other, 'party');
  await phone.press(t('Keep as a picture'));
  await phone.says(t('Save'));
  await look(other, 'picture');
  await phone.press(t('Close'), t('Print'));
  await readPrinted(other);
});
