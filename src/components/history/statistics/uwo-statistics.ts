import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { fullName } from '../../../bowling/game.ts';
import { BALL_WORDS, markName } from '../../../bowling/ball-words.ts';
import { FULL_GAME, perfectScore } from '../../../bowling/line.ts';
import type { PinGame } from '../../../bowling/pin-game.ts';
import { dayOf } from '../../../language/formats.ts';
import { str } from '../../../language/phrase.ts';
import { msg, pageLanguage } from '../../../language/say.ts';
import { asFigure } from '../../../language/values.ts';
import { runningAverages, spread } from '../../../league/history/form.ts';
import type { LeaveRecord, Rate } from '../../../league/history/statistics.ts';
import { sumOf } from '../../../league/lists.ts';
import {
  HISTORY,
  MOST_GAMES_STUDIED,
  studyPlayer,
  type PlayerProfile,
  type PlayerStudy,
} from '../../../storage/history/index.ts';
import { textButton } from '../../ui/buttons.ts';
import { choice } from '../../ui/uwo-choice.ts';
import { leagueStyles } from '../league.styles.ts';
import { LiveController } from '../../ui/live-controller.ts';
import { figure } from '../terms.ts';
import { titleOf } from '../../ui/wording.ts';
import { afterPaint } from '../../ui/after-paint.ts';
import { leavePicture, percent, shadedDeck } from './deck-pictures.ts';
import './uwo-chart.ts';
import { statisticsStyles } from './uwo-statistics.styles.ts';

const LEAVES_SHOWN = 7;

/** A player's statistics, one kind of game at a time. */
@customElement('uwo-statistics')
export class UwoStatistics extends LitElement {
  @property({ attribute: false }) player!: PlayerProfile;
  @property({ attribute: false }) kinds: readonly PinGame[] = [];

  @state() private chosenKind?: string;
  @state() private rivalKey?: string;
  /** Whether the games before the latest count too. */
  @state() private whole = false;

  private hasTakenFocus = false;
  private readonly study = new LiveController(
    this,
    HISTORY,
    () => {
      const { kind, whole } = this;
      const rules = this.kinds.find(({ id }) => id === kind);
      return studyPlayer(this.player.key, { kind, rules, whole });
    },
    () => `${this.player.key} ${this.kind} ${this.whole}`,
  );

  static override styles = [leagueStyles, statisticsStyles];

  /** The kind of game on show. */
  private get kind(): string {
    const played = this.player.summaries.map(({ kind }) => kind);
    return played.find((id) => id === this.chosenKind) ?? played[0] ?? '';
  }

  protected override updated(): void {
    const heading = this.renderRoot.querySelector<HTMLElement>('h2');
    if (!heading || this.hasTakenFocus) return;
    this.hasTakenFocus = true;
    heading.focus({ preventScroll: true });
    // Until the charts have been laid out, there is nothing to scroll to.
    void afterPaint().then(() => this.scrollIntoView());
  }

  override render(): TemplateResult {
    const options = this.player.summaries.map(({ kind }) => ({
      value: kind,
      label: titleOf(kind, this.kinds),
    }));
    const choose = (kind: string): unknown => (this.chosenKind = kind);
    return html`
      ${options.length > 1 ? choice(msg('Statistics for'), options, this.kind, choose) : nothing}
      ${this.study.renderLatest(
        (study) => html`
          ${guard([study, pageLanguage()], () => this.charts(study))} ${this.olderGames(study)}
          ${this.balls(study)} ${this.rivals(study)}
        `,
      )}
    `;
  }

  private olderGames({ results, summary }: PlayerStudy): unknown {
    if (!summary || results.length >= summary.games) return nothing;
    return html`<div class="older panel row">
      <p class="soft">
        ${msg(str`These statistics are of the latest ${results.length} {game|games}.`)}
      </p>
      ${textButton(msg(str`Take in all ${asFigure(summary.games)}`), () => (this.whole = true))}
    </div>`;
  }

  private charts({ results, summary, rules }: PlayerStudy): unknown {
    if (!summary) return nothing;
    const games = results.toReversed();
    const scores = games.map(({ scaled }) => scaled);
    const averages = runningAverages(scores, {
      games: summary.games - scores.length,
      sum: summary.sum - sumOf(scores, Number),
    });
    const bands = spread(scores, rules && perfectScore(rules, FULL_GAME));
    const inWords = bands.map(({ from, to, games: count }) =>
      from === to
        ? msg(str`${from}: ${count} {game|games}`)
        : msg(str`${from} to ${to}: ${count} {game|games}`),
    );
    const [first, last] = [averages[0] ?? 0, averages.at(-1) ?? 0];
    return html`
      <div class="pair">
        <div class="panel stack">
          <h2 class="heading" tabindex="-1">${msg('Average over time')}</h2>
          <uwo-chart
            summary=${msg(str`The average went from ${first} to ${last} over ${games.length} {game|games}.`)}
            .labels=${games.map(({ date }) => dayOf(date))}
            .series=${[
              { name: msg('Average'), look: 'line', values: averages },
              { name: msg('Score'), look: 'dots', values: scores },
            ]}
          ></uwo-chart>
        </div>
        <div class="panel stack">
          <h2 class="heading">${msg('Spread of scores')}</h2>
          <uwo-chart
            summary=${inWords.join('. ')}
            .labels=${bands.map(({ from, to }) => (from === to ? String(from) : `${from}–${to}`))}
            .series=${[{ name: msg('Games'), look: 'bars', values: bands.map((band) => band.games) }]}
          ></uwo-chart>
        </div>
      </div>
    `;
  }

