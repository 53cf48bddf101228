import { expect } from 'chai';
import '../../../src/components/tournaments/admin/uwo-admin-tournament.ts';
import { printedPage } from '../../../src/components/tournaments/printed-page.ts';
import { roundPages } from '../../../src/league/poster/tournaments/rounds.ts';
import { teamsPage } from '../../../src/league/poster/tournaments/teams.ts';
import { shortNameOf } from '../../../src/league/tournaments/wording.ts';
import { roundRobin } from '../../../src/plugins/brackets/round-robin/index.ts';
import { emptyStorage } from '../../storage/helpers.ts';
import { begin, beginFinals, enrol, plugins, score } from '../../storage/tournaments/helpers.ts';
import { bowl, openKiosk } from '../lane/kiosk.ts';
import {
  all,
  controls,
  counts,
  fill,
  reads,
  sees,
  submit,
  textOf,
  texts,
  touch,
} from '../screen.ts';
import { show } from '../shown.ts';

const saysNoTeam = () => expect(textOf(document.body)).not.to.match(/team|league match/i);
const padCloses = () => counts(() => all('uwo-score-form'), 0);

beforeEach(emptyStorage);
afterEach(() => show('div'));

describe('scores typed at the desk', () => {
  let store;
  beforeEach(async () => {
    store = await begin('Cup', (await enrol('Owls', 'Cats')).teams);
    show('uwo-admin-tournament', { key: store.key, plugins });
    await touch('Score for Owls');
    await fill({ 'Owls Bowler': '150' });
  });

  it('take a team tournament to its champion, by its own rules', async () => {
    expect(controls('Bowl this now')).to.eql([]);
    await touch('Close', 'Keep editing', 'Save');
    await padCloses();
    await touch('Type the next score');
    await submit('Cats Bowler', '100');
    await sees('Won by Owls.');
    await reads(() => texts('.box > .unseen'), ['Owls 600; Cats 400. Owls wins. Cats is out.']);
  });

  it('replace a score that came from a lane meanwhile only when saved again', async () => {
    await score(store, 0, 0, 200);
    await reads(() => texts('.box > .unseen'), [/^Owls 800/]);
    await touch('Save');
    await sees('Owls has been given 800 on another screen meanwhile.');
    await touch('Save');
    await reads(() => texts('.box > .unseen'), [/^Owls 600/]);
  });
});

describe('a name in a bracket', () => {
  const short = (list, name = list) => {
    const members = list.split(' & ').map((one) => one.split(' '));
    return shortNameOf({
      name,
      members: members.map(([firstName, lastName]) => ({ firstName, lastName })),
    });
  };

  it('is shortened only where it is a long list of bowlers', () => {
    const long = 'Alexandra Kowalski & Christopher Nguyen';
    const own = 'The Thursday Night Gutter Appreciation Club';
    expect([short('Ann Lee & Bo Chen'), short(long, own)]).to.eql(['Ann Lee & Bo Chen', own]);
    expect(short(long)).to.equal('Kowalski & Nguyen');
    expect(short('Alexandra Kowalski & Christopher Kowalski')).to.equal('Alexandra & Christopher');
  });
});

describe('the finals of singles', () => {
  it('are bowled on the kiosk by both finalists at once, and never speak of teams', async () => {
    await beginFinals(['Ann', 'Bob', { firstName: 'Cy', handicap: 12 }]);
    history.replaceState(null, '', '#');
    await openKiosk();
    await touch(/^Tournaments/, /^Open finals/, 'Next score', 'Bowl this now');
    await sees('Bob against Cy');
    saysNoTeam();
    await touch('Start');
    await bowl(...Array(24).fill('X'));
    await reads(() => texts('uwo-result', 'h2'), ['Cy wins with 312']);
    saysNoTeam();
    await touch('Enter the scores');
    await reads(() => texts('.plaque'), ['3rd Bob', '2nd', '1st']);
    saysNoTeam();

    for (const [button, label, pins] of [
      ['Score for Ann', 'Ann', '212'],
      ['Score for Cy', 'Cy', '200'],
      ['Enter the roll-off', 'Roll-off score', '30'],
      ['Enter the roll-off', 'Roll-off score', '29'],
    ]) {
      await touch(button);
      await fill({ [label]: pins });
      saysNoTeam();
      await touch('Save');
      await padCloses();
    }
    await sees('Ann wins Open finals');
    await touch('See the results');
    await reads(() => texts('.plaque'), ['3rd Bob', '2nd Cy', '1st Ann']);
  });

  it('have each game of a match typed, and corrected, by itself', async () => {
    await beginFinals(['Ann', 'Bob'], { matchGames: 2 });
    show('uwo-admin-tournament', { key: 'finals', plugins });
    await touch('Score for Ann');
    await submit('Ann', '180');
    await reads(() => texts('.total small'), ['180 + ?']);
    await touch('Score for Ann');
    await submit('Ann', '200');
    await touch('Correct Ann in Final', 'Game 1');
    await submit('Ann', '190');
    await reads(() => texts('.total small'), ['190 + 200']);
    saysNoTeam();
  });

  it('speak of no team as a table, on paper or on phones either', async () => {
    const progress = await (await beginFinals(['Ann', 'Bob', 'Cy'], {}, roundRobin)).read();
    show('uwo-admin-tournament', { key: 'finals', plugins });
    await sees('Standings');
    saysNoTeam();
    const paper = document.createElement('div');
    printedPage(progress, plugins).drawInto(paper);
    expect(paper.textContent).to.contain('Bowler').and.not.to.match(/team/i);
    const pages = [...roundPages(progress), teamsPage(progress)];
    expect(JSON.stringify(pages.map(({ title, blocks }) => [title, blocks]))).not.to.match(/team/i);
  });
});
