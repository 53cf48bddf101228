import { bowlersAfter } from '../../../../src/league/seasons/bowlers.ts';
import { teamsIn } from '../../../../src/league/seasons/match.ts';
import {
  moveInOf,
  withoutMoveIn,
  withPast,
} from '../../../../src/league/seasons/move-in/move-in.ts';
import { progressOf, standingsOf } from '../../../../src/league/seasons/progress.ts';
import { expect } from '../../../language/english.ts';
import {
  FIRST_HALF,
  PAST,
  RULES,
  scored,
  scoresFile,
  sideOf,
  TEAMS,
  totalsFile,
} from './old-league.ts';
import { fromScores, fromTotals, leagueOf } from './support.ts';

const league = () =>
  leagueOf(TEAMS, { places: 5, games: 3, weeks: 32, partsEndAfter: [FIRST_HALF], rules: RULES });

/** Bowls week 14 in the season, and holds its figures against all fourteen weeks scored at once. */
function expectToAgree(records, keyOf) {
  const matches = progressOf(records).weeks[13].matches.map(teamsIn);
  const night = matches.map((teams) => teams.map((name) => sideOf(14, name.slice(5) - 1)));
  const bowled = night.flatMap((sides) =>
    sides.flatMap(({ team, lines: all }, at) =>
      [0, 1, 2].map((game) => {
        const lines = all.map((line) => {
          if (!line) return { as: 'vacant' };
          const [firstName, lastName] = line.bowler.split(' ');
          const score = line.games[game];
          return {
            as: score === 'absent' ? score : 'regular',
            key: keyOf(line.bowler),
            firstName,
            lastName,
            score,
          };
        });
        return {
          week: 14,
          team,
          game: game + 1,
          teamName: team,
          opponent: sides[1 - at].team,
          lines,
        };
      }),
    ),
  );
  const progress = progressOf({ ...records, bowled });
  const table = (part) =>
    standingsOf(progress, part).map(({ team, won, lost, unearned, total }) => ({
      team: team.name,
      won,
      lost,
      unearned,
      total,
    }));
  const bowlers = bowlersAfter(progress, 14).map(({ bowler, games, pins, average, handicap }) => [
    `${bowler.firstName} ${bowler.lastName}`,
    { games, pins, average, handicap },
  ]);
  const expected = scored([...PAST, night]);
  expect(expected.standings.some(({ won }) => won % 1 === 0.5)).to.equal(true);
  expect({
    standings: table(),
    parts: [table(0), table(1)],
    bowlers: Object.fromEntries(bowlers),
  }).to.eql(expected);
}

describe('twelve teams of five that move in after week 13', () => {
  const keyOf = (name) => (name === 'Sam Spare' ? `new:${name}` : name);

  it('agree with their old program after a further night, from totals', async () => {
    const start = league();
    const { past, problems, doubts } = await fromTotals(start, totalsFile(), { addUnknown: true });
    expect([past.week, problems, doubts]).to.eql([13, {}, []]);
    expectToAgree(withPast(start.records, past), keyOf);
  });

  it('agree with it from every score, and can move out again', async () => {
    const start = league();
    const plan = await fromScores(start, scoresFile(), { addUnknown: true, takeEntering: true });
    expect([plan.needsAnswers, plan.problems, plan.notices]).to.eql([false, [], []]);
    expect(plan.pairedByFile).to.have.length(13);
    const moved = withPast(start.records, plan.past);
    expectToAgree(moved, keyOf);
    const undone = withoutMoveIn(moved, moveInOf(start.records.season, plan.past));
    expect(undone).to.eql({ ...start.records, handicaps: [] });
  });
});
