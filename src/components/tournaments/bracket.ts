import trophy from '@phosphor-icons/core/fill/trophy-fill.svg?raw';
import { css, html, nothing, svg, type TemplateResult } from 'lit';
import type { Wording } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import type { Box, Diagram } from '../../league/tournaments/diagram.ts';
import { BOX, linesOf } from '../../league/tournaments/lines.ts';
import type { Progress } from '../../league/tournaments/progress.ts';
import { drawnName } from '../../league/tournaments/stored-names.ts';
import { entrantAt } from '../../league/tournaments/tournament.ts';
import { CHAMPION, shortNameOf } from '../../league/tournaments/wording.ts';
import { icon } from '../ui/icon.ts';
import { ladderStep, ladderStyles } from './ladder.ts';
import { fittedName, matchBox, type Drawing } from './match-box.ts';

/** Whoever draws a bracket sets `--column`, `--row` and `--head`, which are lengths. */
export const bracketStyles = css`
  .bracket {
    position: relative;
    flex: none;
    width: calc((var(--columns) - 1 + ${BOX.width}) * var(--column));
    height: calc(var(--rows) * var(--row) + var(--head));
    margin: auto;
  }
  .lines {
    position: absolute;
    top: var(--head);
    left: 0;
    width: 100%;
    height: calc(100% - var(--head));
    overflow: visible;
  }
  polyline {
    fill: none;
    stroke: var(--line);
    stroke-dasharray: calc(2 * var(--stroke)) calc(2 * var(--stroke));
    stroke-linejoin: round;
    stroke-width: var(--stroke);
    vector-effect: non-scaling-stroke;
  }
  .travelled,
  .crowning {
    stroke: var(--accent);
    stroke-dasharray: none;
    stroke-width: calc(1.5 * var(--stroke));
  }
  .crowning {
    stroke: var(--highlight);
    stroke-width: calc(3 * var(--stroke));
  }
  .stage {
    position: absolute;
    top: 0;
    left: calc(var(--index) * var(--column));
    width: calc(${BOX.width} * var(--column));
    height: 100%;
  }
  /* The matches scroll out of sight at this bar's edge, so that no label lies on a name. */
  .label-bar {
    position: sticky;
    top: 0;
    z-index: 1;
    height: calc(0.9 * var(--head));
    margin-inline: calc(-2 * var(--stroke));
    border-bottom: var(--hair) solid var(--line);
    background: var(--surface);
  }
  .stage > .heading {
    position: sticky;
    top: 0;
    z-index: 1;
    width: fit-content;
    margin: 0 auto;
    line-height: calc(0.9 * var(--head));
    white-space: nowrap;
    --heading-size: min(0.56 * var(--head), 0.085 * var(--column));
  }
  .stage .box {
    position: absolute;
    top: calc(var(--head) + (var(--middle) - ${BOX.height / 2}) * var(--row));
    width: 100%;
    height: calc(${BOX.height} * var(--row));
  }
  .band {
    position: absolute;
    top: calc(var(--head) + var(--top) * var(--row));
    left: calc(var(--index) * var(--column));
    color: var(--highlight);
    font-size: max(0.2 * var(--row), var(--least-band, 0px));
    font-weight: 700;
    white-space: nowrap;
  }
  .box.champion {
    grid-template: 2fr 3fr / minmax(0, 1fr);
    color: var(--text-soft);
    text-align: center;
  }
  .champion .icon {
    place-self: end center;
    font-size: min(33cqh, 30cqw);
  }
  .champion .name {
    justify-content: center;
    margin: 0 3cqw;
    --largest: 56cqh;
  }
  .champion.to-come .name {
    font-style: italic;
    --largest: 30cqh;
    --control-weight: 400;
  }
  .champion:not(.to-come) {
    outline: calc(2 * var(--stroke)) solid var(--highlight);
    color: var(--text);
    --control-weight: 700;
  }
  .champion:not(.to-come) .icon {
    color: var(--highlight);
  }
  ${ladderStyles}
`;

/** The drawn bracket. Without its styles, and to a screen reader, it is a list of rounds. */
export function bracket(drawing: Drawing, diagram: Diagram): TemplateResult {
  const { progress } = drawing;
  const { columns, rows, bands, isLadder } = diagram;
  const drawBox = (box: Box): TemplateResult => matchBox({ ...drawing, isLadder }, box);
  const stepUnder = (box?: Box): unknown => (isLadder && box ? ladderStep(progress, box) : nothing);
  const width = columns.length + BOX.width;
  return html`
    <div class="bracket ${isLadder ? 'ladder' : ''}">
      <div class="label-bar"></div>
      <svg
        class="lines"
        viewBox="0 0 ${width} ${rows}"
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        ${linesOf(diagram).map(({ points, seed }) => {
          const travelled = seed === progress.champion ? 'crowning' : 'travelled';
          return svg`<polyline class=${seed === undefined ? '' : travelled} points=${points.join(' ')} />`;
        })}
      </svg>
      ${bands.map(
        ({ title, top, column }) =>
          html`<span class="band" aria-hidden="true" .style=${`--top: ${top}; --index: ${column}`}
            >${drawnName(title)}</span
          >`,
      )}
      ${columns.map(({ title, boxes }, index) => stage(index, title, boxes.map(drawBox), stepUnder(boxes[0])))}
      ${stage(columns.length, CHAMPION.one, championBox(progress, diagram), stepUnder(diagram.champion))}
    </div>
  `;
}

/** The custom properties that say how many columns and rows a bracket has. */
export function extentOf({ columns, rows }: Diagram): string {
  return `--columns: ${columns.length + 1}; --rows: ${rows}`;
}

function stage(index: number, title: Wording, boxes: unknown, under: unknown): TemplateResult {
  return html`
    <div class="stage" .style=${`--index: ${index}`}>
      <h2 class="heading">${title}</h2>
      <ol aria-label=${title}>
        ${boxes}
      </ol>
      ${under}
    </div>
  `;
}

function championBox({ tournament, champion }: Progress, diagram: Diagram): TemplateResult {
  const name = champion === undefined ? undefined : shortNameOf(entrantAt(tournament, champion));
  return html`
    <li
      class="box champion ${name ? '' : 'to-come'}"
      .style=${`--middle: ${diagram.champion.middle}`}
    >
      ${icon(trophy)}${fittedName(name ?? msg('To be decided'))}
    </li>
  `;
}
