import { phrase } from '../../language/phrase.ts';
import { collectionOf } from '../../league/centre/centre.ts';
import { sameData } from '../../league/centre/permission.ts';
import { append } from '../../league/lists.ts';
import {
  envelope,
  leagueNews,
  liveQuery,
  read,
  StorageError,
  type Entry,
  type Envelope,
  type View,
} from '../db/index.ts';
import { invalidateIndex } from '../games/index.ts';
import { groups, players, teams } from '../roster/index.ts';
import { ARRIVALS, offeredRecords } from './collections.ts';
import { isGame, keyOf, type Doc } from './doc.ts';

/** One record that a lane held when it joined, and what the league has in its place. */
export interface Offer {
  key: string;
  login: string;
  address: string;
  value: Envelope;
  held: Envelope | undefined;
}

/** An offer that differs from the league's record. The league's version is first, and counts. */
export interface Edit {
  key: string;
  versions: [league: Doc, lane: Doc];
}

/** One lane's offers: new records, which are taken or left together, and edits to settle one by one. */
export interface LaneOffers {
  login: string;
  added: Offer[];
  edits: Edit[];
}

/** Every offer that the desk has yet to answer, from within a `read`. */
export async function offersIn(view: View): Promise<Offer[]> {
  const offers = (await view.all(offeredRecords)).map(({ key, value, address = keyOf(key) }) => ({
    key,
    login: collectionOf(key),
    address,
    value: value as Envelope,
  }));
  const held = await view.store.getMany(offers.map(({ address }) => address));
  return offers.map((offer, at) => ({ ...offer, held: held[at] as Envelope | undefined }));
}

/** Each lane's unanswered offers, kept up to date. */
export const $offers = liveQuery(
  [offeredRecords, ARRIVALS, players, teams, groups],
  async (): Promise<LaneOffers[]> => {
    const byLane = new Map<string, Offer[]>();
    for (const offer of await read(offersIn)) append(byLane, offer.login, offer);
    return [...byLane].map(([login, offers]) => ({
      login,
      added: offers.filter((offer) => !differs(offer)),
      edits: offers.filter(differs).map(({ key, address: _id, value, held }) => ({
        key,
        versions: [
          { _id, by: 'centre', record: held },
          { _id, by: login, record: value },
        ],
      })),
    }));
  },
);

/** Adds a lane's new records to the league, or leaves them out. Its edits stay to be settled. */
export function answerOffers(login: string, answer: 'add' | 'leave'): Promise<void> {
  return settle((offers) => {
    const [added, answered] = [new Map<string, Envelope>(), [] as Entry[]];
    for (const offer of offers.filter((one) => one.login === login)) {
      // A lane that joined twice may have offered two versions.
      const held = offer.held ?? added.get(offer.address);
      if (differs({ ...offer, held })) continue;
      if (answer === 'add' && !held) added.set(offer.address, offer.value);
      answered.push(withdrawal(offer));
    }
    return [...added, ...answered];
  });
}

/** Keeps one of an edit's two versions, if the league's is still the one that was seen. */
export function answerEdit({ key, versions: [league] }: Edit, chosen: Doc): Promise<void> {
  return settle((offers) => {
    const offer = offers.find((one) => one.key === key);
    if (!offer || offer.held?.version !== league.record?.version) {
      leagueNews.announce({ collections: [offeredRecords.name] });
      throw new StorageError(
        'stale',
        phrase('This was changed elsewhere in the meantime. Look again.'),
      );
    }
    const taken: Entry = [offer.address, envelope(offer.value.format, offer.value.data)];
    return chosen.by === offer.login ? [taken, withdrawal(offer)] : [withdrawal(offer)];
  });
}

function differs({ held, value }: Offer): boolean {
  return held !== undefined && !sameData(held, value);
}

function withdrawal({ key }: Offer): Entry {
  return [`${offeredRecords.name}/${key}`, envelope(offeredRecords.format, undefined)];
}

async function settle(writesFor: (offers: Offer[]) => Entry[]): Promise<void> {
  const written = await read(async (view) => {
    const writes = writesFor(await offersIn(view));
    if (writes.some(([address]) => isGame(address))) await invalidateIndex();
    await view.store.setMany(writes);
    return writes.map(([address]) => collectionOf(address));
  });
  leagueNews.announce({ collections: [...new Set(written)] });
}
