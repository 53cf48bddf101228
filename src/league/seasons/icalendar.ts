import ical, { ICalEventStatus, type ICalEventData } from 'ical-generator';
import { joined, phrase, str, type Wording } from '../../language/phrase.ts';
import type { Keyed } from '../problems.ts';
import { NO_LANE } from './fixtures.ts';
import { realSides, teamsIn, type Match, type Week } from './match.ts';
import type { Progress } from './progress.ts';
import type { Season } from './season.ts';
import { lanesOf, namesOf } from './wording.ts';

const { CANCELLED, CONFIRMED, TENTATIVE } = ICalEventStatus;
const MINUTES_A_BOWLERS_GAME = 12;
const MINUTES_TO_WARM_UP = 15;
/** `SEQUENCE` is a 32-bit integer, so seconds are counted from a recent date. */
const SEQUENCE_EPOCH = Date.UTC(2020, 0);

type Scheduled = Progress & { season: Keyed<Season> };

/**
 * The schedule as an iCalendar file, of every match or of one team's. Times have no zone, as the
 * centre's clock has none. An event keeps its id, and its `SEQUENCE` is the time of the export, so
 * importing a later file moves it, whatever moved it and whichever desk exports it.
 */
export function scheduleAsICalendar(progress: Scheduled, now: Date, team?: string): string {
  const { season, weeks } = progress;
  const teamName = season.teams.find(({ key }) => key === team)?.name;
  const sequence = Math.max(0, Math.floor((now.getTime() - SEQUENCE_EPOCH) / 1000));
  const events = weeks.flatMap((week) =>
    week.matches.flatMap((match, pair) => {
      // Until a roll-off's teams are known, any team may have to keep the night free.
      if (team && !(isOpenRollOff(week) ? pair === 0 : teamsIn(match).includes(team))) return [];
      const isPaired = week.positionRound || week.rollOff;
      const id = team ?? (isPaired ? pair : teamsIn(match).sort().join('-'));
      return {
        id: oneLine(`${season.key}-${week.number}-${id}@uwobowl`),
        stamp: now,
        sequence,
        ...details(season, week, match, team),
      };
    }),
  );
  // The library escapes a custom property, but not its own `name`.
  const x = { 'X-WR-CALNAME': oneLine(teamName ? `${teamName}, ${season.name}` : season.name) };
  return `${ical({ prodId: '//UWOBowl//Season//EN', x, events }).toString()}\r\n`;
}

function details(season: Season, week: Week, match: Match, team?: string): ICalEventData {
  const minutes = MINUTES_TO_WARM_UP + MINUTES_A_BOWLERS_GAME * season.games * season.places;
  const unpaired = team !== undefined && week.provisional;
  const meeting = unpaired && !week.rollOff ? phrase('Position round') : meetingOf(week, match);
  const off = isCalledOff(season, match, team)
    ? phrase(str`Forfeited: ${meeting}`)
    : !match.date && phrase(str`Postponed: ${meeting}`);
  const kind = week.rollOff ? phrase('roll-off') : week.positionRound && phrase('position round');
  const about = joined([phrase(str`${season.name}, week ${week.number}`), kind], ', ');
  // A floating time is written from a date's UTC fields.
  const start = new Date(`${match.date ?? week.date}T${season.time}Z`);
  return {
    floating: true,
    start,
    end: new Date(start.getTime() + minutes * 60_000),
    summary: oneLine(off || meeting),
    location:
      unpaired || match.sides[0].lane === NO_LANE
        ? null
        : oneLine(phrase(str`Lanes ${lanesOf(match)}`)),
    description: oneLine(about),
    status: off ? CANCELLED : isOpenRollOff(week) ? TENTATIVE : CONFIRMED,
  };
}

function isOpenRollOff({ rollOff, provisional }: Week): boolean {
  return rollOff && provisional;
}

function meetingOf(week: Week, match: Match): Wording {
  if (isOpenRollOff(week)) return phrase('Roll-off between the winners of the parts');
  const [left, right] = namesOf(week, match);
  return match.bye ? phrase(str`${left} bowls its bye`) : phrase(str`${left} v ${right}`);
}

/** Where points are earned, a team still bowls when its opponent forfeits. */
function isCalledOff({ rules }: Season, match: Match, team?: string): boolean {
  const sides = realSides(match);
  if (rules.earnLess === undefined) return sides.some(({ forfeited }) => forfeited);
  return sides.every((side) => side.forfeited || (team !== undefined && side.team.key !== team));
}

/** iCalendar text may hold no control characters. */
function oneLine(text: Wording): string {
  return String(text).replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');
}
