import { readMarks } from '../../bowling/marks.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import type { SheetLine } from './sheet-row.ts';

const ENDS_A_LINE = ['BR', 'P', 'DIV', 'LI'];

/** The lines written inside an element, one bowler to a line, as in `Ann: X 7/ 9-`. */
export function writtenLines(element: Element, game: PinGame, frames: number): SheetLine[] {
  const lines = textOf(element)
    .split('\n')
    .filter((line) => line.trim());
  return lines.map((line, index) => {
    const colon = line.lastIndexOf(':');
    const name = line.slice(0, Math.max(colon, 0)).trim() || `Bowler ${index + 1}`;
    try {
      return { name, balls: readMarks(game, line.slice(colon + 1), frames) };
    } catch (error) {
      const hint = colon < 0 ? ' A name ends with a colon.' : '';
      return { name, balls: [], problem: (error as Error).message + hint };
    }
  });
}

function textOf(node: Node): string {
  if (node instanceof Text) return node.data;
  const text = [...node.childNodes].map(textOf).join('');
  return ENDS_A_LINE.includes(node.nodeName) ? `\n${text}\n` : text;
}
