// Files as a secretary in Quebec writes them, read on an English page unless a test says otherwise.
import { fullName } from '../../../src/bowling/game.ts';
import { loadLanguage } from '../../../src/language/languages.ts';
import { groupNamed } from '../../../src/league/events/files/groups.ts';
import { readSignUps } from '../../../src/league/events/files/read.ts';
import { readDate } from '../../../src/league/files/dates.ts';
import { planRoster } from '../../../src/league/files/import/roster-plan.ts';
import {
  readRosterByLine,
  readScoreCells,
  readScoreRows,
} from '../../../src/league/files/index.ts';
import { readScoresWithColumns } from '../../../src/league/files/library.ts';
import { expect } from '../../language/english.ts';
import { fromTotals, smallLeague } from '../seasons/move-in/support.ts';
import { clean, utf8 } from './helpers.ts';

const withoutAccents = (text) => text.normalize('NFD').replace(/\p{M}/gu, '');
const fileOf = (text) => utf8(text.replaceAll('|', '\r\n'));

/** A file as it is, without accents, and in capitals. */
const spellings = (text) => [text, withoutAccents(text), text.toUpperCase()];

describe('a roster in French', () => {
  const FILES = [
    'Prénom;Nom;Équipe;No de membre|Luc;Roy;Les As;778899',
    'Nom de famille;Prénom;Nom de l’équipe;N° membre|Roy;Luc;Les As;778899',
    'Ligue du mardi, 2026||Nom;Équipe;# membre|Roy, Luc;Les As;778899|Total des joueurs : 1',
    'Joueur(se);# équipe;Équipe;Numéro de carte|Luc Roy;3;Les As;778899',
  ];
  for (const file of FILES) {
    it(`is read from ${file}`, async () => {
      for (const text of spellings(file)) {
        const rows = await clean(readRosterByLine(fileOf(text)));
        const read = rows.map((row) => [row.firstName, row.lastName, row.team, row.memberNumber]);
        expect(read.join().toLowerCase()).to.equal('luc,roy,les as,778899');
      }
    });
  }

  it('has groups and numbered teams named in the page’s language', async () => {
    const named = async (text, tag) => {
      const rows = await clean(
        readRosterByLine(fileOf(text), { language: await loadLanguage(tag) }),
      );
      return rows.map(({ awardGroup, team }) => `${awardGroup} ${team}`);
    };
    const adults = 'Nom;Sexe;No d’équipe|Luc Roy;H;7|Zoé Roy;F;7';
    expect(await named(adults, 'en')).to.eql(['Men Team 7', 'Women Team 7']);
    expect(await named(adults, 'fr-CA')).to.eql(['Hommes Équipe 7', 'Femmes Équipe 7']);
    expect(await named(adults.replace('H', 'G'), 'en')).to.eql(['Boys Team 7', 'Girls Team 7']);
  });

  it('takes Équipe 7 for the Team 7 that an import in English made', () => {
    const luc = { id: 'LR01', firstName: 'Luc', lastName: 'Roy' };
    const teams = [{ key: 't', name: 'Team 7', rank: 3, members: ['p'] }];
    const league = { players: [{ ...luc, key: 'p' }], teams, holds: [] };
    const plan = planRoster([{ ...luc, team: 'Équipe 7' }], league);
    expect([plan.newTeams, plan.changedTeams]).to.eql([[], []]);
  });
});

