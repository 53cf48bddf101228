/** Why a whole file failed, or else what is wrong with each of its plugins, in their order. */
export interface Verdict {
  failure?: string;
  problems?: (string | undefined)[];
}

const LONGEST_TRIAL = 5000;
const LONGEST_START = 20_000;

/** The failure of a file that hangs. */
export const TOO_SLOW = `It did not load within ${LONGEST_TRIAL / 1000} seconds.`;

/** Loads and tries a file in a worker, where even an endless loop cannot freeze the page. */
export function tryFile(address: string): Promise<Verdict> {
  const worker = new Worker(new URL('./trial.worker.ts', import.meta.url), { type: 'module' });
  let deadline: number;
  return new Promise<Verdict>((resolve) => {
    const giveUp = (after: number, failure: string): void => {
      clearTimeout(deadline);
      deadline = window.setTimeout(() => resolve({ failure }), after);
    };
    giveUp(LONGEST_START, 'Its check did not start.');
    worker.onerror = (event) => {
      event.preventDefault();
      resolve({ failure: event.message || 'Its check did not start.' });
    };
    // The time that a slow machine takes to start the worker is not held against the plugin.
    worker.onmessage = ({ data }: MessageEvent<'begun' | Verdict>) =>
      data === 'begun' ? giveUp(LONGEST_TRIAL, TOO_SLOW) : resolve(data);
    worker.postMessage(address);
  }).finally(() => {
    clearTimeout(deadline);
    worker.terminate();
  });
}

/** Loads a file that has passed its trial into the page itself. */
export async function importFile(address: string): Promise<unknown> {
  const tooSlow = new Promise((_, reject) =>
    setTimeout(() => reject(new Error(TOO_SLOW)), LONGEST_TRIAL),
  );
  const module: unknown = await Promise.race([import(/* @vite-ignore */ address), tooSlow]);
  return (module as { default?: unknown }).default;
}
