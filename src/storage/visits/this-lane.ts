// A kiosk's own part in visits.
import { LONE_KIOSK } from '../../league/centre/centre.ts';
import { sameData } from '../../league/centre/permission.ts';
import { mergeOrders, type Orders } from '../../league/visits/orders.ts';
import type { LaneLog, Sheet } from '../../league/visits/schemas.ts';
import { change, defineTopic, liveQuery, read, type View } from '../db/index.ts';
import { centreNow, $clockOffset } from '../device/index.ts';
import { Saver } from '../games/index.ts';
import { laneLogs, laneOrders, laneSheets, visitRules } from './collections.ts';
import { ownLogin } from './days.ts';
import { fileVisits } from './filing.ts';
import { visitRulesIn } from './rules.ts';
import { noteUnsavedLog, takeUnsavedLog } from './unsaved-log.ts';

/** One tab counts for the lane: the one that last said so. It says when it goes, too. */
export const countingNews = defineTopic<{ isCounting: boolean }>('counting');

interface Records {
  log: Omit<LaneLog, 'written'>;
  sheets: Sheet[];
}

interface Told {
  orders: Orders;
  deskOnly: boolean;
}

async function toldIn(view: View): Promise<Told> {
  const orders = mergeOrders(await view.all(laneOrders, `${await ownLogin(view)}/`));
  return { orders, deskOnly: (await visitRulesIn(view)).deskOnly };
}

/** What the desks have told this lane, live. */
export const $ownOrders = liveQuery([laneOrders, visitRules], () => read(toldIn));

const saver = new Saver();

/** This lane's log and sheets, in the league that was in use when they were read. */
export class OwnLog {
  private asked: Records;

  private constructor(
    private readonly login: string,
    private readonly generation: string,
    private stored: Records,
    /** The orders as they were when the log was read. */
    readonly told: Told,
  ) {
    this.asked = stored;
  }

  /** Reads them, once any write of this tab's has been tried. */
  static async read(): Promise<OwnLog> {
    await $clockOffset.ready;
    if (saver.$saving.get().state !== 'saved') await saver.tryAgain();
    return read(async (view) => {
      const login = await ownLogin(view);
      const key = `${login}/${view.generation}`;
      const [onDisk, noted] = [await view.get(laneLogs, key), takeUnsavedLog(key)];
      const isNoteLater = noted && noted.written >= (onDisk?.written ?? 0);
      const { stays = [], enteringNames, called } = (isNoteLater ? noted : onDisk) ?? {};
      const { sheets = [] } = (await view.get(laneSheets, key)) ?? {};
      const stored = { log: { stays, enteringNames, called }, sheets };
      const own = new OwnLog(login, view.generation, stored, await toldIn(view));
      if (isNoteLater) void saver.save(() => own.write(stored));
      return own;
    });
  }

  get records(): Records {
    return this.asked;
  }

  /** Whether this machine is in no centre, and so has no desk to file its visits. */
  get isLone(): boolean {
    return this.login === LONE_KIOSK;
  }

  /** Stores them if they have changed. It never throws: a failure shows in `$saving`. */
  save(records: Records): Promise<void> {
    const hasFailed = saver.$saving.get().state === 'failed';
    if (isSame(records, this.asked) && !hasFailed) return Promise.resolve();
    this.asked = records;
    return saver.save(() => this.write(records));
  }

  /** Call it as the page goes, so that a count that is not yet on disk outlasts a reload. */
  noteIfUnsaved(): void {
    if (saver.$saving.get().state === 'saved') return;
    noteUnsavedLog(this.key, { ...this.asked.log, written: centreNow() });
  }

  private get key(): string {
    return `${this.login}/${this.generation}`;
  }

  private async write({ log, sheets }: Records): Promise<void> {
    const { key } = this;
    await change(async (draft) => {
      // A league that has been wiped or restored meanwhile begins its own count.
      if (draft.generation !== this.generation) return;
      await draft.set(laneLogs, key, { ...log, written: centreNow() });
      if (!isSame(sheets, this.stored.sheets)) await draft.set(laneSheets, key, { sheets });
    });
    this.stored = { log, sheets };
    if (this.isLone && log.stays.some(({ until }) => until !== undefined)) await fileVisits();
  }
}

function isSame(one: unknown, other: unknown): boolean {
  return sameData({ data: one }, { data: other });
}
