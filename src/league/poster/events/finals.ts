import { titleIn } from '../../events/board/wording.ts';
import type { EventProgress } from '../../events/progress.ts';
import type { Content } from '../competition.ts';
import type { Block } from '../page.ts';
import { roundPages } from '../tournaments/rounds.ts';

/** Each division's finals, the latest round first, once any are drawn. */
export function finalsPages({ divisions }: EventProgress): Content[] {
  const blocks = divisions.flatMap(({ name, finals }) =>
    finals
      ? roundPages(finals).flatMap((page) => page.blocks.map((one) => inDivision(one, name)))
      : [],
  );
  return blocks.length > 0 ? [{ page: 'finals', title: 'Finals', blocks }] : [];
}

function inDivision(block: Block, name: string): Block {
  if (!name) return block;
  if (block.type === 'note') return { ...block, text: `${name} · ${block.text}` };
  return { ...block, title: String(titleIn(block.title ?? '', name)) };
}
