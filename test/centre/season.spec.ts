import { touch } from '../e2e/support/kiosk.ts';
import { Lane, Secretary } from '../e2e/support/season.ts';
import { expect, needsCouchDb, POLL, test } from './support/fixtures.ts';
import { joinedMachine } from './support/screens.ts';

needsCouchDb();
test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a lane runs its match with the server away, while the desk types the other team', async ({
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
  await lane.game(1, [150]);
  await expect(lane.button('Bowl game 2')).toBeVisible();
  await lane.page.reload();
  await lane.game(2, [120]);
  await lane.game(3, [240]);
  await expect(lane.page.getByText('The points follow once')).toBeVisible();

  await desk.openMatch(6, 'Night Owls');
  await desk.type({ 'Priya Nair': [0, 0, 0] });
  machine.wire.mend();

  await expect(lane.page.getByText('Night Owls win 4 – 0')).toBeVisible(POLL);
  const match = desk.page.getByRole('link', { name: /Night Owls.*(4 – 0|0 – 4)/ });
  await touch(desk.page.getByRole('region', { name: 'Week 6', exact: true }).locator(match));
  await expect(desk.field('Jonas Weber, game 3')).toHaveValue('240');
  await expect(desk.field('Mei Tanaka, game 1')).toHaveValue('A');
  await machine.is('saved');
});
