import plus from '@phosphor-icons/core/bold/plus-bold.svg?raw';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import {
  bowlersIn,
  turnOf,
  type Bowler,
  type Entrant,
  type Game,
  type Presence,
} from '../../bowling/game.ts';
import { sheetName } from '../../bowling/names.ts';
import type { PinGame } from '../../bowling/pin-game.ts';
import { canBecome, whyNotJoin } from '../../bowling/steps.ts';
import { str, type Wording } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import type { GameEvent } from '../../machines/game.ts';
import '../setup/uwo-name-dialog.ts';
import { confirm } from '../ui/ask.ts';
import { icon } from '../ui/icon.ts';
import { baseStyles } from '../ui/styles.ts';
import { tickBox, tickBoxStyles } from '../ui/tick-box.ts';
import '../ui/uwo-dialog.ts';

/** A longer list takes two columns where the screen is wide enough. */
const ROOMY_LIST = 6;

/**
 * Changes who is bowling in mid-game: rename, skip, catch up, leave, or join late.
 *
 * @fires change-bowlers - `detail` is the `GameEvent` that makes the change.
 * @fires dismiss - It was closed with no change.
 */
@customElement('uwo-bowlers-dialog')
export class UwoBowlersDialog extends LitElement {
  @property({ attribute: false }) rules!: PinGame;
  @property({ attribute: false }) game!: Game;

  /** How many the house allows in a game. */
  @property({ attribute: false }) mostBowlers?: number;

  /** Why nobody can join this game, if its destination says so. */
  @property({ attribute: false }) closedBecause?: Wording;

  /** The index of the guest being renamed, or `late` for a bowler who joins. */
  @state() private naming?: number | 'late';

  static override styles = [
    baseStyles,
    tickBoxStyles,
    css`
      uwo-dialog {
        --dialog-width: 42rem;
      }
      li,
      .more {
        flex-wrap: wrap;
        padding: 0.5rem 0;
        border-top: 1px solid var(--line-soft);
      }
      b {
        flex: 1 1 12rem;
        font-size: 1.2rem;
        overflow-wrap: anywhere;
      }
      li .button {
        flex: 0 1 6.5rem;
        padding: 0;
      }
      @media (orientation: landscape) and (width >= 900px) {
        uwo-dialog:has(.long) {
          --dialog-width: 63rem;
        }
        .long {
          columns: 2;
          column-gap: 2rem;
        }
        .long li {
          flex-wrap: nowrap;
          break-inside: avoid;
        }
        .long b {
          font-size: 1rem;
          line-height: 1.1;
        }
        .long .button {
          flex: 0 0 5.5rem;
        }
      }
      .more {
        gap: 0.5rem 1rem;
        padding: 0.75rem 0 0;
      }
      .more p {
        flex: 1 1 14rem;
      }
    `,
  ];

  override render(): TemplateResult {
    const { game, naming, mostBowlers } = this;
    const over = !turnOf(this.rules, game);
    const whyNot = over
      ? msg('The game is over.')
      : (this.closedBecause ?? whyNotJoin(game, { firstName: '', lastName: '' }, mostBowlers));
    return html`
      <uwo-dialog
        heading=${msg('Bowlers')}
        @dismiss=${() => this.dispatchEvent(new Event('dismiss'))}
      >
        <ul class=${bowlersIn(game).length > ROOMY_LIST ? 'long' : ''}>
          ${bowlersIn(game).map(({ index, bowler }) => this.bowler(bowler, index))}
        </ul>
        <div class="row more">
          <button
            class="button"
            ?disabled=${Boolean(whyNot)}
            @click=${() => (this.naming = 'late')}
          >
            ${icon(plus)} ${msg('Add a late bowler')}
          </button>
          ${this.rules.offersTwoBoxes && !over ? tickBox(msg('Two boxes a turn'), game.twoBoxes ?? false, (on) => this.change({ type: 'twoBoxes', on })) : nothing}
          <p class="soft">
            ${whyNot ?? msg('A late or returning bowler bowls on until they have caught up.')}
          </p>
        </div>
      </uwo-dialog>
      ${
        naming === undefined
          ? nothing
          : html`<uwo-name-dialog
              .guest=${naming === 'late' ? undefined : game.bowlers[naming]}
              .seated=${bowlersIn(game).map(({ bowler }) => bowler)}
              @named=${({ detail }: CustomEvent<Entrant>) =>
                this.change(
                  naming === 'late'
                    ? { type: 'join', entrant: detail, mostBowlers }
                    : { type: 'rename', bowler: naming, name: detail },
                )}
              @dismiss=${() => (this.naming = undefined)}
            ></uwo-name-dialog>`
      }
    `;
  }

  private bowler(bowler: Bowler, index: number): TemplateResult {
    const name = sheetName(this.game, bowler);
    const button = (label: string, allowed: boolean, act: () => unknown): TemplateResult => html`
      <button
        class="button"
        aria-label=${msg(str`${label}: ${name}`)}
        ?disabled=${!allowed}
        @click=${act}
      >
        ${label}
      </button>
    `;
    const may = (presence: Presence): boolean => canBecome(this.rules, this.game, index, presence);
    const presence = bowler.presence === 'skipped' ? 'here' : 'skipped';
    return html`
      <li class="row">
        <b>${name}</b>
        ${button(msg('Rename'), !bowler.playerKey, () => (this.naming = index))}
        ${button(
          presence === 'here'
            ? msg('Catch up')
            : msg('Skip', { id: 'skip-bowler', desc: 'Passes over a bowler until they are back' }),
          may(presence),
          () => this.change({ type: 'presence', bowler: index, presence }),
        )}
        ${button(msg('Leave', { id: 'leave-game', desc: 'A bowler goes home in mid-game' }), may('left'), () => this.leave(name, index))}
      </li>
    `;
  }

  private async leave(name: string, bowler: number): Promise<void> {
    const message = msg('Their line comes off the sheet, and they get no score for this game.');
    const sure = await confirm(
      msg(str`Is ${name} leaving?`),
      message,
      msg('Yes, leave'),
      msg('No, stay'),
    );
    if (sure) this.change({ type: 'presence', bowler, presence: 'left' });
  }

  private change(detail: GameEvent): void {
    this.dispatchEvent(new CustomEvent('change-bowlers', { detail }));
  }
}
