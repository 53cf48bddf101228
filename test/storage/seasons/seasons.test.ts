import { expect } from '../../language/english.ts';
import { waitFor } from 'xstate';
import { cardId } from '../../../src/league/seasons/cards.ts';
import { filledCard } from '../../../src/league/seasons/series.ts';
import { newActor } from '../../../src/machines/actors.ts';
import { matchNightMachine } from '../../../src/machines/match-night.ts';
import { tenPin } from '../../../src/plugins/pins/ten-pin/index.ts';
import { makeBackup, previewRestore } from '../../../src/storage/backup/backup.ts';
import { decode } from '../../../src/storage/db/collection.ts';
import { change, read } from '../../../src/storage/db/records.ts';
import {
  deletePlayer,
  deleteTeam,
  savePlayer,
  saveTeam,
} from '../../../src/storage/roster/roster.ts';
import { loadSample, removeSample } from '../../../src/storage/sample/sample.ts';
import * as desk from '../../../src/storage/seasons/manage.ts';
import { readTonight, recordGame, saveLineUps } from '../../../src/storage/seasons/night.ts';
import { ruleOn } from '../../../src/storage/seasons/scores.ts';
import { bowledCards, readSeason, seasonsIn } from '../../../src/storage/seasons/seasons.ts';
import { currentAverages } from '../../../src/storage/seasons/season-list.ts';
import { averagesOf } from '../../../src/storage/tournaments/averages.ts';
import { importScores } from '../../../src/storage/files/import-export.ts';
import { emptyStorage, everythingStored, failure, itAlone } from '../helpers.ts';
import {
  annsCards,
  annsMatch,
  annsScores,
  bowl,
  FIRST_NIGHT,
  gameOf,
  line,
  players,
  season,
  setUp,
  teams,
  type,
} from './helpers.ts';

