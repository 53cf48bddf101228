import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { frameAtHand } from '../../bowling/correction.ts';
import { replayFrame } from '../../bowling/frame.ts';
import { lineOf, nextUp, type Game, type Turn } from '../../bowling/game.ts';
import { sheetName, shortName } from '../../bowling/names.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import { str } from '../../language/phrase.ts';
import { msg, msgParts } from '../../language/say.ts';
import { baseStyles } from '../ui/styles.ts';
import { deckDots } from './deck-layout.ts';
import { latestBall, namedBall, type LatestBall } from './latest-ball.ts';

/** Says whose turn it is, the best that they can still score, and what the last ball took. */
@customElement('uwo-turn-card')
export class UwoTurnCard extends LitElement {
  @property({ attribute: false }) rules!: PinGame;
  @property({ attribute: false }) game!: Game;

  static override styles = [
    baseStyles,
    css`
      :host {
        display: grid;
        container-type: size;
      }
      .panel {
        display: flex;
        flex-direction: column;
        justify-content: space-between;
        min-width: 0;
        padding: 0.75rem 1rem;
      }
      .eyebrow {
        color: var(--highlight);
        font-size: 0.9rem;
        font-weight: 600;
        letter-spacing: 0.12em;
        text-transform: uppercase;
      }
      h2 {
        --heading-size: clamp(min(1.1rem, 36rem / var(--letters)), 120cqw / var(--letters), 2.4rem);
        overflow-wrap: anywhere;
        margin-inline: -0.5rem;
        padding: 0.1em 0.5rem;
        animation: step-up 0.35s ease-out;
      }
      .where {
        font-size: 1.15rem;
      }
      .fact {
        justify-content: space-between;
        min-height: 3.25rem;
        border-top: 1px solid var(--line-soft);
      }
      .next {
        min-height: 2.25rem;
        white-space: nowrap;
      }
      .next b {
        line-height: 1.05;
        text-align: end;
        white-space: normal;
        overflow-wrap: anywhere;
        color: var(--text);
      }
      .fact .figures {
        font-size: calc(1.8rem * var(--figures-scale));
        line-height: 1;
      }
      .last > span > span {
        color: var(--text);
        font-weight: 600;
      }
      svg {
        flex: none;
        height: 2.75rem;
      }
      circle {
        fill: none;
        stroke: var(--line-soft);
        stroke-width: 0.1;
      }
      .fell {
        stroke: var(--highlight);
      }
      .stands {
        fill: var(--text);
        stroke: var(--text);
      }
      @keyframes step-up {
        from {
          opacity: 0.3;
          translate: 1.5rem;
        }
      }
      @container (9rem <= height < 17rem) {
        .panel {
          padding-block: 0.5rem 0.25rem;
        }
        h2 {
          --heading-size: clamp(
            min(1.1rem, 36rem / var(--letters)),
            110cqw / var(--letters),
            1.7rem
          );
        }
        .fact:not(.next) {
          min-height: 2.8rem;
        }
      }
      @container (height < 9rem) {
        .panel {
          flex-direction: row;
          align-items: center;
          gap: 0.75rem;
          padding: 0.25rem 0.75rem;
        }
        .next {
          display: none;
        }
        .who {
          flex: 1;
          min-width: 0;
        }
        h2 {
          --heading-size: clamp(
            min(0.95rem, 30rem / var(--letters)),
            50cqw / var(--letters),
            30cqh
          );
          padding-block: 0;
        }
        .where {
          font-size: 1rem;
          white-space: nowrap;
        }
        .facts {
          display: flex;
          gap: 1.25rem;
        }
        .fact {
          max-width: 12rem;
          border: 0;
        }
        .best {
          flex-direction: column;
          justify-content: center;
          gap: 0;
          font-size: 0.8rem;
          white-space: nowrap;
        }
      }
      @container (height < 9rem) and (width < 30rem) {
        .facts {
          gap: 0.6rem;
        }
        .eyebrow:not(.correcting),
        .last > span {
          display: none;
        }
        .eyebrow {
          font-size: 0.7rem;
        }
      }
      @container (height < 9rem) and (width < 20rem) {
        .last {
          display: none;
        }
      }
    `,
  ];

  override render(): TemplateResult | typeof nothing {
    const { rules, game } = this;
    const turn = frameAtHand(this);
    const bowler = turn && game.bowlers[turn.bowler];
    if (!turn || !bowler) return nothing;

    const name = sheetName(game, bowler);
    const next = game.correction || game.sides ? undefined : nextUp(rules, game);
    const latest = latestBall(rules, game);
    return html`
      <section
        class="panel"
        aria-label=${msg('Turn', { id: 'turn-card', desc: 'Names the panel that says who bowls now' })}
      >
        <div class="who">
          <p class="eyebrow ${game.correction ? 'correcting' : ''}">
            ${game.correction ? msg('Correcting') : msg('Now bowling')}
          </p>
          ${keyed(name, html`<h2 class="heading" .style=${`--letters: ${name.length}`}>${name}</h2>`)}
          <p class="where">${msg(str`Frame ${turn.frame + 1}, ball ${turn.balls.length + 1}`)}</p>
        </div>
        <div class="facts">
          ${next ? html`<p class="fact next row soft">${msg('Next up')} <b>${shortName(game, next)}</b></p>` : nothing}
          ${
            game.correction
              ? this.correctionSoFar(turn)
              : html`
                  ${latest ? this.lastBall(latest) : nothing}
                  <p class="fact best row soft">
                    ${msg('Best possible')}
                    <b class="figures">${lineOf(rules, game, bowler).best}</b>
                  </p>
                `
          }
        </div>
      </section>
    `;
  }

  private correctionSoFar({ frame, balls }: Turn): TemplateResult {
    const marks = replayFrame(this.rules, frame === this.game.frames - 1, balls).balls;
    return html`
      <p class="fact last row soft">
        <span>${msg('The sheet changes once the whole frame is in.')}</span>
      </p>
      <p class="fact best row soft">
        ${msg('So far')} <b class="figures">${marks.map(({ mark }) => mark).join(' ') || '…'}</b>
      </p>
    `;
  }

  private lastBall(latest: LatestBall): TemplateResult {
    const { stood, down } = latest;
    const label = down.length > 0 ? msg(str`Fell: ${down.join(', ')}`) : msg('Fell: none');
    const lookOf = (id: string): string => {
      if (down.includes(id)) return 'fell';
      return stood.includes(id) ? 'stands' : '';
    };
    return html`
      <p class="fact last row soft">
        <span class="clip">${msgParts(str`Last ball ${namedBall(this.game, latest)}`)}</span>
        ${deckDots(this.rules.pins, { label, lookOf, radius: () => 0.34 })}
      </p>
    `;
  }
}
