import { css, html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { str, type Wording } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';
import {
  FIGURES,
  type Figure,
  type Figures,
} from '../../../../league/seasons/move-in/totals/figures.ts';
import { typedIn } from '../../../ui/admin/form-parts.ts';

/** One team's or bowler's boxes. */
export interface GridRow {
  name: string;
  figures: Figures;
  isWrong: (figure: Figure) => boolean;
  set: (figures: Figures) => void;
}

/** The styles that `figureGrid` needs. On a phone each name has a line of its own. */
export const figureGridStyles = css`
  .grid {
    display: grid;
    grid-template-columns: minmax(0, 2fr) repeat(var(--boxes), minmax(3rem, 1fr));
    align-items: center;
    gap: 0.25rem;
    overflow-wrap: anywhere;
  }
  .grid small {
    align-self: end;
    overflow-wrap: normal;
    text-align: center;
  }
  .grid input {
    width: 100%;
    min-width: 0;
    padding: 0 0.125rem;
    text-align: center;
  }
  .grid input[aria-invalid='true'] {
    border-color: var(--danger);
    box-shadow: inset 0 0 0 0.125rem var(--danger);
  }
  @media (width < 640px) {
    .grid {
      grid-template-columns: repeat(var(--boxes), minmax(3rem, 1fr));
    }
    .grid .name {
      grid-column: 1 / -1;
    }
    .grid small {
      font-size: 0.7em;
    }
  }
`;

/** A box for each of some figures, for each row. */
export function figureGrid(
  title: Wording,
  shown: readonly Figure[],
  rows: readonly GridRow[],
): TemplateResult {
  return html`
    <div class="grid" role="group" aria-label=${title} .style=${`--boxes: ${shown.length}`}>
      <h3 class="name">${title}</h3>
      ${shown.map((figure) => html`<small aria-hidden="true">${FIGURES[figure]}</small>`)}
      ${rows.map(
        ({ name, figures, isWrong, set }) => html`
          <span class="name">${name}</span>
          ${shown.map(
            (figure) =>
              html`<input
                inputmode="decimal"
                autocomplete="off"
                aria-label=${msg(str`${name}: ${FIGURES[figure]}`)}
                aria-invalid=${isWrong(figure)}
                .value=${live(figures[figure] ?? '')}
                @input=${(event: Event) => set({ ...figures, [figure]: typedIn(event) })}
              />`,
          )}
        `,
      )}
    </div>
  `;
}
