import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { NO_LANE } from '../../../league/seasons/fixtures.ts';
import { gameFor } from '../../../league/seasons/lane/game-for.ts';
import { realSides, type Side } from '../../../league/seasons/match.ts';
import type { LineUp } from '../../../league/seasons/season.ts';
import type { Series } from '../../../league/seasons/series.ts';
import { atTheSeat, type MatchNightActor } from '../../../machines/match-night.ts';
import { ActorController } from '../../ui/actor-controller.ts';
import { textButton } from '../../ui/buttons.ts';
import { send } from '../../ui/send.ts';
import { baseStyles } from '../../ui/styles.ts';
import { advice, verdict } from './series-words.ts';
import { seriesTable, seriesTableStyles } from './series-table.ts';
import './uwo-place-dialog.ts';

/**
 * A match between its games: both teams' line-ups and scores, and the way to the next game.
 *
 * @fires leave - The series is over, and Done was pressed.
 */
@customElement('uwo-series')
export class UwoSeries extends LitElement {
  @property({ attribute: false }) actor!: MatchNightActor;

  static override styles = [
    baseStyles,
    seriesTableStyles,
    css`
      :host {
        display: grid;
        grid-template: 1fr auto / repeat(2, minmax(0, 1fr));
        gap: 0.625rem 0.75rem;
      }
      .panel {
        display: flex;
        flex-direction: column;
        padding: 0.5rem 0.75rem;
      }
      .alone {
        grid-area: 1 / 1 / -2 / -1;
        justify-self: center;
        width: min(100%, 50rem);
      }
      .panel > .row {
        justify-content: space-between;
      }
      h2 {
        padding: 0 0.25rem;
        --heading-size: 1.25rem;
      }
      .lane {
        color: var(--highlight);
        font-weight: 600;
        white-space: nowrap;
      }
      .next {
        position: sticky;
        bottom: 0;
        grid-column: 1 / -1;
        gap: 0.75rem;
      }
      .next p {
        flex: 1;
        justify-content: center;
        min-height: 3.5rem;
        padding-block: 0.25rem;
        overflow-wrap: anywhere;
      }
      .verdict {
        font-size: 1.25rem;
        font-weight: 600;
      }
      .next .button {
        flex: 0 0 min(18rem, 45%);
        min-height: 3.5rem;
        font-size: 1.4rem;
      }
      @media (orientation: portrait) {
        :host {
          grid-template: 1fr 1fr auto / minmax(0, 1fr);
        }
      }
      @media (width < 640px) {
        .next p:not(.verdict) {
          display: none;
        }
        .next .button {
          flex: 1;
        }
        .verdict {
          font-size: 1rem;
        }
      }
    `,
  ];

  constructor() {
    super();
    new ActorController(this, () => this.actor);
  }

  override render(): unknown {
    const { actor } = this;
    const snapshot = actor.getSnapshot();
    const { series, cards } = atTheSeat(snapshot.context);
    if (!series) return nothing;
    const sides = realSides(series.match);
    const game = cards[0]?.game ?? '';
    const isBowled = gameFor(series, cards).bowlers.length > 0;
    const next = isBowled ? msg(str`Bowl game ${game}`) : msg(str`Enter game ${game}`);
    return html`
      ${sides.map((side, at) => {
        const team = side.team.key;
        const change = snapshot.can({ type: 'change', team, place: 0 })
          ? (place: number) => actor.send({ type: 'change', team, place })
          : undefined;
        const isHere = cards.some((card) => card.team === team);
        const toBowl = isHere || (!side.forfeited && side.games.includes(undefined));
        return html`
          <section class="panel ${series.match.bye ? 'alone' : ''}" aria-label=${side.name}>
            <div class="row">
              <h2 class="heading clip">${side.name}</h2>
              <span class="lane">${laneOf(side)}</span>
            </div>
            ${seriesTable(series, side, toBowl ? (series.lineUps[at] ?? []) : [], isHere, change)}
          </section>
        `;
      })}
      <div class="next row">
        ${
          snapshot.matches({ series: 'over' })
            ? html`
                <p class="panel verdict" role="status">${verdict(series)}</p>
                <button class="button primary" @click=${() => send(this, 'leave')}>
                  ${msg('Done')}
                </button>
              `
            : html`
                <p class="panel">${advice(series, cards)}</p>
                ${textButton(next, () => actor.send({ type: 'bowl' }), 'primary')}
              `
        }
      </div>
      ${snapshot.matches({ series: 'changing' }) ? this.dialog(series) : nothing}
    `;
  }

  private dialog(series: Series): TemplateResult {
    const { actor } = this;
    const { changing, problem } = actor.getSnapshot().context;
    return html`
      <uwo-place-dialog
        .series=${series}
        .side=${series.match.sides.findIndex(({ team }) => team.key === changing?.team)}
        .place=${changing?.place ?? 0}
        .problem=${problem}
        @line-up=${({ detail }: CustomEvent<LineUp>) => actor.send({ type: 'line-up', lineUp: detail })}
        @dismiss=${() => actor.send({ type: 'cancel' })}
      ></uwo-place-dialog>
    `;
  }
}

function laneOf({ forfeited, lane }: Side): string {
  if (forfeited) return msg('Forfeited');
  return lane === NO_LANE ? msg('Any lane') : msg(str`Lane ${lane}`);
}
