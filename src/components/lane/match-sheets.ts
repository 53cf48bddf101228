import { css, html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { frameAtHand } from '../../bowling/correction.ts';
import { turnOn, type Game, type Side } from '../../bowling/game.ts';
import { shortName } from '../../bowling/names.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import { sideScores } from '../../bowling/sides.ts';
import { str } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import { nameFit } from '../ui/print/name-fit.ts';
import { gameSheet, type SheetOptions } from './game-sheet.ts';

/** A lane pair's sheets stand side by side as its lanes do, or show in turn on an upright screen. */
export const matchSheetStyles = css`
  .sides {
    --team-button: 3.375rem;
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.625rem 0.75rem;
  }
  .sides section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.25rem;
  }
  .sides uwo-scoreboard {
    --tallest-row: 3rem;
  }
  .sides ~ :is(uwo-lane, uwo-result) {
    min-height: 13.5rem;
  }
  .team {
    gap: 0.75rem;
    height: 3rem;
    padding: 0 0.875rem;
    border-radius: var(--option-radius);
    text-align: start;
  }
  .team > :first-child {
    flex: 1;
  }
  .team span > * {
    display: block;
  }
  .team small {
    font-size: 0.8rem;
    font-weight: 400;
    line-height: 1.2;
  }
  .team .sum {
    text-align: end;
    white-space: nowrap;
  }
  .team .figures {
    font-size: calc(1.7rem * var(--figures-scale));
    line-height: 1;
  }
  @media (orientation: landscape) {
    .sides {
      /* Beyond four rows, a small screen gives up a row sooner than let the pins get too small. */
      --beside-sheet: max(14.125rem, clamp(0, var(--rows) - 4, 1) * 256px);
    }
    /* Both sheets show, so once the game is over neither team is picked out. */
    .sides.over .button.team {
      border: var(--control-border);
      background: var(--control-fill);
      color: var(--control-text);
    }
  }
  @media (orientation: portrait) {
    .sides {
      column-gap: 0;
      row-gap: 0.375rem;
    }
    .sides section {
      display: contents;
    }
    .team {
      grid-row: 1;
    }
    section + section .team {
      margin-left: 0.375rem;
    }
    .sides uwo-scoreboard {
      grid-area: 2 / 1 / auto / span var(--sides);
    }
    section:not(:only-child) .blind,
    .sides .waiting uwo-scoreboard {
      display: none;
    }
    .sides ~ uwo-result {
      min-height: 26rem;
    }
  }
  @media (width < 640px) {
    .team {
      gap: 0.25rem;
      padding: 0 0.5rem;
      font-size: 0.9rem;
    }
    .team .sum {
      display: none;
    }
  }
`;

interface MatchOptions extends SheetOptions {
  /** The next ball to be entered is this side's. */
  turnTo: (side: number) => void;
}

/** Says how much of a team's pins its absent bowlers and vacant places score. */
export function blindNote(pins: number): unknown {
  return pins > 0 ? html` <span class="blind">${msg(str`(${pins} blind)`)}</span>` : nothing;
}

/** Says how much of a side's total comes from the match's other games. */
export function seriesNote(series: Side['series']): string {
  return series?.pins ? ` ${msg(str`+ ${series.pins} before`)}` : '';
}

/** A sheet for each team, under a button that shows its totals and who is up on its lane. */
export function matchSheets(
  rules: PinGame,
  game: Game,
  skin: string | undefined,
  { turnTo, ...options }: MatchOptions,
): TemplateResult {
  const turn = frameAtHand({ rules, game });
  const atHand = turn ? game.bowlers[turn.bowler]?.side : (game.sideUp ?? 0);
  const sheets = sideScores(rules, game).map((score, side) => {
    const { name, scratch, blind, handicap, series, total } = score;
    const up = game.bowlers[turnOn(rules, game, side)?.bowler ?? -1];
    return html`
      <section class=${side === atHand ? '' : 'waiting'} aria-label=${name}>
        <button class="button team" aria-pressed=${side === atHand} @click=${() => turnTo(side)}>
          <span class="clip">
            <span class="name clip" .style=${guard([name], () => nameFit(name))}>${name}</span>
            <small class="clip"
              >${up ? msg(str`${shortName(game, up)} is up`) : msg('Finished')}</small
            >
          </span>
          <span class="sum">
            <small>${msg(str`Scratch ${scratch}`)}${blindNote(blind)}</small>
            <small>${msg(str`Handicap ${handicap}`)}${seriesNote(series)}</small>
          </span>
          <b class="figures">${total}</b>
        </button>
        ${gameSheet(rules, game, skin, { ...options, side })}
      </section>
    `;
  });
  return html`<div class="sides ${turn ? '' : 'over'}" .style=${`--sides: ${sheets.length}`}>
    ${sheets}
  </div>`;
}
