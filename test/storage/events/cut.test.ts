import { finalPlaces } from '../../../src/league/events/places.ts';
import { planOf } from '../../../src/league/events/set-up.ts';
import { typedEntry } from '../../../src/league/tournaments/entering.ts';
import { awaitedIn } from '../../../src/league/tournaments/progress.ts';
import { makeBackup, previewRestore } from '../../../src/storage/backup/backup.ts';
import { read } from '../../../src/storage/db/records.ts';
import * as events from '../../../src/storage/events/index.ts';
import { correctGame, previewCorrection } from '../../../src/storage/finished-games/index.ts';
import { games } from '../../../src/storage/games/collection.ts';
import { savePlayer } from '../../../src/storage/roster/roster.ts';
import { TournamentStore } from '../../../src/storage/tournaments/index.ts';
import { expect } from '../../language/english.ts';
import { emptyStorage, everythingStored, failure, storedButDigests } from '../helpers.ts';
import { asking, bowlerOf, bowlOnLane, LADDER, plugins, seeds, setUp, typeAll } from './helpers.ts';

const { closeQualifying, readEvent, setEntryStatus, typeRollOff, typeScore } = events;
const why = async (promise) => (await failure(promise)).message;

/** Makes a change that must ask first, and gives what it asked. */
async function agreeTo(act) {
  const before = await storedButDigests();
  const refusal = await failure(act(asking));
  expect(refusal).to.be.instanceOf(events.CutWouldMove);
  expect(await storedButDigests()).to.eql(before);
  await act({ plugins, agreed: refusal.moves });
  return refusal.moves;
}

/** Bowls the next match of the finals, which the worse seed wins. */
async function upset(key) {
  const { tournament, rounds } = (await readEvent(key)).divisions[0].finals;
  for (const slot of awaitedIn(rounds.at(-1))) {
    const entry = typedEntry(tournament.entrants[slot.seed], [100 + slot.seed], 10, 1);
    await new TournamentStore(tournament.key, plugins).enter(slot, entry);
  }
}

async function places(key) {
  const { divisions } = await readEvent(key);
  return finalPlaces(divisions[0])
    .map(({ place, standing }) => place + standing.name)
    .join();
}

