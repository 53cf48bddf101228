import { runLauncher } from '../../scripts/start-launcher.js';
import { expect, expectAccessible } from './support/fixtures.ts';
import { nextCode, test } from './support/own-host.ts';

test('a party waits, is called, bowls with a phone following, is moved, and pays', async ({
  pc,
}) => {
  const desk = await (await pc.newBrowser(pc.launcher.url)).open('centre');

  await desk.press('Make this PC the host');
  const spent: string[] = [];
  const join = async (choice: string | RegExp) => {
    const screen = await pc.newBrowser(pc.origin);
    await screen.page.goto(`join.html#code=${await nextCode(desk, spent)}`);
    await screen.press(choice);
    await desk.press('Let in');
    await screen.page.waitForURL(/(kiosk|scoreboard)\.html/);
    return screen;
  };
  const [one, two, lobby] = [await join('Lane 1'), await join('Lane 2'), await join(/Display/)];
  const phone = await pc.newBrowser(pc.origin);
  const card = (name: string) => desk.page.getByRole('region', { name, exact: true });

  await test.step('the owner sets a price', async () => {
    await desk.go('Front desk');
    await desk.follow('Desk settings');
    await desk.press('Set prices');
    await desk.fill({ 'A game': '5.50' });
    await desk.press('Save the prices');
    await desk.says('Saved the prices.');
    await desk.follow('To the lanes');
    await desk.says('2 free');
  });

  await test.step('the party waits, and the lobby calls it', async () => {
    await desk.press('Add a party');
    await desk.fill({ Name: 'Okafor', Bowlers: '2' });
    await desk.press('Add');
    await expect(lobby.page.getByRole('region', { name: 'Waiting list' })).toContainText('Okafor');
    await desk.press('Call Okafor');
    await expect(lobby.page.getByRole('alert')).toContainText(/Okafor.*Please come to the desk/s);
  });

  await test.step('it is sent to a lane, and a phone follows', async () => {
    await desk.press('Seat Okafor');
    await desk.fill({ Names: 'Ada, Obi' });
    await desk.page.getByLabel('Length').selectOption('Four frames');
    await desk.press('Send');
    await desk.says('Nobody is waiting.');
    await expect(lobby.page.getByText('Please come to the desk')).toHaveCount(0);
    await lobby.page.close();
    await one.bowl('X', '-', '-');
    const code = one.page.locator('uwo-phone-code[link]');
    await phone.page.goto(await code.getAttribute('link'));
    await one.bowl('X');
    await expect(phone.total('Ada')).toHaveText('30');
    await expect(card('Lane 1').getByRole('listitem')).toHaveText(['Ada 30', 'Obi 0']);
  });

  await test.step('the lane breaks, and the desk moves the party and closes it', async () => {
    await one.press('Front desk', 'Call the desk');
    await expect(card('Lane 1')).toContainText('Calls for help');
    await expectAccessible(desk.page);
    await desk.press('Answer Lane 1', 'Lane 1', 'Move', 'Move and close Lane 1');
    await one.says('Lane closed');
    await expect(card('Lane 1')).toContainText('Closed');
    await one.page.close();
    await two.bowl('X', 'X', 'X', '-', '-', '-', '-');
    await expect(phone.total('Ada')).toHaveText('60');
    await expect(card('Lane 2')).toContainText(/Okafor.*\$4\.40.*Game 1 · Finished/s);
  });

  await test.step('the desk bills it by keyboard, and the guests are gone', async () => {
    const { keyboard } = desk.page;
    await keyboard.press('2');
    for (const name of ['Lane 2', 'End and bill', 'Mark paid']) {
      await expect(desk.button(name)).toBeFocused();
      if (name === 'Mark paid') await desk.says('0.8 games at $5.50');
      await keyboard.press('Enter');
    }
    await desk.says('Lane 2 paid $4.40.');
    await expect(card('Lane 2')).toContainText('Free');
    await expect(two.button(/^Bowl a game/)).toBeVisible();
    await phone.says('Thanks for coming');
    await expect
      .poll(async () => JSON.stringify(await desk.records()))
      .not.toMatch(/\b(Okafor|Ada|Obi)\b/);
    await desk.go('Day’s report');
    await desk.says('$4.40');
  });

  await test.step('a house of 32 lanes fits the desk’s screen', async () => {
    for (const { page } of [two, phone]) await page.close();
    const env = { UWOBOWL_HOME: pc.launcher.home };
    expect(await runLauncher(['centre', 'add', '--lane', '3-32'], { env }).ended).toBe(0);
    await desk.page.setViewportSize({ width: 1366, height: 768 });
    await desk.go('Front desk');
    await expect(card('Lane 32')).toBeInViewport({ ratio: 1 });
    expect(await desk.page.evaluate(() => document.documentElement.scrollHeight)).toBe(768);
  });
});
