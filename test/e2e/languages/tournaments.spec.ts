import { seededRandom } from '../../../src/bowling/random.ts';
import { newEvent, usualPlan } from '../../../src/league/events/set-up.ts';
import { doubleElimination } from '../../../src/plugins/brackets/double-elimination/index.ts';
import { roundRobin } from '../../../src/plugins/brackets/round-robin/index.ts';
import { stepladder } from '../../../src/plugins/brackets/stepladder/index.ts';
import { tenPin } from '../../../src/plugins/pins/ten-pin/index.ts';
import { closely, Evening, toForm } from '../../league/tournaments/evening.ts';
import { Admin } from '../support/admin.ts';
import { expect, test } from '../support/fixtures.ts';
import { eveningRecords, store, teamRecords } from '../support/tournaments.ts';
import { KIOSK, lookAt, PHONE, t, tStart, WALK, walkOptions } from '../support/walk.ts';

test.use(walkOptions);

const TEAMS = ['Hiboux', 'Castors', 'Orignaux', 'Huards', 'Carcajous'];
const BOWLERS = ['Zoé', 'Émile', 'Maude', 'Luc', 'Noémie'];
const UPRIGHT = { width: 720, height: 970 };
const LANDSCAPE = { width: 1060, height: 800 };

class Walker extends Admin {
  async visit(file: string, place: string) {
    await this.page.goto(`${file}?lang=${WALK}#${place}`);
  }

  /** Waits for a message, and then reads the whole screen. */
  async look(screen: string, landmark: RegExp, sizes = [KIOSK, PHONE]) {
    await expect(this.page.getByText(landmark).filter({ visible: true }).first()).toBeVisible();
    await lookAt(this.page, screen, { names: ['Bob Castors'], sizes });
  }

  /** Presses Print, and reads what the browser was handed. Its dialog cannot be driven. */
  async lookAtPrint(screen: string, landmark: RegExp, size = UPRIGHT) {
    const printed = await this.page.evaluateHandle(() => {
      const { promise, resolve } = Promise.withResolvers<string>();
      document.body.append = (frame: HTMLIFrameElement) => {
        delete document.body.append;
        document.body.append(frame);
        frame.contentWindow.print = () => {
          const { adoptedStyleSheets, documentElement } = frame.contentDocument;
          const rules = [...adoptedStyleSheets[0].cssRules].map(({ cssText }) => cssText);
          resolve(`<!doctype html>${documentElement.outerHTML}<style>${rules.join('')}</style>`);
        };
      };
      return { promise };
    });
    await this.press(t('Print'));
    const paper = await this.page.context().newPage();
    await paper.setContent(await printed.evaluate(({ promise }) => promise));
    await expect(paper.getByText(landmark).first()).toBeVisible();
    await lookAt(paper, screen, { sizes: [size] });
    return paper;
  }
}

/** An event of singles, in which everyone has an average of 150 and these games. */
function eventRecords(key: string, name: string, games: number[][]) {
  const choices = { name, games: 2, rankedBy: 'handicap', move: 1, cut: 2 };
  const finals = { format: stepladder.id, matchGames: 1 };
  const plan = { ...usualPlan('2026-03-14', tenPin.id), ...choices, finals };
  const records = { [`events/${key}`]: newEvent(plan, tenPin, stepladder) };
  games.forEach((scores, at) => {
    records[`event-entries/${key}/${at}`] = {
      bowlers: [{ firstName: BOWLERS[at], lastName: 'Tremblay', average: 150 }],
      ...{ division: 0, squad: 0, lane: 1 + (at % 2), status: at < 4 ? 'in' : 'withdrawn' },
    };
    scores.forEach((score, game) => {
      records[`event-typed-scores/${key}/${at}/${game + 1}`] = { scores: [score] };
    });
  });
  return records;
}