describe('an event’s cut', () => {
  let key, a, b, c, d, e;
  beforeEach(async () => {
    await emptyStorage();
    [key, a, b, c, d, e] = await setUp(LADDER, ...'ABCDE');
    await typeAll([a, b, c, d, e], [200, 190, 180, 170, 160]);
  });

  it('leads through a stepladder to everyone’s place, and survives a backup', async () => {
    await closeQualifying(key, plugins);
    expect((await closeQualifying(key, plugins)).stage).to.equal('finals');
    expect((await events.latestEvents(5)).running.map(({ stage }) => stage)).to.eql(['finals']);
    await upset(key);
    const backup = await makeBackup();
    await events.deleteEvent(key);
    expect(JSON.stringify(await everythingStored())).not.to.match(/Open|scores":|pairings/);
    await (await previewRestore(backup)).restore();
    await upset(key);
    expect(await places(key)).to.equal('1C,2A,3B,4D,5E');
    expect(await events.latestEvents(0)).to.eql({ running: [], finished: [], older: 1 });
  });

  it('waits for roll-offs until they part the tie, and forgets later ones when one is corrected', async () => {
    await typeAll([d, e], [180, 180]);
    expect(await why(closeQualifying(key, plugins))).to.contain('C, D and E are tied');
    expect(
      (await failure(typeRollOff(key, 0, 1, { [c]: 9, [d]: 301 }, asking))).fields,
    ).to.have.keys(d, e);
    await typeRollOff(key, 0, 1, { [c]: 9, [d]: 20, [e]: 20 }, asking);
    await typeRollOff(key, 0, 2, { [d]: 18, [e]: 19 }, asking);
    await typeRollOff(key, 0, 1, { [c]: 9, [d]: 20, [e]: 20 }, asking);
    expect((await readEvent(key)).divisions[0].tie).to.equal(undefined);
    await typeRollOff(key, 0, 1, { [c]: 9, [d]: 21, [e]: 21 }, asking);
    expect(await why(closeQualifying(key, plugins))).to.match(/^D and E are tied/);
    expect((await failure(typeRollOff(key, 0, 3, {}, asking))).code).to.equal('stale');
    await typeRollOff(key, 0, 2, { [d]: 18, [e]: 19 }, asking);
    await closeQualifying(key, plugins);
    expect(await seeds(key)).to.equal('A,B,E');
  });

  it('draws each division apart, and none for a division of one', async () => {
    const { event, entries } = await readEvent(key);
    await events.saveEvent({ ...planOf(event), divisions: ['X', 'Y', 'Z'] }, plugins, event);
    for (const [at, division] of [
      [0, 1],
      [4, 1],
      [1, 2],
    ]) {
      await events.editEntry(entries[at], { ...entries[at], division }, asking);
    }
    const { divisions } = await closeQualifying(key, plugins);
    expect(divisions.map(({ finalists }) => finalists)).to.eql([[c, d], [a, e], []]);
    expect(divisions[1].finals.tournament.name).to.equal('Open, Y');
    expect(finalPlaces(divisions[2]).map(({ place }) => place)).to.eql([1]);
  });

  it('can end the event, whose places a correction then asks about', async () => {
    const { event } = await readEvent(key);
    await events.saveEvent({ ...planOf(event), cut: undefined, finals: undefined }, plugins, event);
    expect((await closeQualifying(key, plugins)).stage).to.equal('finished');
    expect(await agreeTo((answer) => typeScore(b, 1, [201], answer))).to.eql([
      'B would go from place 2 to place 1.',
      'A would go from place 1 to place 2.',
    ]);
    expect(await places(key)).to.equal('1B,2A,3C,4D,5E');
  });

  it('is named in the preview of a saved game’s correction, whatever day that was bowled', async () => {
    const ann = await savePlayer({ id: 'ANN1', firstName: 'Ann', lastName: 'Lee' });
    const late = await events.addEntry(key, { bowlers: [bowlerOf(ann)] });
    expect(await why(closeQualifying(key, plugins))).to.equal('Ann Lee still has a game to bowl.');
    const { record } = await bowlOnLane(key, 1, [late.key], [9]);
    await closeQualifying(key, plugins);
    const correction = { ...(await read((view) => view.get(games, record.key))), totals: [185] };
    const effects = await previewCorrection(correction, plugins);
    expect(effects).to.include.members([
      'Ann Lee would make the cut, in place 3.',
      'C would drop out of the cut.',
    ]);
    expect(await seeds(key)).to.equal('A,B,C');
    await correctGame(correction, plugins, effects);
    expect(await seeds(key)).to.equal('A,B,Ann Lee');
  });

  describe('once made', () => {
    beforeEach(() => closeQualifying(key, plugins));

    it('takes a correction that moves nobody without asking', async () => {
      await typeScore(a, 1, [210], asking);
      expect((await readEvent(key)).divisions[0].standings[0].total).to.equal(210);
    });

    it('says who a correction would move, and then draws again under another key', async () => {
      const before = (await readEvent(key)).divisions[0].finals.tournament.key;
      expect(await agreeTo((answer) => typeScore(d, 1, [195], answer))).to.eql([
        'D would make the cut, in place 2.',
        'C would drop out of the cut.',
        'B would go from place 2 to place 3.',
        '“Open finals” would be drawn again.',
      ]);
      expect(await seeds(key)).to.equal('A,D,B');
      expect((await failure(new TournamentStore(before, plugins).read())).code).to.equal('gone');
    });

    it('asks again if what was agreed to is no longer what would happen', async () => {
      const { moves } = await failure(typeScore(d, 1, [185], asking));
      await upset(key);
      const again = await failure(typeScore(d, 1, [185], { plugins, agreed: moves }));
      expect(again.moves.at(-1)).to.contain('has begun, so it stays as drawn');
      await typeScore(d, 1, [185], { plugins, agreed: again.moves });
      await upset(key);
      expect(await places(key)).to.equal('1C,2A,3B,4D,5E');
    });

    it('waits for a roll-off when a correction makes a tie', async () => {
      expect(await agreeTo((answer) => typeScore(d, 1, [180], answer))).to.eql([
        'C and D would be tied across the cut, and need a roll-off.',
        '“Open finals” would wait for the roll-off.',
      ]);
      expect([await seeds(key), (await readEvent(key)).stage]).to.eql([undefined, 'finals']);
      const moves = await agreeTo((answer) => typeRollOff(key, 0, 1, { [c]: 1, [d]: 2 }, answer));
      expect(moves[0]).to.equal('D would make the cut, in place 3.');
      expect(await seeds(key)).to.equal('A,B,D');
    });

    it('gives a withdrawn finalist’s place to the next, until the finals begin', async () => {
      const moves = await agreeTo((answer) => setEntryStatus(b, 'withdrawn', answer));
      expect(moves).to.include('D would make the cut, in place 3.');
      expect(await seeds(key)).to.equal('A,C,D');
      await upset(key);
      expect(await agreeTo((answer) => setEntryStatus(a, 'withdrawn', answer))).to.eql([
        'A would forfeit any match that is still to come.',
      ]);
      expect([await places(key), (await readEvent(key)).stage]).to.eql(['1D,2A,3C,4E', 'finished']);
    });

    it('passes a new name on to finals that have begun', async () => {
      await upset(key);
      const { event, entries } = await readEvent(key);
      await events.editEntry(entries[0], { bowlers: [bowlerOf('Al')] }, asking);
      await events.saveEvent({ ...planOf(event), name: 'Masters' }, plugins, event);
      const { tournament } = (await readEvent(key)).divisions[0].finals;
      expect([tournament.name, await seeds(key)]).to.eql(['Masters finals', 'Al,B,C']);
    });

    it('refuses what would undo it, until qualifying is reopened', async () => {
      const { event } = await readEvent(key);
      const longer = { ...planOf(event), games: 2 };
      expect((await failure(events.saveEvent(longer, plugins, event))).fields).to.have.keys(
        'games',
      );
      expect(await why(events.addEntry(key, { bowlers: [bowlerOf('F')] }))).to.contain('is closed');
      expect(await why(events.takeBackScore(a, 1, asking))).to.contain('is closed');
      expect((await bowlOnLane(key, 1, [e], [9])).refusal).to.contain('is closed');
      await upset(key);
      expect((await events.reopenQualifying(key)).stage).to.equal('qualifying');
      const { finals } = (await closeQualifying(key, plugins)).divisions[0];
      expect([finals.rounds.length, finals.versions.size]).to.eql([1, 0]);
    });
  });
});
