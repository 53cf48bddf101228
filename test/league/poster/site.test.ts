import { expect } from 'chai';
import fc from 'fast-check';
import { competitionsIn, pagesOf } from '../../../src/league/poster/site.ts';
import { roundRobin } from '../../../src/plugins/brackets/round-robin/index.ts';
import { worded } from '../../language/english.ts';
import { Book } from '../seasons/support.ts';
import { cardId } from '../../../src/league/seasons/cards.ts';
import { PLANTED, plantedLeague, plantedTournament, readerOf, record } from './planted-league.ts';

async function siteOf(records) {
  const reader = readerOf(records);
  const current = (await competitionsIn(reader)).filter(({ isCurrent }) => isCurrent);
  return worded(await pagesOf(current, (_, work) => work(reader)));
}

/** The pages of a book's season, by their names within it. */
async function seasonPages({ season, bowled, rulings }) {
  const records = { 'seasons/S': record(season, 3) };
  for (const card of bowled) records[`season-scores/S/${cardId(card)}`] = record(card);
  rulings.forEach((ruling, at) => (records[`season-rulings/S/${at}`] = record(ruling)));
  const pages = await siteOf(records);
  return Object.fromEntries(
    pages.map((page) => [page.name.replace(/^season-mondays-*/, ''), page]),
  );
}

const words = (cell) => (cell?.text ? [cell.text, cell.note].filter(Boolean).join(' / ') : cell);
const rowsOf = ({ rows }) => rows.map(({ cells }) => cells.map(words));
const linksIn = (pages) => [...JSON.stringify(pages).matchAll(/"to":"(.*?)"/g)].map(([, to]) => to);
const { roster } = plantedLeague();

