import { str } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import type { HouseLane } from '../../storage/centre/index.ts';
import { defineSetting } from '../../storage/device/index.ts';

/** What this machine's overhead screen shows: `all`, a lane such as `3`, or a range such as `3-4`. */
export const $shownLanes = defineSetting(
  'shown-lanes',
  'all',
  (stored) => typeof stored === 'string',
);

/** The lanes that a choice means. One that names no number means them all. */
export function lanesShown<Lane extends HouseLane>(house: readonly Lane[], choice: string): Lane[] {
  const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(choice) ?? [];
  const isChosen = (number: number): boolean => number >= Number(from) && number <= Number(to);
  return house.filter(({ login }) => !from || isChosen(numberOf(login)));
}

/** Each choice with its label: the house, each pair, each lane. */
export function laneChoices(
  house: readonly Pick<HouseLane, 'login'>[],
): [value: string, label: string][] {
  const numbers = house.map(({ login }) => numberOf(login)).filter(Number.isInteger);
  const odd = numbers.filter((number) => number % 2 === 1 && numbers.includes(number + 1));
  return [
    ['all', msg('The whole house')],
    ...odd.map((left): [string, string] => [
      `${left}-${left + 1}`,
      msg(str`Lanes ${left} and ${left + 1}`),
    ]),
    ...numbers.map((number): [string, string] => [String(number), msg(str`Lane ${number}`)]),
  ];
}

function numberOf(login: string): number {
  return Number(/^lane-(\d+)$/.exec(login)?.[1]);
}
