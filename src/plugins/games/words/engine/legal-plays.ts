import { Lexicon } from '../lexicon/lexicon.ts';
import { SIZE } from '../rules/board.ts';
import type { Play } from '../rules/play.ts';
import { RACK_SIZE, standardTiles } from '../rules/tiles.ts';
import { allPlays } from './all-plays.ts';

/**
 * Every legal play, in no particular order, with the standard tile values. The board is 15 rows,
 * with `.` for an empty square and lower case for a blank; `?` is a blank in the rack.
 */
export function legalPlays(lexicon: Lexicon, board: readonly string[], rack: string): Play[] {
  if (!(lexicon instanceof Lexicon)) throw new TypeError('Make the lexicon with buildLexicon.');
  if (board?.length !== SIZE) throw new Error(`A board has ${SIZE} rows.`);
  const badRow = board.findIndex((row) => typeof row !== 'string' || !/^[A-Za-z.]{15}$/.test(row));
  if (badRow >= 0) throw new Error(`Row ${badRow + 1} must be ${SIZE} letters or dots.`);
  if (typeof rack !== 'string' || !/^[A-Za-z?]*$/.test(rack) || rack.length > RACK_SIZE) {
    throw new Error(`A rack is up to ${RACK_SIZE} letters, with ? for a blank.`);
  }
  return allPlays({ lexicon, board, rack: rack.toUpperCase(), tileSet: standardTiles });
}
