import { KeptRecords } from '../../../league/kept-records.ts';
import type { Report } from '../../../league/poster/competition.ts';
import { competitionsIn, pagesOf, type Recall } from '../../../league/poster/site.ts';
import type { Reader } from '../../../league/records.ts';
import { BackendRecords, type Ask } from './backend-records.ts';

/** Pages as JSON, by name. One that has gone is `undefined`. */
export type ChangedPages = Map<string, string | undefined>;

/** A report, with the addresses and the prefixes of addresses that it was made from. */
interface KeptReport {
  report: Report;
  sources: string[];
}

/** The current competitions' pages. Each is worked out again only after one of its own records has changed. */
export class KeptSite {
  readonly #kept = new KeptRecords();
  readonly #records: Reader;
  #reports = new Map<string, KeptReport>();
  #pages = new Map<string, string>();

  constructor(ask: Ask) {
    this.#records = this.#kept.over(new BackendRecords(ask));
  }

  /** Notes that the record at an address has changed. False if no page can be affected. */
  forget(address: string): boolean {
    if (!this.#kept.forget(address)) return false;
    for (const [id, { sources }] of this.#reports) {
      if (sources.some((source) => address.startsWith(source))) this.#reports.delete(id);
    }
    return true;
  }

  /** Brings the pages up to date, and gives those that differ from the last time. */
  async refresh(): Promise<ChangedPages> {
    const used = new Map<string, KeptReport>();
    const recall: Recall = async (id, work) => {
      const sources: string[] = [];
      const kept = this.#reports.get(id) ?? { report: await work(this.noting(sources)), sources };
      used.set(id, kept);
      return kept.report;
    };
    const current = (await competitionsIn(this.#records)).filter(({ isCurrent }) => isCurrent);
    const pages = await pagesOf(current, recall);
    const before = this.#pages;
    this.#reports = used;
    this.#pages = new Map(pages.map((page) => [page.name, JSON.stringify(page)]));

    const names = new Set([...before.keys(), ...this.#pages.keys()]);
    const changed = [...names].filter((name) => before.get(name) !== this.#pages.get(name));
    return new Map(changed.map((name) => [name, this.#pages.get(name)]));
  }

  /** A reader that adds whatever it is asked for to `sources`. */
  private noting(sources: string[]): Reader {
    return {
      some: (collection, keys) => {
        sources.push(...keys.map((key) => `${collection.name}/${key}`));
        return this.#records.some(collection, keys);
      },
      all: (collection, prefix = '') => {
        sources.push(`${collection.name}/${prefix}`);
        return this.#records.all(collection, prefix);
      },
    };
  }
}
