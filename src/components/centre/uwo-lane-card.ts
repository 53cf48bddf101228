import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { turnOf } from '../../bowling/game.ts';
import { joined, phrase, str, type Wording } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import type { OpenGame } from '../../league/games/game-record.ts';
import { matchTitle } from '../../league/tournaments/destination.ts';
import type { LaneState } from '../../league/visits/lane-state.ts';
import { rulesOf } from '../../plugins/game-rules.ts';
import type { Registry } from '../../plugins/registry.ts';
import { staleMark, staleMarkStyles } from '../overhead/stale-mark.ts';

import { baseStyles } from '../ui/styles.ts';
import { gameLines, gameLinesStyles, isPair, nameOf } from './game-lines.ts';

/** What the card of a lane with no game says. */
const STATE_WORDS: Record<LaneState['state'], Wording> = {
  free: phrase('Free', { id: 'lane-card-free', desc: 'The state of a lane' }),
  names: phrase('Entering names'),
  between: phrase('Taken', { id: 'lane-card-taken', desc: 'The state of a lane' }),
  bowling: phrase('Taken', { id: 'lane-card-taken', desc: 'The state of a lane' }),
  closed: phrase('Closed', { id: 'lane-card-closed', desc: 'The state of a lane' }),
  off: phrase('Off', { id: 'lane-card-off', desc: 'The state of a lane' }),
};

/**
 * One lane at a glance: who is on it, the frame, and each total. Its lengths follow its font size.
 *
 * @slot - Notes and buttons, at its foot.
 * @cssprop --card-lines - How many lines it has the height for. More are drawn smaller.
 */
@customElement('uwo-lane-card')
export class UwoLaneCard extends LitElement {
  @property({ attribute: false }) plugins!: Registry;
  @property() name = '';
  @property({ attribute: false }) record?: OpenGame;
  @property({ reflect: true }) state: LaneState['state'] = 'free';
  /** Says that the game's score is not live. */
  @property() staleNote?: string;

  static override styles = [
    baseStyles,
    staleMarkStyles,
    gameLinesStyles,
    css`
      :host {
        display: grid;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      }
      .panel {
        gap: 0.15em;
        padding: 0.5em 0.7em;
        border-radius: min(var(--panel-radius), 0.8em);
        line-height: 1.25;
      }
      header {
        justify-content: space-between;
        align-items: baseline;
        gap: 0.5em;
      }
      header span {
        flex: none;
        font-size: 0.85em;
        font-weight: 600;
      }
      .name {
        font-size: 1.15em;
        font-weight: 700;
      }
      .about,
      .stale {
        font-size: 0.8em;
      }
      .state {
        margin: auto;
        font-size: 1.3em;
        text-align: center;
      }
      :host([state='free']) .state {
        color: var(--good);
        font-weight: 700;
      }
      :host(:is([state='off'], [state='closed'])) .panel {
        border: 0.125rem dashed var(--line);
        background: var(--surface);
        box-shadow: none;
      }
      slot {
        display: block;
        margin-top: auto;
      }
    `,
  ];

  override render(): TemplateResult {
    const { record } = this;
    const { rules, problem } = record ? rulesOf(this.plugins, record.game) : {};
    const turn = record && rules && turnOf(rules, record.game);
    const place = turn
      ? msg(str`Frame ${turn.frame + 1}`)
      : record?.status === 'finished' && msg('Finished');
    const party = record && (isPair(record.game) ? matchTitle(record.errand) : nameOf(record));
    const about = [party, rules?.title ?? record?.kind];
    return html`
      <section class="panel stack" aria-label=${this.name}>
        <header class="row">
          <p class="name clip">${this.name}</p>
          <span>${place || nothing}</span>
        </header>
        ${
          record
            ? html`
                ${this.staleNote ? staleMark(this.staleNote) : html`<p class="about clip soft">${joined(about, ' · ')}</p>`}
                ${gameLines(record.game, rules)}
                ${problem ? html`<p class="about error">${msg('No totals.')} ${problem}</p>` : nothing}
              `
            : html`<p class="state soft">${STATE_WORDS[this.state]}</p>`
        }
        <slot></slot>
      </section>
    `;
  }
}