describe('the public pages', () => {
  it('say that there is nothing yet', async () => {
    const [home, ...others] = await siteOf({});
    expect(others).to.eql([]);
    expect(home.blocks[0].text).to.match(/^Nothing here yet/);
  });

  it('hold nothing that was planted, and every link leads to a page', async () => {
    const { records } = plantedLeague({ teamCount: 5 });
    expect(JSON.stringify(records)).to.match(PLANTED);
    const pages = await siteOf(records);
    expect(JSON.stringify(pages)).to.contain('Ann Lee 1').and.not.match(PLANTED);
    const names = pages.map(({ name }) => name);
    expect(['index', ...new Set(linksIn(pages))]).to.have.members(names);
  });

  it('have names that differ and are safe as files, whatever the competitions are called', async () => {
    const name = fc.oneof(
      fc.string({ unit: 'grapheme', maxLength: 6 }),
      fc.constantFrom('A', 'a 2', 'A!', 'a--teams', '../a'),
    );
    const property = fc.asyncProperty(fc.array(name, { maxLength: 5 }), async (called) => {
      const cups = called.map((name, at) =>
        plantedTournament(roster, { key: `${at}`, name, scores: 0 }),
      );
      const names = (await siteOf(Object.assign({}, ...cups))).map((page) => page.name);
      expect(new Set(names).size).to.equal(1 + 2 * called.length);
      for (const one of names) expect(one).to.match(/^[a-z][a-z\d-]*$/);
    });
    await fc.assert(property, { seed: 16, numRuns: 40 });
  });

  describe('of a season', () => {
    const scratch = { rules: { percent: 0 } };

    it('show no places before the first night', async () => {
      const pages = await seasonPages(new Book(4));
      expect(pages[''].blocks[0].note).to.match(/^Starts /);
      expect(rowsOf(pages[''].blocks[0])[0]).to.eql([undefined, 'Team 0', '0', '0', '0']);
      expect(pages.schedule.blocks[1].title).to.equal('Week 1');
    });

    it('give the standings, results and averages of the games', async () => {
      const book = new Book(4, scratch);
      const rival = book.rival(1, 'T0');
      book.bowlWeek(1, [200, 100, 100, 100]);
      const pages = await seasonPages(book);
      const standings = rowsOf(pages[''].blocks[0]);
      expect(standings[0]).to.eql([1, 'Team 0', '3', '0', '400']);
      expect(standings[1].toSpliced(1, 1)).to.eql([2, '1½', '1½', '200']);
      expect(standings[2][0]).to.equal(2);
      expect(rowsOf(pages.averages.blocks[0])[0]).to.eql(['a0 Lee / Team 0', 2, 200, 200, 400]);
      const sides = pages['week-1'].blocks[1].matches.flatMap((match) => match.sides);
      expect(sides.filter(({ won }) => won)).to.have.length(1);
      expect(sides.find(({ won }) => won)).to.include({ note: '200 + 200 = 400', figure: '3' });
      const [night] = rowsOf(pages['team-1'].blocks[1]);
      expect([night[1], night[3]]).to.eql([`Team ${rival.slice(1)}`, '3–0']);
      expect(pages.index.blocks[0].links[0].note).to.equal('After week 1 of 6 · 1st: Team 0');
      expect(pages.schedule.blocks[1].title).to.equal('Week 2');
    });

    it('keep the schedule on a night until its last match is over', async () => {
      const book = new Book(4, scratch);
      book.bowlWeek(1, [200, 100, 100, 100]);
      book.bowled.pop();
      const { schedule } = await seasonPages(book);
      expect(schedule.blocks[1].title).to.equal('Week 1');
      expect(JSON.stringify(schedule)).to.contain('100 + – = 100');
    });

    it('tell of byes, postponements, forfeits and a position round that is not settled', async () => {
      const book = new Book(5, { positionRounds: [6] });
      const [first, second] = book.progress.weeks[0].matches.map(({ sides }) =>
        sides.map(({ team }) => team.key),
      );
      book.rulings.push({ week: 1, teams: first, forfeits: [], postponed: {} });
      book.rulings.push({ week: 1, teams: second, forfeits: [second[0]] });
      const pages = await seasonPages(book);
      const [, { matches }, bye] = pages['week-1'].blocks;
      expect(matches[0].label).to.match(/^Lanes \d–\d · Postponed$/);
      expect(matches[1].sides[0].note).to.equal('Forfeit');
      expect(bye.text).to.match(/^Bye: Team \d$/);
      const [top] = pages['week-6'].blocks[1].matches[0].sides;
      expect(top).to.include({ text: '1st place', to: undefined });
      expect(rowsOf(pages['team-1'].blocks[1]).at(-1)[1]).to.equal('Position round');
    });

    it('give each part its standings, and name the champion', async () => {
      const book = new Book(4, { ...scratch, weeks: 3, partsEndAfter: [1], rollOff: true });
      book.bowlWeek(1, [200, 150, 120, 100]);
      book.bowlWeek(2, [100, 120, 150, 210]);
      book.bowlWeek(3, [180, 0, 0, 190]);
      const { blocks } = (await seasonPages(book))[''];
      expect(blocks.map(({ title, text }) => title ?? text)).to.eql([
        'Champion: Team 3',
        'Second half',
        'Whole season',
        'First half',
      ]);
      expect(blocks.slice(1).map((table) => rowsOf(table)[0][1])).to.include.members([
        'Team 3',
        'Team 0',
      ]);
    });
  });

  describe('of tournaments', () => {
    it('show the latest round first, and the standings where all meet', async () => {
      const [, latest, earlier] = await siteOf(plantedTournament(roster, { strategy: roundRobin }));
      const [status, round, standings] = latest.blocks;
      expect(status.text).to.equal('Round 2: 3 scores to come');
      expect(
        round.matches.flatMap(({ sides }) => sides).filter(({ figure }) => figure === '–'),
      ).to.have.length(3);
      expect(rowsOf(standings)).to.have.length(4);
      expect(earlier.blocks.map(({ title }) => title)).to.eql(['Round 1']);
    });

    it('keep the running ones and the last that was closed', async () => {
      const closed = (name, date) =>
        plantedTournament(roster, { key: name, name, date, scores: Infinity, status: 'closed' });
      const [home] = await siteOf({
        ...plantedTournament(roster),
        ...closed('Old', '2025-01-01'),
        ...closed('Last', '2025-06-01'),
      });
      const listed = home.blocks.map(({ title, links }) => [title, ...links.map(words)]);
      expect(listed).to.eql([
        ['Under way', 'Spring Cup / Final: 1 score to come'],
        ['Finished', `Last / Won by ${roster.teams[0].name}`],
      ]);
    });
  });
});
