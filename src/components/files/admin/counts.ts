import { listed } from '../../../language/formats.ts';
import { phrase, str, type Wording } from '../../../language/phrase.ts';

// Imports store their counts by these English names, so the keys cannot change.
const COUNTED: Record<string, (count: number) => Wording> = {
  player: (count) => phrase(str`${count} {player|players}`),
  team: (count) => phrase(str`${count} {team|teams}`),
  name: (count) => phrase(str`${count} {name|names}`),
  update: (count) => phrase(str`${count} {update|updates}`),
  score: (count) => phrase(str`${count} {score|scores}`),
  game: (count) => phrase(str`${count} {game|games}`),
  'team game': (count) => phrase(str`${count} {team game|team games}`),
  correction: (count) => phrase(str`${count} {correction|corrections}`),
  removal: (count) => phrase(str`${count} {removal|removals}`),
  week: (count) => phrase(str`${count} {week|weeks}`),
  'sign-up': (count) => phrase(str`${count} {sign-up|sign-ups}`),
};

/** What an import stores or an undo takes back, as in “3 players and 1 team”. It may be empty. */
export function countsInWords(counts: Record<string, number>): string {
  return listed(
    Object.entries(counts).flatMap(
      ([thing, count]) => (count > 0 && COUNTED[thing]?.(count)) || [],
    ),
  );
}
