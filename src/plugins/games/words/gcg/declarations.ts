import { phrase, PhraseError, str, type Phrase } from '../../../../language/phrase.ts';
import { tileSets } from '../rules/tiles.ts';
import { textOf, type Decoder } from '../text-file.ts';

const ENCODING = '#character-encoding';
/** What other programs call the standard board. */
const STANDARD_BOARDS = ['standard', 'standard15', 'crosswordgame'];

const quoted = (name: string): string => `“${name.slice(0, 30)}”`;

function decodeAs(encoding: string, file: Uint8Array): string | undefined {
  try {
    // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1.
    const text = new TextDecoder(encoding, { fatal: true }).decode(file, { stream: true });
    return text.includes(ENCODING) ? text : undefined;
  } catch {
    return undefined;
  }
}

/** A record's text, in the encoding that it declares. If that fails, a guess with a warning. */
export function decodeRecord(
  file: Uint8Array,
  decode: Decoder,
): { text: string; warning?: Phrase } {
  const asAscii = new TextDecoder('ascii').decode(file);
  const declared = new RegExp(`^${ENCODING}[ \\t]+(\\S+)`, 'm').exec(asAscii)?.[1];
  if (!declared) return { text: textOf(file, decode) };
  const text = decodeAs(declared, file);
  if (text) return { text };
  const warning = phrase(
    str`The file cannot be read as ${quoted(declared)}, which it declares, so names may be misspelt.`,
  );
  return { text: textOf(file, decode), warning };
}

/** What a `#` line says of the tiles, the board or the rules. Throws if no play could be scored. */
export function readDeclaration(
  pragma: string,
  value: string,
): { tileSet?: string; warning?: Phrase } {
  const name = value.toLowerCase();
  const isKnownTileSet = tileSets.some(({ id }) => id === name);
  if (pragma === '#tile-distribution') {
    if (isKnownTileSet) return { tileSet: name };
    throw new PhraseError(
      phrase(str`The game uses the ${quoted(value)} tiles. Only the English ones are known.`),
    );
  }
  if (pragma === '#board-layout' && !STANDARD_BOARDS.includes(name)) {
    throw new PhraseError(
      phrase(str`The game uses the ${quoted(value)} board. Only the standard one is known.`),
    );
  }
  if (pragma === '#tile-set' && !isKnownTileSet) {
    return {
      warning: phrase(str`The file names the ${quoted(value)} tile set, and is scored as English.`),
    };
  }
  if (pragma === '#game-type' && name !== 'classic') {
    return {
      warning: phrase(str`The file is a ${quoted(value)} game, and is read by the classic rules.`),
    };
  }
  return {};
}
