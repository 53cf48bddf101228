import { bestOfEachKind, TOP_PLACES, type Owner, type Result } from '../../league/results.ts';
import type { Envelope } from '../envelope.ts';
import { GAMES } from '../lane.ts';
import { announce } from '../news.ts';
import { Shelf } from '../shelf.ts';
import type { Copy } from './copy.ts';
import { keyOf } from './doc.ts';
import { readMembership } from './membership.ts';
import { Server } from './server.ts';
import { $status } from './status.ts';
import { timing } from './timing.ts';

/** The server's last answer to each question. It is only for when the server is away. */
export const lastKnown = new Shelf('last-known');

const RANKING_PAGE = 100;

type Lists = Map<Owner, Result[]>;
type Listed = [Owner, Result];

/** The history that a lane does not hold. It asks the server, and adds its own games, sent or not. */
export class FarHistory {
  /** Until when the server, having just been too slow, is not waited for. */
  private slowUntil = 0;

  constructor(private readonly copy: Copy) {}

  /** `own` has a list for each owner that is wanted. `onLane` are games that only this lane can judge. */
  async results(own: Lists, onLane: ReadonlySet<string>): Promise<Lists> {
    const theirs = [...own.keys()].map(async (owner) => {
      const rows = await this.ask(owner, (server) =>
        server.view<Result>('results', { key: owner }),
      );
      return (rows ?? []).map(({ value }): Listed => [owner, value]);
    });
    return this.merge(own, theirs, onLane);
  }

  /** The best result of enough players and teams to fill a top three at each of these kinds. */
  async best(own: Lists, kinds: readonly string[], onLane: ReadonlySet<string>): Promise<Lists> {
    const theirs = kinds.flatMap((kind) =>
      ['players', 'teams'].map(async (who) => {
        const top = await this.ask(`top/${kind}/${who}`, (server) => this.top(server, kind, who));
        return top ?? [];
      }),
    );
    const lists = await this.merge(own, theirs, onLane);
    return new Map([...lists].map(([owner, list]) => [owner, bestOfEachKind(list)]));
  }

  /** The stored values of games that were bowled elsewhere. Nothing, for one that is deleted here. */
  async games(addresses: readonly string[]): Promise<unknown[]> {
    const held = await this.copy.getMany(addresses);
    const question = `games/${addresses.length}/${addresses[0]}/${addresses.at(-1)}`;
    const known = await this.ask(question, async (server) => ({
      addresses,
      values: (await server.docs('games', addresses)).map((doc) => doc?.record),
    }));
    const values = new Map(known?.addresses.map((address, at) => [address, known.values[at]]));
    return addresses.map((address, at) => (held[at] ? undefined : values.get(address)));
  }

  private async merge(
    own: Lists,
    theirs: Promise<Listed[]>[],
    onLane: ReadonlySet<string>,
  ): Promise<Lists> {
    const [deleted, ...answers] = await Promise.all([this.deleted(), ...theirs]);
    const lists: Lists = new Map();
    for (const [owner, list] of own) {
      lists.set(
        owner,
        list.filter(({ gameKey }) => !deleted.has(gameKey)),
      );
    }
    for (const [owner, result] of answers.flat()) {
      const list = lists.get(owner) ?? [];
      const isNew = !list.some(({ gameKey }) => gameKey === result.gameKey);
      if (isNew && !onLane.has(result.gameKey)) lists.set(owner, [...list, result]);
    }
    return lists;
  }

  /** This lane's games that the desk has deleted, of which it may not have heard yet. */
  private async deleted(): Promise<Set<string>> {
    const key = this.copy.login;
    const rows = await this.ask('deleted', (server) => server.view('deleted', { key }));
    return new Set(rows?.map(({ id }) => keyOf(id)));
  }

  private async top(server: Server, kind: string, who: string): Promise<Listed[]> {
    const range = { startkey: [kind, who], endkey: [kind, who, {}], limit: RANKING_PAGE };
    const [found, seen] = [[] as Listed[], new Set<Owner>()];
    for (let skip = 0; found.length < TOP_PLACES; skip += RANKING_PAGE) {
      const rows = await server.view<Listed>('ranking', { ...range, skip });
      const fresh = rows.filter(({ value: [owner] }) => !seen.has(owner) && seen.add(owner));
      const owners = await this.copy.getMany(fresh.map(({ value: [owner] }) => owner));
      const remaining = fresh.filter((_, at) => (owners[at] as Envelope | undefined)?.data);
      found.push(...remaining.map(({ value }) => value));
      if (rows.length < RANKING_PAGE) break;
    }
    return found;
  }

  /** The server's answer if it comes soon, or else the last one. One that comes late is announced. */
  private async ask<Answer>(
    question: string,
    fetch: (server: Server) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    const known = (await lastKnown.get(question).catch(() => undefined)) as Answer | undefined;
    const { patience, deadline } = timing();
    let late = false;
    const fresh = readMembership()
      .then(async (login) => {
        const answer = await fetch(new Server(login));
        this.slowUntil = 0;
        if (JSON.stringify(answer) === JSON.stringify(known)) return answer;
        await lastKnown.set(question, answer);
        if (late) announce({ topic: 'league', collections: [GAMES.name] });
        return answer;
      })
      .catch(() => known);

    const worthWaiting = $status.value?.state !== 'waiting' && Date.now() >= this.slowUntil;
    const tooLate = new Promise<'late'>((done) =>
      setTimeout(done, worthWaiting ? patience : 0, 'late'),
    );
    const first = await Promise.race([fresh, tooLate]);
    if (first !== 'late') return first;
    late = true;
    if (worthWaiting) this.slowUntil = Date.now() + deadline;
    return known;
  }
}
