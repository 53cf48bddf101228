import { expect } from 'chai';
import { newGame } from '../../../src/bowling/game.ts';
import '../../../src/components/events/board/uwo-leaderboard.ts';
import '../../../src/components/overhead/uwo-overhead.ts';
import { eventTaskOf, qualifyingGame } from '../../../src/league/events/destination.ts';
import { usualPlan } from '../../../src/league/events/set-up.ts';
import { localTime } from '../../../src/league/local-time.ts';
import { competitionsIn, pagesOf } from '../../../src/league/poster/site.ts';
import { withBrackets } from '../../../src/plugins/bundled-brackets.ts';
import { bundledPlugins } from '../../../src/plugins/bundled.ts';
import { read } from '../../../src/storage/db/index.ts';
import * as events from '../../../src/storage/events/index.ts';
import { startGame } from '../../../src/storage/games/index.ts';
import { savePlayer } from '../../../src/storage/roster/index.ts';
import { TournamentStore } from '../../../src/storage/tournaments/index.ts';
import { worded } from '../../language/english.ts';
import { bowledOut, emptyStorage, withBall } from '../../storage/helpers.ts';
import { all, counts, reads, sees, texts } from '../screen.ts';
import { show, wordsOf } from '../shown.ts';

const plugins = withBrackets(bundledPlugins());
const asking = { plugins };
const stepladder = { format: 'stepladder', matchGames: 1 };

/** Stores an event of singles. Each line is a first name, an average and the games so far. */
async function eventOf(plan, ...lines) {
  const usual = usualPlan(localTime(new Date()).date, 'ten-pin');
  const event = await events.saveEvent({ ...usual, name: 'Open', ...plan }, plugins);
  const entries = await events.addEntries(
    event.key,
    lines.map(([firstName, average]) => ({ bowlers: [{ firstName, lastName: '', average }] })),
  );
  for (const [at, [, , ...games]] of lines.entries()) {
    for (const [game, score] of games.entries()) await type(entries[at], game + 1, score);
  }
  return { event, entries };
}

const type = (entry, game, score) => events.typeScore(entry.key, game, [score], asking);
const rowsOf = (label) => () => all(`table[aria-label="${label}"]`, 'tbody tr').map(wordsOf);
const board = rowsOf('Leaderboard');

/** Three at 90% of 220, with a game to go. Their handicaps are 63, 18 and 0. */
const withAGameToGo = () =>
  eventOf(
    { rankedBy: 'handicap', handicap: { base: 220, percent: 90 }, games: 2, cut: 1, move: 1 },
    ['Ann', 150, 150, 160],
    ['Bo', 200, 200],
    ['Cy', 220, 100],
  );

const ofTwoFinalists = () =>
  eventOf(
    { games: 1, cut: 2, finals: stepladder },
    ['Ann', 0, 200],
    ['Bo', 0, 190],
    ['Cy', 0, 180],
  );