describe('a stored season', () => {
  beforeEach(setUp);

  it('keeps its teams from being deleted until it is finished, and then keeps their names', async () => {
    await bowl('g1', 150);
    expect((await failure(deleteTeam(teams[0]))).message).to.include('the running season Mondays');
    expect((await failure(deletePlayer(players[0]))).code).to.equal('refused');
    await desk.setFinished(season, true);
    await deletePlayer(players[0]);
    const [side] = (await readSeason(season.key)).weeks[0].matches.flatMap(({ sides }) => sides);
    expect([side.name, side.games[0].lines[0].line.firstName]).to.eql(['Anns', 'Ann']);
    expect(await readTonight(FIRST_NIGHT)).to.eql([]);
  });

  it('follows a renamed team and player, while a past night keeps its names', async () => {
    await bowl('g1', 150);
    await savePlayer({ ...players[0], firstName: 'Anna' }, players[0]);
    await saveTeam({ ...teams[0], name: 'Annas' }, teams[0]);
    const [{ name, team, games }] = (await annsMatch()).sides;
    expect([team.name, team.members[0].firstName]).to.eql(['Annas', 'Anna']);
    expect([name, games[0].lines[0].line.firstName]).to.eql(['Anns', 'Ann']);
  });

  itAlone('is run by a lane that writes only line-ups, and its own cards and games', async () => {
    const before = await everythingStored();
    await saveLineUps(season.key, await annsCards());
    await bowl('g1', 150);
    const written = Object.entries(await everythingStored())
      .filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key]))
      .filter(([key]) => key.includes('-league-'))
      .map(([key]) => /:([^/]*)/.exec(key)[1]);
    expect(written).to.have.members(['season-line-ups', 'season-scores', 'games']);
  });

  it('takes the same game twice, but never another in its place', async () => {
    const cards = await annsCards();
    await recordGame(season.key, cards, gameOf('g1', 150));
    await recordGame(season.key, cards, gameOf('g1', 151));
    const refusal = await failure(recordGame(season.key, cards, gameOf('g2', 99)));
    expect(refusal.message).to.include('Game 1 of Anns already has scores');
    expect(await annsScores()).to.eql([151, undefined]);
  });

  it('counts no random or four-frame game, and a bowler who left as absent', async () => {
    for (const changes of [{ random: true }, { frames: 4 }, { kind: 'five-pin' }]) {
      expect((await failure(bowl('g1', 100, changes))).code).to.equal('refused');
    }
    await bowl('g1', 150);
    await bowl('g2', undefined);
    expect(await annsScores()).to.eql([150, 140]);
  });

  it('lets the desk overrule a lane, and strike a game out to be bowled again', async () => {
    await bowl('g1', 150);
    await type(await annsMatch(), 1, [line(players[0], 160)]);
    expect(await annsScores()).to.eql([160, undefined]);
    await type(await annsMatch(), 1, undefined);
    expect(await annsScores()).to.eql([undefined, undefined]);
    await bowl('g2', 170);
    expect(await annsScores()).to.eql([170, undefined]);
  });

  it('keeps a game that a lane sends while the desk types, and refuses to type over it unseen', async () => {
    const seen = await annsMatch();
    await bowl('g1', 150);
    await type(seen, 2, [line(players[0], 160)]);
    expect((await failure(type(seen, 1, [line(players[0], 1)]))).code).to.equal('stale');
    expect(await annsScores()).to.eql([150, 160]);
  });

  it('refuses an impossible score, and a bowler on both sides', async () => {
    const tooHigh = await failure(type(await annsMatch(), 1, [line(players[0], 301)]));
    expect(tooHigh.message).to.equal('Anns, game 1: Ann Lee needs a score from 0 to 300.');
    await bowl('g1', 150);
    const twice = await failure(type(await annsMatch(), 2, [line(players[0], 100)], 1));
    expect(twice.message).to.include('nobody bowls on both sides');
  });

  it('offers a postponed match on its new night', async () => {
    await ruleOn(season.key, await annsMatch(), { postponed: { to: '2026-01-07' }, forfeits: [] });
    expect(await readTonight(FIRST_NIGHT)).to.have.length(1);
    expect((await readTonight(new Date(2026, 0, 7, 19)))[0].match.sides[0].name).to.equal('Anns');
    expect(await readTonight(new Date(2026, 0, 8, 19))).to.eql([]);
  });

  it('withdraws a team only after its last game', async () => {
    await bowl('g1', 150);
    expect((await failure(desk.withdrawTeam(season, teams[0].key, 1))).code).to.equal('refused');
    await desk.withdrawTeam(season, teams[0].key, 2);
    const { weeks } = await readSeason(season.key);
    expect(weeks.map(({ matches }) => matches.filter(({ bye }) => !bye).length)).to.eql([2, 1, 1]);
  });

  it('takes entering averages from imported ten-frame scores, which never enter its own', async () => {
    const rows = [
      { score: 150 },
      { score: 161 },
      { score: 50, frames: 4 },
      { score: 9, random: true },
    ];
    await importScores(
      rows.map((row, line) => ({
        line,
        id: 'ANN1',
        bowler: 'Ann Lee',
        date: '2026-01-05',
        ...row,
      })),
      { kinds: [tenPin], kind: tenPin.id },
    );
    const current = async () => [...(await read((view) => currentAverages(view, tenPin.id)))];
    const found = await desk.importedAverages(
      players.map(({ key }) => key),
      tenPin.id,
    );
    expect([...found]).to.eql([[players[0].key, 155]]);
    expect(await current()).to.eql([]);
    await desk.saveEntering(season, Object.fromEntries(found), tenPin);
    expect(await current()).to.eql([...found]);
  });

  it('gives a tournament its average, rather than that of all saved games', async () => {
    const practice = { line: 1, id: 'ANN1', bowler: 'Ann Lee', date: '2026-01-02', score: 290 };
    await importScores([practice], { kinds: [tenPin], kind: tenPin.id });
    const average = async () => [...(await averagesOf([players[0].key], tenPin.id)).values()];
    expect(await average()).to.eql([290]);
    await bowl('g1', 150);
    await type(await annsMatch(), 2, [line(players[0], 161)]);
    expect(await average()).to.eql([155]);
  });

  it('follows every change once it is large', async () => {
    const [blank] = await annsCards();
    await change((draft) => {
      for (let game = 3; game < 303; game++) {
        const card = { ...filledCard(blank, gameOf('old', 1)), week: 2, game };
        draft.add(bowledCards, card, `${season.key}/${cardId(card)}`);
      }
    });
    const cards = async () => (await readSeason(season.key)).records.bowled;
    const stored = await cards();
    await bowl('g1', 150);
    expect(await annsScores()).to.eql([150, undefined]);
    await change((draft) => draft.remove(bowledCards, stored[0]));
    expect(await cards()).to.have.length(300);
  });

  it('takes no damaged card for a sound one', async () => {
    await bowl('g1', 150);
    const [card] = (await readSeason(season.key)).records.bowled;
    const damage = (changes) =>
      decode(bowledCards, 'k', { format: 1, version: 'v', data: { ...card, ...changes } }).damage;
    const lines = [{ score: -1 }, { score: '9' }, { as: 'x' }, { key: 1 }].map((changes) => ({
      lines: [{ ...card.lines[0], ...changes }],
    }));
    expect(damage({})).to.equal(undefined);
    for (const changes of [
      ...lines,
      { lines: [null] },
      { lines: 1 },
      { week: 0 },
      { team: null },
    ]) {
      expect(damage(changes)).to.include('not a team’s scores');
    }
  });

  itAlone('comes back whole from a backup, after being deleted', async () => {
    await bowl('g1', 150);
    const [before, backup] = [await readSeason(season.key), await makeBackup()];
    await desk.deleteSeason(season);
    await deleteTeam(teams[0]);
    expect(JSON.stringify(await everythingStored())).not.to.include('teamName');
    await (await previewRestore(backup)).restore();
    expect((await readSeason(season.key)).weeks).to.eql(before.weeks);
  });

  it('runs in the sample league, with matches tonight, and goes with it', async () => {
    await emptyStorage();
    await loadSample([tenPin], FIRST_NIGHT);
    const tonight = await readTonight(FIRST_NIGHT);
    expect(tonight.map(({ match, progress }) => [match.week, progress.latest])).to.eql(
      Array(3).fill([6, 5]),
    );
    await removeSample();
    expect(await read(seasonsIn)).to.eql([]);
  });
});

