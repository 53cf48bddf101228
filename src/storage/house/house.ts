import { phrase } from '../../language/phrase.ts';
import {
  HOUSE_KEY,
  houses,
  nameProblem,
  tidyHouseName,
  type House,
} from '../../league/house/house.ts';
import { problemsOf } from '../../league/problems.ts';
import { change, liveQuery, read, refuseIf, StorageError } from '../db/index.ts';

/** The league's record of the house, once the owner has set anything. */
export const $storedHouse = liveQuery<House | undefined>([houses], () =>
  read((view) => view.get(houses, HOUSE_KEY)),
);

/** Sets what is given, and leaves the rest as it is stored. `undefined` removes a logo. */
export function changeHouse(changes: Omit<House, 'name'>): Promise<void> {
  return update((house) => ({ ...house, ...changes }));
}

/** Names the house, or with no text takes its name away. Fails if it is no longer called `seen`. */
export function renameHouse(typed: string, seen: string | undefined): Promise<void> {
  const name = tidyHouseName(typed) || undefined;
  return update((house) => {
    refuseIf(problemsOf({ name: nameProblem(name ?? '') }));
    if (house.name === seen || house.name === name) return { ...house, name };
    const why = phrase('The name was changed elsewhere in the meantime. Save again to use yours.');
    throw new StorageError('stale', why);
  });
}

function update(next: (house: House) => House): Promise<void> {
  return change(async (draft) => {
    const before = await draft.get(houses, HOUSE_KEY);
    await draft.set(houses, HOUSE_KEY, next(before ?? {}));
  });
}
