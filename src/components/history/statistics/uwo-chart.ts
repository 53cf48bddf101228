import { StoreController } from '@nanostores/lit';
import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
  type ChartDataset,
} from 'chart.js';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { pageLanguage } from '../../../language/say.ts';
import { $wornSkin } from '../../../skins/wear.ts';

Chart.register(
  BarController,
  BarElement,
  CategoryScale,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
);

/** One row of figures, a value for each label. */
export interface Series {
  name: string;
  look: 'line' | 'dots' | 'bars';
  values: number[];
}

/** A chart in the skin's colours and type. `summary` says in words what it shows. */
@customElement('uwo-chart')
export class UwoChart extends LitElement {
  @property() summary = '';
  @property({ attribute: false }) labels: string[] = [];
  @property({ attribute: false }) series: Series[] = [];

  @query('canvas') private canvas!: HTMLCanvasElement;
  private chart?: Chart;

  static override styles = css`
    :host,
    div {
      display: block;
      position: relative;
      height: 13rem;
    }
  `;

  constructor() {
    super();
    new StoreController(this, $wornSkin);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.chart?.destroy();
  }

  override render(): TemplateResult {
    return html`<div><canvas role="img" aria-label=${this.summary}></canvas></div>`;
  }

  protected override updated(): void {
    this.draw();
    // A canvas does not redraw by itself when a web font arrives.
    void document.fonts.ready.then(() => this.isConnected && this.chart?.update());
  }

  private draw(): void {
    const style = getComputedStyle(this);
    const role = (name: string): string => style.getPropertyValue(`--${name}`);
    const font = { family: role('font-body'), size: parseFloat(style.fontSize) * 0.8 };
    const ticks = {
      color: role('text-soft'),
      font,
      precision: 0,
      maxRotation: 0,
      autoSkipPadding: 16,
    };

    this.chart?.destroy();
    this.chart = new Chart(this.canvas, {
      type: this.series[0]?.look === 'bars' ? 'bar' : 'line',
      data: { labels: this.labels, datasets: this.series.map((series) => dataset(series, role)) },
      options: {
        locale: pageLanguage().locale,
        animation: false,
        maintainAspectRatio: false,
        interaction: { mode: 'index', intersect: false },
        scales: {
          x: { ticks, offset: true, grid: { display: false }, border: { color: role('line') } },
          y: {
            ticks: { ...ticks, maxTicksLimit: 6 },
            grid: { color: role('line-soft') },
            border: { display: false },
          },
        },
        plugins: {
          legend: {
            display: this.series.length > 1,
            align: 'end',
            labels: { color: role('text'), font, usePointStyle: true },
          },
          tooltip: { titleFont: font, bodyFont: font },
        },
      },
    });
  }
}

function dataset(
  { name, look, values }: Series,
  role: (name: string) => string,
): ChartDataset<'line' | 'bar', number[]> {
  const colour = role(look === 'dots' ? 'highlight' : 'accent');
  const common = { label: name, data: values, borderColor: colour, backgroundColor: colour };
  if (look === 'bars')
    return { ...common, borderRadius: 4, categoryPercentage: 0.95, maxBarThickness: 64 };
  if (look === 'dots')
    return { ...common, showLine: false, pointRadius: values.length > 100 ? 1.5 : 3 };
  return { ...common, borderWidth: 3, pointRadius: 0, pointStyle: 'line' };
}
