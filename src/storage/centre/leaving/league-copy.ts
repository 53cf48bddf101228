import { CENTRE_ONLY, collectionOf } from '../../../league/centre/centre.ts';
import { withStaysEnded } from '../../../league/visits/ended-stays.ts';
import { withoutOpenGame } from '../../backup/index.ts';
import { View, type Cancellable, type Entry, type RecordStore } from '../../db/index.ts';
import { addressOf, isGame } from '../doc.ts';
import { offersIn } from '../offers.ts';
import { catchUp } from '../partial/follow.ts';
import type { Replica } from '../replica.ts';

const CHANGES_AT_ONCE = 1000;

/**
 * The league of a machine that is leaving its centre. Years of games take minutes, so they are copied
 * with no lock, while the desk works and the lanes bowl. What changed meanwhile is copied afterwards.
 */
export class LeagueCopy {
  /** The replica's last change that the copy is sure to have. */
  private seq = 0;

  /** With `keepsHeld`, only the records that it picks are copied, and the server is not asked. */
  constructor(
    private readonly held: RecordStore,
    private readonly replica: Replica,
    private readonly keepsHeld?: (entry: Entry) => boolean,
  ) {}

  /** Copies every record, and then what the centre has changed by the end of that. */
  async fill(to: RecordStore, { onProgress, signal }: Cancellable): Promise<void> {
    await this.fetchChanges();
    this.seq = (await this.replica.pouch.info()).update_seq;
    const from = (this.keepsHeld ? undefined : await this.held.withServer?.()) ?? this.held;
    const total = await from.count?.();
    let done = 0;
    for await (const page of from.pagesOf('')) {
      await this.write(to, page);
      done += page.length;
      if (total) onProgress?.(Math.min(1, done / total));
      signal?.throwIfAborted();
    }
    await this.fetchChanges();
    await this.addChanges(to);
    signal?.throwIfAborted();
  }

  /** Adds the last changes, and this machine's unanswered offers. The caller holds the league's lock. */
  async finish(to: RecordStore): Promise<void> {
    await this.addChanges(to);
    const { generation, login } = this.replica;
    const offers = await offersIn(new View(generation, this.held));
    const copied = await to.getMany(offers.map(({ address }) => address));
    const own = offers.filter((offer, at) => offer.login === login && !copied[at]);
    await to.setMany(own.map(({ address, value }) => [address, value]));
  }

  private async fetchChanges(): Promise<void> {
    if (!this.keepsHeld) await catchUp(this.replica);
  }

  private async addChanges(to: RecordStore): Promise<void> {
    for (let more = true; more;) {
      const page = await this.replica.pouch.changes({ since: this.seq, limit: CHANGES_AT_ONCE });
      const addresses = page.results.flatMap(({ id }) => (id.startsWith('_') ? [] : addressOf(id)));
      const values = await this.held.getMany(addresses);
      await this.write(
        to,
        addresses.map((address, at) => [address, values[at]]),
      );
      this.seq = Math.max(this.seq, page.last_seq);
      more = page.results.length === CHANGES_AT_ONCE;
    }
  }

  private write(to: RecordStore, entries: readonly Entry[]): Promise<void> {
    const kept = entries
      .filter(([address]) => !CENTRE_ONLY.includes(collectionOf(address)))
      .filter((entry) => this.keepsHeld?.(entry) ?? true)
      .map(([address, value]): Entry => [
        address,
        isGame(address) ? withoutOpenGame(value) : withStaysEnded(address, value),
      ]);
    return to.setMany(kept);
  }
}
