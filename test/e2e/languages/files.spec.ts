import { fileOf } from '../support/admin.ts';
import { expect, test } from '../support/fixtures.ts';
import { Secretary } from '../support/season.ts';
import { bareEnglish, lookAt, t, tStart, WALK, walkOptions } from '../support/walk.ts';

test.use(walkOptions);

const ROSTER = `Matricule;Prénom;Nom;Équipe;Rang
ZC01;Zoé;Côté;Hiboux;2
LR02;Luc;Roy;Hiboux;2
EG03;Éric;Gagné;Loups;4
MB04;Maude;Bélanger;Loups;4
JT05;Josée;Tremblay;Castors;3
RD06;René;Dubé;Castors;3`;

/** The names of file formats, a file's own heading, and the files' names. */
const names = ['CSV', 'xlsx', 'Hand.', /\S+\.(csv|pdf)/g];

/** Drives the pages that take files, in the walk's language. */
class Walker extends Secretary {
  async begin() {
    await this.open('files');
    await this.import('Choose a roster', ROSTER);
    return this;
  }

  translate() {
    return this.page.goto(this.page.url().replace('#', `?lang=${WALK}#`));
  }

  /** Each file has its own name, so that none is offered the answers about another. */
  give(label: string, text: string) {
    const file = fileOf(text.replaceAll('|', '\n'), `ligue-${text.length}.csv`);
    return this.page.getByLabel(tStart(label)).last().setInputFiles(file);
  }

  /** Waits for a message, and then reads the whole screen. */
  async look(screen: string, landmark: RegExp) {
    const found = this.page.getByText(landmark).filter({ visible: true }).first();
    await found.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    await lookAt(this.page, screen, { names });
  }
}

test('imports, their undoing and exports are wholly translated, and fit', async ({ page }) => {
  const desk = await new Walker(page).begin();
  await desk.translate();
  await desk.give('Choose a file of scores', '%PDF-1.4');
  await desk.look('files', tStart('This is a PDF, which cannot be imported.'));

  await desk.give(
    'Choose a roster',
    'Matricule;Nom;Équipe|ZC01;Zoée Côté;|42;Léa Roy;|;Noé Roy;Aigles',
  );
  await desk.look('roster', t('Names that differ'));
  await desk.press(t('Cancel'));

  await desk.give(
    'Choose a file of scores',
    'Nom;Semaine;P1;P2;|Luc Roy;1;151;abs;140|Léa Inconnue;2;s150;160;133',
  );
  await desk.look('columns', t('Read the columns as shown'));
  await desk.press(t('Read the columns as shown'));
  await page.getByLabel(t('Date of week 1')).fill('2026-02-03');
  await desk.look('questions', tStart('Nights with no bowling'));

  await desk.give(
    'Choose a corrected file',
    'Nom;Jour;Jeu;P1;P2|Luc Roy;3 févr. 2026;cinq quilles;151;abs',
  );
  await desk.press(t('Import …'));
  await desk.give(
    'Choose a file of scores',
    'Nom;Jour;Jeu;P1|Luc Roy;3 févr. 2026;cinq quilles;161|Léa Inconnue;3 févr. 2026;cinq quilles;99',
  );
  await desk.look('differences', t('The league has other scores for the same night'));
  await desk.press(t('Cancel'));

  await page
    .getByRole('button', { name: t('Undo the import of …') })
    .last()
    .tap();
  await desk.look('undo', t('Undo this import?'));
  await desk.press(t('Cancel'));

  const coming = page.waitForEvent('download');
  await page
    .getByRole('button', { name: t('… as …') })
    .last()
    .tap();
  const name = (await coming).suggestedFilename();
  expect(name).toMatch(tStart('uwobowl-games-…'));
  expect(bareEnglish([name.replace('.csv', '')], WALK)).toEqual([]);
});

test('moving in and a sign-up sheet are wholly translated, and fit', async ({ page }) => {
  const desk = await new Walker(page).begin();
  await desk.open('tournaments');
  await desk.press('Set up an event');
  await desk.choose('Handicap');
  await desk.fill({ Name: 'Omnium', Lanes: '1-3' });
  await desk.press('Create');
  await expect(desk.title).toHaveText('Omnium');
  await desk.follow('Import sign-ups');
  await desk.translate();
  await desk.give(
    'Choose a sign-up sheet',
    'Nom;Moyenne;Allée|Luc Roy;150;1-2|Léa Roy;;|Noé Roy;140;Désisté',
  );
  await desk.look('sign-ups', t('Averages to type'));
  await desk.press(t('Cancel'));

  await desk.newSeason({ Name: 'Mardi', Lanes: '1-2', 'First night': '2026-01-06' });
  await page.goto(page.url().replace('schedule', 'move-in'));
  await desk.translate();
  await desk.choose(tStart('From every score'));
  await desk.give(
    'Choose a file of scores',
    'Sem.;Équipe;Nom;Hand.;P1;P2;P3|1;Hiboux;Luc Roy;9;151;160;170|1;Aigles;Léa Inconnue;9;151;160;170',
  );
  await desk.look('every-score', t('Which team is it?'));
  await desk.press(t('Cancel'));

  await desk.choose(tStart('From totals'));
  await desk.give(
    'Choose standings or averages',
    'Semaine 2|Équipe;G;P|Hiboux;4,5;2|Quilleur;PJ;Moy.|Luc Roy;6;150,5',
  );
  await desk.look('totals-file', t('Use these figures'));
  await desk.press(t('Use these figures'));
  await page.getByText(t('Type or change the teams’ figures')).tap();
  await page.getByRole('textbox', { name: /Loups/ }).first().fill('x');
  await desk.look('totals', t('Scratch pins'));
});
