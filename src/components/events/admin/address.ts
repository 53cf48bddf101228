import { phrase } from '../../../language/phrase.ts';
import { addressOf } from '../../ui/admin/address.ts';

/** The tabs of an event's page, in their order. */
export const TABS = {
  entries: phrase('Entries'),
  lanes: phrase('Lanes'),
  scores: phrase('Scores'),
  leaderboard: phrase('Leaderboard'),
  finals: phrase('Finals'),
  places: phrase('Final places'),
};
export type Tab = keyof typeof TABS;

type Part = Tab | 'edit' | 'import';

/** The parts of an event's address on the admin page, for `goTo`. */
export function eventPath(key: string, part?: Part): string[] {
  return ['tournaments', 'events', key, ...(part ? [part] : [])];
}

/** The `href` of an event's page, or of one part of it. */
export function eventHref(key: string, part?: Part): string {
  return addressOf(...eventPath(key, part));
}
