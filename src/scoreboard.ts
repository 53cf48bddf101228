import type { Ball, PinGame } from './bowling/pin-game.ts';
import { EmbeddedSheet } from './components/scoreboard/embedded-sheet.ts';
import { fivePin } from './plugins/pins/five-pin/index.ts';
import { tenPin } from './plugins/pins/ten-pin/index.ts';

// Only types are exported, so the built file works as a classic script and as a module.

/**
 * A bowling score sheet that scores itself. Write one bowler to a line inside it, as in
 * `Ann: X 7/ 9-`, or set `lines`.
 *
 * @attr game - `ten-pin`, the default, or `five-pin`.
 * @attr frames - How many frames a game has: 10 unless set.
 * @attr skin - `blacklight`, `diner` or `score-sheet`. Plain unless set.
 * @attr lang - `en` or `fr`. The nearest ancestor's unless set, and English for any other language.
 * @cssprop --uwo-sheet-size - The size of the text, which scales the whole sheet.
 * @cssprop --uwo-sheet-row - The height of a bowler's row.
 * @cssprop --uwo-sheet-paper - The background.
 * @cssprop --uwo-sheet-ink - Names and figures.
 * @cssprop --uwo-sheet-rule - The lines between frames.
 * @cssprop --uwo-sheet-accent - Strikes, spares and the frame in play.
 * @cssprop --uwo-sheet-font - The font of names and figures.
 * @csspart sheet - The frame round the table.
 * @csspart name - A bowler's name.
 * @csspart frame - One frame of one bowler.
 * @csspart total - A bowler's total.
 */
export interface UwoScoreboardElement extends HTMLElement {
  /** Any pin game, or the id of one of the two that are built in. */
  game: PinGame | 'ten-pin' | 'five-pin';
  /** How many frames a game has. */
  frames: number;
  /** The id of a skin. */
  skin: string | undefined;
  /** The bowlers and their balls. Once set, the element's text is ignored. */
  lines: { name: string; balls: Ball[] }[];
}

declare global {
  interface HTMLElementTagNameMap {
    'uwo-scoreboard': UwoScoreboardElement;
  }
}

class UwoScoreboard extends EmbeddedSheet {
  protected games = [tenPin, fivePin];
}

// The same file may be loaded twice on someone else's page.
if (!customElements.get('uwo-scoreboard')) customElements.define('uwo-scoreboard', UwoScoreboard);
