import { takeOutcome } from './errand.ts';
import { $seat, UwoMatchNight } from './uwo-match-night.ts';

export { collect } from './errand.ts';

/** The screen of tonight's match, once any game that has just ended is on its cards. */
export async function matchNight(): Promise<HTMLElement> {
  const [problem] = await Promise.all([takeOutcome(), $seat.ready]);
  return Object.assign(new UwoMatchNight(), { problem });
}
