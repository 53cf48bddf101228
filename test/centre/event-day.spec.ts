import { Admin } from '../e2e/support/admin.ts';
import { Lane } from '../e2e/support/season.ts';
import { expect, POLL, test } from './support/fixtures.ts';
import { joinedMachine } from './support/screens.ts';

// At 90% of 220, Flo and Ivy tie for the last of four places, on 720.
const FIELD = [
  { name: 'Ann Abel', average: 150, lane: 1, games: [240, 150, 160] },
  { name: 'Bo Berg', average: 200, lane: 1, games: [300, 240, 195] },
  { name: 'Cy Cole', average: 170, lane: 1, games: [150, 150, 171] },
  { name: 'Di Dunn', average: 140, lane: 1, games: [120, 150, 133] },
  { name: 'Ed Eng', average: 190, lane: 2, games: [240, 201, 240] },
  { name: 'Flo Fox', average: 160, lane: 2, games: [150, 168, 240] },
  { name: 'Gus Gray', average: 180, lane: 2, games: [150, 177, 150] },
  { name: 'Hal Hill', average: 130, lane: 2, games: [120, 128, 150] },
  { name: 'Ivy Ito', average: 180, lane: 3, games: [222, 240, 150] },
  { name: 'Jo Judd', average: 200, lane: 3, games: [188, 240, 150] },
  { name: 'Kim Kerr', average: 150, lane: 3, games: [141, 150, 120] },
  { name: 'Lee Long', average: 170, lane: 3, games: [159, 150, 150] },
];

const SIGN_UPS = [
  'Timestamp,Your name,League average,Starting lane,Paid?',
  ...FIELD.map(({ name, average, lane }) => `2027-03-01 18:00,${name},${average},${lane},yes`),
].join('\r\n');

const startedOn = (lane: number) => FIELD.filter((entry) => entry.lane === lane);
const scoresOf = (start: number, game: number) =>
  startedOn(start).map(({ games }) => games[game - 1]);

/** Matches a row that has these words in this order. */
const row = (...words) => RegExp(words.map((word) => `\\b${word}\\b`).join('[^]*'));

/** Switches the poster's link on as a desk would, and gives it. */
async function posterLink({ admin, origin }) {
  const answer = await fetch(`${origin}/host/poster/link`, {
    method: 'POST',
    headers: {
      Authorization: `Basic ${btoa(`${admin.login}:${admin.password}`)}`,
      'Content-Type': 'application/json',
    },
    body: JSON.stringify({ on: true }),
  });
  return (await answer.json()).links[0];
}

