import { expect } from 'chai';
import { render } from 'lit';
import { newGame } from '../../../src/bowling/game.ts';
import { addBall } from '../../../src/bowling/steps.ts';
import '../../../src/components/centre/uwo-lane-card.ts';
import { standingsSlides } from '../../../src/components/overhead/standings-slides.ts';
import { candidatesFor } from '../../../src/components/seasons/bowler-finder.ts';
import { seriesTable } from '../../../src/components/seasons/kiosk/series-table.ts';
import { seriesOf } from '../../../src/league/seasons/series.ts';
import { tenPin } from '../../../src/plugins/pins/ten-pin/index.ts';
import { absent, Book, bowled, person, rosterOf } from '../../league/seasons/support.ts';
import { show, showing, wordsOf } from '../shown.ts';

function drawn(template) {
  const box = document.createElement('div');
  render(template, box);
  return box;
}

describe('a league night’s screens', () => {
  it('offer a team’s own, then those with no team, and nobody from the other side', () => {
    const { season } = new Book(3);
    const players = [...rosterOf(3).players, person('free')].map((one) => ({
      ...one,
      id: one.key,
    }));
    const rivals = [{ as: 'regular', ...person('a1') }, { as: 'vacant' }];
    const offered = candidatesFor(season, season.teams[0], players, rivals).map(({ key }) => key);
    expect(offered).to.eql(['a0', 'b0', 'free', 'b1', 'a2', 'b2']);
  });

  it('do not call someone absent who came in time for a later game', () => {
    const book = new Book(4, { places: 2, entering: { a0: 150, b0: 160 } });
    const [late, away] = ['a0', 'b0'].map(absent);
    book.bowl(1, 'T0', [
      [late, away],
      [bowled('a0', 170), away],
    ]);
    const series = seriesOf(book.progress, book.match(1, 'T0'), []);
    const table = drawn(seriesTable(series, book.side(1, 'T0'), [], true, undefined));
    expect([...table.querySelectorAll('tbody th')].map(wordsOf)).to.eql([
      'a0 Lee Avg 150 · Hcp 45',
      'b0 Lee Absent, scores 150 · Hcp 36',
    ]);
  });

  it('give a lane pair’s card the two teams, with their handicaps', async () => {
    const game = newGame({
      kind: tenPin.id,
      frames: 10,
      entry: 'manual',
      bowlers: [0, 0, 1].map((side) => ({ ...person('Ann'), side, handicap: 20 })),
      sides: [
        { name: 'Aces', blind: 0, blindHandicap: 0 },
        { name: 'Bees', blind: 120, blindHandicap: 72 },
      ],
    });
    const record = { kind: tenPin.id, game };
    const card = show('uwo-lane-card', { name: 'Lane 1', record, plugins: { find: () => tenPin } });
    expect(await showing(card, 'Frame')).to.match(/League match · Ten-pin Aces 40 Bees 212$/);
    expect(wordsOf(card.shadowRoot.querySelector('[aria-current=true]'))).to.equal('Aces 40');
    card.remove();
  });

  it('give a card of ten bowlers the lines round the turn, and say how many more there are', async () => {
    const bowlers = [...'ABCDEFGHIJ'].map((firstName) => ({ firstName, lastName: '' }));
    let game = newGame({ kind: tenPin.id, frames: 10, entry: 'manual', bowlers });
    while (game.steps.length < 12) game = addBall(tenPin, game, { down: [] });
    const record = { kind: tenPin.id, game };
    const card = show('uwo-lane-card', { name: 'Lane 1', record, plugins: { find: () => tenPin } });
    expect(await showing(card, 'Frame')).to.match(
      /Ten-pin D 0 E 0 F 0 G 0 H 0 3 more above · 2 more below$/,
    );
    card.remove();
  });

  it('share a large season’s standings evenly among slides, once it has any', () => {
    const book = new Book(18);
    expect(standingsSlides([book.progress])).to.eql([]);
    book.bowlWeek(
      1,
      Array.from({ length: 18 }, (_, team) => 100 + team),
    );
    const slides = standingsSlides([book.progress]).map(drawn);
    const teams = slides.map((slide) => [...slide.querySelectorAll('tbody th')].map(wordsOf));
    expect(teams.map(({ length }) => length)).to.eql([6, 6, 6]);
    expect(new Set(teams.flat()).size).to.equal(18);
  });
});
