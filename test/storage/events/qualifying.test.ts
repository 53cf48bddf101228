import { seededRandom } from '../../../src/bowling/random.ts';
import { gamesToBowl } from '../../../src/league/events/lanes.ts';
import { planOf } from '../../../src/league/events/set-up.ts';
import { useOf } from '../../../src/league/visits/frames.ts';
import { read } from '../../../src/storage/db/records.ts';
import * as events from '../../../src/storage/events/index.ts';
import * as finished from '../../../src/storage/finished-games/index.ts';
import { games } from '../../../src/storage/games/collection.ts';
import { playerGames } from '../../../src/storage/history/history.ts';
import { deletePlayer, savePlayer } from '../../../src/storage/roster/roster.ts';
import { expect } from '../../language/english.ts';
import { emptyStorage, failure } from '../helpers.ts';
import { asking, board, bowlerOf, bowlOnLane, plugins, setUp } from './helpers.ts';

const { readEvent, setEntryStatus, takeBackScore, typeScore } = events;
const history = async ({ key }) => (await playerGames(key)).map(({ score }) => score);
const lanesOf = async (key) => (await readEvent(key)).entries.map(({ lane }) => lane);
const why = async (promise) => (await failure(promise)).message;

async function correct(key, ...totals) {
  const correction = { key, version: (await read((view) => view.get(games, key))).version, totals };
  const effects = await finished.previewCorrection(correction, plugins);
  await finished.correctGame(correction, plugins, effects);
  return effects;
}

