import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { figure } from '../../../../language/formats.ts';
import { phrase, str, type Phrase } from '../../../../language/phrase.ts';
import { msg, say, sayError } from '../../../../language/say.ts';
import { $outsideStrategies, deskStyles, type Column, type UwoField } from '../../../host.ts';
import { RemoteEngine } from '../engine/remote-engine.ts';
import { figures } from '../simulation/figures.ts';
import { checkSimulation, numberIn, simulate } from '../simulation/simulation.ts';
import type { Report, Runner, Simulation } from '../simulation/simulation.ts';
import { USUAL_VOWEL_RATIO } from '../strategies/balance-on-rack.ts';
import { allStrategies, strategyTitle } from '../strategies/index.ts';
import './uwo-words-chart.ts';
import { currentDictionary } from './with-engine.ts';

const SEATS = [
  phrase('First strategy'),
  phrase('Second strategy'),
  phrase('Third strategy'),
  phrase('Fourth strategy'),
];
const columns: Column<Report['contenders'][number]>[] = [
  { title: phrase('Strategy'), cell: strategyTitle },
  ...figures.map(({ heading, show }, index) => {
    return { title: heading, cell: show, look: 'figures' as const, minor: index > 1 };
  }),
];

/** Has strategies play each other on every core, and charts the result as it comes. */
@customElement('uwo-words-simulation')
export class UwoWordsSimulation extends LitElement {
  @state() private report?: Report;
  @state() private problem?: string;
  @state() private running?: AbortController;

  private readonly strategies = ['expert', 'top-score', '', ''];
  private readonly typed = { games: '500', seed: '1', vowelRatio: say(USUAL_VOWEL_RATIO) };
  private asked?: Simulation;

  static override styles = [
    deskStyles,
    css`
      .fields {
        align-items: end;
      }
      .seats {
        --least: 14rem;
      }
    `,
  ];

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.running?.abort();
  }

  override render(): TemplateResult {
    const { report, running, asked } = this;
    return html`
      <section class="panel stack" aria-labelledby="heading">
        <h2 id="heading" class="heading">${msg('Simulation')}</h2>
        <div class="fields seats">${SEATS.map((name, seat) => this.strategyField(name, seat))}</div>
        <div class="fields" @enter=${this.run}>
          ${this.numberField('games', msg('Games'))}
          ${this.numberField('seed', msg('Seed', { id: 'random-seed' }))}
          ${this.numberField('vowelRatio', msg('Vowel ratio for balance on rack'))}
        </div>
        <div class="actions">
          <button class="button primary" @click=${() => (running ? running.abort() : this.run())}>
            ${running ? msg('Stop') : msg('Simulate')}
          </button>
          ${
            running
              ? html`<progress
                  aria-label=${msg('Games played')}
                  max=${asked?.games ?? 1}
                  value=${report?.games ?? 0}
                ></progress>`
              : nothing
          }
          <span role="status" aria-busy=${!!running}>
            ${report && asked ? msg(str`${figure(report.games)} of ${asked.games} {game|games}, from seed ${asked.seed}`) : nothing}
          </span>
        </div>
        ${this.problem ? html`<uwo-notice tone="error">${this.problem}</uwo-notice>` : nothing}
        ${
          report?.games
            ? html`
                <uwo-words-chart .report=${report}></uwo-words-chart>
                <uwo-table
                  label=${msg('strategies')}
                  .rows=${report.contenders}
                  .columns=${columns}
                ></uwo-table>
              `
            : nothing
        }
      </section>
    `;
  }

  private strategyField(name: Phrase, seat: number): TemplateResult {
    const choose = ({ target }: Event): string =>
      (this.strategies[seat] = (target as HTMLSelectElement).value);
    return html`
      <label class="field">
        ${name}
        <select @change=${choose}>
          ${seat > 1 ? html`<option value="">${msg('None', { id: 'no-strategy' })}</option>` : nothing}
          ${[...allStrategies(), ...$outsideStrategies.get().filter(({ offered }) => offered)].map(
            ({ id, title }) =>
              html`<option value=${id} ?selected=${id === this.strategies[seat]}>
                ${strategyTitle({ id, title })}
              </option>`,
          )}
        </select>
      </label>
    `;
  }

  private numberField(key: keyof typeof this.typed, label: string): TemplateResult {
    return html`
      <uwo-field
        label=${label}
        .value=${this.typed[key]}
        @input=${({ target }: Event) => (this.typed[key] = (target as UwoField).value)}
      ></uwo-field>
    `;
  }

  private async run(): Promise<void> {
    if (this.running) return;
    const simulation = {
      strategies: this.strategies.filter(Boolean),
      games: numberIn(this.typed.games),
      seed: numberIn(this.typed.seed),
      vowelRatio: numberIn(this.typed.vowelRatio.replace(',', '.')),
      outside: $outsideStrategies.get(),
    };
    const workers: RemoteEngine[] = [];
    try {
      checkSimulation(simulation);
      const { signal } = (this.running = new AbortController());
      this.asked = simulation;
      this.report = this.problem = undefined;
      const dictionary = await currentDictionary();
      while (workers.length < (navigator.hardwareConcurrency || 1))
        workers.push(new RemoteEngine());
      await Promise.all(workers.map((worker) => worker.ask((engine) => engine.use(dictionary))));
      const runners = workers.map(
        (worker): Runner =>
          (...batch) =>
            worker.ask((engine) => engine.playGames(...batch)),
      );
      await simulate(simulation, runners, { signal, onProgress: (soFar) => (this.report = soFar) });
    } catch (error) {
      this.problem = sayError(error);
    }
    for (const worker of workers) worker.close();
    this.running = undefined;
  }
}
