import { waitFor } from 'xstate';
import { newActor } from '../../src/machines/actors.ts';
import { tournamentMachine } from '../../src/machines/tournament.ts';
import { bundledPlugins } from '../../src/plugins/bundled.ts';
import { change } from '../../src/storage/db/records.ts';
import { TournamentStore } from '../../src/storage/tournaments/tournament-store.ts';
import { entries, setStatus } from '../../src/storage/tournaments/tournaments.ts';
import { expect } from '../language/english.ts';
import { emptyStorage } from '../storage/helpers.ts';
import { alone, begin, enrol, score, slot } from '../storage/tournaments/helpers.ts';

describe('the tournament statechart', () => {
  let store, actor;
  const start = async (using = store) => {
    actor = newActor(tournamentMachine, {
      input: { effects: using, reading: await store.read() },
    }).start();
  };
  const now = () => actor.getSnapshot();
  const round = () => now().children.round;
  const stage = () =>
    `${round().getSnapshot().context.round.title}: ${round().getSnapshot().value}`;
  const saved = async (entry) => {
    actor.send({ type: 'save', entry });
    await waitFor(actor, () => !now().matches({ pad: 'saving' }));
  };
  const enter = (at, entry) => {
    actor.send({ type: 'pick', slot: at });
    return saved(entry);
  };
  const reread = async () => actor.send({ type: 'read', reading: await store.read() });

  beforeEach(async () => {
    await emptyStorage();
    store = await begin('Cup', (await enrol('Owls', 'Cats', 'Bats')).teams);
    await start();
  });

  it('goes from drawn through scoring and a roll-off to the next round, and to a champion', async () => {
    expect(stage()).to.equal('Semi-finals: drawn');
    await enter(slot(0, 1), alone(150));
    expect(stage()).to.equal('Semi-finals: scoring');
    await enter(slot(0, 2), alone(150));
    expect(stage()).to.equal('Semi-finals: rollOff');

    for (const seed of [1, 2]) {
      round().send({ type: 'next' });
      expect(now().context.slot).to.eql(slot(0, seed, 1));
      await saved({ type: 'roll-off', total: seed });
    }
    expect(stage()).to.equal('Final: drawn');
    await enter(slot(1, 0), { type: 'forfeit' });
    expect(now().value).to.eql({ play: 'crowned', pad: 'away' });

    actor.send({ type: 'leave' });
    await reread();
    expect(now().value.play).to.equal('closed');
    await setStatus(store.key, 'reopened');
    await reread();
    expect(now().value.play).to.equal('crowned');
  });

  it('follows a correction into the next round, and goes back when a score is taken back', async () => {
    await enter(slot(0, 1), alone(150));
    await enter(slot(0, 2), alone(100));
    await enter(slot(0, 2), alone(200));
    expect(round().getSnapshot().context.round.matches[0].teams).to.eql([0, 2]);
    await enter(slot(0, 2), undefined);
    expect(stage()).to.equal('Semi-finals: scoring');
    await enter(slot(0, 1), undefined);
    expect(stage()).to.equal('Semi-finals: drawn');
  });

  it('does not open the pad for a bye', () => {
    actor.send({ type: 'pick', slot: slot(0, 0) });
    expect(now().value.pad).to.equal('away');
    expect(now().context.problem).to.contain('Owls has a bye');
  });

  it('says so when another screen got there first, and then lets the score be replaced', async () => {
    actor.send({ type: 'pick', slot: slot(0, 1) });
    await score(store, 0, 1, 100);
    await reread();
    await saved(alone(150));
    expect(now().context.problem).to.contain('Cats has been given 400');
    await saved(alone(150));
    expect(now().context.reading.rounds[0].matches[1].sides[0].entries[0].total).to.equal(600);
  });

  describe('when the last scores of a round come from two machines', () => {
    beforeEach(() =>
      change((draft) => {
        for (const seed of [1, 2])
          draft.add(entries, alone(100 + seed), `${store.key}/0/${seed}/0`);
      }),
    );

    it('makes the draw', async () => {
      await reread();
      await waitFor(actor, () => now().context.reading.rounds.length === 2);
      expect(stage()).to.equal('Final: drawn');
    });

    it('says why it cannot, and goes on once another machine has', async () => {
      await start(new TournamentStore(store.key, bundledPlugins()));
      await waitFor(actor, () => now().matches({ play: 'stuck' }));
      expect(now().context.problem).to.contain('needs the plugin');
      await store.draw();
      await reread();
      expect(stage()).to.equal('Final: drawn');
      expect(now().context.problem).to.equal(undefined);
    });
  });
});
