import { expect } from '../../language/english.ts';
import { newGame } from '../../../src/bowling/game.ts';
import { cardId, waitingGames } from '../../../src/league/seasons/cards.ts';
import { filledCard, nextCards } from '../../../src/league/seasons/series.ts';
import { tenPin } from '../../../src/plugins/pins/ten-pin/index.ts';
import { games } from '../../../src/storage/games/collection.ts';
import { allGames } from '../history/every-game.ts';
import { resumeGame, startGame } from '../../../src/storage/games/sessions.ts';
import { deleteGame } from '../../../src/storage/finished-games/delete-game.ts';
import {
  pastGame,
  playerGames,
  teamGames,
  topThrees,
} from '../../../src/storage/history/history.ts';
import { change } from '../../../src/storage/db/records.ts';
import { saveTeam } from '../../../src/storage/roster/roster.ts';
import { syncArrivedGames } from '../../../src/storage/seasons/waiting-games.ts';
import * as desk from '../../../src/storage/seasons/manage.ts';
import { recordGame } from '../../../src/storage/seasons/night.ts';
import { ruleOn, settleGame } from '../../../src/storage/seasons/scores.ts';
import { bowledCards, readSeason } from '../../../src/storage/seasons/seasons.ts';
import { exportGames } from '../files/exported-games.ts';
import { importScores } from '../../../src/storage/files/import-export.ts';
import { bowledOut, entrant, failure, failWritesAfter } from '../helpers.ts';
import {
  annsCards,
  annsMatch,
  annsSeries,
  bowl,
  bowledBy,
  finishMatchGame,
  gameOf,
  line,
  players,
  season,
  setUp,
  teams,
  type,
} from './helpers.ts';

const annsType = async (game, score) =>
  type(await annsMatch(), game, score === undefined ? undefined : [line(players[0], score)]);
const waiting = async () => waitingGames((await readSeason(season.key)).records);
const finish = async (finished = true) =>
  desk.setFinished((await readSeason(season.key)).season, finished);
const scores = (results) => results.map(({ score }) => score).toSorted();

async function inSeason() {
  const [{ matches }] = (await readSeason(season.key)).weeks;
  const side = matches.flatMap(({ sides }) => sides).find(({ name }) => name === 'Anns');
  return side.games.flatMap((game) => game?.scratch ?? []).toSorted();
}

/** Ann's scores, as every screen that shows them would have them. */
async function expectEverywhere(expected) {
  const { players: top } = (await topThrees([tenPin.id]))[tenPin.id];
  const listed = (await allGames()).flatMap(({ lines }) => lines);
  expect({
    season: await inSeason(),
    history: scores(await playerGames(players[0].key)),
    team: scores(await teamGames(teams[0].key)).map((total) => total / 4),
    best: top.find(({ id }) => id === 'ANN1')?.best.score,
    games: listed.flatMap((one) => (one.firstName === 'Ann' ? one.total : [])).toSorted(),
    exported: scores((await exportGames()).filter(({ id }) => id === 'ANN1')),
  }).to.eql({
    ...{ season: expected, history: expected, team: expected, best: expected.at(-1) },
    ...{ games: expected, exported: expected },
  });
}

async function bowlBothTeams() {
  const cards = nextCards(await annsSeries(), [teams[0].key, teams[3].key]);
  const lines = [bowledBy(players[0], 300), bowledBy(players[3], 120)];
  await recordGame(season.key, cards, gameOf('g1', 0, { lines }));
}

/** A lane's card and its game reach a centre's desk apart, and unchecked. */
function fromAfar(blank, game) {
  const { key, ...record } = game;
  return {
    card: () =>
      change((draft) =>
        draft.set(bowledCards, `${season.key}/${cardId(blank)}`, filledCard(blank, game)),
      ),
    game: () => change((draft) => draft.add(games, record, key)),
  };
}

