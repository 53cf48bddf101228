import { isFinished } from '../../../src/league/tournaments/progress.ts';
import { random } from '../../../src/plugins/brackets/random/index.ts';
import { bundledPlugins } from '../../../src/plugins/bundled.ts';
import { makeBackup, previewRestore } from '../../../src/storage/backup/backup.ts';
import { startGame } from '../../../src/storage/games/sessions.ts';
import { read } from '../../../src/storage/db/records.ts';
import { deletePlayer, deleteTeam, saveTeam } from '../../../src/storage/roster/roster.ts';
import { loadSample, removeSample } from '../../../src/storage/sample/sample.ts';
import { TournamentStore } from '../../../src/storage/tournaments/tournament-store.ts';
import {
  deleteTournament,
  draws,
  entries,
  setStatus,
  tournamentIn,
  tournaments,
} from '../../../src/storage/tournaments/tournaments.ts';
import { expect, worded } from '../../language/english.ts';
import { bowledOut, emptyStorage, entrant, failure, gameOf, openTab, itAlone } from '../helpers.ts';
import { alone, begin, enrol, plugins, score, slot } from './helpers.ts';

const why = async (promise) => (await failure(promise)).message;
const all = (collection) => read((view) => view.all(collection));

describe('a stored tournament', () => {
  let players, teams;
  beforeEach(async () => {
    await emptyStorage();
    ({ players, teams } = await enrol('Owls', 'Cats', 'Bats', 'Elks'));
  });

  async function finished() {
    const store = await begin('Cup', teams.slice(0, 2));
    await score(store, 0, 0, 200);
    await score(store, 0, 1, 100);
    return store;
  }

  it('holds its teams and players, even once they are out, and names itself', async () => {
    const store = await begin('Spring Cup', teams);
    await score(store, 0, 0, 200);
    await score(store, 0, 3, 100);
    expect(await why(deleteTeam(teams[3]))).to.contain('the running tournament Spring Cup');
    expect(await why(deletePlayer(players[3]))).to.contain('Spring Cup');
    expect(await why(saveTeam({ ...teams[3], members: [players[4].key] }, teams[3]))).to.contain(
      'Spring Cup',
    );
  });

  it('frees them when it ends, and shows what it showed after they have gone', async () => {
    const store = await finished();
    const before = await store.read();
    await saveTeam({ ...teams[1], name: 'Dogs', rank: 5 }, teams[1]);
    await deletePlayer(players[0]);
    expect(await store.read()).to.eql(worded(before));
  });

  it('holds a team until the last of its tournaments is over or deleted', async () => {
    const other = await begin('Plate', [teams[0], teams[2]]);
    await finished();
    expect(await why(deleteTeam(teams[0]))).to.equal(
      'Owls is in the running tournament Plate, so it cannot be deleted.',
    );
    await score(other, 0, 0, 1);
    await deleteTournament(other.key);
    await deleteTeam(teams[0]);
    const left = [...(await all(draws)), ...(await all(entries))];
    expect(left.filter(({ key }) => key.startsWith(other.key))).to.eql([]);
    expect(await why(score(other, 0, 1, 1))).to.equal('This tournament has been deleted.');
  });

  it('takes no correction once closed, until the administrator reopens it', async () => {
    const store = await finished();
    await store.close();
    expect(await why(score(store, 0, 1, 250))).to.contain('Only the administrator can reopen it');
    await setStatus(store.key, 'reopened');
    expect(await why(deleteTeam(teams[0]))).to.contain('Cup');
    expect((await score(store, 0, 1, 250)).champion).to.equal(1);
    expect(isFinished(await store.close())).to.equal(true);
    await deleteTeam(teams[0]);
  });

  it('holds its teams again when a correction turns the final into a tie', async () => {
    await score(await finished(), 0, 1, 200);
    expect(await why(deleteTeam(teams[0]))).to.contain('Cup');
  });

  it('forgets the roll-off of a tie that was a mistake', async () => {
    const store = await finished();
    await score(store, 0, 1, 200);
    await score(store, 0, 0, 30, 1);
    await score(store, 0, 1, 20, 1);
    await score(store, 0, 1, 199);
    expect((await score(store, 0, 1, 200)).rounds[0].matches[0].awaited).to.eql([
      slot(0, 0, 1),
      slot(0, 1, 1),
    ]);
  });

  it('refuses an impossible score, a bye’s score, a needless roll-off and a second name', async () => {
    const store = await begin('Cup', teams.slice(0, 3));
    expect(await why(score(store, 0, 1, 301))).to.contain('from 0 to 300');
    expect(await why(score(store, 0, 0, 100))).to.contain('Owls has a bye');
    expect(await why(score(store, 0, 1, 10, 1))).to.contain('needs no roll-off');
    expect((await failure(begin('CUP', teams))).fields).to.have.all.keys('name');
    expect(await all(entries)).to.eql([]);
  });

  it('does not overwrite a score that the organiser has not seen', async () => {
    const store = await begin('Cup', teams);
    await store.enter(slot(0, 0), alone(150));
    expect(await why(store.enter(slot(0, 0), alone(10)))).to.contain('Owls has been given 600');
  });

  it('makes one next round when two tabs enter the last two scores at once', async () => {
    const store = await begin('Cup', teams, random);
    await score(store, 0, 0, 200);
    await score(store, 0, 1, 190);
    const tab = await openTab();
    const theirs = new (await tab.load('tournaments/tournament-store')).TournamentStore(
      store.key,
      plugins,
    );
    await Promise.all([store.enter(slot(0, 2), alone(180)), theirs.enter(slot(0, 3), alone(170))]);
    tab.close();
    expect(await all(draws)).to.have.length(2);
    expect((await store.read()).rounds.map(({ title }) => title)).to.eql(['Semi-finals', 'Final']);
  });

  it('offers a team only its own saved games of the tournament’s kind, newest first', async () => {
    const bowl = async (team, kind, pins, day) => {
      const game = gameOf(entrant(players[team]));
      const session = startGame({ ...game, kind }, { team: teams[team] }, new Date(2026, 0, day));
      const [bowled, totals] = bowledOut(game, pins);
      await session.save({ ...bowled, kind }, totals);
      await session.close();
    };
    await bowl(0, 'ten-pin', 3, 1);
    await bowl(0, 'ten-pin', 5, 2);
    await bowl(0, 'five-pin', 4, 3);
    await bowl(1, 'ten-pin', 4, 4);
    const store = await begin('Cup', teams);
    expect((await store.savedGames(0, 9)).games.map(({ entry }) => entry.total)).to.eql([200, 120]);
    expect((await store.savedGames(0, 1)).more).to.equal(true);
  });

  it('is still shown without its plugin, and loses no entered score for the want of it', async () => {
    const store = new TournamentStore(
      (await begin('Cup', teams.slice(0, 2))).key,
      bundledPlugins(),
    );
    await score(store, 0, 0, 200);
    expect(await why(score(store, 0, 1, 100))).to.contain('needs the plugin “By rank”');
    expect((await store.read()).rounds[0].matches[0].awaited).to.eql([slot(0, 1)]);
  });

  itAlone('comes back from a backup', async () => {
    const store = await finished();
    const [before, backup] = [await store.read(), await makeBackup()];
    await deleteTournament(store.key);
    await (await previewRestore(backup)).restore();
    expect(await store.read()).to.eql(worded(before));
  });
});

describe('the sample league', () => {
  it('has a finished and a running tournament, which go when it goes', async () => {
    await emptyStorage();
    await loadSample(plugins.all('pins'));
    const keys = (await all(tournaments)).map(({ key }) => key);
    const both = await Promise.all(keys.map((key) => read((view) => tournamentIn(view, key))));
    expect(both.map(isFinished)).to.eql([true, false]);
    await removeSample();
    expect([...(await all(tournaments)), ...(await all(draws)), ...(await all(entries))]).to.eql(
      [],
    );
  });
});
