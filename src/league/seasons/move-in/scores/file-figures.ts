// A file's own averages, handicaps and blind scores, held against the season's rules.

import { fullName } from '../../../../bowling/game.ts';
import { phrase, str } from '../../../../language/phrase.ts';
import type { Problem } from '../../../files/rows.ts';
import { append, sumOf } from '../../../lists.ts';
import { Averages, type Bowled, type Rating } from '../../averages.ts';
import { averageOf } from '../../handicap.ts';
import type { Place, Season, SetHandicap } from '../../season.ts';
import { handicapId } from '../move-in.ts';
import type { Placed } from './place-cells.ts';

/** A handicap in the file that is not the one that the rules give. */
export interface OtherHandicap extends SetHandicap {
  name: string;
  byRule: number;
}

/** Some sheets give only today's average and handicap, beside every week. Those say nothing of the past. */
export function withoutTodaysFigures(boxes: Placed[]): Placed[] {
  const bowlers = [...byPlayer(boxes).values()].filter((own) =>
    own.some(({ week }) => week !== own[0]?.week),
  );
  const todays = bowlers.filter((own) => {
    const final = averageIn(own) ?? NaN;
    return own.every(
      ({ average = NaN }) => average === own[0]?.average && Math.abs(average - final) <= 1,
    );
  });
  if (todays.length * 2 <= bowlers.length) return boxes;
  return boxes.map((box) => ({ ...box, average: undefined, handicap: undefined }));
}

/**
 * The entering averages that a file has and the season does not: from a column of their own, or
 * else the average beside a bowler's first night, unless that is simply the night's own.
 */
export function enteringIn(boxes: readonly Placed[], { entering }: Season): Record<string, number> {
  const hasColumn = boxes.some((box) => box.entering);
  const found: Record<string, number> = {};
  for (const [key, own] of byPlayer(boxes)) {
    const week = Math.min(...own.map((box) => box.week));
    const night = own.filter((box) => box.week === week);
    const stated = night[0]?.average;
    const stoodIn = (later: number): boolean =>
      own.some((box) => box.week === later && box.average === stated);
    const first =
      stated !== averageIn(night) || (stoodIn(week + 1) && stoodIn(week + 2)) ? stated : undefined;
    const average = hasColumn ? own.find((box) => box.entering)?.entering : first;
    if (average && average !== entering[key]) found[key] = average;
  }
  return found;
}

/** The handicaps and blind scores of a file that differ from those that the rules give. */
export function differences(
  boxes: readonly Placed[],
  bowled: Bowled,
): { handicaps: OtherHandicap[]; blinds: Problem[] } {
  const rated = withRatings(boxes, bowled);
  const { games, rules } = bowled.season;
  const agreeing = (times: number): number =>
    rated.filter(([box, rating]) => box.handicap === rating.handicap * times).length;
  // Some sheets give the handicap for the whole night.
  const perNight = agreeing(games) > agreeing(1);

  const handicaps = new Map<string, OtherHandicap>();
  const blinds: Problem[] = [];
  for (const [{ person, week, side, line, score, status, handicap: written }, rating] of rated) {
    if (status !== 'bowled' && score && score !== rating.blind) {
      blinds.push({
        line,
        message: phrase(
          str`The file’s blind is ${score}, but the season’s rules give ${rating.blind ?? 0}, which counts.`,
        ),
      });
    }
    if (!person || written === undefined || rules.teamHandicap) continue;
    const handicap = perNight ? Math.floor(written / games) : written;
    const set = { week, team: side.key, player: person.key, handicap };
    if (handicap === rating.handicap) continue;
    handicaps.set(handicapId(set), { ...set, name: fullName(person), byRule: rating.handicap });
  }
  return { handicaps: [...handicaps.values()], blinds };
}

function withRatings(boxes: readonly Placed[], bowled: Bowled): [Placed, Rating][] {
  const averages = new Averages(bowled);
  let week = 0;
  return boxes
    .toSorted((a, b) => a.week - b.week)
    .map((box) => {
      for (; week < box.week; week++) averages.beginWeek();
      const { person, status, side } = box;
      const blind: Place = person ? { ...person, as: 'absent' } : { as: 'vacant' };
      const place: Place = person && status === 'bowled' ? { ...person, as: 'regular' } : blind;
      return [box, averages.rate(place, side.key)];
    });
}

function byPlayer(boxes: readonly Placed[]): Map<string, Placed[]> {
  const lists = new Map<string, Placed[]>();
  for (const box of boxes) if (box.person) append(lists, box.person.key, box);
  return lists;
}

function averageIn(boxes: readonly Placed[]): number | undefined {
  const bowled = boxes.filter(({ status }) => status === 'bowled');
  return averageOf(
    sumOf(bowled, ({ score = 0 }) => score),
    bowled.length,
  );
}
