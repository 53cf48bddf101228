import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { fullName } from '../../bowling/game.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import { str } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import type { Result } from '../../league/history/results.ts';
import { HISTORY, topThrees, type TopThree } from '../../storage/history/index.ts';
import { baseStyles } from '../ui/styles.ts';
import { link } from './links.ts';
import { LiveController } from '../ui/live-controller.ts';
import { titleOf } from '../ui/wording.ts';
import { notesOn } from './terms.ts';

/** The registry's first kinds, ten-pin and five-pin, have their lists even with no game. */
const ALWAYS_LISTED = 2;

const PLACES = [1, 2, 3];

interface Placed {
  key: string;
  name: string;
  best: Result;
}

/**
 * The best three players and teams by highest game, for each kind of game.
 *
 * @fires visit - A player or a team was touched. See `link`.
 */
@customElement('uwo-top-threes')
export class UwoTopThrees extends LitElement {
  /** The pin games that are installed. */
  @property({ attribute: false }) kinds: readonly PinGame[] = [];

  private readonly lists = new LiveController(
    this,
    HISTORY,
    (ids) => topThrees(ids.split(',')),
    () => this.kinds.map(({ id }) => id).join(),
  );

  static override styles = [
    baseStyles,
    css`
      :host {
        display: block;
        container-type: inline-size;
      }
      .lists {
        display: grid;
        grid-template-columns: repeat(2, minmax(0, 1fr));
        gap: 0.75rem 1rem;
      }
      .panel {
        padding: 0.6rem 1rem 0.4rem;
      }
      h2 {
        padding-bottom: 0.3rem;
        --heading-size: 1.2rem;
      }
      ol {
        list-style: none;
      }
      .place {
        gap: 0.75rem;
        min-height: 3.4rem;
        border-top: 1px solid var(--line-soft);
        color: inherit;
        text-decoration: none;
      }
      a:hover b {
        text-decoration: underline;
      }
      .medal {
        display: grid;
        flex: none;
        place-items: center;
        width: 2.2rem;
        height: 2.2rem;
        border: var(--control-border);
        border-radius: 50%;
        background: var(--control-fill);
        color: var(--control-text);
        font-size: calc(1rem * var(--figures-scale));
      }
      li:first-child a .medal {
        border: var(--chosen-border);
        background: var(--chosen-fill);
        box-shadow: var(--control-shadow);
        color: var(--chosen-text);
      }
      .who {
        flex: 1;
        min-width: 0;
        overflow-wrap: anywhere;
      }
      small {
        display: block;
      }
      .score {
        font-size: calc(1.5rem * var(--figures-scale));
        line-height: 1;
      }
      li:first-child .score {
        color: var(--highlight);
        font-size: calc(2rem * var(--figures-scale));
      }
      @container (width < 36rem) {
        .lists {
          grid-template-columns: minmax(0, 1fr);
        }
      }
    `,
  ];

  override render(): unknown {
    return this.lists.render(
      (lists) => html`
        <div class="lists">
          ${Object.entries(lists)
            .filter(([, top], at) => at < ALWAYS_LISTED || top.players.length + top.teams.length)
            .map(([kind, top]) => pair(titleOf(kind, this.kinds), top))}
        </div>
      `,
    );
  }
}

function pair(title: string, { players, teams }: TopThree): TemplateResult {
  const named = players.map((player) => ({ ...player, name: fullName(player) }));
  return html`${list(msg(str`${title} players`), 'players', named)}
  ${list(msg(str`${title} teams`), 'teams', teams)}`;
}

function list(title: string, of: string, placed: readonly Placed[]): TemplateResult {
  return html`
    <div class="panel">
      <h2 class="heading">${title}</h2>
      <ol aria-label=${title}>
        ${PLACES.map((place) => html`<li>${entry(of, place, placed[place - 1])}</li>`)}
      </ol>
    </div>
  `;
}

function entry(of: string, place: number, placed: Placed | undefined): TemplateResult {
  const medal = html`<span class="medal figures">${place}</span>`;
  if (!placed) return html`<div class="place row soft">${medal} ${msg('Still to be won')}</div>`;

  const content = html`
    ${medal}
    <span class="who">
      <b>${placed.name}</b> <small class="soft">${notesOn(placed.best)}</small>
    </span>
    <span class="score figures">${placed.best.scaled}</span>
  `;
  // Not translated: classes.
  return link(of, placed.key, content, 'place row');
}