describe('an event’s leaderboard', () => {
  beforeEach(emptyStorage);
  afterEach(() => document.querySelector('#shown')?.remove());

  it('draws the cut, tells what each entry needs, and follows scores and a tie', async () => {
    const { event, entries } = await withAGameToGo();
    const [, bo, cy] = entries;
    show('uwo-leaderboard', { event: event.key, plugins });
    await reads(board, [
      '1 Ann 63 150 160 436',
      'Cut line',
      '2 Bo 18 200 218 200',
      '3 Cy 0 100 100 Too far',
    ]);
    await sees('The cut, for the top 1, is at 436.');

    await type(bo, 2, 200);
    await events.setEntryStatus(cy.key, 'withdrawn', asking);
    await reads(board, [
      /^1 Ann Roll-off to come/,
      'Cut line',
      /^2 Bo Roll-off to come/,
      /^– Cy Withdrawn/,
    ]);
    await events.typeRollOff(event.key, 0, 1, { [entries[0].key]: 50, [bo.key]: 60 }, asking);
    await reads(board, [/^1 Bo Roll-off 60/, 'Cut line', /^2 Ann Roll-off 50/, /Cy/]);

    await events.deleteEvent(event.key);
    await sees('This event has been deleted.');
  });

  it('shows a game in progress apart, and counts it only when it is entered', async () => {
    const { event, entries } = await eventOf({ games: 1 }, ['Ann', 150], ['Bo', 150]);
    show('uwo-leaderboard', { event: event.key, plugins });
    await reads(board, ['– Ann –', '– Bo –']);

    const booking = qualifyingGame(event, { game: 1, entries });
    const game = newGame({ ...booking, frames: 10, entry: 'manual' });
    const session = startGame(game, booking);
    await session.save(withBall(withBall(game, '1', '2'), '3'));
    await reads(board, ['– Ann – 3 Frame 2', '– Bo – 0 Frame 1']);
    await session.save(...bowledOut(game));
    await reads(board, ['– Ann – 30 Finished', '– Bo – 30 Finished']);

    const record = { ...session.$record.get(), key: session.key };
    await events.enterEventGame(eventTaskOf(booking.errand), record, plugins);
    await reads(board, ['1 Ann 30 30', '1 Bo 30 30']);
    await session.close();
  });

  it('keeps the name and the total, and drops the games, where twelve do not fit', async () => {
    const { event } = await eventOf({ games: 12 }, ['Ann', 150, 150, 160]);
    show('uwo-leaderboard', { event: event.key, style: 'width: 30rem' });
    await reads(() => texts('thead th'), ['Place', 'Name', 'Games', 'Latest', 'Total']);
    await reads(board, ['1 Ann 2 160 310']);
  });

  it('has the final places above it once the event is over', async () => {
    const { event } = await eventOf({ games: 1 }, ['Ann', 0, 100], ['Bo', 0, 200]);
    show('uwo-leaderboard', { event: event.key, withPlaces: true });
    await counts(board, 2);
    expect(rowsOf('Final places')()).to.eql([]);
    await events.closeQualifying(event.key, plugins);
    await reads(rowsOf('Final places'), ['1 Bo 200', '2 Ann 100']);
  });

  describe('on the overhead screen', () => {
    const open = () => show('uwo-overhead', { plugins, style: 'height: 600px' });
    const title = () => texts('.slide > header p');

    it('is the lane draw until there is a score, and then pages through the field', async () => {
      const field = Array.from({ length: 22 }, (_, at) => [`Bowler ${at + 1}`, 150]);
      const { entries } = await eventOf({ lanes: [1, 2, 3, 4, 5, 6], games: 1 }, ...field);
      const overhead = open();
      await reads(title, ['Lane draw']);
      expect(wordsOf(all('.draw li')[0])).to.equal(
        'Lane 1 Game 1 Bowler 1 Bowler 7 Bowler 13 Bowler 19',
      );

      await type(entries[21], 1, 200);
      const seen = [];
      for (const page of [1, 2, 3]) {
        overhead.turns = page - 1;
        await sees(`Page ${page} of 3`);
        seen.push(...texts('tbody th'));
      }
      const names = field.map(([name]) => name);
      expect(seen).to.eql([names[21], ...names.slice(0, 21)]);
    });

    it('names the division of its finals apart from the title, which may be cut short', async () => {
      const plan = { games: 1, cut: 2, finals: stepladder, divisions: ['Women', 'Men'] };
      const { event } = await eventOf(plan, ['Ann', 0, 200], ['Bo', 0, 190]);
      await events.closeQualifying(event.key, plugins);
      open();
      await reads(title, ['Women · Final: 2 scores to come']);
    });

    it('gives way to the finals, and the final places follow', async () => {
      const { event } = await ofTwoFinalists();
      await events.closeQualifying(event.key, plugins);
      open();
      await counts(() => all('uwo-tournament-layout'), 1);
      await winFinals(event);
      await reads(title, ['Final places']);
      await reads(() => texts('.champion h2'), ['Bo']);
      await reads(rowsOf('Final places'), ['1 Bo 190', '2 Ann 200', '3 Cy 180']);
    });
  });

  describe('on phones', () => {
    const site = () =>
      read(async (view) => {
        const current = (await competitionsIn(view)).filter(({ isCurrent }) => isCurrent);
        const pages = await pagesOf(current, (_, work) => work(view));
        return Object.fromEntries(pages.map((page) => [page.name, worded(page)]));
      });
    const words = (cell) =>
      cell?.text ? [cell.text, cell.note].filter(Boolean).join(' / ') : cell;
    const cellsOf = ({ blocks }) => blocks.at(-1).rows.map(({ cells }) => cells.map(words));

    it('has the cut, what each entry needs and its lanes, and no key or id', async () => {
      const { event, entries } = await withAGameToGo();
      const di = await savePlayer({ id: 'zq97', firstName: 'Di', lastName: 'Ng' });
      const bowler = { firstName: 'Di', lastName: 'Ng', playerKey: di.key, average: 220 };
      await events.addEntry(event.key, { bowlers: [bowler] });
      const pages = await site();
      expect(cellsOf(pages['event-open'])).to.eql([
        [1, 'Ann / 150, 160 · Handicap\u00a063', '436', undefined],
        [2, 'Bo / 200 · Handicap\u00a018', '218', '200'],
        [3, 'Cy / 100', '100', 'Too far'],
        [undefined, 'Di Ng', undefined, undefined],
      ]);
      const lines = pages['event-open'].blocks[0].rows.map(({ lineUnder }) => lineUnder);
      expect(lines).to.eql(['Cut line', undefined, undefined, undefined]);
      expect(cellsOf(pages['event-open--lanes'])).to.eql([
        ['Ann / Lanes 1, 2', undefined],
        ['Bo / Lanes 2, 1', 1],
        ['Cy / Lanes 1, 2', 2],
        ['Di Ng / Lanes 2, 1', 2],
      ]);
      for (const hidden of [event.key, entries[0].key.split('/')[1], di.key, di.id]) {
        expect(JSON.stringify(pages)).not.to.contain(hidden);
      }
    });

    it('has the finals and the places under the event, and not as a tournament', async () => {
      const { event } = await ofTwoFinalists();
      await events.closeQualifying(event.key, plugins);
      const tabs = async () => (await site())['event-open'].tabs.map(({ text }) => text);
      expect(await tabs()).to.eql(['Leaderboard', 'Lanes', 'Finals']);
      await winFinals(event);
      expect(await tabs()).to.eql(['Leaderboard', 'Lanes', 'Finals', 'Places']);
      const pages = await site();
      expect(pages.index.blocks.flatMap(({ links }) => links.map(words))).to.eql([
        'Open / Won by Bo',
      ]);
      expect(cellsOf(pages['event-open--places'])).to.eql([
        [1, 'Bo', '190'],
        [2, 'Ann', '200'],
        [3, 'Cy', '180'],
      ]);
    });
  });
});

/** The top seed forfeits the only match. */
async function winFinals(event) {
  const { divisions } = await events.readEvent(event.key);
  const store = new TournamentStore(divisions[0].finals.tournament.key, plugins);
  await store.enter({ round: 0, seed: 0, attempt: 0 }, { type: 'forfeit' });
}
