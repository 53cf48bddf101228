import { phrase, type Wording } from '../../../language/phrase.ts';
import type { SeasonRules } from '../season.ts';
import type { Plan } from '../set-up.ts';
import { hasFivePins } from './defaults.ts';

/** The rules that say what a match is worth. */
export const POINTS = [
  'gamePoints',
  'totalPoints',
  'bowlerGamePoints',
  'bowlerTotalPoints',
] as const;

/** A common way to run a league. It leaves the handicap's figures and the rules for absence alone. */
export interface Preset {
  name: Wording;
  detail: Wording;
  points: Pick<SeasonRules, (typeof POINTS)[number]>;
  games: number;
  /** Unset, a line-up has any size. */
  places?: number;
  fivePins: boolean;
  scratch: boolean;
}

const FOUR_POINTS: Preset = {
  name: phrase('Four points a night'),
  detail: phrase('1 a game, 1 for the total'),
  points: { gamePoints: 1, totalPoints: 1, bowlerGamePoints: 0, bowlerTotalPoints: 0 },
  games: 3,
  fivePins: false,
  scratch: false,
};

/** The presets that a season's form starts from. */
export const PRESETS: readonly Preset[] = [
  FOUR_POINTS,
  {
    ...FOUR_POINTS,
    name: phrase('Thirty points'),
    detail: phrase('Five a side, with bowlers’ points'),
    points: { gamePoints: 3, totalPoints: 1, bowlerGamePoints: 1, bowlerTotalPoints: 1 },
    places: 5,
  },
  {
    ...FOUR_POINTS,
    name: phrase('Five-pin'),
    detail: phrase('Seven points a night'),
    points: { ...FOUR_POINTS.points, gamePoints: 2 },
    fivePins: true,
  },
  {
    ...FOUR_POINTS,
    name: phrase('Scratch'),
    detail: phrase('Four points, no handicap'),
    scratch: true,
  },
];

/** The preset that a plan matches, if any. */
export function presetOf({ rules, games, places, kind }: Plan): Preset | undefined {
  return PRESETS.find(
    (preset) =>
      POINTS.every((rule) => preset.points[rule] === rules[rule]) &&
      preset.games === games &&
      (preset.places ?? places) === places &&
      preset.fivePins === hasFivePins(kind) &&
      preset.scratch === (rules.percent === 0),
  );
}
