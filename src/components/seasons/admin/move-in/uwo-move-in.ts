import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { perfectScore } from '../../../../bowling/line.ts';
import { phrase, str, translated } from '../../../../language/phrase.ts';
import { msg, msgParts } from '../../../../language/say.ts';
import type { MoveIn } from '../../../../league/seasons/move-in/move-in.ts';
import type { PinGame } from '../../../../plugins/contracts.ts';
import {
  MOVING,
  readMoving,
  undoMoveIn,
  whyClosed,
  type Moving,
} from '../../../../storage/seasons/index.ts';
import { addressOf, goInstead } from '../../../ui/admin/address.ts';
import { tell } from '../../../ui/admin/tell.ts';
import '../../../ui/admin/uwo-page-header.ts';
import { confirm } from '../../../ui/ask.ts';
import { LiveController } from '../../../ui/live-controller.ts';
import { mayLeave } from '../../../ui/unsaved.ts';
import { choice, type Option } from '../../../ui/uwo-choice.ts';
import { Work } from '../../../ui/work.ts';
import { seasonStyles } from '../season.styles.ts';
import { weeksUpTo } from './weeks.ts';
import './uwo-scores-move-in.ts';
import './uwo-totals-form.ts';

const WAYS: Option<MoveIn['from']>[] = [
  {
    value: 'totals',
    label: phrase('From totals'),
    detail: phrase('Your last standings and averages, typed or from a file'),
  },
  {
    value: 'scores',
    label: phrase('From every score'),
    detail: phrase('A file with each night’s games'),
  },
];

/** Brings along the weeks that a league bowled before it came here, or corrects or undoes that. */
@customElement('uwo-move-in')
export class UwoMoveIn extends LitElement {
  /** The season's key. */
  @property() key = '';
  @property({ attribute: false }) rules?: PinGame;

  @state() private way?: MoveIn['from'];

  private readonly live = new LiveController(this, MOVING, readMoving, () => this.key);
  private readonly undoing = new Work(this);

  static override styles = seasonStyles;

  override render(): unknown {
    return this.live.render((moving) => {
      const { season } = moving.records;
      const whyNot =
        whyClosed(season) ??
        (this.rules ? undefined : msg(str`${translated(season.kind.title)} is not installed.`));
      return html`
        <uwo-page-header heading=${msg('Move in')} detail=${season.name}></uwo-page-header>
        ${whyNot ? html`<uwo-notice tone="error">${whyNot}</uwo-notice>` : this.steps(moving)}
      `;
    });
  }

  private steps(moving: Moving): TemplateResult {
    const { moveIn } = moving;
    const way = this.way ?? moveIn?.from;
    const perfect = this.rules ? perfectScore(this.rules) : 0;
    const rules = html`<a href=${addressOf('seasons', this.key, 'edit')}
      >${msg('the season’s rules')}</a
    >`;
    return html`
      ${moveIn ? this.done(moveIn) : nothing}
      <section class="panel stack">
        ${choice(moveIn ? msg('To correct it, move in again') : msg('How will you bring the past weeks along?'), WAYS, way, (chosen) => this.choose(chosen))}
        <p class="soft">
          ${msgParts(str`Nothing is stored until you have seen the standings. They follow ${rules}, so set those first.`)}
        </p>
      </section>
      ${way === 'totals' ? html`<uwo-totals-form .moving=${moving} .perfect=${perfect} @moved=${this.moved}></uwo-totals-form>` : nothing}
      ${way === 'scores' ? html`<uwo-scores-move-in .key=${this.key} .perfect=${perfect} @moved=${this.moved}></uwo-scores-move-in>` : nothing}
    `;
  }

  private done(moveIn: MoveIn): TemplateResult {
    const { from, week, fileName } = moveIn;
    const weeks = weeksUpTo(week);
    const how =
      from === 'totals'
        ? msg(str`This league moved in with ${weeks}, as totals.`)
        : fileName
          ? msg(str`This league moved in with ${weeks}, from ${fileName}.`)
          : msg(str`This league moved in with ${weeks}, from a file of scores.`);
    return html`
      <section class="panel stack">
        <div class="row spread">
          <p>${how}</p>
          <button class="button" ?disabled=${this.undoing.busy} @click=${() => this.undo(moveIn)}>
            ${msg('Undo the move')}
          </button>
        </div>
        ${this.undoing.status()}
      </section>
    `;
  }

  private async choose(way: MoveIn['from']): Promise<void> {
    if (await mayLeave()) this.way = way;
    this.requestUpdate();
  }

  private moved({ detail: week }: CustomEvent<number>): void {
    goInstead('seasons', this.key);
    tell(msg(str`Moved in with ${weeksUpTo(week)}.`));
  }

  private async undo({ from, week }: MoveIn): Promise<void> {
    const goes =
      from === 'totals'
        ? msg(str`The totals for ${weeksUpTo(week)} go.`)
        : msg(str`The file’s scores for ${weeksUpTo(week)} go, with any corrections to them.`);
    const stays = msg(
      'Nights bowled here stay, and their handicaps are worked out again. Players who were added stay too.',
    );
    if (!(await confirm(msg('Undo the move?'), `${goes} ${stays}`, msg('Undo it')))) return;
    if (!(await this.undoing.run(msg('Undoing'), () => undoMoveIn(this.key)))) return;
    goInstead('seasons', this.key);
    tell(msg('The move is undone.'));
  }
}
