// What the leaderboard's rows and the final places' have in common.
import { css, html, nothing, type TemplateResult } from 'lit';
import { msg } from '../../../language/say.ts';
import { bowlersOf } from '../../../league/events/board/wording.ts';
import type { Standing } from '../../../league/events/ranking.ts';

/** In `em`: about the width of a letter, in the widest of the skins' type. */
const LETTER = 0.56;
/** In `em`: likewise in a heading or a remark, and the padding of its cell. */
const [SMALL_LETTER, PADDING] = [0.42, 0.4];

/** In `em`: a column's usual width, or more where its small words are longer than their English. */
export function widthFor(usual: number, ...words: string[]): number {
  const longest = Math.max(...words.map(({ length }) => length));
  return usual + LETTER * Math.max(0, longest - (usual - PADDING) / SMALL_LETTER);
}

/** In `em`: the width of the column of places. */
export function placeWidth(): number {
  return widthFor(2.5, msg('Place'));
}

/**
 * A table of entries in rows of one height, with the classes `place`, `medal`, `name` and `total`.
 * `--place-column` is `placeWidth`, and `--figure-columns` has the widths of the columns after the name.
 */
export const rowStyles = css`
  /* Each row is laid out on its own, so one that moves costs the others nothing. */
  table,
  thead,
  tbody {
    display: block;
    line-height: 1;
  }
  tr {
    display: grid;
    grid-template: 100% / var(--place-column) minmax(0, 1fr) var(--figure-columns);
    align-items: center;
    height: 1.35em;
  }
  th,
  td {
    min-width: 0;
    padding: 0 0.45em 0 0;
    text-align: end;
    white-space: nowrap;
  }
  thead th {
    padding-inline-end: 0.75em;
    color: var(--text-soft);
    font-size: max(0.6em, 0.72rem);
    font-weight: var(--control-weight);
  }
  tbody tr {
    height: var(--row-height, 1.75em);
    box-shadow: inset 0 1px var(--line-soft);
  }
  .many tbody tr {
    content-visibility: auto;
  }
  tbody td {
    font-family: var(--font-figures);
    font-size: calc(1em * var(--figures-scale));
    font-variant-numeric: tabular-nums;
  }
  tr > .place {
    padding: 0;
    text-align: center;
  }
  tbody .place {
    font-size: 1em;
  }
  tr > .name {
    padding-inline-start: 0.3rem;
    font-weight: var(--control-weight);
    text-align: start;
  }
  .medal {
    display: grid;
    place-items: center;
    box-sizing: content-box;
    width: 2.3em;
    height: 1.5em;
    margin-inline: auto;
    font-size: calc(0.72em * var(--figures-scale));
  }
  .in .medal,
  .first .medal {
    border-radius: var(--control-radius);
    background: var(--accent);
    color: var(--on-accent);
  }
  .first .medal {
    background: var(--highlight);
  }
  .in {
    background: var(--tint);
  }
  td.total {
    font-size: calc(1.15em * var(--figures-scale));
    font-weight: 700;
  }
  :is(.in, .first) .total {
    color: var(--highlight);
  }
  .who {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  .who > span {
    min-width: 0;
    line-height: 1.3;
  }
  .who > .long {
    display: -webkit-box;
    overflow: hidden;
    /* A capital's accent stands above its line. */
    margin-top: -0.25em;
    padding-top: 0.25em;
    font-size: max(0.68em, 0.8rem);
    line-height: 1.15;
    white-space: normal;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  .who small {
    font-size: max(0.6em, 0.72rem);
    font-weight: 400;
    line-height: 1.4;
  }
  .who .soft {
    flex: 1 1 0;
  }
  .remark {
    flex-shrink: 0.2;
    padding-inline: 0.45em;
    border: 1px solid;
    border-radius: var(--field-radius);
  }
  /* A long name can wrap, and a remark cannot. */
  .long + .remark {
    flex-shrink: 0;
    max-width: 50%;
  }
  .who.stacked {
    flex-direction: column;
    align-items: start;
    gap: 0;
  }
  .stacked > .long {
    -webkit-line-clamp: 1;
  }
  .stacked .remark {
    max-width: 100%;
    padding: 0;
    border: 0;
    font-style: italic;
    line-height: 1.2;
  }
`;

/**
 * An entry's name, with any remark on it and as much of its bowlers as fits. A name that needs more
 * than `room`, in `em`, is set smaller, on up to two lines. A remark that would take more than half
 * of the room goes under the name.
 */
export function nameOf({ name, entry }: Standing, room: number, remark?: string): TemplateResult {
  const bowlers = bowlersOf(entry);
  const forRemark = remark ? (remark.length + 2) * SMALL_LETTER + PADDING : 0;
  const isStacked = forRemark > room / 2;
  const isLong = isStacked || name.length * LETTER > room - forRemark;
  return html`
    <span class="who ${isStacked ? 'stacked' : ''}">
      <span class=${isLong ? 'long' : 'clip'}>${name}</span>
      ${remark ? html`<small class="remark clip">${remark}</small>` : nothing}
      ${bowlers && !isStacked ? html`<small class="soft clip">${bowlers}</small>` : nothing}
    </span>
  `;
}
