import type { Page } from '@playwright/test';
import { makeRounds } from '../../../src/league/seasons/schedule.ts';
import { backupOfFives } from './fives.ts';
import { Admin } from './admin.ts';

const TEAMS = {
  Castors: ['Élise', 'Éric', 'Maude', 'Noé', 'Zoé'],
  Hiboux: ['Luc', 'Léa', 'Hugo', 'Inès', 'Yves'],
  Orignaux: ['Rémi', 'Chloé', 'Denis', 'Fanny', 'Guy'],
  Huards: ['Anne', 'Benoît', 'Céline', 'Félix', 'Gaël'],
  Carcajous: ['Hélène', 'Jules', 'Karine', 'Loïc', 'Manon'],
  Outardes: ['Odile', 'Paul', 'Renée', 'Simon', 'Théo'],
  Bélugas: ['Ariane', 'Bruno', 'Diane', 'Émile', 'France'],
};

/** Each week's teams, by index, in lane order. The team that is left out bowls its bye. */
const ROUNDS = makeRounds(7, 4, 6);
const SUBSTITUTE = { key: 'sub', firstName: 'Océane', lastName: 'Roy' };

function person(team: number, place: number) {
  const firstName = Object.values(TEAMS)[team][place];
  return { key: `P${team}0${place}`, firstName, lastName: 'Lee' };
}

/** The first team has an absent bowler, the second a substitute, and the third a vacant place. */
function linesOf(week: number, team: number, game: number) {
  return [0, 1, 2, 3, 4].map((place) => {
    const score = 118 + ((week * 17 + team * 29 + game * 41 + place * place * 13) % 73);
    if (place === 4 && team === 0) return { as: 'absent', ...person(team, place) };
    if (place === 4 && team === 1) return { as: 'substitute', ...SUBSTITUTE, score };
    if (place === 4 && team === 2) return { as: 'vacant' };
    return { as: 'regular', ...person(team, place), score };
  });
}

/** The teams of the third night, 26 January 2026, in lane order. */
export const THIRD_NIGHT = ROUNDS[2].flatMap((team) => Object.keys(TEAMS)[team] ?? []);

/**
 * Restores a season in two halves, of seven teams of five, whose first two weeks are bowled.
 * `bowled` are teams that have finished the third as well.
 */
export async function restoreSeasonUnderWay(page: Page, bowled: string[] = []) {
  const backup = JSON.parse(
    backupOfFives(
      {
        ...{ name: 'Ligue du lundi', games: 3, weeks: 6, lanes: [1, 2, 3, 4, 5, 6, 7, 8] },
        ...{ rounds: ROUNDS, partsEndAfter: [1], holidays: ['2026-01-19', '2026-02-09'] },
        notes: { 2: 'Souper de fin de saison le 7 mars.' },
      },
      TEAMS,
    ),
  );
  const store = (address, data) => (backup.records[address] = { format: 1, version: '1', data });
  store('players/sub', { id: '900', firstName: 'Océane', lastName: 'Roy' });

  for (const [at, teamName] of Object.keys(TEAMS).entries()) {
    for (const week of bowled.includes(teamName) ? [1, 2, 3] : [1, 2]) {
      const round = ROUNDS[week - 1];
      const rival = round.includes(at) ? round[round.indexOf(at) ^ 1] : null;
      const [team, opponent] = [`T${at}`, rival === null ? 'bye' : `T${rival}`];
      for (const game of [1, 2, 3]) {
        const card = { week, team, game, teamName, opponent, lines: linesOf(week, at, game) };
        store(`season-typed-scores/S/${week}/${team}/${game}`, card);
      }
    }
  }

  // On the third night's first pair, one team has a single bowler left, and the other a pre-bowl.
  const [left, right] = THIRD_NIGHT.map((name) => Object.keys(TEAMS).indexOf(name));
  const places = [
    { as: 'regular', ...person(left, 0) },
    ...[1, 2, 3].map((place) => ({ as: 'absent', ...person(left, place) })),
    { as: 'vacant' },
  ];
  store(`season-line-ups/S/3/T${left}`, { week: 3, team: `T${left}`, places });
  const bowler = { as: 'regular', ...person(right, 0) };
  const banked = { week: 3, team: `T${right}`, game: 1, bowler, score: 171, date: '2026-01-22' };
  store(`season-banked/S/3/T${right}/${bowler.key}/1`, banked);

  const desk = await new Admin(page).open('backup');
  await desk.pick('Choose a backup', JSON.stringify(backup));
  await desk.press('Restore');
  await desk.says('Restored the backup.');
}

/** What A4 and Letter both leave for a sheet, in pixels. */
export const PAPER = { width: 703, height: 950 };

/** Presses a Print button, and gives a new page that holds what went to the printer. */
export async function printedBy(page: Page, button: string | RegExp): Promise<Page> {
  // The print dialog cannot be driven, so the call that would open it is noted instead.
  await page.evaluate(() => {
    window.printed = new Promise((resolve) => {
      document.body.append = (element: HTMLIFrameElement) => {
        document.body.appendChild(element);
        if (!element.contentWindow) return;
        element.contentWindow.print = () => {
          const { documentElement, adoptedStyleSheets } = element.contentDocument;
          const css = [...adoptedStyleSheets[0].cssRules].map(({ cssText }) => cssText).join('');
          const styled = `<style>${css}</style></head>`;
          resolve(`<!doctype html>${documentElement.outerHTML.replace('</head>', () => styled)}`);
        };
      };
    });
  });
  await new Admin(page).press(button);
  const markup = await page.evaluate(() => window.printed);
  const paper = await page.context().newPage();
  await paper.emulateMedia({ media: 'print' });
  await paper.setContent(markup);
  return paper;
}
