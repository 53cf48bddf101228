// Records hold the English names that a format or an event gave. Here they get the reader's words.
import { phrase, str, translated, type Wording } from '../../language/phrase.ts';
import type { Tournament } from './tournament.ts';

/** What a format called a round or a section. The numbered names are those of the bundled formats. */
export function drawnName(stored: string): Wording {
  const [, word, number = ''] = /^(Match|Play-off) (\d+)$/.exec(stored) ?? [];
  if (!word) return translated(stored);
  return word === 'Match' ? phrase(str`Match ${number}`) : phrase(str`Play-off ${number}`);
}

/** A tournament's name: as it was typed or, for an event's finals, as `finalsName` made it. */
export function tournamentName({ name, event }: Pick<Tournament, 'name' | 'event'>): Wording {
  const [, eventName] = (event !== undefined && /^(.+) finals$/.exec(name)) || [];
  return eventName ? phrase(str`${eventName} finals`) : name;
}