  private balls({ balls, rules }: PlayerStudy): TemplateResult {
    if (!balls || !rules) {
      const why = rules
        ? msg('Imported and typed scores have no balls.')
        : msg('This game’s plugin is not loaded.');
      return html`<p class="panel soft">
        ${msg('Strikes, spares and leaves cannot be shown.')} ${why}
      </p>`;
    }
    return html`
      <div class="pair">
        <div class="panel stack">
          <h2 class="heading">${msg('Strikes and spares')}</h2>
          <dl>
            ${rateFigure(msg('Strikes'), balls.strikes)} ${rateFigure(msg('Spares'), balls.spares)}
          </dl>
          ${shadedDeck(rules, balls.leftStanding)}
          <p class="soft">
            ${msg(str`How often the first ball leaves each pin, over ${balls.games} {game|games}.`)}
          </p>
        </div>
        <div class="panel stack">
          <h2 id="leaves" class="heading">${msg('Commonest leaves')}</h2>
          ${
            balls.leaves.length === 0
              ? html`<p class="soft">${msg('Nothing has been left standing yet.')}</p>`
              : html`<table aria-labelledby="leaves">
                  <thead>
                    <tr>
                      <th>
                        ${msg('Standing', { id: 'pins-standing', desc: 'Heads a column of the pins that were left' })}
                      </th>
                      <th>${msg('Times', { id: 'how-often', desc: 'How many times' })}</th>
                      <th>${msg('Converted')}</th>
                    </tr>
                  </thead>
                  <tbody>
                    ${balls.leaves.slice(0, LEAVES_SHOWN).map((leave) => leaveRow(rules, leave))}
                  </tbody>
                </table>`
          }
        </div>
      </div>
    `;
  }

  private rivals({ rivals, results, summary }: PlayerStudy): TemplateResult | typeof nothing {
    const rival = rivals.find(({ playerKey }) => playerKey === this.rivalKey) ?? rivals[0];
    if (!rival) return nothing;
    const studied = Math.min(results.length, MOST_GAMES_STUDIED);
    const which =
      (summary?.games ?? 0) > studied
        ? msg(
            str`Games among the latest ${studied} in which both were on the same sheet, without handicap.`,
          )
        : msg('Games in which both were on the same sheet, without handicap.');
    return html`
      <div class="panel stack">
        <h2 class="heading">${msg('Head to head')}</h2>
        <label class="row">
          ${msg('Against')}
          <select
            @change=${({ target }: Event) => (this.rivalKey = (target as HTMLSelectElement).value)}
          >
            ${rivals.map(
              (other) =>
                html`<option value=${other.playerKey} .selected=${other === rival}>
                  ${fullName(other)} (${other.id})
                </option>`,
            )}
          </select>
        </label>
        <dl>
          ${figure(msg('Won', { id: 'games-won', desc: 'Games against one rival' }), rival.won)}
          ${figure(msg('Tied', { id: 'games-tied', desc: 'Games against one rival' }), rival.tied)}
          ${figure(msg('Lost', { id: 'games-lost', desc: 'Games against one rival' }), rival.lost)}
        </dl>
        <p class="soft">${which}</p>
      </div>
    `;
  }
}

function shareOf({ made, chances }: Rate): string {
  return chances > 0 ? percent(made / chances) : '–';
}

function rateFigure(term: string, rate: Rate): TemplateResult {
  return figure(
    term,
    html`${shareOf(rate)} <small>${msg(str`${rate.made} of ${rate.chances}`)}</small>`,
  );
}

function leaveRow(
  rules: PinGame,
  { standing, mark, split, times, converted }: LeaveRecord,
): TemplateResult {
  const lettered = /^[A-Z]/.test(mark) ? msg(str`marked ${markName(rules, mark)}`) : '';
  return html`
    <tr>
      <th scope="row">
        <span class="row">
          ${leavePicture(rules, standing)}
          <span
            >${standing.length === rules.pins.length ? msg('All', { id: 'all-pins', desc: 'Every pin is left standing' }) : standing.join('-')}
            <small class="soft">${split ? BALL_WORDS.split : lettered}</small></span
          >
        </span>
      </th>
      <td>${times}</td>
      <td>${shareOf(converted)}</td>
    </tr>
  `;
}
