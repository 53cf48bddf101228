import { expect } from 'chai';
import { wipeLeague } from '../../../src/storage/backup/replace.ts';
import { playerParts } from '../../../src/components/history/page-parts.ts';
import '../../../src/components/history/uwo-past-game.ts';
import '../../../src/components/history/uwo-player-page.ts';
import '../../../src/components/history/uwo-top-threes.ts';
import { addDays } from '../../../src/league/seasons/calendar.ts';
import { change } from '../../../src/storage/db/records.ts';
import { games } from '../../../src/storage/games/collection.ts';
import { importScores } from '../../../src/storage/files/import-export.ts';
import { addPlayer, addTeam, asTenPin, bowl, kinds, scoreRows } from '../../storage/league.ts';
import { everyElement, show, showing, wordsOf } from '../shown.ts';
import { press, until } from '../user.ts';

const all = (element, selector) => everyElement(element).filter((each) => each.matches(selector));

describe('the league’s pages', () => {
  let ann;
  beforeEach(async () => {
    await wipeLeague();
    ann = await addPlayer('AL01', 'Ann');
  });
  afterEach(() => document.querySelector('#shown').remove());

  it('always list ten-pin and five-pin, and another kind once it has a game', async () => {
    const more = [...kinds, { ...kinds[0], id: 'other', title: 'Other' }];
    const lists = show('uwo-top-threes', { kinds: more });
    await showing(lists, 'Still to be won');
    expect(all(lists, 'ol')).to.have.length(4);
    await importScores(scoreRows(['Ann Lee', 150]), { kinds: more, kind: 'other' });
    expect(await showing(lists, 'Ann Lee')).to.include('Other players 1 Ann Lee');
  });

  it('show a past game’s sheet, and its totals alone once its plugin is gone', async () => {
    const team = await addTeam('Owls', ann);
    const key = await bowl([ann], 3, { team });
    const game = show('uwo-past-game', { key, kinds });
    expect(await showing(game, 'Total')).to.include('Ann Lee 12 Team: Owls 120');

    game.kinds = [];
    expect(await showing(game, 'not installed')).to.include('Ann Lee 12 Team: Owls 120');
    expect(all(game, 'uwo-scoreboard')).to.eql([]);
    const lists = show('uwo-top-threes', { kinds: kinds.slice(1) });
    expect(await showing(lists, 'Ann Lee')).to.include('ten-pin players 1 Ann Lee');
  });

  it('sum a player up as for ten frames, and give the games on request', async () => {
    await importScores(scoreRows(['Ann Lee', 57, { frames: 4 }], ['Ann Lee', 101]), asTenPin);
    const page = show('uwo-player-page', { key: ann.key, kinds, gamesOnRequest: true });
    expect(await showing(page, 'Show 2')).to.match(/Best 142 Average 121 Games 2 .*Show 2 games$/);
    all(page, 'button.more')[0].click();
    await showing(page, 'Frames');
    expect(all(page, 'td.figures').map(wordsOf)).to.have.members(['57', '101']);
  });

  it('page through a long history, sort all of it, and chart its latest games with the true average', async () => {
    const lines = (total) => [{ playerKey: ann.key, firstName: 'Ann', lastName: 'Lee', total }];
    await change((draft) => {
      for (let n = 0; n < 502; n++) {
        const game = { status: 'finished', kind: 'ten-pin', frames: 10, random: false };
        draft.add(games, {
          ...game,
          date: addDays('2020-01-01', n),
          lines: lines(n < 2 ? 300 : n % 100),
        });
      }
    });
    history.replaceState(null, '');
    const page = show('uwo-player-page', { key: ann.key, kinds });
    await showing(page, 'Page 1 of 26');
    await press('Next page');
    await showing(page, 'Page 2 of 26');
    expect(wordsOf(all(page, 'td.figures')[0])).to.equal('81');
    await press('Score');
    await showing(page, 'Page 1 of 26');
    expect(all(page, 'td.figures').slice(0, 3).map(wordsOf)).to.eql(['300', '300', '99']);
    await press('Date');
    await until(() => all(page, 'td.figures').slice(0, 3).map(wordsOf).join() === '300,300,2');

    await press('Show statistics');
    await showing(page, 'These statistics are of the latest 50 games');
    const summary = () => all(page, 'uwo-chart')[0].getAttribute('summary');
    expect(summary()).to.equal('The average went from 48 to 50 over 50 games.');
    await press('Take in all 502');
    await until(() => summary() === 'The average went from 300 to 50 over 502 games.');
  });

  it('draw what another feature adds, and let the host take over a link', async () => {
    const team = await addTeam('Owls', ann);
    playerParts.push(({ id }) => `More about ${id}`);
    const page = show('uwo-player-page', { key: ann.key, kinds });
    expect(await showing(page, 'Owls')).to.include('More about AL01');
    playerParts.pop();

    const visits = [];
    page.addEventListener('visit', (event) => {
      event.preventDefault();
      visits.push(event.detail);
    });
    all(page, 'a')[0].click();
    expect(visits).to.eql([{ to: 'teams', key: team.key }]);
    expect(location.hash).to.equal('');
  });
});