describe('scores in French', () => {
  const LAYOUTS = {
    'a row a night':
      'Date;Quilleur;Moy.;Partie 1;Partie 2;Partie 3;Triple;Hand.;Triple avec hand.|mardi 3 févr. 2026;Roy, Luc;152,5;151;160;Abs.;311;40;1 031|10 févr. 2026;Roy, Luc;155;140;172;abs;312;40;392|;Total de l’équipe;;291;332;;623;;',
    'a row a game':
      'Semaine;Joueur;N° de partie;Pointage;Absent (O/N)|1;Luc Roy;1;151;non|1;Luc Roy;2;160;N|1;Luc Roy;3;145;oui|2;Luc Roy;1;140;|2;Luc Roy;2;172;',
    'titles between the rows':
      'Semaine 1 du 3 février 2026|Prénom;Nom;1re partie;2e partie;Total des quilles|Luc;Roy;151;160;311|Joueur;Absent;120;120;240|Semaine n° 2 - 10 février 2026|Luc;Roy;140;172;312',
    'dates with no year':
      'Semaine du;Nom;P1;P2|3 févr.;Luc Roy;151;160|mar. 10 févr.;Luc Roy;140;172|mar. 10 févr.;Place vacante;100;100',
    'weeks across': 'Quilleur;Sem. 1 P1;Sem. 1 P2;Sem. 2 P1;Sem. 2 P2|Luc Roy;151;160;140;172',
    'short weeks across': 'Nom;S1 P1;S1 P2;S2 P1;S2 P2|Luc Roy;151;160;140;172',
    'weeks above the games':
      ';1re semaine;;;2e semaine;;|Joueur;P1;P2;Triple;P1;P2;Triple|Luc Roy;151;160;311;140;172;312',
    'a block a bowler':
      'Nom;Luc Roy|Semaine;1;2|Partie 1;151;140|Partie 2;160;172|Triple;311;312|Avec handicap|Partie 1;191;180|Partie 2;200;212',
  };
  for (const [name, file] of Object.entries(LAYOUTS)) {
    it(`are read from ${name}`, async () => {
      for (const text of spellings(file)) {
        const rows = await clean(readScoreRows(fileOf(text), { firstNight: '2026-02-03' }));
        expect(
          rows.map(({ bowler, date, score }) => `${bowler.toLowerCase()} ${date} ${score}`),
          text,
        ).to.eql(['03 151', '03 160', '10 140', '10 172'].map((end) => `luc roy 2026-02-${end}`));
      }
    });
  }

  it('give a season its substitutes, opponents, lanes and averages', async () => {
    const file =
      'Sem.;# équipe;Équipe adverse;Allée;Quilleur;Substitut;Moy. de départ;Moy.;Hand.;Type;P1|3;7;Les As;5;Luc Roy;oui;150;152,5;40;Cinq quilles;201';
    for (const text of spellings(file)) {
      const [cell] = await clean(readScoreCells(fileOf(text)));
      expect(cell).to.include({ week: 3, teamNumber: 7, lane: '5', substitute: true, score: 201 });
      expect(cell).to.include({ entering: 150, average: 152, handicap: 40, kind: 'five-pin' });
      expect(cell.opponent).to.match(/les as/i);
    }
  });

  it('have dates with the names of months and days', () => {
    const SHORT = 'janv. févr. mars avr. mai juin juill. août sept. oct. nov. déc.'.split(' ');
    const written = (date) => [
      ...['full', 'long', 'medium'].map((dateStyle) =>
        date.toLocaleDateString('fr-CA', { dateStyle }),
      ),
      date.toLocaleDateString('fr-CA', {
        weekday: 'short',
        day: 'numeric',
        month: 'short',
        year: 'numeric',
      }),
      `le ${date.toLocaleDateString('fr-CA', { dateStyle: 'full' })} à 19 h 30`,
      ...['1er', '1ᵉʳ', '1ier'].map((first) => `${first} ${SHORT[date.getMonth()]} 2026`),
      `01-${SHORT[date.getMonth()]}-26`,
    ];
    for (let month = 1; month <= 12; month++) {
      for (const text of written(new Date(2026, month - 1, 1)).flatMap(spellings)) {
        expect(readDate(text).dmy, text).to.equal(`2026-${String(month).padStart(2, '0')}-01`);
      }
    }
  });

  it('are described to a program in plain English, under the same keys', async () => {
    const { problems, columns } = await readScoresWithColumns(
      fileOf('Nom;Date;P1;|Luc Roy;03/04/2024;150;x'),
    );
    expect(JSON.stringify([problems, columns.at(-1)])).to.equal(
      JSON.stringify([
        [
          {
            line: 2,
            code: 'date-order',
            message:
              'The date “03/04/2024” could be 3 April 2024 or 4 March 2024. Choose whether the day or the month comes first.',
          },
        ],
        { heading: 'Column D', samples: ['x'], meaning: 'none' },
      ]),
    );
  });
});

