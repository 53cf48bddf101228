import ball from '@phosphor-icons/core/duotone/bowling-ball-duotone.svg?raw';
import palette from '@phosphor-icons/core/bold/palette-bold.svg?raw';
import power from '@phosphor-icons/core/bold/power-bold.svg?raw';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { MOST_BOWLERS } from '../../bowling/game.ts';
import { str, type Wording } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import type { BrokenPlugin } from '../../plugins/registry.ts';
import { $shownHouse } from '../house/house.ts';
import { otherLanguagesLabel } from '../house/other-languages.ts';
import { icon } from '../ui/icon.ts';
import { send } from '../ui/send.ts';
import { baseStyles } from '../ui/styles.ts';
import type { Place } from './uwo-place.ts';
import './uwo-sign.ts';

/** Why no game can be started. */
export interface Bar {
  title: Wording;
  detail: Wording;
  /** A league's or a tournament's game can, all the same. */
  sparesMatches?: true;
}

/**
 * The kiosk's first screen: the sign, and a tile for each thing to do.
 *
 * What comes only once the league has been read has room of its own, so that no tile ever moves.
 *
 * @slot - Notices, above the tiles.
 * @slot below - Short cuts, in one row under the tiles.
 * @fires bowl - Set up a game, or go back to the one in play.
 * @fires visit - `detail` is the id of the place.
 * @fires look
 * @fires language
 * @fires quit
 */
@customElement('uwo-first-screen')
export class UwoFirstScreen extends LitElement {
  @property({ attribute: false }) places: Place[] = [];
  /** Places that are offered only at times, such as tonight's match. They are under the sign. */
  @property({ attribute: false }) occasions: Place[] = [];
  @property({ attribute: false }) broken: Pick<BrokenPlugin, 'title' | 'reason'>[] = [];
  @property({ type: Boolean }) gameInPlay = false;
  /** How many can bowl in a game. */
  @property({ attribute: false }) mostBowlers = MOST_BOWLERS;
  /** Shown in place of the tile that starts a game. */
  @property({ attribute: false }) bar?: Bar;

  static override styles = [
    baseStyles,
    css`
      :host {
        display: block;
        height: 100%;
        overflow: auto;
      }
      main {
        display: grid;
        grid-template: minmax(12rem, 1fr) auto 4.5rem / minmax(0, 1fr);
        gap: 0.25rem;
        min-height: 100%;
        padding: 0.875rem 1.5rem 1rem;
      }
      .corner {
        position: absolute;
        z-index: 1;
        top: 0.75rem;
        inset-inline: 0.75rem;
        flex-wrap: wrap;
        justify-content: space-between;
      }
      .language {
        margin-right: auto;
      }
      uwo-saving[state='failed'] + uwo-centre-state,
      uwo-lane-visit:not(:defined) {
        display: none;
      }
      header.stack {
        gap: 0.5rem;
        padding-bottom: 0.75rem;
      }
      uwo-sign {
        flex: 1;
        margin-top: 1.25rem;
      }
      .occasions {
        justify-content: center;
      }
      .occasion {
        gap: 0.75rem;
        width: min(100%, 30rem);
        min-height: 4rem;
        border-radius: var(--option-radius);
        font-size: 1.4rem;
      }
      .occasion .icon {
        font-size: 2.5rem;
      }
      .occasion small {
        margin-left: 0.5rem;
        font-size: 0.9rem;
        font-weight: 400;
        white-space: nowrap;
      }
      .occasion b {
        font-weight: inherit;
      }
      nav {
        display: flex;
        flex-wrap: wrap;
        justify-content: center;
        gap: 1rem;
      }
      .tile {
        flex: 1 1 10rem;
        flex-direction: column;
        gap: 0.3rem;
        max-width: 17rem;
        min-height: 10.5rem;
        padding: 0.75rem;
        border-radius: var(--option-radius);
        text-align: center;
      }
      .tile.primary {
        flex-grow: 1.6;
        max-width: 22rem;
      }
      .tile .icon {
        font-size: 3.5rem;
      }
      .tile:not(.primary) .icon {
        color: var(--highlight);
      }
      .tile b,
      .tile small {
        display: block;
      }
      .tile b {
        font-size: 1.4rem;
        font-weight: inherit;
      }
      .tile.primary b {
        font-size: 1.9rem;
      }
      .tile small {
        margin-top: 0.3rem;
        font-size: 0.9rem;
        font-weight: 400;
        overflow-wrap: anywhere;
      }
      .broken,
      .notice {
        display: flex;
        justify-content: center;
      }
      /* A centre adds its own buttons, and a second row would cover the sign. */
      @media (width < 760px) {
        .corner:has(:defined[place]) > button:has(.icon) {
          padding: 0;
          font-size: 0;
        }
        .corner .icon {
          font-size: 1.25rem;
        }
      }
      @media (orientation: portrait) {
        .occasions {
          flex-direction: column;
        }
        .occasion {
          justify-content: start;
          gap: 1.6rem;
          width: 100%;
          padding-inline: 1.75rem;
          text-align: left;
        }
        .occasion small {
          display: block;
          margin: 0;
        }
        uwo-sign {
          margin: 2.5rem -0.75rem 0.5rem;
        }
        nav {
          flex-direction: column;
          gap: 0.75rem;
        }
        .tile,
        .tile.primary {
          flex: none;
          flex-direction: row;
          justify-content: start;
          gap: 1.1rem;
          max-width: none;
          min-height: 9.5vh;
          padding-inline: 1.25rem;
          text-align: left;
        }
        .tile.primary {
          min-height: 14vh;
        }
      }
    `,
  ];

