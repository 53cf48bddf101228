import { str, type Wording } from '../../../../language/phrase.ts';
import { msg, say } from '../../../../language/say.ts';
import { asTime } from '../../../../language/values.ts';
import { localTime } from '../../../../league/local-time.ts';
import type { Roster } from '../../../../league/roster/roster.ts';
import { isDate, moveHolidays } from '../../../../league/seasons/calendar.ts';
import { writeLanes } from '../../../../league/seasons/lanes.ts';
import { cycleOf } from '../../../../league/seasons/schedule.ts';
import { USUAL_RULES, type Season } from '../../../../league/seasons/season.ts';
import { LIMITS, type Plan } from '../../../../league/seasons/set-up.ts';
import { nextName, nextStart } from '../../../../league/seasons/setting-up/copy.ts';
import {
  evenPartEnds,
  usualLanes,
  usualPlaces,
  usualWeeks,
} from '../../../../league/seasons/setting-up/defaults.ts';
import { POINTS, presetOf, type Preset } from '../../../../league/seasons/setting-up/presets.ts';
import type { PinGame } from '../../../../plugins/contracts.ts';
import { numberOf } from '../../../ui/admin/form-parts.ts';
import { nightOf } from '../../../../league/seasons/dates.ts';
import { rulesOf, ruleValuesOf, type RuleValues } from './rule-values.ts';

/** The fields of a season's form that are typed, its rules aside. */
export type TextField = 'name' | 'start' | 'time' | 'weeks' | 'lanes';

/** A season's form as it is being filled in. What is unset follows the teams and the other fields. */
export type SeasonForm = RuleValues &
  Partial<Record<TextField, string>> &
  Pick<Plan, 'games' | 'teams' | 'holidays' | 'positionRounds'> & {
    kind: string;
    places?: number;
    /** Whether the teams' numbers are settled, so that a team that is picked takes the next. */
    numbered: boolean;
    /** The first night as it was when the holidays were picked. */
    holidaysFrom: string;
    parts: number;
    partsEndAfter?: number[];
    rollOff: boolean;
  };

/** The form of a season, or of a new one. */
export function formOf(season: Season | undefined, kind: string): SeasonForm {
  const start = season?.start ?? localTime(new Date()).date;
  return {
    ...ruleValuesOf(season?.rules),
    name: season?.name ?? '',
    kind: season?.kind.id ?? kind,
    start,
    time: say(asTime(season?.time ?? '19:00')),
    weeks: season && String(season.weeks),
    lanes: season && writeLanes(season.lanes),
    places: season?.places,
    games: season?.games ?? 3,
    teams: season?.teams.map(({ key }) => key) ?? [],
    numbered: season !== undefined,
    holidays: season?.holidays ?? [],
    holidaysFrom: start,
    positionRounds: season?.positionRounds ?? [],
    parts: 1 + (season?.partsEndAfter.length ?? 0),
    partsEndAfter: season?.partsEndAfter,
    rollOff: season?.rollOff ?? false,
  };
}

/** The form of a new season that follows this one, without the teams that have left. */
export function formAfter(last: Season, roster: Pick<Roster, 'teams'>, today: string): SeasonForm {
  const start = nextStart(last, today);
  const staying = last.teams.filter(
    ({ key, withdrawnFrom }) => !withdrawnFrom && roster.teams.some((team) => team.key === key),
  );
  return {
    ...formOf(last, last.kind.id),
    name: nextName(last.name),
    teams: staying.map(({ key }) => key),
    start,
    holidays: [],
    holidaysFrom: start,
    enteringWeeks: undefined,
  };
}

/** What a field shows. */
export function textOf(form: SeasonForm, field: TextField): string {
  const teams = Math.max(form.teams.length, LIMITS.fewestTeams);
  if (field === 'lanes') return form.lanes ?? `1-${usualLanes(teams, form.byes === 'earned')}`;
  if (field !== 'weeks') return form[field] ?? '';
  const extraWeeks = form.positionRounds.length + Number(hasRollOff(form));
  return form.weeks ?? String(usualWeeks(teams, extraWeeks));
}

/** The plan that a form stands for. Position rounds past the last league week are dropped with it. */
export function planOf(form: SeasonForm, kind: PinGame, roster: Pick<Roster, 'teams'>): Plan {
  const { games, teams } = form;
  const weeks = numberOf(textOf(form, 'weeks'));
  const rollOff = hasRollOff(form);
  const leagueWeeks = weeks - Number(rollOff);
  return {
    ...{ kind, games, teams, weeks, rollOff },
    name: textOf(form, 'name'),
    places: form.places ?? usualPlaces(roster.teams.filter(({ key }) => teams.includes(key))),
    start: textOf(form, 'start'),
    time: timeIn(textOf(form, 'time')),
    lanes: textOf(form, 'lanes'),
    holidays: holidaysOf(form).filter((date) => date >= textOf(form, 'start')),
    positionRounds: form.positionRounds.filter((week) => week <= leagueWeeks),
    partsEndAfter: form.partsEndAfter ?? evenPartEnds(leagueWeeks, form.parts),
    rules: rulesOf(form, kind),
  };
}

