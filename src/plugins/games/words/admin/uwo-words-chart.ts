import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { str } from '../../../../language/phrase.ts';
import { msg, say } from '../../../../language/say.ts';
import { baseStyles } from '../../../host.ts';
import { percent } from '../simulation/figures.ts';
import { strategyTitle } from '../strategies/index.ts';
import type { Report } from '../simulation/simulation.ts';
import { SCORE_BAND } from '../simulation/tally.ts';

const AXIS_STEP = 100;

const share = (part: number, whole = 1): string => `${(part / whole) * 100}%`;

/** A simulation's result: each strategy's win rate with its interval, and the spread of its scores. */
@customElement('uwo-words-chart')
export class UwoWordsChart extends LitElement {
  @property({ attribute: false }) report!: Report;

  static override styles = [
    baseStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
        gap: 1rem 2.5rem;
        padding-right: 1rem;
      }
      figcaption {
        font-weight: 600;
      }
      p {
        margin-top: 0.5rem;
        font-size: 0.9em;
      }
      .plot {
        position: relative;
        display: flex;
        align-items: end;
        height: 3.25rem;
        background: linear-gradient(90deg, var(--line-soft) 1px, transparent 0) 0 0 / var(--step);
        box-shadow: 1px 0 var(--line-soft);
      }
      .bar {
        align-self: center;
        height: 1.5rem;
        background: color-mix(in srgb, var(--accent) 45%, transparent);
        border-right: 0.1875rem solid var(--accent);
      }
      .interval {
        position: absolute;
        inset-block: 1.2rem;
        border-inline: 2px solid;
        background: linear-gradient(currentColor 0 0) center / 100% 2px no-repeat;
      }
      .band {
        flex: 1;
        background: var(--accent) padding-box;
        border-right: 1px solid transparent;
      }
      .axis {
        display: flex;
        justify-content: space-between;
        border-top: 1px solid var(--line);
        font-size: 0.8em;
      }
      .axis span {
        display: flex;
        justify-content: center;
        width: 0;
      }
      .axis span:first-child {
        justify-content: start;
      }
    `,
  ];

  override render(): TemplateResult {
    const { contenders } = this.report;
    const tallest = Math.max(...contenders.flatMap(({ bands }) => bands));
    const highest = Math.max(...contenders.map(({ bands }) => bands.length)) * SCORE_BAND;
    const steps = Math.ceil(highest / AXIS_STEP);
    const bands = Array.from({ length: (steps * AXIS_STEP) / SCORE_BAND }, (_, band) => band);
    const scores = Array.from({ length: steps + 1 }, (_, step) => `${step * AXIS_STEP}`);
    return html`
      ${this.figure(
        msg('Games won, with the 95% interval'),
        [0, 0.25, 0.5, 0.75, 1].map((rate) => say(percent(rate, 0))),
        contenders.map(
          ({ id, title, winRate, interval: [low, high] }) => html`
            <p>${msg(str`${strategyTitle({ id, title })}: ${percent(winRate)}`)}</p>
            <div class="plot">
              <span class="bar" .style=${`width: ${share(winRate)}`}></span>
              <span
                class="interval"
                .style=${`left: ${share(low)}; width: ${share(high - low)}`}
              ></span>
            </div>
          `,
        ),
      )}
      ${this.figure(
        msg('Games by final score'),
        scores,
        contenders.map(
          ({ id, title, meanScore, bands: counts }) => html`
            <p>${msg(str`${strategyTitle({ id, title })}: mean ${Math.round(meanScore)}`)}</p>
            <div class="plot">
              ${bands.map((band) => html`<span class="band" .style=${`height: ${share(counts[band] ?? 0, tallest)}`}></span>`)}
            </div>
          `,
        ),
      )}
    `;
  }

  private figure(caption: string, ticks: string[], rows: TemplateResult[]): TemplateResult {
    return html`
      <figure .style=${`--step: ${share(1, ticks.length - 1)}`}>
        <figcaption>${caption}</figcaption>
        ${rows}
        <div class="axis soft" aria-hidden="true">
          ${ticks.map((tick) => html`<span>${tick}</span>`)}
        </div>
      </figure>
    `;
  }
}