  override render(): TemplateResult {
    const { occasions, bar } = this;
    return html`
      <main>
        <header class="stack">
          <uwo-sign></uwo-sign>
          <slot></slot>
          <div class="occasions row" ?hidden=${occasions.length === 0}>
            ${occasions.map(
              ({ id, icon: picture, title, description }) => html`
                <button class="button primary occasion" @click=${() => send(this, 'visit', id)}>
                  ${face(picture, title, description)}
                </button>
              `,
            )}
          </div>
        </header>
        <nav aria-label=${msg('Things to do')}>
          ${bar ? html`<p class="panel tile notice">${face(undefined, bar.title, bar.detail)}</p>` : this.bowlTile()}
          ${this.places.map(
            ({ id, icon: picture, title, description }) => html`
              <button class="button tile" @click=${() => send(this, 'visit', id)}>
                ${face(picture, title, description)}
              </button>
            `,
          )}
          ${this.broken.map(
            ({ title, reason }) => html`
              <p class="panel tile broken">
                <span
                  ><b>${title}</b
                  ><small class="error">${msg(str`Not available. ${reason}`)}</small></span
                >
              </p>
            `,
          )}
        </nav>
        <slot name="below"></slot>
        <div class="corner row">
          <button class="button" @click=${() => send(this, 'look')}>
            ${icon(palette)} ${msg('Look')}
          </button>
          <button
            class="button language"
            ?hidden=${$shownHouse.get().hidesSwitch}
            @click=${() => send(this, 'language')}
          >
            ${otherLanguagesLabel()}
          </button>
          <uwo-saving></uwo-saving>
          <uwo-centre-state place="backdrop"></uwo-centre-state>
          <uwo-lane-visit place="backdrop"></uwo-lane-visit>
          <button class="button" @click=${() => send(this, 'quit')}>
            ${icon(power)} ${msg('Quit')}
          </button>
        </div>
      </main>
    `;
  }

  private bowlTile(): TemplateResult {
    return html`
      <button class="button primary tile" @click=${() => send(this, 'bowl')}>
        ${
          this.gameInPlay
            ? face(ball, msg('Resume game'), msg('Right where you left it'))
            : face(
                ball,
                msg('Bowl a game'),
                this.mostBowlers > MOST_BOWLERS
                  ? msg(str`Up to ${this.mostBowlers} bowlers`)
                  : msg('One to four bowlers'),
              )
        }
      </button>
    `;
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector<HTMLElement>('button.tile')?.focus({ focusVisible: false });
  }
}

function face(picture: string | undefined, title: Wording, detail: Wording = ''): TemplateResult {
  return html`${picture ? icon(picture) : nothing}
    <span><b>${title}</b> <small>${detail}</small></span>`;
}