/**
 * The changes that take a form from its plan to a preset, at one of the preset's games. What the
 * last preset had fixed goes back to how the form began, and the league's own handicap stays.
 */
export function presetChanges(
  preset: Preset,
  kind: PinGame,
  { plan, initial }: { plan: Plan; initial: SeasonForm },
): Partial<SeasonForm> {
  const ownPercent = Number(initial.percent) || USUAL_RULES.percent;
  return {
    ...Object.fromEntries(POINTS.map((rule) => [rule, say(preset.points[rule])])),
    kind: kind.id,
    games: preset.games,
    ...((preset.places ?? presetOf(plan)?.places) && { places: preset.places ?? initial.places }),
    ...(preset.scratch && { percent: '0' }),
    ...(!preset.scratch && plan.rules.percent === 0 && { percent: String(ownPercent) }),
  };
}

/** `HH:MM` for a time typed as “9:30”, “19 h 30” or “19 h”. Anything else is left to be refused. */
function timeIn(typed: string): string {
  const [, hours, minutes = '00'] =
    /^\s*(\d\d?)\s*(?:[:.](?=\d)|h)\s*(\d\d)?\s*$/i.exec(typed) ?? [];
  return hours ? `${hours.padStart(2, '0')}:${minutes}` : typed;
}

function hasRollOff({ rollOff, parts }: SeasonForm): boolean {
  return rollOff && parts > 1;
}

/** What a change of the first night has done to the holidays, if anything. */
export function holidayChanges(form: SeasonForm): string {
  const start = textOf(form, 'start');
  const [moved, dropped]: [string[], Wording[]] = [[], []];
  holidaysOf(form).forEach((date, at) => {
    const picked = form.holidays[at] ?? date;
    if (date < start) dropped.push(nightOf(picked));
    else if (date !== picked) moved.push(msg(str`${nightOf(picked)} is now ${nightOf(date)}`));
  });
  return [
    moved.length > 0 && msg(str`The holidays move with the first night: ${moved.join('; ')}.`),
    dropped.length > 0 && msg(str`No longer a holiday, being before the first night: ${dropped}.`),
  ]
    .filter(Boolean)
    .join(' ');
}

function holidaysOf(form: SeasonForm): string[] {
  return moveHolidays(form.holidays, form.holidaysFrom, textOf(form, 'start'));
}

/** Whether enough is filled in to lay the weeks out. */
export function hasCalendar(plan: Plan): boolean {
  return isDate(plan.start) && hasWeeks(plan);
}

/** Whether the number of weeks is one that a season can have. */
export function hasWeeks({ weeks }: Plan): boolean {
  return weeks >= 1 && weeks <= LIMITS.weeks;
}

/** How often the teams meet, and how many weeks would make that equal if it is not. */
export function balanceOf({ teams, weeks, positionRounds, rollOff }: Plan): string | undefined {
  if (teams.length < LIMITS.fewestTeams || !(weeks >= 1)) return undefined;
  const cycle = cycleOf(teams.length);
  const rounds = weeks - positionRounds.length - Number(rollOff ?? false);
  const [times, over] = [Math.floor(rounds / cycle), rounds % cycle];
  if (over === 0) return allMeet(times);
  const [first, second] = [...(times > 0 ? [weeks - over] : []), weeks - over + cycle].filter(
    (length) => length <= LIMITS.weeks,
  );
  if (first === undefined) return someMeetMore(times);
  const even =
    second === undefined
      ? msg(str`With ${first} weeks all meet equally often.`)
      : msg(str`With ${first} or ${second} weeks all meet equally often.`);
  return `${someMeetMore(times)} ${even}`;
}

function allMeet(times: number): string {
  if (times === 1) return msg('Every pair meets once.');
  return times === 2 ? msg('Every pair meets twice.') : msg(str`Every pair meets ${times} times.`);
}

function someMeetMore(times: number): string {
  if (times <= 0) return msg('Not every pair meets.');
  if (times === 1) return msg('Every pair meets once, and some once more.');
  if (times === 2) return msg('Every pair meets twice, and some once more.');
  return msg(str`Every pair meets ${times} times, and some once more.`);
}