describe('a season and the histories', () => {
  beforeEach(setUp);

  it('follow a correction, and get the balls back with the score that was bowled', async () => {
    await bowl('g1', 300);
    await expectEverywhere([300]);
    await annsType(1, 200);
    await expectEverywhere([200]);
    expect((await pastGame('g1')).lines[0].frames).to.equal(undefined);
    await annsType(1, undefined);
    await expectEverywhere([]);
    await annsType(1, 300);
    await expectEverywhere([300]);
    expect(await pastGame('g1')).not.to.have.property('asBowled');
    expect((await pastGame('g1')).lines[0].frames).to.have.length(1);
  });

  it('hold scores from paper, on the night of their match, and never as imported ones', async () => {
    await annsType(1, 150);
    await annsType(2, 160);
    await annsType(1, 155);
    await expectEverywhere([155, 160]);
    await annsType(2, undefined);
    await ruleOn(season.key, await annsMatch(), { postponed: { to: '2026-01-07' }, forfeits: [] });
    await expectEverywhere([155]);
    expect((await playerGames(players[0].key))[0].date).to.equal('2026-01-07');
    expect([...(await desk.importedAverages([players[0].key], tenPin.id))]).to.eql([]);
  });

  it('give a score to the substitute who bowled it, and the team no game', async () => {
    await bowl('g1', 150);
    await type(await annsMatch(), 1, [{ ...line(players[1], 150), as: 'substitute' }]);
    expect(await playerGames(players[0].key)).to.eql([]);
    expect(scores(await playerGames(players[1].key))).to.eql([150]);
    expect(await teamGames(teams[0].key)).to.eql([]);
  });

  it('keep a team’s old game when its members change', async () => {
    await annsType(1, 150);
    await saveTeam({ ...teams[0], members: [players[0].key, players[1].key] }, teams[0]);
    await annsType(1, 160);
    await expectEverywhere([160]);
  });

  it('save a team game for both teams of one screen, and correct each alone', async () => {
    await bowlBothTeams();
    await expectEverywhere([300]);
    await annsType(1, undefined);
    await type(await annsMatch(), 1, [line(players[3], 121)], 1);
    await expectEverywhere([]);
    expect(scores(await teamGames(teams[3].key))).to.eql([484]);
  });

  it('export both teams’ games so that they import again', async () => {
    await bowlBothTeams();
    const rows = (await exportGames()).map((row, line) => ({ ...row, line }));
    await deleteGame('g1');
    expect((await importScores(rows, { kinds: [tenPin] })).newTeamGames).to.equal(2);
  });

  it('lose a deleted game together, unless the season is finished', async () => {
    await bowl('g1', 150);
    await annsType(1, 151);
    await annsType(2, 160);
    await finish();
    expect((await failure(deleteGame('g1'))).message).to.include('Mondays is finished');
    await expectEverywhere([151, 160]);
    await finish(false);
    for (const { gameKey } of await playerGames(players[0].key)) await deleteGame(gameKey);
    await expectEverywhere([]);
    await bowl('g2', 170);
    await expectEverywhere([170]);
  });

  it('agree wherever a correction is cut off', async () => {
    await bowl('g1', 300);
    for (let allowed = 0, struck = true; struck; allowed++) {
      const seen = await annsMatch();
      const fault = failWritesAfter(allowed);
      await type(seen, 1, [line(players[0], 200 + allowed)]).catch(() => undefined);
      fault.mend();
      ({ struck } = fault);
      await expectEverywhere(await inSeason());
    }
    expect(await inSeason()).not.to.eql([300]);
  });

  it('close a game with its card, so that its screen cannot undo a correction', async () => {
    const cards = await annsCards();
    const game = newGame({
      kind: tenPin.id,
      frames: 10,
      entry: 'manual',
      bowlers: [entrant(players[0])],
    });
    const session = startGame(game);
    void session.save(...bowledOut(game));
    await recordGame(season.key, cards, { ...session.record, key: session.key });
    await annsType(1, 200);
    await session.save(...bowledOut(game));
    await session.close();
    await expectEverywhere([200]);
    expect(await resumeGame()).to.equal(undefined);
  });

  it('take no game that the desk deleted on its result screen', async () => {
    const { key, ...game } = gameOf('g1', 150);
    await change((draft) => draft.add(games, game, key));
    await deleteGame(key);
    expect((await failure(bowl(key, 150))).code).to.equal('gone');
    await expectEverywhere([]);
  });
});

