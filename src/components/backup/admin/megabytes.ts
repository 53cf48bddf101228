import { str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { asFigure } from '../../../language/values.ts';

/** A number of bytes as “12.3 MB”. */
export function megabytes(bytes: number): string {
  const size = asFigure(bytes / 1e6, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
    useGrouping: false,
  });
  return msg(str`${size} MB`);
}
