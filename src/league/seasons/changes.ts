import { phrase, str, type Wording } from '../../language/phrase.ts';
import { problemsOf, type Problems } from '../problems.ts';
import { datesOf, roundOf } from './calendar.ts';
import { cardsByWeek } from './cards.ts';
import { isRollOff, type SeasonRecords, type Season } from './season.ts';
import type { PlanField } from './set-up.ts';

/** Whether a season has a score, a banked game or a ruling. Carried totals alone do not begin it. */
export function hasBegun(records: SeasonRecords): boolean {
  const { banked = [], rulings } = records;
  return banked.length > 0 || rulings.length > 0 || cardsByWeek(records).size > 0;
}

/** What is wrong with changing a season, given what has been carried, bowled and ruled in it. */
export function changeProblems(records: SeasonRecords, after: Season): Problems<PlanField> {
  return {
    ...carriedProblems(records.season, after),
    ...(hasBegun(records) && {
      ...shapeProblems(records.season, after),
      ...weekProblems(records, after),
    }),
  };
}

function shapeProblems(before: Season, after: Season): Problems<PlanField> {
  const fixed = (read: (season: Season) => unknown, why: Wording): Wording | undefined =>
    read(before) === read(after) ? undefined : why;
  const lanes = before.lanes.length;
  return problemsOf({
    teams:
      fixed(
        (season) => keysOf(season).sort().join(),
        phrase('The season has begun, so no team can join or leave. A team can be withdrawn.'),
      ) ??
      fixed(
        (season) => keysOf(season).join(),
        phrase('The season has begun, so its teams keep their numbers.'),
      ),
    lanes: fixed(
      (season) => season.lanes.length,
      phrase(str`The season has begun, so it stays on ${lanes} lanes.`),
    ),
    kind: fixed(({ kind }) => kind.id, phrase('The season has begun, so its game cannot change.')),
    places: fixed(
      ({ places }) => places,
      phrase('The season has begun, so the size of a line-up cannot change.'),
    ),
    games: fixed(
      ({ games }) => games,
      phrase('The season has begun, so the number of games cannot change.'),
    ),
  });
}

function weekProblems(records: SeasonRecords, after: Season): Problems<PlanField> {
  const { season: before, rulings, banked = [] } = records;
  const bowled = [...cardsByWeek(records).keys()].sort((a, b) => a - b);
  const used = [...bowled, ...rulings.map(({ week }) => week)].sort((a, b) => a - b);
  const last = Math.max(...used, ...banked.map(({ week }) => week));
  if (last > after.weeks) {
    return { weeks: phrase(str`Week ${last} has scores or a ruling, so it cannot be dropped.`) };
  }

  const [datesBefore, datesAfter] = [datesOf(before), datesOf(after)];
  const moved = bowled.find((week) => datesBefore[week - 1] !== datesAfter[week - 1]);
  const whyNotMove = moved
    ? phrase(str`Week ${moved} has been bowled, so its date cannot change.`)
    : undefined;
  const recast = used.find((week) => isRollOff(before, week) !== isRollOff(after, week));
  const redrawn = used.find(
    (week) => String(roundOf(before, week)) !== String(roundOf(after, week)),
  );
  const sameShape =
    before.teams.length === after.teams.length && before.lanes.length === after.lanes.length;
  const reparted = String(before.partsEndAfter) !== String(after.partsEndAfter);
  return problemsOf({
    start: before.start === after.start ? undefined : whyNotMove,
    holidays: before.start === after.start ? whyNotMove : undefined,
    positionRounds:
      redrawn && !recast && sameShape
        ? phrase(str`Week ${redrawn} has scores or a ruling, so its matches cannot change.`)
        : undefined,
    rollOff: recast ? whyNotRecast(before, recast) : undefined,
    partsEndAfter:
      reparted && used.some((week) => isRollOff(before, week))
        ? phrase('The roll-off has begun, so the parts that led to it cannot change.')
        : undefined,
  });
}

function whyNotRecast(season: Season, week: number): Wording {
  return isRollOff(season, week)
    ? phrase(str`Week ${week} has scores or a ruling, so it stays the roll-off.`)
    : phrase(str`Week ${week} has scores or a ruling, so it cannot become the roll-off.`);
}

/** Totals cannot be shared out again, so the parts and teams that they were given for must stay. */
function carriedProblems(before: Season, after: Season): Problems<PlanField> {
  if (!before.carried) return {};
  const { week, parts } = before.carried;
  const earlyEnds = ({ partsEndAfter }: Season): string =>
    String(partsEndAfter.filter((end, part) => end < week || part < parts.length - 1));
  const dropped = before.teams.find(
    ({ key }) => !keysOf(after).includes(key) && parts.some((totals) => key in totals),
  );
  return problemsOf({
    kind:
      before.kind.id === after.kind.id
        ? undefined
        : phrase(
            str`The league moved in with its totals after week ${week}, so its game cannot change.`,
          ),
    teams:
      dropped &&
      phrase(
        str`The league moved in with its totals after week ${week}, so ${dropped.name} cannot leave. A team can be withdrawn.`,
      ),
    weeks:
      after.weeks < week
        ? phrase(
            str`The league moved in with its totals after week ${week}, so it has at least that many weeks.`,
          )
        : undefined,
    rollOff:
      isRollOff(after, week) && !isRollOff(before, week)
        ? phrase(
            str`The league moved in with its totals after week ${week}, so that week cannot become the roll-off.`,
          )
        : undefined,
    partsEndAfter:
      earlyEnds(before) === earlyEnds(after)
        ? undefined
        : phrase(
            str`The league moved in with its totals after week ${week}, so the parts up to then cannot change.`,
          ),
  });
}

function keysOf({ teams }: Season): string[] {
  return teams.map(({ key }) => key);
}