test('twelve singles go from a sign-up sheet to the printed final places', async ({ centre }) => {
  const office = await joinedMachine(centre, 'desk-front', 'admin.html#tournaments');
  const desk = new Admin(office.page);
  const type = async (name: string, game: number, score: number) => {
    const box = desk.field(`${name}, game ${game}`);
    await box.fill(String(score));
    await box.press('Enter');
  };
  // Lane 3 has no screen, and keeps its scores on paper.
  const typeLaneThree = async (start: number, game: number) => {
    for (const { name, games } of startedOn(start)) await type(name, game, games[game - 1]);
  };

  await test.step('the organiser sets it up, and imports the sign-ups', async () => {
    await desk.press('Set up an event');
    await desk.choose('Handicap');
    await desk.page.getByRole('combobox', { name: 'Finals' }).selectOption('Stepladder');
    await desk.press(/^Handicap/, /^Sharing and moving lanes/);
    await desk.fill({
      Name: 'Spring Open',
      Lanes: '1-3',
      'How many go on': '4',
      Base: '220',
      'Lanes to move after each game': '1',
    });
    await desk.press('Create');
    await desk.follow('Import sign-ups');
    await desk.import('Choose a sign-up sheet', SIGN_UPS);
    await desk.follow('Back to the entries');
    await desk.says('12 entries');
    await desk.follow(/^Scores$/);
    await office.is('saved');
  });

  const machines = await Promise.all(
    ['lane-1', 'lane-2'].map((login) => joinedMachine(centre, login, 'kiosk.html')),
  );
  const [one, two] = machines.map(({ page }) => new Lane(page));
  const phone = await (
    await centre.profile({ viewport: { width: 390, height: 844 } })
  ).context.newPage();
  const onPhone = (table: string) => phone.getByRole('table', { name: table }).locator('tbody tr');
  await phone.goto(await posterLink(centre.couch));
  await phone.getByRole('link', { name: 'Spring Open' }).click();

  /** Bowls the game of those who started on a lane, having seen that the screen offers just them. */
  const bowl = async (lane: Lane, start: number, game: number, sign: string) => {
    const offered = lane.page.getByRole('region', { name: RegExp(`^Lane . · Game ${game}`) });
    await expect(offered.getByRole('rowheader')).toHaveText(
      startedOn(start).map(({ name }) => name),
    );
    await lane.press(`Bowl game ${game}`);
    await lane.frames(scoresOf(start, game));
    await expect(lane.page.locator('uwo-next-lane').getByText(sign)).toBeVisible();
    await lane.press('Enter the scores');
  };

  await test.step('game 1 shows on the leaderboard while it is bowled', async () => {
    for (const lane of [one, two]) await lane.press(/^Today’s event/);
    await bowl(two, 2, 1, 'Move to lane 3 for game 2');
    await typeLaneThree(3, 1);
    await desk.says('Games in so far: 8 of 36.');

    await one.press('Bowl game 1');
    await one.frames(scoresOf(1, 1), 0, 3);
    await expect(one.row('Ann Abel')).toContainText('+63=123');
    await desk.follow(/^Leaderboard$/);
    const ann = desk.rows('Leaderboard').filter({ hasText: 'Ann Abel' });
    await expect(ann).toHaveText(row(60, 'Lane 1', 'Frame 4'), POLL);
    await desk.follow(/^Scores$/);
    await one.frames(scoresOf(1, 1), 3);
    await one.press('Enter the scores');
    await expect(one.page.getByText('Move to lane 2 for game 2')).toBeVisible();
    await expect(onPhone('Leaderboard').first()).toHaveText(row(1, 'Bo Berg', 318), {
      useInnerText: true,
    });
  });

  await test.step('game 2 outlasts a cut wire and a reload', async () => {
    await bowl(two, 1, 2, 'Move to lane 3 for game 3');
    await typeLaneThree(2, 2);

    machines[0].wire.cut();
    await one.press('Bowl game 2');
    await one.frames(scoresOf(3, 2), 0, 3);
    await expect(one.total('Lee Long')).toHaveText('60');
    await one.saved();
    await one.page.reload();
    await one.frames(scoresOf(3, 2), 3);
    await one.press('Enter the scores');
    await expect(one.page.getByText('Move to lane 2 for game 3')).toBeVisible();
    await desk.says('Games in so far: 20 of 36.');
    machines[0].wire.mend();
    await desk.says('Games in so far: 24 of 36.');
  });

  await test.step('game 3 leaves a tie across the cut, which a roll-off settles', async () => {
    await bowl(one, 2, 3, 'That was your last game');
    await bowl(two, 3, 3, 'That was your last game');
    await typeLaneThree(1, 3);
    await desk.says('Flo Fox and Ivy Ito are tied across the cut, on 720.');
    await expect(two.page.getByText('Flo Fox and Ivy Ito are tied at the cut')).toBeVisible(POLL);
    await desk.press('Type the roll-off');
    await desk.fill({ 'Flo Fox': '38', 'Ivy Ito': '49' });
    await desk.press('Save', 'Close qualifying');
    await desk.says('Through to the finals: Bo Berg, Ed Eng, Ann Abel and Ivy Ito.');
    await desk.press('Close it');
    await expect(desk.button('Type the next score')).toBeVisible();
  });

  await test.step('a corrected score says who it moves, and asks', async () => {
    // Lane 1 is to hear of the new score and the new draw together, and not open the old one.
    machines[0].wire.cut();
    await desk.follow(/^Scores$/);
    await type('Ann Abel', 2, 180);
    await desk.says('Ann Abel would go from place 3 to place 2.');
    await desk.says('Ed Eng would go from place 2 to place 3.');
    await desk.press('Change it');
    const top = [
      row(1, 'Bo Berg', 789),
      row(2, 'Ann Abel', 769),
      row(3, 'Ed Eng', 762),
      row(4, 'Ivy Ito', 720),
      /Cut line/i,
      row(5, 'Flo Fox', 720),
    ];
    await expect(onPhone('Leaderboard')).toContainText(top, { useInnerText: true });
    await office.is('saved');
    machines[0].wire.mend();
  });

  await test.step('the fourth seed climbs the stepladder, on a lane and then on paper', async () => {
    const ann = one.page.getByRole('row').filter({ hasText: 'Ann Abel' });
    await expect(ann).toContainText('769', POLL);
    await one.press('Finals', 'Next score', 'Bowl this now', 'Start');
    await expect(one.page.locator('uwo-scoreboard').getByRole('rowheader')).toContainText([
      'Ed Eng',
      'Ivy Ito',
    ]);
    await one.frames([150, 240]);
    await one.press('Enter the scores');

    await desk.follow(/^Finals$/);
    await expect(desk.page.locator('uwo-desk-bracket').getByText('276').first()).toBeVisible(POLL);
    // Ivy wins the title by her handicap: 190 + 36 against 200 + 18.
    const typed = [
      { 'Ann Abel': '150' },
      { 'Ivy Ito': '200' },
      { 'Bo Berg': '200' },
      { 'Ivy Ito': '190' },
    ];
    for (const score of typed) {
      await desk.press('Type the next score');
      await desk.fill(score);
      await desk.press('Save');
    }
    await desk.says('First place: Ivy Ito.');
  });

  await test.step('the final places are on the phone and on paper', async () => {
    const places = [
      ['Ivy Ito', 720],
      ['Bo Berg', 789],
      ['Ann Abel', 769],
      ['Ed Eng', 762],
      ['Flo Fox', 720],
      ['Hal Hill', 641],
      ['Jo Judd', 632],
      ['Di Dunn', 619],
      ['Cy Cole', 606],
      ['Kim Kerr', 600],
      ['Lee Long', 594],
      ['Gus Gray', 585],
    ].map((words, at) => row(at + 1, ...words));
    await phone.getByRole('link', { name: 'Places' }).click();
    await expect(onPhone('Final places')).toHaveText(places, { useInnerText: true });

    await desk.follow('See the final places');
    // The print dialog cannot be driven, so the call that would open it is noted instead.
    await desk.page.evaluate(() => {
      const append = document.body.append.bind(document.body);
      document.body.append = (frame: HTMLIFrameElement) => {
        append(frame);
        frame.contentWindow.print = () => (document.title = 'Printed');
      };
    });
    const buttons = desk.page.getByRole('group', { name: 'Final places' });
    await buttons.getByRole('button', { name: 'Print' }).click();
    await expect(desk.page).toHaveTitle('Printed');
    const printed = desk.page.frameLocator('iframe').locator('tbody tr');
    await expect(printed).toHaveText(places, { useInnerText: true });
  });
  for (const { is } of [office, ...machines]) await is('saved');
});
