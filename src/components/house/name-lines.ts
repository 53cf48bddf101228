/** A longer word is cut, rather than make the whole sign small. */
const LONGEST_WHOLE_WORD = 16;

/** The ways to set a name on one line, on two, and so on up to `most`, each as even as it can be. */
export function waysToSet(name: string, most: number): string[][] {
  // A piece keeps the space or hyphen at which a line may end.
  const words = name.match(/[^ -]*[ -]+|[^ -]+/g) ?? [];
  const pieces = words.flatMap(cutIfLong);
  const counts = Array.from({ length: Math.min(most, pieces.length) }, (_, at) => at + 1);
  return counts.map((count) => evenLines(pieces, count).map((line) => line.trim()));
}

function cutIfLong(word: string): string[] {
  const letters = [...word];
  const parts = Math.ceil([...word.trim()].length / LONGEST_WHOLE_WORD);
  const size = Math.ceil(letters.length / parts);
  return Array.from({ length: parts }, (_, at) =>
    letters.slice(at * size, (at + 1) * size).join(''),
  );
}

/** The lines are most even where the squares of their lengths add up to least. */
function evenLines(pieces: readonly string[], count: number): string[] {
  if (count === 1) return [pieces.join('')];
  const cost = (lines: string[]): number =>
    lines.reduce((sum, line) => sum + line.trim().length ** 2, 0);
  return Array.from({ length: pieces.length - count + 1 }, (_, at) => [
    pieces.slice(0, at + 1).join(''),
    ...evenLines(pieces.slice(at + 1), count - 1),
  ]).reduce((best, lines) => (cost(lines) < cost(best) ? lines : best));
}
