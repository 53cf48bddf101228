const LONGEST_STRETCH_MS = 12;

/** Breaks a long job into stretches short enough for a page to keep drawing. */
export class Pace {
  readonly #report: ((share: number) => void) | undefined;
  #rested = performance.now();
  #reached = 0;

  constructor(report?: (share: number) => void) {
    this.#report = report;
  }

  /** The pace of one stage, whose own progress from 0 to 1 spans `from` to `to` of the job. */
  stage(from: number, to: number): Pace {
    return new Pace((share) => this.#reach(from + share * (to - from)));
  }

  /** Reports progress and lets other tasks run, if the job has had its turn. */
  async rest(share: number): Promise<void> {
    if (performance.now() - this.#rested < LONGEST_STRETCH_MS) return;
    this.#reach(share);
    await nextTask();
    this.#rested = performance.now();
  }

  /** Visits every item, resting on the way. */
  async each<Item>(items: Item[], visit: (item: Item, index: number) => void): Promise<void> {
    for (const [index, item] of items.entries()) {
      visit(item, index);
      if (index % 200 === 0) await this.rest(index / items.length);
    }
  }

  /** A stage may count past its own end, but progress never overshoots or goes back. */
  #reach(share: number): void {
    this.#reached = Math.max(this.#reached, Math.min(share, 1));
    this.#report?.(this.#reached);
  }
}

/** A message, since a tab in the background runs its timers only once a second. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
