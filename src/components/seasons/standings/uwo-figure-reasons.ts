import back from '@phosphor-icons/core/bold/arrow-left-bold.svg?raw';
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { joined, str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { matchOf, type Progress } from '../../../league/seasons/progress.ts';
import { nameOf } from '../../../league/seasons/series.ts';
import { pictureButton } from '../../ui/buttons.ts';
import { baseStyles } from '../../ui/styles.ts';
import '../../ui/uwo-dialog.ts';
import { bowlerReasons } from './bowler-reasons.ts';
import type { Figure } from './columns.ts';
import { nightReasons, rowsOf } from './night-reasons.ts';
import { teamReasons, type Reasons } from './team-reasons.ts';

/** A step deeper than the figure: a team's night, or one of the rows of that night. */
interface Step {
  week: number;
  team: string;
  row?: string;
}

/**
 * Shows how a figure of the standings was reached: its weeks, a week's games, a bowler's average.
 *
 * @fires dismiss - It was closed.
 */
@customElement('uwo-figure-reasons')
export class UwoFigureReasons extends LitElement {
  @property({ attribute: false }) progress!: Progress;
  /** The index of a part of the season, or nothing for the whole. */
  @property({ attribute: false }) seasonPart?: number;
  @property() team = '';
  @property() figure: Figure = 'won';

  @state() private steps: Step[] = [];

  static override styles = [
    baseStyles,
    css`
      uwo-dialog {
        --dialog-width: 50rem;
      }
      .stack {
        grid-template-columns: minmax(0, 1fr);
        outline: none;
      }
      p,
      h3 {
        overflow-wrap: anywhere;
      }
      .row {
        flex-wrap: wrap;
      }
    `,
  ];

  override render(): TemplateResult {
    const { heading, sums, content } = this.deeper() ?? this.ofTeam();
    const goBack = (): unknown => (this.steps = this.steps.slice(0, -1));
    return html`
      <uwo-dialog heading=${heading} @dismiss=${() => this.dispatchEvent(new Event('dismiss'))}>
        ${keyed(
          this.steps,
          html`<div class="stack" tabindex="-1">
            <div class="row">
              ${this.steps.length > 0 ? pictureButton(msg('Back'), back, goBack) : nothing}
              ${sums ? html`<h3>${sums}</h3>` : nothing}
            </div>
            ${content}
          </div>`,
        )}
      </uwo-dialog>
    `;
  }

  /** The control that was touched has gone, so the focus moves to what took its place. */
  protected override updated(changed: PropertyValues): void {
    if (!changed.get('steps')) return;
    const content = this.renderRoot.querySelector<HTMLElement>('.stack');
    content?.focus({ preventScroll: true });
    content?.assignedSlot?.closest('dialog')?.scrollTo(0, 0);
  }

  private go(step: Step): void {
    this.steps = [...this.steps, step];
  }

  private ofTeam(): Reasons {
    const { progress, seasonPart: part, team, figure } = this;
    return teamReasons(progress, { part, team, figure }, (week) => this.go({ week, team }));
  }

  /** Nothing at the first step, or if a correction elsewhere has taken the night away. */
  private deeper(): Reasons | undefined {
    const step = this.steps.at(-1);
    const match = step && matchOf(this.progress, step.week, step.team);
    const side = match?.sides.find(({ team }) => team.key === step?.team);
    if (!step || !match || !side) return undefined;
    const row = rowsOf(side).find(({ id }) => id === step.row);
    if (row) {
      const heading = msg(str`${nameOf(row.first.line)}, week ${step.week}`);
      const { average, handicap } = row.first.rating;
      const sums = joined(
        [average !== undefined && msg(str`Average ${average}`), msg(str`Handicap ${handicap}`)],
        ' · ',
      );
      return { heading, sums, content: bowlerReasons(this.progress, step.week, row) };
    }
    return nightReasons(this.progress, match, side, {
      openRow: (id) => this.go({ ...step, row: id }),
      openTeam: (team) => this.go({ week: step.week, team }),
    });
  }
}
