import { html, type TemplateResult } from 'lit';
import { frameAtHand } from '../../bowling/correction.ts';
import { turnOn, type Bowler, type FixedScore, type Game } from '../../bowling/game.ts';
import { sheetName } from '../../bowling/names.ts';
import type { PinBall, PinGame } from '../../bowling/pin-game.ts';
import { fixedName, rowsOf } from '../../bowling/sides.ts';
import { phrase, type Wording } from '../../language/phrase.ts';
import { msg, say } from '../../language/say.ts';
import { isLineInDoubt } from '../../plugins/outside/guard.ts';
import type { SheetLine } from '../scoreboard/sheet-row.ts';
import '../scoreboard/uwo-scoreboard.ts';
import type { SheetPlace } from '../scoreboard/uwo-scoreboard.ts';

const REASONS: Record<FixedScore['reason'], Wording> = {
  absent: phrase('Absent · blind score'),
  vacant: phrase('Blind score'),
  'pre-bowled': phrase('Pre-bowled'),
};

/** The ball under a finger, and whose it would be. */
export interface ComingBall {
  bowler: number;
  ball: PinBall;
}

export interface SheetOptions {
  /** With it, finished frames can be touched. */
  correct?: (bowler: number, frame: number) => void;
  /** Shows one team of a match. */
  side?: number;
  /** The game whose turn is lit, where that may lag behind the scores. */
  lit?: Game;
  coming?: ComingBall;
}

/** A game, or one side of it, on the score sheet. */
export function gameSheet(
  rules: PinGame,
  game: Game,
  skin: string | undefined,
  { correct, side, lit = game, coming }: SheetOptions = {},
): TemplateResult {
  const shown = rowsOf(game, side);
  const bowlers = shown.map((row) => ('bowler' in row ? row.index : undefined));
  const turn = frameAtHand({ rules, game: lit });
  const lines = shown.map((row): SheetLine => {
    if (!('bowler' in row)) return fixedLine(row);
    const { index, bowler } = row;
    return {
      name: sheetName(game, bowler),
      balls: bowler.frames.flat(),
      coming: coming?.bowler === index ? coming.ball : undefined,
      handicap: bowler.handicap,
      note: noteOn(rules, game, bowler, turn !== undefined && turn.bowler !== index),
    };
  });
  // On the other lane of a pair no bowler is lit, but their frame is still marked.
  const elsewhere = side !== undefined && game.bowlers[turn?.bowler ?? -1]?.side !== side;
  const marked = elsewhere ? turnOn(rules, lit, side) : turn;
  const line = bowlers.indexOf(turn?.bowler ?? -1);
  return html`
    <uwo-scoreboard
      .game=${rules}
      .frames=${game.frames}
      .skin=${skin}
      .lines=${lines}
      .active=${marked && { line, frame: marked.frame }}
      .followed=${marked && bowlers.indexOf(marked.bowler)}
      .correctable=${correct !== undefined}
      @frame-pick=${({ detail }: CustomEvent<SheetPlace>) =>
        correct?.(bowlers[detail.line] ?? -1, detail.frame)}
    ></uwo-scoreboard>
  `;
}

function fixedLine(fixed: FixedScore): SheetLine {
  const { reason, score, handicap } = fixed;
  return {
    name: say(fixedName(fixed)),
    balls: [],
    handicap,
    fixed: { score, reason: REASONS[reason] },
  };
}

function noteOn(
  rules: PinGame,
  game: Game,
  bowler: Bowler,
  isAnothersTurn: boolean,
): string | undefined {
  if (isLineInDoubt(rules, bowler.frames.flat(), game.frames)) return msg('Check total');
  return bowler.presence === 'skipped' && isAnothersTurn
    ? msg('Skipped', {
        id: 'skipped-bowler',
        desc: 'Under the name of a bowler who is passed over',
      })
    : undefined;
}
