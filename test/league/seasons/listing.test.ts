import { expect } from 'chai';
import { matchDestination } from '../../../src/league/seasons/destination.ts';
import { seasonsForGame } from '../../../src/league/seasons/records/listing.ts';

describe('the seasons that a game may count in', () => {
  const season = (year, teams, finished = true) => ({
    key: String(year),
    start: `${year}-01-05`,
    lastNight: `${year}-05-04`,
    teams,
    finished,
  });
  const all = [season(2026, ['cats'], false), season(2025, ['owls']), season(2020, ['owls'])];
  const keysFor = (date, line, errand?) =>
    seasonsForGame(all, { date, lines: [line], errand }).map(({ key }) => key);

  it('are its team’s, the nearest first, however wrong the lane’s clock was', () => {
    const line = { team: { key: 'owls' } };
    expect(keysFor('2020-06-01', line)).to.eql(['2020', '2025']);
    expect(keysFor('2031-01-01', line)).to.eql(['2025', '2020']);
  });

  it('are those of its time and the running ones, where its lines name no team', () => {
    expect(keysFor('2020-09-01', {})).to.eql(['2020', '2026']);
    expect(keysFor('2023-02-01', {})).to.eql(['2026']);
  });

  it('are only those of its team, where the game names one and its lines do not', () => {
    const game = { date: '2020-09-01', team: { key: 'owls' }, lines: [{}] };
    expect(seasonsForGame(all, game).map(({ key }) => key)).to.eql(['2020']);
  });

  it('include the one that it was booked for', () => {
    const errand = matchDestination({ season: '2020', cards: [] });
    expect(keysFor('2030-02-01', {}, errand)).to.eql(['2026', '2020']);
  });
});
