// What the Send bowlers form means: who goes to which lane, with which game and which sale.
import type { Entrant } from '../../../../bowling/game.ts';
import { tidyName } from '../../../../bowling/guest-name.ts';
import { phrase, str, type Wording } from '../../../../language/phrase.ts';
import { problemsOf, rangeProblem, type Problems } from '../../../../league/problems.ts';
import { LONGEST_TEAM_NAME } from '../../../../league/roster/free-names.ts';
import { saleProblem } from '../../../../league/visits/sale.ts';
import {
  lanesTogether,
  namesProblem,
  readNames,
  spread,
} from '../../../../league/visits/spread.ts';
import type { Lane, LaneOpening } from '../../../../storage/visits/index.ts';
import type { Party } from '../../../setup/line-ups.ts';
import { numberOf } from '../../../ui/admin/form-parts.ts';
import type { Limit } from './sale-parts.ts';

const MOST_IN_A_PARTY = 320;
const MOST_GAMES_EACH = 20;

/** The form, as it is typed. */
export interface SendValues {
  name: string;
  names: string;
  /** How many bowl, where they will enter their names at the lane. */
  size: string;
  /** The key of a team or a walk-in group, in place of typed names. */
  party: string;
  /** The lane round which the others are suggested, until `lanes` are chosen by hand. */
  near?: string;
  lanes?: string[];
  /** The id of a pin game. Empty for each lane's usual one. */
  kind: string;
  frames: number;
  limit: Limit;
  games: string;
  minutes: string;
  isPaid: boolean;
}

/** What the form is read against. */
export interface SendContext {
  lanes: readonly Lane[];
  parties: readonly Party[];
  /** The most bowlers that the house allows on a lane. */
  most: number;
  /** The pin game that a lane is sent unless another is chosen. */
  usualKind: (lane: Lane) => string;
}

/** One lane's part of a party. */
export interface Share extends LaneOpening {
  /** The lane as it is now. */
  state: Lane;
  count: number;
}

/** The form's meaning, and what stands in its way. */
export interface SendPlan {
  name: string;
  size: number;
  shares: Share[];
  problems: Problems;
}

/** Reads the form. */
export function planOf(values: SendValues, context: SendContext): SendPlan {
  const party = context.parties.find(({ key }) => key === values.party);
  const bowlers = party?.lineUp.bowlers ?? readNames(values.names);
  const asked = bowlers.length || (values.size.trim() ? numberOf(values.size) : undefined);
  const size = Math.min(asked || 0, MOST_IN_A_PARTY);
  const name = party?.name ?? tidyName(values.name);
  const lanes = lanesFor(values, context, size);
  // A team's total is of one game, so a team that is split bowls as its players.
  const origin = party?.lineUp.team && lanes.length === 1 ? party.lineUp : { group: name };

  const places = spread(size, lanes.length);
  const shares = lanes.map((state, at): Share => {
    const { first = 0, count = 0 } = places[at] ?? {};
    const own: Entrant[] = bowlers.slice(first, first + count);
    const game = { kind: values.kind || context.usualKind(state), frames: values.frames };
    const { limit } = values;
    const amount = limit === 'games' ? numberOf(values.games) * count : numberOf(values.minutes);
    return {
      state,
      count,
      lane: state.login,
      booking: own.length > 0 ? { ...origin, ...game, entry: 'manual', bowlers: own } : undefined,
      sold: limit === 'none' ? undefined : { unit: limit, amount },
    };
  });

  const lanesProblem = fitProblem(shares, size, context.most);
  const typed = party || lanesProblem ? [] : shares.map(({ booking }) => booking?.bowlers ?? []);
  const problems = problemsOf({
    name:
      [...name].length > LONGEST_TEAM_NAME
        ? phrase(str`Use ${LONGEST_TEAM_NAME} letters or fewer.`)
        : undefined,
    names: typed.map(namesProblem).find(Boolean),
    size: asked === undefined ? sizeNeeded(values) : rangeProblem(asked, 1, MOST_IN_A_PARTY),
    lanes: lanesProblem,
    games:
      values.limit === 'games'
        ? rangeProblem(numberOf(values.games), 1, MOST_GAMES_EACH)
        : undefined,
    minutes:
      values.limit === 'minutes'
        ? saleProblem({ unit: 'minutes', amount: numberOf(values.minutes) })
        : undefined,
  });
  return { name, size, shares, problems };
}

function sizeNeeded({ limit }: SendValues): Wording | undefined {
  return limit === 'games' ? phrase('Enter how many bowl, or their names.') : undefined;
}

/** Suggests only lanes that are free and switched on, and that have the pins of the one touched. */
function lanesFor(values: SendValues, { lanes, most }: SendContext, size: number): Lane[] {
  const { lanes: chosen, near } = values;
  if (chosen) return lanes.filter(({ login }) => chosen.includes(login));
  const wanted = lanes.find(({ login }) => login === near);
  const isFit = ({ state, kind }: Lane): boolean =>
    state === 'free' && (!wanted || kind === wanted.kind);
  const free = lanes.flatMap((lane, place) => (isFit(lane) ? place : []));
  const count = Math.max(1, Math.ceil(size / most));
  const places = lanesTogether(free, count, wanted && lanes.indexOf(wanted));
  return lanes.filter((_, place) => places.includes(place));
}

function fitProblem(shares: readonly Share[], size: number, most: number): Wording | undefined {
  const closed = shares.find(({ state }) => state.closed);
  if (closed) return phrase(str`${closed.state.title} is closed.`);
  if (shares.length === 0) return phrase('Choose a lane.');
  if (size > shares.length * most) {
    const needed = Math.ceil(size / most);
    return phrase(str`${size} bowlers need ${needed} lanes, at ${most} to a lane.`);
  }
  const isThin = size > 0 && size < shares.length;
  return isThin
    ? phrase(str`${size} {bowler|bowlers} cannot fill ${shares.length} lanes.`)
    : undefined;
}