test('tournaments are wholly translated, and fit, though their draws are stored in English', async ({
  page,
}) => {
  const double = new Evening(doubleElimination, 5, 1, TEAMS).bowl(toForm, 2);
  const table = new Evening(roundRobin, 3, 1, TEAMS).bowl(closely(seededRandom(3)));
  await store(page, {
    ...teamRecords({ Hiboux: 1, Castors: 2 }),
    ...eveningRecords('double', double, { name: 'Boréal' }),
    ...eveningRecords('table', table, { name: 'Laurentides', status: 'reopened' }),
  });
  const walker = new Walker(page);

  await walker.visit('kiosk.html', 'tournaments');
  await walker.look('list', t('Running'));
  await walker.press(/^Boréal/);
  await walker.look('bracket', t('Losers’ side'));
  await page.setViewportSize(PHONE);
  await expect(page.locator('.wanted').first()).toBeInViewport();
  const paper = await walker.lookAtPrint('bracket-paper', t('Final'), LANDSCAPE);
  await expect(paper).toHaveTitle('Boréal');
  await expect(paper.locator('.box').first()).toHaveCSS('position', 'absolute');
  await paper.close();
  await walker.press(t('Next score'), t('Save'));
  await walker.look('score', t('Enter a score.'));
  await walker.press(t('Bowl this now'));
  await walker.look('bowl-now', t('Length'));
  await walker.press(t('Back'), t('Back'), /^Laurentides/);
  await walker.look('champion', t('See the results'));
  await walker.press(t('See the results'));
  await walker.look('table', t('Standings'));
  await (await walker.lookAtPrint('table-paper', t('No.'), LANDSCAPE)).close();

  await walker.visit('admin.html', 'tournaments/double');
  await walker.look('desk-bracket', t('Type the next score'));
  await walker.visit('admin.html', 'tournaments/new');
  for (const team of [/^Hiboux/, /^Castors/])
    await page.getByRole('checkbox', { name: team }).check();
  await walker.choose(tStart('Handicap'));
  await walker.press(t('Create'));
  await walker.look('set-up', t('Enter a name for the tournament.'));
});

test('an event is wholly translated, and fits, from its form to its final places', async ({
  page,
}) => {
  await store(page, {
    ...eventRecords('begun', 'Omnium', [[200, 190], [180], [170], [20], [150]]),
    ...eventRecords('tied', 'Invitation', [
      [200, 200],
      [180, 150],
      [150, 180],
    ]),
  });
  const walker = new Walker(page);

  await walker.visit('kiosk.html', 'tournaments/event/begun');
  await walker.look('which-lane', t('Which lane bowls at this screen?'));
  await walker.press(tStart('Lane …', 1));
  await walker.look('lane', t('Bowl game …', 2));
  await walker.press(t('Leaderboard'));
  await walker.look('leaderboard', t('Cut line'));

  await walker.visit('admin.html', 'tournaments/events/begun/entries');
  await walker.look('entries', t('Add a late entry'));
  await walker.press(t('Add a late entry'), t('Save'));
  await walker.look('entry-form', t('Enter an average.'));
  await walker.press(t('Cancel'));
  await walker.follow(t('Lanes'));
  await walker.look('lanes', t('Starting lanes'));
  await (await walker.lookAtPrint('lanes-paper', t('Lane draw'))).close();
  await walker.follow(t('Scores'));
  await page.getByLabel(t('…, game …', 'Luc Tremblay', 2)).fill('999');
  await page.keyboard.press('Enter');
  await walker.look('scores', t('Discard it'));
  await walker.press(tStart('Discard it: …'), t('Edit'));
  await walker.press(t('Handicap'), t('Divisions and squads'), t('Sharing and moving lanes'));
  await walker.look('event-form', t('Of the gap to the base'));

  await walker.visit('admin.html', 'tournaments/events/tied/leaderboard');
  await (await walker.lookAtPrint('leaderboard-paper', t('Cut, as things stand'))).close();
  await walker.press(t('Type the roll-off'));
  await walker.fill({ 'Émile Tremblay': '38', 'Maude Tremblay': '49' });
  await walker.look('roll-off', t('Handicap … a game'));
  await walker.press(t('Save'), t('Close qualifying'), t('Close it'));
  await walker.press(t('Type the next score'), t('Forfeit'));
  await walker.look('forfeit', t('Forfeit the match?'));
  await walker.press(t('Yes, forfeit'));
  await walker.look('ladder', t('The event is over'));
  await walker.follow(t('Final places'));
  await (await walker.lookAtPrint('places-paper', tStart('First place'))).close();

  await page.goto(`scoreboard.html?event=tied&lang=${WALK}`);
  await walker.look('overhead-places', t('Champion'), [KIOSK]);
});
