import type { House } from '../../league/house/house.ts';

/** In milliseconds. The first is also the longest that a page waits to be drawn. */
const [DEADLINE, ASK_EVERY] = [3000, 20_000];

/** The house as the host has it: null if it has none or this is no host, and undefined if it is away. */
export async function askHost(): Promise<House | null | undefined> {
  try {
    const signal = AbortSignal.timeout(DEADLINE);
    const response = await fetch('host/house', { cache: 'no-cache', signal });
    if (response.status === 429 || response.status >= 500) return undefined;
    const isJson = response.ok && response.headers.get('Content-Type')?.includes('json');
    return isJson ? ((await response.json()) as House | null) : null;
  } catch {
    return undefined;
  }
}

/** Calls `look` now and then while the page is in sight, and when it comes back into sight. */
export function keepLooking(look: () => unknown): void {
  const lookIfSeen = (): unknown => document.hidden || look();
  setInterval(lookIfSeen, ASK_EVERY);
  document.addEventListener('visibilitychange', lookIfSeen);
}
