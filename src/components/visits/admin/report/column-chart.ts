import { html, nothing, type TemplateResult } from 'lit';
import { str, type Wording } from '../../../../language/phrase.ts';
import { msg } from '../../../../language/say.ts';

/** More labels than this would run into each other. */
const MOST_LABELS = 7;

/** One column: a solid part with a hatched one on top. */
interface Column {
  label: Wording;
  parts: [solid: number, hatched: number];
}

/** A chart's title, the names of its two parts, and how it writes a figure. */
interface Chart {
  title: Wording;
  names: [solid: string, hatched: string];
  columns: Column[];
  write: (figure: number) => Wording;
}

/** The least of 1, 2, 3, 4, 6, 8 or 10 times a power of ten that is not below a figure. */
function roundUp(figure: number): number {
  const power = 10 ** Math.floor(Math.log10(figure));
  return power * ([1, 2, 3, 4, 6, 8].find((step) => step * power >= figure) ?? 10);
}

/**
 * A chart of stacked columns, which needs `reportStyles`. It is plain elements, unlike `uwo-chart`'s
 * canvas, so that the printed page can draw the same chart sharply in its own inks.
 */
export function columnChart({ title, names, columns, write }: Chart): TemplateResult {
  const heightOf = ({ parts }: Column): number => parts[0] + parts[1];
  const most = Math.max(...columns.map(heightOf));
  const highest = columns.find((column) => heightOf(column) === most)?.label ?? '';
  const top = roundUp(Math.max(most, 20));
  const every = Math.ceil(columns.length / MOST_LABELS);
  const hasBoth = columns.some(({ parts }) => parts[1] > 0);
  const part = (look: string, figure: number): TemplateResult =>
    html`<i class=${look} .style=${`height: ${(100 * figure) / top}%`}></i>`;
  const titleOf = (column: Column): string => {
    const height = write(heightOf(column));
    return msg(str`${column.label}: ${height}`);
  };
  return html`
    <figure class="panel chart">
      <figcaption>
        <h2 class="heading">${title}</h2>
        <p class="legend" ?hidden=${!hasBoth}>
          <span><i class="solid"></i>${names[0]}</span>
          <span><i class="hatched"></i>${names[1]}</span>
        </p>
      </figcaption>
      <div
        class="plot"
        role="img"
        aria-label=${msg(str`The most is ${write(most)}, at ${highest}.`)}
      >
        <div class="scale">
          ${[top, top / 2, 0].map((figure) => html`<span>${write(figure)}</span>`)}
        </div>
        <div class="bars">
          ${columns.map(
            (column, at) => html`
              <div title=${titleOf(column)}>
                ${part('hatched', column.parts[1])} ${part('solid', column.parts[0])}
                ${at % every === 0 ? html`<span>${column.label}</span>` : nothing}
              </div>
            `,
          )}
        </div>
      </div>
    </figure>
  `;
}
