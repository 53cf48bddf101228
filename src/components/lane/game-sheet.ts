import { html, type TemplateResult } from 'lit';
import { bowlersIn, fullName, type Game } from '../../bowling/game.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import { frameAtHand } from '../../machines/game.ts';
import '../scoreboard/uwo-scoreboard.ts';
import type { SheetPlace } from '../scoreboard/uwo-scoreboard.ts';

/** A game on the score sheet. With `correct`, its finished frames can be touched. */
export function gameSheet(
  rules: PinGame,
  game: Game,
  skin: string | undefined,
  correct?: (bowler: number, frame: number) => void,
): TemplateResult {
  const shown = bowlersIn(game);
  const turn = frameAtHand({ rules, game });
  const lines = shown.map(({ index, bowler }) => ({
    name: fullName(bowler),
    balls: bowler.frames.flat(),
    note: bowler.presence === 'skipped' && turn && turn.bowler !== index ? 'Skipped' : undefined,
  }));
  const line = shown.findIndex(({ index }) => index === turn?.bowler);
  return html`
    <uwo-scoreboard
      .game=${rules}
      .frames=${game.frames}
      .skin=${skin}
      .lines=${lines}
      .active=${turn && { line, frame: turn.frame }}
      .correctable=${correct !== undefined}
      @frame-pick=${({ detail }: CustomEvent<SheetPlace>) =>
        correct?.(shown[detail.line]?.index ?? -1, detail.frame)}
    ></uwo-scoreboard>
  `;
}