describe('a lane’s game that comes late', () => {
  beforeEach(setUp);

  for (const [count, score] of [
    [true, 180],
    [false, 151],
  ]) {
    it(`is put to the desk if it differs from the typed one, which then ${count ? 'takes' : 'declines'} it`, async () => {
      const cards = await annsCards();
      await annsType(1, 150);
      const told = await failure(recordGame(season.key, cards, gameOf('g1', 180)));
      expect(told.message).to.include('asked to choose');
      await expectEverywhere([150]);
      const [early] = await waiting();
      await annsType(1, 151);
      expect((await failure(settleGame(season.key, early, count))).code).to.equal('stale');
      await settleGame(season.key, (await waiting())[0], count);
      await expectEverywhere([score]);
      expect(await waiting()).to.eql([]);
    });

    it(`waits outside a finished season until the desk ${count ? 'counts it' : 'strikes it out'}`, async () => {
      const cards = await annsCards();
      await finish();
      const told = await failure(recordGame(season.key, cards, gameOf('g1', 180)));
      expect(told.message).to.include('Mondays is finished');
      expect([await inSeason(), scores(await playerGames(players[0].key))]).to.eql([[], [180]]);
      await settleGame(season.key, (await waiting())[0], count);
      await expectEverywhere(count ? [180] : []);
      expect(await waiting()).to.eql([]);
    });
  }

  it('asks nothing if it agrees, and is in the history once, with its balls', async () => {
    const cards = await annsCards();
    await annsType(1, 150);
    await recordGame(season.key, cards, gameOf('g1', 150));
    await expectEverywhere([150]);
    expect((await playerGames(players[0].key))[0].hasBalls).to.equal(true);
    await annsType(1, 160);
    expect(await waiting()).to.eql([]);
  });

  it('counts as it was bowled if the desk empties the scores that it differs from', async () => {
    const cards = await annsCards();
    await annsType(1, 150);
    await failure(recordGame(season.key, cards, gameOf('g1', 180)));
    await annsType(1, undefined);
    await expectEverywhere([180]);
  });

  it('stays out of the season if the desk has deleted it on its result screen', async () => {
    const [blank] = await annsCards();
    const session = await finishMatchGame(5);
    const arrives = fromAfar(blank, { ...session.record, key: session.key });
    await deleteGame(session.key);
    await session.close();
    await arrives.card();
    await expectEverywhere([]);
    await bowl('g2', 170);
    await expectEverywhere([170]);
  });

  it('takes the typed scores over from the game that it was bowled in place of', async () => {
    const [blank] = await annsCards();
    await bowl('g1', 100);
    await annsType(1, undefined);
    await annsType(1, 150);
    const arrives = fromAfar(blank, gameOf('g2', 180));
    await arrives.card();
    await arrives.game();
    await syncArrivedGames();
    await expectEverywhere([150]);
  });

  it('takes a correction that was made when only its card had come', async () => {
    const arrives = fromAfar((await annsCards())[0], gameOf('g1', 300));
    await arrives.card();
    await annsType(1, 200);
    expect(await syncArrivedGames()).to.equal(false);
    await expectEverywhere([200]);
    await arrives.game();
    expect(await syncArrivedGames()).to.equal(true);
    await expectEverywhere([200]);
  });

  it('leaves a finished season as it was, though its lane had not heard of the finish', async () => {
    const arrives = fromAfar((await annsCards())[0], gameOf('g1', 300));
    await finish();
    await arrives.card();
    expect(await inSeason()).to.eql([]);
    expect(await waiting()).to.have.length(1);
  });
});
