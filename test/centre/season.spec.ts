import { touch } from '../e2e/support/kiosk.ts';
import { Lane, Secretary } from '../e2e/support/season.ts';
import { expect, needsCouchDb, POLL, test } from './support/fixtures.ts';
import { joinedMachine } from './support/screens.ts';

needsCouchDb();
test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a lane runs its match with the server away, and hears of what the desk types', async ({
  centre,
}) => {
  test.slow();
  const office = await joinedMachine(centre, 'desk-front', 'admin.html#overview');
  const desk = new Secretary(office.page);
  await desk.press('Load the sample league');
  await desk.says('Remove the sample league');
  await desk.go('Seasons');
  await desk.follow('House League');
  await desk.follow('Schedule and scores');
  await office.is('saved');

  const machine = await joinedMachine(centre, 'lane-1', 'kiosk.html');
  const lane = new Lane(machine.page);
  await expect(lane.button(/^Tonight’s match/)).toBeVisible(POLL);
  await lane.press(/^Tonight’s match/, /^Night Owls/);
  await expect(lane.button(/^Jonas Weber/)).toBeVisible(POLL);
  machine.wire.cut();

  await lane.change('Mei Tanaka', 'Absent');
  await lane.game(1, [300]);
  await expect(lane.button('Bowl game 2')).toBeVisible();
  await lane.page.reload();
  await lane.game(2, [120]);
  await lane.game(3, [240]);
  await expect(lane.page.getByText('The points follow once')).toBeVisible();

  await desk.openMatch(6, 'Night Owls');
  await desk.type({ 'Priya Nair': [0, 0, 0], 'Jonas Weber': [null, null, 299] });
  machine.wire.mend();

  await expect(lane.page.getByText('Night Owls win 4 – 0')).toBeVisible(POLL);
  const match = desk.page.getByRole('link', { name: /Night Owls.*(4 – 0|0 – 4)/ });
  await touch(desk.page.getByRole('region', { name: 'Week 6', exact: true }).locator(match));
  await expect(desk.field('Mei Tanaka, game 1')).toHaveValue('A');
  await expect(desk.page.getByRole('link', { name: '1 to settle' })).toBeVisible(POLL);
  await expect(desk.field('Jonas Weber, game 3')).toHaveValue('299');
  await desk.press('Use the lane’s');
  await expect(desk.field('Jonas Weber, game 3')).toHaveValue('240');
  await expect(desk.page.getByRole('link', { name: '1 to settle' })).toBeHidden();

  // The lane holds this game itself, so it has to hear of the correction.
  await lane.press('Done', /^League/);
  const best = lane.page.getByRole('listitem').filter({ hasText: 'Jonas Weber' });
  await expect(best.first()).toContainText('300');
  await desk.type({ 'Jonas Weber': [288] });
  await expect(best.first()).toContainText('288', POLL);
  await machine.is('saved');
});
