import { joined, phrase, type Wording } from '../../../language/phrase.ts';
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
  return blocks.length > 0 ? [{ page: 'finals', title: phrase('Finals'), blocks }] : [];
}

function inDivision(block: Block, name: Wording): Block {
  if (!name) return block;
  if (block.type === 'note') return { ...block, text: joined([name, block.text], ' · ') };
  return { ...block, title: titleIn(block.title ?? '', name) };
}
