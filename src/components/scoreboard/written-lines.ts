import { readMarks } from '../../bowling/marks.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import { joined, str } from '../../language/phrase.ts';
import { msg, say, sayError } from '../../language/say.ts';
import type { SheetLine } from './sheet-row.ts';

/** Light DOM that is not slotted has no computed style, so elements are told apart by their tags. */
const BLOCKS = 'br, p, div, li, tr, section, article, blockquote, h1, h2, h3, h4, h5, h6';
const CELLS = 'td, th';
const NOT_BOWLERS = 'script, style, caption, thead';

/** Stands for a line break in the source that the page shows as a space. HTML's parser leaves no CR. */
const WRAP = '\r';

/** The lines written inside an element, one bowler to a line, as in `Ann: X 7/ 9-`. */
export function writtenLines(element: Element, game: PinGame, frames: number): SheetLine[] {
  const lines = textOf(element, false)
    .split('\n')
    .flatMap(unwrapped)
    .filter((line) => line.trim());
  return lines.map((line, index) => {
    const colon = line.lastIndexOf(':');
    const name = line.slice(0, Math.max(colon, 0)).trim() || msg(str`Bowler ${index + 1}`);
    try {
      return { name, balls: readMarks(game, line.slice(colon + 1), frames) };
    } catch (error) {
      const hint = colon < 0 && msg('A name ends with a colon.');
      return { name, balls: [], problem: say(joined([sayError(error), hint])) };
    }
  });
}

/** Bare text and `<pre>` keep their lines. Inside a block, the source may be wrapped anywhere. */
function textOf(node: Node, inBlock: boolean): string {
  if (node instanceof Text) return node.data.replace(/\r\n?|\n/g, inBlock ? WRAP : '\n');
  if (!(node instanceof Element) || node.matches(NOT_BOWLERS)) return '';
  const [isBlock, isPre] = [node.matches(BLOCKS), node.matches('pre')];
  const wraps = !isPre && (isBlock || inBlock);
  const text = [...node.childNodes].map((child) => textOf(child, wraps)).join('');
  if (isBlock || isPre) return `\n${text}\n`;
  const isName = node.matches('th:first-child') && !text.includes(':');
  return isName ? `${text}: ` : node.matches(CELLS) ? `${text} ` : text;
}

/** Joins a block's source lines. A second name in it can only be another bowler. */
function unwrapped(block: string): string[] {
  const lines = [''];
  for (const part of block.split(WRAP)) {
    if (part.includes(':') && lines.at(-1)?.includes(':')) lines.push(part);
    else lines.push(`${lines.pop()} ${part.trim()}`);
  }
  return lines;
}