describe('totals in French', () => {
  const read = async (text, changes?) =>
    (await fromTotals(smallLeague(changes), text.replaceAll('|', '\n'))).past;

  it('give the standings', async () => {
    const HEADERS = [
      'Rang;Équipe;Points gagnés;Points perdus;Quilles sans handicap;Total des quilles',
      'Pos.;Nom de l’équipe;G;P;Total des quilles;Quilles avec hand.',
    ];
    for (const header of HEADERS.flatMap(spellings)) {
      const { week, carried } = await read(
        `Semaine n° 3|${header}|1;Owls;5,5;3,5;1\u00A0200;1\u202F500`,
      );
      expect(week).to.equal(3);
      expect(carried.parts[0].Owls, header).to.include({
        won: 5.5,
        lost: 3.5,
        scratch: 1200,
        total: 1500,
      });
    }
  });

  it('give the averages and the highs', async () => {
    const HEADERS = [
      'Nom;Prénom;Parties jouées;Quilles abattues;Moyenne;Plus haut simple;Plus haut triple',
      'Nom de famille;Prénom;PJ;Total;Moy.;HS;HT',
    ];
    for (const header of HEADERS.flatMap(spellings)) {
      const { carried } = await read(
        `${header}|Owl;Ann;4;1 010;252,5;270;520|Total de l’équipe;;8;2 000`,
      );
      expect(Object.keys(carried.bowlers)).to.eql(['Ann Owl']);
      expect(carried.bowlers['Ann Owl'], header).to.include({
        games: 4,
        pins: 1010,
        highGame: 270,
        highSeries: 520,
      });
    }
  });

  it('name their parts', async () => {
    const text = 'Semaine 3|1re moitié|Équipe;G;P|Owls;4;2|Cumulatif|Équipe;G;P|Owls;5,5;3,5';
    const { carried } = await read(text, { partsEndAfter: [2] });
    expect(carried.parts[1].Owls).to.include({ won: 1.5, lost: 1.5 });
  });
});

describe('a sign-up sheet in French', () => {
  const rules = { entrySize: 2, divisions: ['Hommes', 'Femmes'], squads: ['A', 'B'] };
  const FILES = [
    'Horodateur;Adresse courriel;Quel est votre nom?;Votre moyenne;Nom de votre coéquipier;Moyenne du coéquipier;Relève;Payé?|2026-02-01 9:00;a@b.ca;Luc Roy;150,5;Bo Chen;160;Relève B;oui',
    'Relève B|No d’équipe;Quilleur n° 1;Moy.;Quilleur n° 2;Moy.;Moyenne d’équipe|1;Luc Roy;150;Bo Chen;160;310',
    'Prénom 1;Nom 1;Moyenne 1;Prénom 2;Nom 2;Moyenne 2;Relève|Luc;Roy;150;Bo;Chen;160;B',
    'ID;Heure de fin;Adresse de messagerie;Nom;Nom2;Moyenne;2e joueur;Moyenne du 2e joueur;Plage horaire|1;2026-02-01 9:00;anonymous;;Luc Roy;150;Bo Chen;160;B',
    'Joueurs;Moyennes;Relève|Luc Roy et Bo Chen;150 et 160;B',
  ];
  for (const file of FILES) {
    it(`is read from ${file}`, async () => {
      for (const text of [file, withoutAccents(file)]) {
        const [{ bowlers, squad }] = await clean(readSignUps(fileOf(text), rules));
        expect(bowlers.map((one) => `${fullName(one)} ${one.average}`)).to.eql([
          'Luc Roy 150',
          'Bo Chen 160',
        ]);
        expect(groupNamed(squad, rules.squads)).to.equal(1);
      }
    });
  }

  it('enters no partner called “À déterminer”, and nobody who has withdrawn', async () => {
    const text = 'Nom;Partenaire;Statut|Luc Roy;À déterminer;|Bo Chen;Cy Ray;Désisté';
    const { rows, problems } = await readSignUps(fileOf(text), rules);
    expect([rows, problems.map(({ line }) => line).sort()]).to.eql([[], [2, 3]]);
  });

  it('finds a division by its gender in either language', () => {
    expect(['H', 'F', 'Women', 'Dame'].map((cell) => groupNamed(cell, rules.divisions))).to.eql([
      0, 1, 1, 1,
    ]);
  });
});
