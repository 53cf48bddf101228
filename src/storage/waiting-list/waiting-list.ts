import { tidyName } from '../../bowling/guest-name.ts';
import { phrase } from '../../language/phrase.ts';
import {
  mergeLists,
  partyProblems,
  waitingListSchema,
  withoutParty,
  type PartyDetails,
  type WaitingList,
  type WaitingParty,
} from '../../league/waiting-list/waiting-list.ts';
import {
  defineCollection,
  encode,
  envelope,
  leagueNews,
  liveQuery,
  newKey,
  read,
  refuseIf,
  StorageError,
  type Entry,
  type View,
} from '../db/index.ts';
import { centreNow } from '../device/index.ts';

/** Each desk's copy, under the generation of its replica, which no other machine has. */
const copies = defineCollection({ name: 'waiting-list', schema: waitingListSchema });

async function listIn(view: View): Promise<WaitingList> {
  return mergeLists(await view.all(copies), centreNow());
}

/** The house's list, live. */
export const $waitingList = liveQuery([copies], () => read(listIn));

/** Puts a party at the end of the list. */
export function addParty({ name, size }: PartyDetails): Promise<void> {
  return amend((list) => {
    // Whatever this desk's clock says, a newcomer stands behind those that it knows of.
    const since = Math.max(centreNow(), (list.parties.at(-1)?.since ?? 0) + 1);
    const party = { key: newKey(), name: tidyName(name), size, since, serial: 1 };
    refuseIf(partyProblems(party, list.parties));
    return { ...list, parties: [...list.parties, party] };
  });
}

/** Changes a party's name or size. It keeps its place. */
export function editParty(key: string, { name, size }: PartyDetails): Promise<void> {
  return amendParty(key, (party, others) => {
    const edited = { ...party, name: tidyName(name), size, serial: party.serial + 1 };
    refuseIf(partyProblems(edited, others));
    return edited;
  });
}

/** Has the lobby call a party, or call it again. */
export function callParty(key: string): Promise<void> {
  return amendParty(key, (party) => ({ ...party, called: centreNow() }));
}

/** Takes a party that is seated or gone off the list, and erases its name. Safe to repeat. */
export function removeParty(key: string): Promise<void> {
  return amend((list) => withoutParty(list, key));
}

/** Erases the names that outlasted their parties: overnight, or in the copy of a desk that was cut off. */
export async function eraseGoneParties(): Promise<void> {
  const isOutdated = await read(async (view) => {
    const stored = await view.all(copies);
    const waiting = mergeLists(stored, centreNow()).parties.map(({ key }) => key);
    return stored.some(({ parties }) => parties.some(({ key }) => !waiting.includes(key)));
  });
  if (isOutdated) await amend((list) => list);
}

function amendParty(
  key: string,
  changed: (party: WaitingParty, others: WaitingParty[]) => WaitingParty,
): Promise<void> {
  return amend(({ parties, gone }) => {
    const party = parties.find((one) => one.key === key);
    if (!party) throw new StorageError('gone', phrase('This party is no longer on the list.'));
    const others = parties.filter((one) => one !== party);
    return { parties: [...others, changed(party, others)], gone };
  });
}

/**
 * Stores the whole list as this desk's copy, and erases the other copies that went into it, so that a
 * name goes even if the desk that took it is off. They are erased outright, not marked as deleted:
 * a copy that its own desk has changed meanwhile then wins with no conflict, and is merged as usual.
 */
async function amend(changed: (list: WaitingList) => WaitingList): Promise<void> {
  await read(async (view) => {
    const stored = await view.all(copies);
    const list = encode(copies, changed(mergeLists(stored, centreNow())));
    const others = stored.filter(({ key }) => key !== view.generation);
    await view.store.setMany([
      [`${copies.name}/${view.generation}`, envelope(copies.format, list)],
      ...others.map(({ key }): Entry => [`${copies.name}/${key}`, undefined]),
    ]);
  });
  leagueNews.announce({ collections: [copies.name] });
}
