import { phrase, PhraseError, str } from '../../../../language/phrase.ts';
import { readCoordinate } from '../rules/board.ts';
import type { Placement } from '../rules/play.ts';

/** What one `>` line says that a player did. */
export type Action =
  | { kind: 'play'; placement: Placement }
  | { kind: 'exchange' | 'ending'; tiles: string }
  | { kind: 'pass' | 'withdrawn' | 'challenge' | 'time' };

/** One `>` line. The rack may be partial, or empty if it was not recorded. */
export interface MoveLine {
  nickname: string;
  rack: string;
  action: Action;
  points: number;
  total: number;
}

// Whatever follows the total is a remark. Some programs write a loss as `+-10`.
const SHAPE = /^>([^:]+):(.*?) (\+-?\d+|-\d+) (-?\d+)(?: |$)/;
const SIGNS = new Map<string, Action>([
  ['-', { kind: 'pass' }],
  ['--', { kind: 'withdrawn' }],
  ['(challenge)', { kind: 'challenge' }],
  ['(time)', { kind: 'time' }],
]);

/** Takes the action from the end of the fields, leaving the rack if there is one. */
function takeAction(fields: string[]): Action {
  const last = fields.pop() ?? '';
  const start = readCoordinate(fields.at(-1) ?? '');
  if (start) {
    fields.pop();
    // Tiles played through are sometimes put in brackets.
    const tiles = last.replace(/[()]/g, '');
    if (!/^[a-z.]+$/i.test(tiles)) throw new PhraseError(phrase(str`“${last}” is not a word.`));
    return { kind: 'play', placement: { ...start, tiles } };
  }
  const sign = SIGNS.get(last);
  if (sign) return sign;
  if (/^-([a-z?]+|[1-7])$/i.test(last)) return { kind: 'exchange', tiles: last.slice(1) };
  if (/^\([a-z?]*\)$/i.test(last)) return { kind: 'ending', tiles: last.slice(1, -1) };
  throw new PhraseError(phrase('It is not a play, an exchange, a pass or an ending.'));
}

/** Reads a line that starts with `>`, or throws an Error that says what is wrong with it. */
export function readMoveLine(text: string): MoveLine {
  const [, nickname, middle = '', points = '', total] = SHAPE.exec(text.replace(/\s+/g, ' ')) ?? [];
  if (!nickname)
    throw new PhraseError(phrase('A move needs a name, a colon, its points and the total.'));
  const fields = middle.trim().split(' ');
  const action = takeAction(fields);
  const rack = fields.join(' ');
  if (!/^[a-z?_]{0,7}$/i.test(rack))
    throw new PhraseError(phrase(str`“${rack.slice(0, 30)}” is not a rack.`));
  return {
    nickname: nickname.trim(),
    rack: rack.toUpperCase().replaceAll('_', ''),
    action,
    points: Number(points.replace('+', '')),
    total: Number(total),
  };
}
