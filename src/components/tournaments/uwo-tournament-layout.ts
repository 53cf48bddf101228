import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { str } from '../../language/phrase.ts';
import { msg } from '../../language/say.ts';
import type { Progress } from '../../league/tournaments/progress.ts';
import { tournamentName } from '../../league/tournaments/stored-names.ts';
import type { Slot } from '../../league/tournaments/tournament.ts';
import type { Registry } from '../../plugins/registry.ts';
import { send } from '../ui/send.ts';
import { baseStyles } from '../ui/styles.ts';
import { watchSize } from '../ui/while-connected.ts';
import { bracket, bracketStyles, extentOf } from './bracket.ts';
import { layOut } from './lay-out.ts';
import { matchBoxStyles } from './match-box.styles.ts';
import './uwo-round-table.ts';

/**
 * A tournament's layout: a drawn bracket, or a table where all meet. It scrolls if it must, and
 * keeps the round that is being bowled in view.
 *
 * @fires pick - A team was touched. `detail` is the `Slot` of its score.
 */
@customElement('uwo-tournament-layout')
export class UwoTournamentLayout extends LitElement {
  @property({ attribute: false }) progress!: Progress;
  @property({ attribute: false }) plugins!: Registry;
  /** Whether teams whose score is open can be touched. */
  @property({ type: Boolean }) enterable = false;
  /** `page`: as tall as it needs. `screen`: fills its box. `whole`: shrinks until all of it shows. */
  @property({ reflect: true }) sizing: 'page' | 'screen' | 'whole' = 'page';

  @query('.scroller') private scroller!: HTMLElement;

  static override styles = [
    baseStyles,
    matchBoxStyles,
    bracketStyles,
    css`
      :host {
        display: block;
        container-type: size;
        --stroke: 0.125rem;
        --hair: 1px;
        --head: 2rem;
        --narrowest: 12.5rem;
        /* Two places that are each 3rem high, for a finger. */
        --lowest: 6.7rem;
        --height: 100cqh;
      }
      :host([sizing='page']) {
        container-type: inline-size;
        --narrowest: 11rem;
        --lowest: 6rem;
        --height: 0px;
      }
      .scroller {
        display: flex;
        height: 100%;
        overflow: auto;
        padding: 0 0.3rem;
        scroll-padding-top: var(--head);
        --column: clamp(var(--narrowest), (100cqw - 0.6rem) / var(--columns), 26rem);
        --row: clamp(
          var(--lowest),
          (var(--height) - var(--head)) / var(--rows),
          min(11rem, 0.7 * var(--column))
        );
      }
      .scroller:focus-visible {
        outline-offset: -0.1875rem;
      }
      uwo-round-table {
        padding-block: 0.3rem;
      }
      @media (width < 640px) {
        :host {
          --narrowest: 14.5rem;
        }
      }
      :host([sizing='whole']) {
        --stroke: 1px;
        --narrowest: 0px;
        --lowest: 0px;
      }
    `,
  ];

  constructor() {
    super();
    watchSize(this, () => this.revealRound());
  }

  override render(): TemplateResult {
    const { progress } = this;
    // The preview of one that is being set up has no name.
    const name = tournamentName(progress.tournament);
    const diagram = layOut(progress, this.plugins);
    const pick = (slot: Slot): void => void send(this, 'pick', slot);
    const drawing = { progress, ...(this.enterable && { pick }) };
    return html`
      <div
        class="scroller"
        role="group"
        tabindex="0"
        aria-label=${name ? msg(str`Layout of ${name}`) : msg('Layout of the new tournament')}
        .style=${extentOf(diagram)}
      >
        ${
          progress.tournament.format.layout === 'table'
            ? html`<uwo-round-table .drawing=${drawing} .diagram=${diagram}></uwo-round-table>`
            : bracket(drawing, diagram)
        }
      </div>
    `;
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('progress') || changed.has('sizing')) this.revealRound();
  }

  private revealRound(): void {
    if (!this.hasUpdated) return;
    const stage = this.scroller.querySelectorAll('.stage')[this.progress.rounds.length - 1];
    const wanted =
      this.scroller.querySelector('.champion:not(.to-come)') ??
      stage?.querySelector('.box:has(.wanted)') ??
      stage?.querySelector('.box');
    if (wanted) this.reveal(wanted);
  }

  /** `scrollIntoView` would move the page around it as well. */
  private reveal(box: Element): void {
    const [inner, outer] = [box.getBoundingClientRect(), this.scroller.getBoundingClientRect()];
    const hiddenAcross = inner.left < outer.left || inner.right > outer.right;
    const top = outer.top + (this.scroller.querySelector('.label-bar')?.clientHeight ?? 0);
    const hiddenDown = inner.top < top || inner.bottom > outer.bottom;
    this.scroller.scrollBy(
      hiddenAcross ? (inner.left + inner.right - outer.left - outer.right) / 2 : 0,
      hiddenDown ? (inner.top + inner.bottom - top - outer.bottom) / 2 : 0,
    );
  }
}
