import { nextCards } from '../../../src/league/seasons/series.ts';
import { tenPin } from '../../../src/plugins/pins/ten-pin/index.ts';
import { games } from '../../../src/storage/games/collection.ts';
import {
  correctGame,
  previewCorrection,
} from '../../../src/storage/finished-games/game-correction.ts';
import { startGame } from '../../../src/storage/games/sessions.ts';
import { playerGames, teamGames, topThrees } from '../../../src/storage/history/history.ts';
import { change, read } from '../../../src/storage/db/records.ts';
import { saveTeam } from '../../../src/storage/roster/roster.ts';
import { setFinished } from '../../../src/storage/seasons/manage.ts';
import { recordGame } from '../../../src/storage/seasons/night.ts';
import { readSeason } from '../../../src/storage/seasons/seasons.ts';
import { studyGames } from '../../../src/storage/history/statistics.ts';
import * as helpers from '../helpers.ts';
import * as league from '../seasons/helpers.ts';
import { begin, enrol, plugins, score, slot } from '../tournaments/helpers.ts';
import { expect } from '../../language/english.ts';

const { emptyStorage, entrant, failure } = helpers;
const stored = (key) => read((view) => view.get(games, key));
const scoresOf = async (results) => (await results).map((result) => result.score);
const asked = async (key, totals) => ({ key, version: (await stored(key)).version, totals });

/** Corrects a game as its page does, and gives what the user was told first. */
async function correct(key, ...totals) {
  const correction = await asked(key, totals);
  const effects = await previewCorrection(correction, plugins);
  await correctGame(correction, plugins, effects);
  return effects;
}

async function store(key, team, ...scores) {
  const lines = scores.map(([player, total]) => ({
    ...league.bowledBy(player, total),
    forTeam: true,
  }));
  const game = league.gameOf(key, undefined, { lines, team: { key: team.key, name: team.name } });
  return change((draft) => draft.add(games, game, key));
}

describe('correcting a stored game', () => {
  let ann, bob, pair;
  beforeEach(async () => {
    await emptyStorage();
    [ann, bob] = (await enrol('Owls')).players;
    pair = await saveTeam({ name: 'Pair', rank: 1, members: [ann.key, bob.key] });
    await store('g', pair, [ann, 290], [bob, 200]);
  });

  it('is followed by the histories, the top threes and the statistics', async () => {
    expect(await correct('g', 190, 200)).to.eql([]);
    expect(await scoresOf(playerGames(ann.key))).to.eql([190]);
    expect(await scoresOf(teamGames(pair.key))).to.eql([780]);
    const top = (await topThrees([tenPin.id]))[tenPin.id];
    expect(top.players.map(({ key }) => key)).to.eql([bob.key, ann.key]);
    const study = await studyGames(ann.key, await playerGames(ann.key), tenPin);
    expect(study.rivals[0]).to.include({ won: 0, lost: 1 });
    expect(study.balls).to.equal(undefined);
  });

  it('gives the sheet back with the score that was bowled', async () => {
    const before = await stored('g');
    await correct('g', 190, 200);
    await correct('g', 290, 200);
    expect({ ...(await stored('g')), version: before.version }).to.eql(before);
  });

  it('removes one line, and the team-mate keeps theirs', async () => {
    expect((await correct('g', null, 200)).join()).to.contain('Pair has no team score');
    expect(await scoresOf(playerGames(ann.key))).to.eql([]);
    expect(await scoresOf(playerGames(bob.key))).to.eql([200]);
    expect(await scoresOf(teamGames(pair.key))).to.eql([]);
  });

  it('refuses an impossible score beside its line, and the removal of every line', async () => {
    for (const total of [301, -1, 1.5, NaN]) {
      const { fields } = await failure(correct('g', 290, total));
      expect(fields).to.eql({ 1: 'A score is a whole number from 0 to 300.' });
    }
    expect((await failure(correct('g', null, null))).message).to.contain('Delete the game');
  });

  it('refuses a stale save', async () => {
    const older = await asked('g', [290, 100]);
    await correct('g', 190, 200);
    expect((await failure(correctGame(older, plugins, []))).code).to.equal('stale');
    expect(await scoresOf(playerGames(ann.key))).to.eql([190]);
  });

  it('waits for the kiosk to leave the result', async () => {
    const session = startGame(helpers.gameOf(entrant(ann)), {});
    await session.save(...helpers.bowledOut(session.record.game));
    expect((await failure(correct(session.key, 50))).message).to.contain('still on the kiosk');
    await session.close();
    await correct(session.key, 50);
    expect((await stored(session.key)).lines[0].total).to.equal(50);
  });
});

