import { css, html, type TemplateResult } from 'lit';
import { ordinal } from '../../language/formats.ts';
import type { Box } from '../../league/tournaments/diagram.ts';
import { BOX } from '../../league/tournaments/lines.ts';
import type { Progress } from '../../league/tournaments/progress.ts';
import { entrantAt } from '../../league/tournaments/tournament.ts';
import { shortNameOf } from '../../league/tournaments/wording.ts';
import { fittedName } from './match-box.ts';

/** What makes a bracket a ladder. The rungs light up as far as the matches have climbed. */
export const ladderStyles = css`
  .step {
    position: absolute;
    inset: calc(var(--head) + (var(--middle) + ${BOX.height / 2}) * var(--row) + var(--stroke)) 0
      calc(2 * var(--stroke));
    display: grid;
    grid-template: 1fr calc(0.42 * var(--row)) / minmax(0, 1fr);
    --rung: calc(0.17 * var(--row));
    --bar: calc(2 * var(--stroke));
  }
  .rungs {
    justify-self: center;
    width: min(34%, 0.6 * var(--row));
    border-inline: var(--bar) solid;
    background: linear-gradient(currentColor var(--bar), transparent 0) bottom / 100% var(--rung);
    color: var(--line-soft);
  }
  .step.reached .rungs {
    color: var(--accent);
  }
  .step.latest .rungs {
    color: var(--highlight);
  }
  .plaque {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.04em;
    container-type: size;
    border-radius: min(var(--field-radius), 0.6rem);
    outline: var(--stroke) solid var(--line-soft);
    background: var(--surface-raised);
    color: var(--text-soft);
    line-height: 1;
  }
  .plaque b {
    padding-inline: 4cqw;
    font-size: min(48cqh, 13cqw);
  }
  .plaque .name {
    margin-right: 3cqw;
  }
  .plaque:has(.name) {
    outline-color: var(--line);
    color: var(--text);
  }
  .plaque:has(.name) b {
    color: var(--highlight);
  }
  .seed {
    display: grid;
    flex: none;
    place-items: center;
    align-self: center;
    width: 1.6em;
    height: 1.6em;
    border: var(--hair) solid;
    border-radius: 50%;
    color: var(--text-soft);
    font-size: min(14cqh, 6cqw);
    font-weight: 700;
  }
  .ladder .box.in-play {
    outline: calc(2 * var(--stroke)) solid var(--highlight);
  }
  @media screen {
    .ladder .box.in-play,
    .ladder .champion:not(.to-come) {
      box-shadow: 0 0 calc(0.16 * var(--row)) color-mix(in srgb, var(--highlight) 70%, transparent);
    }
    .ladder .box.in-play .climber,
    .ladder .champion:not(.to-come) > * {
      animation: climb 0.7s cubic-bezier(0.2, 0.9, 0.3, 1.1);
    }
    .step.latest .rungs {
      animation: rise 0.7s ease-out;
    }
  }
  @keyframes climb {
    from {
      translate: 0 100%;
    }
  }
  @keyframes rise {
    from {
      clip-path: inset(100% 0 0);
    }
  }
`;

/**
 * What a ladder's match stands on: rungs, and at their foot the place that its loser takes. Under
 * the champion is first place. A screen reader has the same from the matches.
 */
export function ladderStep({ tournament, rounds, champion }: Progress, box: Box): TemplateResult {
  const highest = champion === undefined ? rounds.length - 1 : rounds.length;
  const look = box.column === highest ? 'latest' : box.column < highest ? 'reached' : '';
  const seed = box.column === rounds.length ? champion : box.out;
  return html`
    <div class="step ${look}" aria-hidden="true" .style=${`--middle: ${box.middle}`}>
      <div class="rungs"></div>
      <div class="plaque">
        <b>${ordinal(tournament.entrants.length - box.column)}</b>
        ${seed === undefined ? '' : fittedName(shortNameOf(entrantAt(tournament, seed)))}
      </div>
    </div>
  `;
}
