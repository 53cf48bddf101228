// What league.bench.js times. Each visit opens a fresh page and takes its steps in order. A step
// does one thing, and is timed until an element is drawn. `a >> b` is a `b` within an `a`.
import { gameKey, rosterOf } from './large-league.js';

const [{ firstName, lastName }] = rosterOf().players;
const lastWeek = new Date(Date.now() - 7 * 86_400_000).toISOString().slice(0, 10);

const LIST = 'uwo-paged-table[aria-busy=false]';
const open = (name, hash, until) => ({ name, hash, until });
const press = (name, label, until) => ({ name, press: label, until });
const fill = (name, field, text) => ({ name, field, text, until: LIST });
const search = (name, text) => fill(name, 'input[type=search]', text);
const PROFILE = [LIST, 'uwo-tournament-record >> h2'];

export const ADMIN_VISITS = [
  [open('Overview', 'overview', ['a.place', 'a[href^="#seasons/"]'])],
  [
    open('Games', 'games', LIST),
    press('Games: the next page', 'Next page', LIST),
    search('Games: a search by name', `${firstName} ${lastName}`),
    search('Games: a search by date', lastWeek),
    search('Games: a search by score', '13'),
    search('Games: a search by name and score', `${lastName} 1`),
    search('Games: a search for no one', 'Nobody'),
    search('Games: a score never bowled', '299'),
    search(undefined, ''),
    press('Games: oldest first', 'Date', LIST),
    press('Games: the filter’s fields', 'Filter', 'uwo-game-filter >> select'),
    fill('Games: a filter by team', 'uwo-game-filter >> label:nth-of-type(2) select', 't1'),
    press(undefined, 'Clear filter', LIST),
    press(undefined, 'Filter', 'uwo-game-filter >> select'),
    fill('Games: a filter by kind', 'uwo-game-filter >> label:nth-of-type(3) select', 'five-pin'),
  ],
  [
    // Its team is in a running season in both leagues, whose cards the question must read.
    open('A game', `games/${gameKey(4)}`, 'uwo-scoreboard'),
    press('A game: asking to delete it', 'Delete', 'uwo-question >> button'),
  ],
  [open('Players', 'players', 'td'), open('Teams', 'teams', 'td a[href^="#teams/"]')],
  [
    open('A player', 'players/p0', PROFILE),
    press('A player’s statistics', 'Show statistics', ['uwo-chart', 'uwo-statistics >> select']),
  ],
  [open('A team', 'teams/t0', PROFILE)],
  [
    open('Tournaments', 'tournaments', 'uwo-tournament-list >> li'),
    open('A tournament', 'tournaments/c1', 'uwo-tournament-layout'),
    open('A new tournament', 'tournaments/new', 'uwo-entrant-picker'),
  ],
  [
    open('Seasons', 'seasons', 'td'),
    open('A season', 'seasons/s2', 'uwo-standings >> td'),
    open('A new season', 'seasons/new', 'uwo-season-form >> input'),
  ],
  [
    open('Walk-in groups', 'groups', 'uwo-empty'),
    open('Import, export', 'files', 'uwo-past-imports >> td'),
    open('Lounge Words', 'game-words', 'uwo-words-standings >> td'),
    open('Day’s report', 'report', 'uwo-report >> uwo-page-header'),
    open('Centre', 'centre', 'uwo-centre-page >> .panel'),
    open('Backup', 'backup', 'uwo-storage-health >> h2'),
    open('House rules', 'house-rules', 'uwo-house-rules >> .panel'),
    open('Lane', 'lane', 'uwo-lane-settings >> .panel'),
    open('Plugins', 'plugins', 'uwo-plugin-list >> .panel'),
  ],
];

export const KIOSK_VISITS = [
  [
    press('Kiosk: top threes', 'League', 'a.place'),
    press('Kiosk: the season', 'Season', 'uwo-standings >> td'),
    press('Kiosk: players', 'Players', 'uwo-finder >> li button'),
    { name: 'Kiosk: a player', click: 'uwo-finder >> li button', until: ['.more', PROFILE[1]] },
    press('Kiosk: their games', 'Show [0-9,]+ games', LIST),
  ],
  [press('Kiosk: tournaments', 'Tournaments', 'uwo-tournament-list >> li')],
  [press('Kiosk: tonight’s match', 'Tonight’s match', 'uwo-match-night >> li')],
  [press('Kiosk: set-up', 'Bowl a game', 'uwo-setup >> button')],
];

/** Runs in every page, and gives it `takeStep`, which resolves to the milliseconds that a step took. */
export function stepTaker() {
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((each) =>
      each.shadowRoot ? [each, ...within(each.shadowRoot)] : each,
    );
  const all = (path) =>
    path
      .split(' >> ')
      .reduce(
        (hosts, selector) =>
          hosts
            .flatMap((host) => within(host.shadowRoot ?? host))
            .filter((each) => each.matches(selector)),
        [document],
      );
  const nextTask = () => new Promise((done) => setTimeout(done));
  async function found(look, what) {
    const latest = performance.now() + 60_000;
    while (!look()) {
      if (performance.now() > latest) throw new Error(`${what} was never drawn.`);
      await new Promise(requestAnimationFrame);
    }
    return look();
  }
  async function drawn(paths) {
    await found(() => [paths].flat().every((path) => all(path)[0]), paths);
    // A task after the frame's callbacks runs once it has been laid out and painted.
    await nextTask();
    return performance.now();
  }

  window.takeStep = async ({ hash, press, click, field, text, until }) => {
    const named = (one) => new RegExp(`^${press}`).test((one.ariaLabel ?? one.textContent).trim());
    const look = () => (press ? all('button').find(named) : all(click ?? field)[0]);
    const control = hash ? undefined : await found(look, press ?? click ?? field);
    const start = performance.now();
    if (hash) location.hash = hash;
    else if (field) {
      control.value = text;
      control.dispatchEvent(new Event(control.options ? 'change' : 'input'));
    } else control.click();
    // By the next frame, what was on the screen has gone or is marked as busy.
    await new Promise(requestAnimationFrame);
    return (await drawn(until)) - start;
  };
  if (location.pathname.endsWith('kiosk.html')) window.firstScreen = drawn('uwo-sign');
}