describe('an event’s qualifying', () => {
  let ann, key, a, b, c;
  beforeEach(async () => {
    await emptyStorage();
    ann = await savePlayer({ id: 'ANN1', firstName: 'Ann', lastName: 'Lee' });
    [key, a, b, c] = await setUp({ games: 2, move: 1, entriesPerLane: 2 }, ann, 'Bo', 'Cy');
  });

  it('takes a lane’s game once, for visitors too, and keeps only a league player’s history', async () => {
    const { record, refusal } = await bowlOnLane(key, 1, [a, c], [5, 7]);
    expect([refusal, await finished.deliver(record, plugins)]).to.eql([undefined, undefined]);
    expect(await board(key)).to.eql(['Cy 70', 'Ann Lee 50', 'Bo 0']);
    expect([await history(ann), useOf(record)]).to.eql([[50], 'event']);
    const due = gamesToBowl(await readEvent(key));
    expect(due.map(({ game, lane, entries }) => [game, lane, entries.length])).to.eql([
      [1, 2, 1],
      [2, 1, 1],
      [2, 2, 2],
    ]);
  });

  it('enters the others when one entry has that game already, and names what it left out', async () => {
    await bowlOnLane(key, 1, [b], [1]);
    const { refusal } = await bowlOnLane(key, 1, [b, c], [9, 2]);
    expect(refusal).to.contain('Game 1 was not entered for Bo (90).');
    expect(await board(key)).to.eql(['Cy 20', 'Bo 10', 'Ann Lee 0']);
  });

  it('counts a partner who left as missed, and waits for a pair that left whole', async () => {
    const choices = { name: 'Doubles', entrySize: 2 };
    const [doubles, ...pairs] = await setUp(choices, ['A', 'B'], ['C', 'D']);
    const leave = (game) => ({
      ...game,
      bowlers: game.bowlers.map((one, at) => (at === 1 ? one : { ...one, presence: 'left' })),
    });
    await bowlOnLane(doubles, 1, pairs, [0, 6], leave);
    const rows = (await readEvent(doubles)).divisions[0].standings;
    expect(rows.map((row) => row.games[0]?.scores)).to.eql([[null, 60], undefined]);
  });

  it('lets the desk overrule a lane, in the history too, and take that back', async () => {
    await bowlOnLane(key, 1, [a], [5]);
    await typeScore(a, 1, [180], asking);
    expect([(await board(key))[0], await history(ann)]).to.eql(['Ann Lee 180', [180]]);
    await takeBackScore(a, 1, asking);
    expect([(await board(key))[0], await history(ann)]).to.eql(['Ann Lee 50', [50]]);
    await takeBackScore(a, 1, asking);
    expect((await bowlOnLane(key, 1, [a], [6])).refusal).to.equal(undefined);
    expect((await board(key))[0]).to.equal('Ann Lee 60');
  });

  it('keeps a typed score when the lane’s comes after it, and has one game in the history', async () => {
    await typeScore(a, 1, [180], asking);
    await bowlOnLane(key, 1, [a], [5]);
    await events.missRemainingGames(key);
    await events.closeQualifying(key, plugins);
    expect([await board(key), await history(ann)]).to.eql([['Ann Lee 180'], [180]]);
  });

  it('gives a league player one paper game for a typed score, whoever corrects it', async () => {
    await typeScore(a, 1, [150], asking);
    await typeScore(a, 1, [160], asking);
    const [{ gameKey, date }] = await playerGames(ann.key);
    expect([await history(ann), date]).to.eql([[160], '2027-03-06']);
    expect(await correct(gameKey, 170)).to.eql(['Open, game 1: Ann Lee has 170 in place of 160.']);
    const entry = (await readEvent(key)).entries[0];
    await events.editEntry(entry, { bowlers: [bowlerOf('Anna')] }, asking);
    expect([(await board(key))[0], await history(ann)]).to.eql(['Anna 170', []]);
  });

  it('moves a paper game to the event’s corrected date, where it can still be corrected', async () => {
    await typeScore(a, 1, [150], asking);
    await events.missRemainingGames(key);
    const { event } = await events.closeQualifying(key, plugins);
    await events.saveEvent({ ...planOf(event), date: '2026-03-06' }, plugins, event);
    const [{ gameKey, date }, ...others] = await playerGames(ann.key);
    expect([date, others]).to.eql(['2026-03-06', []]);
    expect(await correct(gameKey, 170)).to.eql(['Open, game 1: Ann Lee has 170 in place of 150.']);
  });

  it('says what an edit would do to totals and lanes, once bowling has begun', async () => {
    const plan = planOf((await readEvent(key)).event);
    const effects = (edit) => events.previewEventEdit(key, { ...plan, ...edit }, plugins);
    expect(await effects({ move: 0 })).to.eql([]);
    await typeScore(a, 1, [150], asking);
    expect(await effects({ name: 'Classic', games: 3, cut: 2 })).to.eql([]);
    expect(await effects({ rankedBy: 'handicap', move: 0 })).to.eql([
      'The games so far would be counted again, and their totals change.',
      '3 entries would bowl on other lanes than the draw says.',
    ]);
  });

  it('follows a saved game that is corrected, and keeps the score of one that is deleted', async () => {
    const { record } = await bowlOnLane(key, 1, [b, a], [7, 5]);
    expect(await correct(record.key, 90)).to.eql(['Open, game 1: Ann Lee has 90 in place of 50.']);
    expect(await read((view) => events.eventUses(view, [record]))).to.have.length(2);
    await finished.deleteGame(record.key);
    await typeScore(a, 1, [91], asking);
    expect([await board(key), await history(ann)]).to.eql([['Ann Lee 91', 'Bo 70', 'Cy 0'], []]);
  });

  it('refuses a score that cannot be, beside its field', async () => {
    for (const score of [301, -1, 1.5, NaN]) {
      expect((await failure(typeScore(b, 1, [score], asking))).fields).to.have.keys('score0');
    }
    expect(await why(typeScore(b, 3, [1], asking))).to.equal('Open has no game 3.');
    expect(await why(typeScore(b, 1, [1, 2], asking))).to.contain('one score for each');
  });

  it('moves nobody for a no-show, a late entry or a withdrawal', async () => {
    await bowlOnLane(key, 1, [a, c], [5, 7]);
    await setEntryStatus(b, 'no-show', asking);
    await events.addEntry(key, { bowlers: [bowlerOf('Di')] }, 2);
    await events.addEntry(key, { bowlers: [bowlerOf('Ed')] });
    expect(await why(setEntryStatus(c, 'no-show', asking))).to.contain('Withdraw the entry');
    expect(await why(events.removeEntry(c))).to.contain('Withdraw the entry');
    await setEntryStatus(c, 'withdrawn', asking);
    expect(await lanesOf(key)).to.eql([1, 2, 1, 2, 2]);
    expect(await board(key)).to.eql(['Ann Lee 50', 'Di 0', 'Ed 0', 'Cy 70']);
    const firstGames = gamesToBowl(await readEvent(key)).filter(({ game }) => game === 1);
    expect(firstGames.flatMap(({ entries }) => entries)).to.have.length(1);

    await setEntryStatus(b, 'in', asking);
    expect(await lanesOf(key), 'Bo’s own lane has filled').to.eql([1, 1, 1, 2, 2]);
  });

  it('finds lanes for those who wait when a squad is added, and draws afresh only before play', async () => {
    await events.addEntries(
      key,
      ['D', 'E', 'F'].map((name) => ({ bowlers: [bowlerOf(name)] })),
    );
    expect(await lanesOf(key)).to.eql([1, 2, 1, 2, undefined, undefined]);
    const { event } = await readEvent(key);
    await events.saveEvent({ ...planOf(event), squads: ['Early', 'Late'] }, plugins, event);
    expect(await lanesOf(key)).to.eql([1, 2, 1, 2, 1, 2]);
    await events.drawLanes(key, seededRandom(1));
    const drawn = (await readEvent(key)).entries.map(({ squad, lane }) => `${squad}${lane}`);
    expect(drawn.toSorted().join()).to.equal('01,01,02,02,11,12');
    await typeScore(b, 1, [1], asking);
    expect(await why(events.drawLanes(key, seededRandom(1)))).to.contain('has begun');
  });

  it('adds none of a list that has a fault', async () => {
    const inputs = ['Di', 'bo'].map((name) => ({ bowlers: [bowlerOf(name)] }));
    expect(await why(events.addEntries(key, inputs))).to.contain('bo is already in this event');
    expect(await board(key)).to.have.length(3);
  });

  it('shows a renamed player’s new name until the cut, and a deleted one as a visitor', async () => {
    const renamed = await savePlayer({ ...ann, lastName: 'Ray' }, ann);
    const awaiting = (player) => read((view) => events.eventsAwaiting(view, player));
    expect([(await awaiting(ann.key)).length, await awaiting('other')]).to.eql([1, []]);
    await typeScore(a, 1, [100], asking);
    await events.missRemainingGames(key);
    await events.closeQualifying(key, plugins);
    await deletePlayer(await savePlayer({ ...renamed, lastName: 'Fox' }, renamed));
    expect(await board(key), 'the others never came').to.eql(['Ann Ray 100']);
    const { entries } = await events.reopenQualifying(key);
    expect(entries[0].bowlers).to.eql([{ firstName: 'Ann', lastName: 'Ray', average: 150 }]);
    expect((await bowlOnLane(key, 2, [a], [5])).refusal).to.equal(undefined);
  });
});