describe('a match night', () => {
  beforeEach(setUp);

  async function start(seat) {
    const booked = [];
    const effects = {
      remember: (kept) => (night.seat = kept),
      read: () => readTonight(FIRST_NIGHT),
      saveLineUps,
      book: async (_, cards) =>
        booked.push(cards.map(({ teamName, game }) => `${teamName} ${game}`)),
    };
    const actor = newActor(matchNightMachine, { input: { effects, seat } }).start();
    const night = {
      actor,
      booked,
      seat,
      read: async () => actor.send({ type: 'read', tonight: await readTonight(FIRST_NIGHT) }),
      reaches: (state) => waitFor(actor, (snapshot) => snapshot.matches(state)),
    };
    await night.read();
    return night;
  }
  const seatOf = (...at) => ({ season: season.key, week: 1, teams: at.map((n) => teams[n].key) });

  it('books the games in turn, and finds its place again in a new actor', async () => {
    let night = await start();
    await night.reaches('choosing');
    night.actor.send({ type: 'sit', seat: seatOf(0, 3) });
    night.actor.send({ type: 'bowl' });
    night.actor.send({ type: 'bowl' });
    await night.reaches({ series: 'linedUp' });
    expect(night.booked).to.eql([['Anns 1', 'Dans 1']]);

    await bowl('g1', 150);
    night = await start(night.seat);
    night.actor.send({ type: 'bowl' });
    await night.reaches({ series: 'linedUp' });
    expect(night.booked).to.eql([['Dans 1']]);
  });

  it('is over after the last game, until the desk strikes one out', async () => {
    for (const key of ['g1', 'g2']) await bowl(key, 150);
    const night = await start(seatOf(0));
    expect(night.actor.getSnapshot().value).to.eql({ series: 'over' });
    await type(await annsMatch(), 2, undefined);
    await night.read();
    expect(night.actor.getSnapshot().value).to.eql({ series: 'linedUp' });
    await ruleOn(season.key, await annsMatch(), { postponed: {}, forfeits: [] });
    await night.read();
    expect(night.actor.getSnapshot().value).to.equal('choosing');
  });

  it('books a changed line-up even before the live reading has caught up', async () => {
    const { actor, reaches } = await start(seatOf(0));
    actor.send({ type: 'change', team: teams[0].key, place: 0 });
    const places = [{ as: 'substitute', ...players[1] }];
    actor.send({ type: 'line-up', lineUp: { week: 1, team: teams[0].key, places } });
    await reaches({ series: 'linedUp' });
    actor.send({ type: 'bowl' });
    await reaches({ series: 'linedUp' });
    expect((await annsCards())[0].places[0].firstName).to.equal('Bob');
  });

  it('changes only its own team, and says why a line-up is refused', async () => {
    await saveLineUps(season.key, await annsCards());
    const { actor, reaches } = await start(seatOf(3));
    expect(actor.getSnapshot().can({ type: 'change', team: teams[0].key, place: 0 })).to.equal(
      false,
    );
    actor.send({ type: 'change', team: teams[3].key, place: 0 });
    const places = [{ as: 'substitute', ...players[0] }];
    actor.send({ type: 'line-up', lineUp: { week: 1, team: teams[3].key, places } });
    const { context } = await reaches({ series: { changing: 'picking' } });
    expect(context.problem).to.include('Ann Lee is down for Anns');
  });
});
