import type { PinGame } from '../../../../bowling/pin-game.ts';
import { say } from '../../../../language/say.ts';
import { USUAL_RULES, type SeasonRules } from '../../../../league/seasons/season.ts';
import { usualScores } from '../../../../league/seasons/setting-up/defaults.ts';
import { numberOf } from '../../../ui/admin/form-parts.ts';

/** The rules that are typed. */
export type RuleField = Exclude<keyof SeasonRules, 'teamHandicap' | 'enteringWeeks'>;

/**
 * A season's rules as they are being filled in. Each either-or keeps the figures of both its sides,
 * so that looking at the other loses nothing. Base and vacant score follow the game until typed.
 */
export type RuleValues = Partial<Record<RuleField, string>> & {
  handicapFor: 'bowler' | 'team';
  absentBy: 'pins' | 'percent';
  oppositeBlind: 'average' | 'blind';
  byes: 'earned' | 'given';
  /** Set while an older season still counts an entering average in weeks. */
  enteringWeeks?: number;
};

const OTHER_SIDES = { absentPercent: 10, earnLess: 10, oppositeBlindLess: 10 };

/** The values that show these rules, or those of a new season. */
export function ruleValuesOf(stored?: SeasonRules): RuleValues {
  const rules = stored ?? USUAL_RULES;
  const figures = [...Object.entries(OTHER_SIDES), ...Object.entries(rules)].flatMap(
    ([rule, figure]) => (typeof figure === 'number' ? [[rule, say(figure)] as const] : []),
  );
  return {
    ...Object.fromEntries(figures),
    ...(!stored && { base: undefined, vacantScore: undefined }),
    handicapFor: rules.teamHandicap ? 'team' : 'bowler',
    absentBy: rules.absentPercent === undefined ? 'pins' : 'percent',
    oppositeBlind: rules.oppositeBlindLess === undefined ? 'blind' : 'average',
    byes: rules.earnLess === undefined ? 'given' : 'earned',
    enteringWeeks: rules.enteringWeeks,
  };
}

/** What a rule's field shows. */
export function ruleText(values: RuleValues, field: RuleField, kind: PinGame): string {
  const followsGame = field === 'base' || field === 'vacantScore';
  return values[field] ?? (followsGame ? String(usualScores(kind)[field]) : '');
}

/** The rules that the values stand for. What cannot be read is NaN, unless its field is hidden. */
export function rulesOf(values: RuleValues, kind: PinGame): SeasonRules {
  const whole = (field: RuleField): number => numberOf(ruleText(values, field, kind));
  const points = (field: RuleField): number => pointsIn(ruleText(values, field, kind));
  const [bowlerGamePoints, bowlerTotalPoints] = [
    points('bowlerGamePoints'),
    points('bowlerTotalPoints'),
  ];
  const showsBlind = bowlerGamePoints > 0 || bowlerTotalPoints > 0;
  const { byes, absentBy, enteringWeeks } = values;
  return {
    base: whole('base'),
    percent: whole('percent'),
    gamePoints: points('gamePoints'),
    totalPoints: points('totalPoints'),
    bowlerGamePoints,
    bowlerTotalPoints,
    byePoints: unlessHidden(points('byePoints'), byes === 'given'),
    enteringGames: whole('enteringGames'),
    absentLess: unlessHidden(whole('absentLess'), absentBy === 'pins'),
    vacantScore: whole('vacantScore'),
    substitutes: whole('substitutes'),
    ...(values.mostHandicap?.trim() && { mostHandicap: whole('mostHandicap') }),
    ...(values.handicapFor === 'team' && { teamHandicap: true }),
    ...(values.oppositeBlind === 'average' && {
      oppositeBlindLess: unlessHidden(whole('oppositeBlindLess'), showsBlind),
    }),
    ...(byes === 'earned' && { earnLess: whole('earnLess') }),
    ...(absentBy === 'percent' && { absentPercent: whole('absentPercent') }),
    ...(enteringWeeks !== undefined && { enteringWeeks }),
  };
}

/** Points as they are typed: “2”, “0.5”, “,5”, “1½” or “1 1/2”. Anything else is NaN. */
function pointsIn(typed: string): number {
  const decimal = typed
    .trim()
    .replace(/\s*½$|(?:^|\s+)1\/2$/, '.5')
    .replace(',', '.');
  return /^(?:\d+\.?\d*|\.\d+)$/.test(decimal) ? Number(decimal) : NaN;
}

/** A slip in a field that is no longer shown, and no longer counts, must not hold up the save. */
function unlessHidden(figure: number, isShown: boolean): number {
  return isShown || !Number.isNaN(figure) ? figure : 0;
}