describe('correcting a game that a tournament used', () => {
  let desk;
  const owls = async () => (await desk.read()).rounds[0].matches[0].sides[0].entries[0].total;
  beforeEach(async () => {
    await emptyStorage();
    const { players, teams } = await enrol('Owls', 'Cats', 'Bats', 'Elks');
    desk = await begin('Cup', teams);
    await desk.enterGame(slot(0, 0), await store('g', teams[0], [players[0], 200]));
    await score(desk, 0, 3, 150);
    await score(desk, 0, 1, 150);
    await score(desk, 0, 2, 100);
  });

  it('changes its score, and who goes through', async () => {
    const [effect] = await correct('g', 100);
    expect(effect).to.match(/^Cup, .*Owls has 400 in place of 800\. The winner is then Elks\.$/);
    expect((await desk.read()).rounds[1].matches[0].teams).to.have.members([1, 3]);
  });

  it('writes nothing for a preview', async () => {
    const [effect] = await previewCorrection(await asked('g', [150]), plugins);
    expect(effect).to.contain('needs a roll-off');
    expect([await owls(), (await stored('g')).lines[0].total]).to.eql([800, 200]);
  });

  it('says first that a tournament which has moved on keeps its score', async () => {
    await score(desk, 1, 0, 120);
    const [effect] = await correct('g', 100);
    expect(effect).to.match(/Owls keeps 800.*the next round \(.*\) has begun/);
    expect([await owls(), (await stored('g')).lines[0].total]).to.eql([800, 100]);
  });

  it('is refused if the tournament moves on between the preview and the save', async () => {
    const correction = await asked('g', [100]);
    const effects = await previewCorrection(correction, plugins);
    await score(desk, 1, 0, 120);
    expect((await failure(correctGame(correction, plugins, effects))).code).to.equal('stale');
    expect((await stored('g')).lines[0].total).to.equal(200);
  });
});

describe('correcting a game of a season', () => {
  beforeEach(league.setUp);

  it('changes the card of a lane’s game', async () => {
    await league.bowl('g', 290);
    expect((await correct('g', 190)).join()).to.contain('Mondays, week 1: game 1 of Anns');
    expect(await league.annsScores()).to.eql([190, undefined]);
    expect(await scoresOf(playerGames(league.players[0].key))).to.eql([190]);
  });

  it('changes the card of a game from paper', async () => {
    const [ann] = league.players;
    await league.type(await league.annsMatch(), 1, [league.line(ann, 150)]);
    await correct((await playerGames(ann.key))[0].gameKey, 160);
    expect(await league.annsScores()).to.eql([160, undefined]);
    expect(await scoresOf(playerGames(ann.key))).to.eql([160]);
  });

  it('takes one bowler off the card, and leaves the other side', async () => {
    const { players, teams, season } = league;
    const cards = nextCards(await league.annsSeries(), [teams[0].key, teams[3].key]);
    const lines = [league.bowledBy(players[0], 300), league.bowledBy(players[3], 120)];
    await recordGame(season.key, cards, league.gameOf('g', 0, { lines }));
    await correct('g', null, 120);
    const { sides } = await league.annsMatch();
    expect(sides.map((side) => side.games[0]?.scratch)).to.eql([undefined, 120]);
    expect(await scoresOf(playerGames(players[3].key))).to.eql([120]);
  });

  it('is refused while the season is finished', async () => {
    await league.bowl('g', 290);
    await setFinished((await readSeason(league.season.key)).season, true);
    expect((await failure(correct('g', 190))).message).to.contain('Reopen it');
  });
});
