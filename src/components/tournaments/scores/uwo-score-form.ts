import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, queryAll, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { phrase, str } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { TEAM_PLACES } from '../../../league/games/team-total.ts';
import { scoreProblem, sumOf } from '../../../league/tournaments/entering.ts';
import type { BowlerScore } from '../../../league/tournaments/tournament.ts';
import { FormController } from '../../ui/form-controller.ts';
import { baseStyles } from '../../ui/styles.ts';
import { additionOf, fillingOf, workingOf } from '../arithmetic.ts';
import { numberPad, numberPadStyles, type PadKey } from './number-pad.ts';
import { scoreFormStyles } from './uwo-score-form.styles.ts';

const MOST_IN_A_COLUMN = 5;

/** A score to ask for, with what it was before, if anything. */
export type Asked = Omit<BowlerScore, 'score'> & { score?: number };

/**
 * Scores typed on a number pad, with the team's arithmetic shown as they are typed.
 *
 * @slot - What belongs above the scores.
 * @fires discard - The user has agreed to lose the changes.
 * @fires scores - Save was pressed and every score is sound. `detail` is the numbers.
 */
@customElement('uwo-score-form')
export class UwoScoreForm extends LitElement {
  @property({ attribute: false }) asked: Asked[] = [];
  @property({ type: Number }) best = 0;
  /** Without it the scores are not a team's game, and nothing is added up. */
  @property({ type: Number }) frames?: number;
  /** How many places the team's total is filled up to. */
  @property({ type: Number }) places = TEAM_PLACES;
  /** Whether the scores are a finalist's, who need not be a team. */
  @property({ type: Boolean }) finalist = false;
  /** Whether the slotted content has an unsaved choice, such as another length of game. */
  @property({ type: Boolean }) changed = false;

  @state() private active = 0;
  @state() private tried = false;
  @queryAll('input') private inputs!: NodeListOf<HTMLInputElement>;

  /** The text of each field, by its index. News from another screen never wipes what is typed. */
  private readonly form = new FormController<Record<number, string>, Asked[]>(this, {
    subject: phrase('this score'),
    source: () => this.asked,
    initial: (asked) => Object.fromEntries(asked.map(({ score }, at) => [at, String(score ?? '')])),
    dirty: () => this.changed,
    onDiscard: () => {
      this.changed = false;
      this.dispatchEvent(new Event('discard'));
    },
  });

  static override styles = [baseStyles, scoreFormStyles, numberPadStyles];

  private get typed(): string[] {
    return Object.values(this.form.values);
  }

  /** The screen's heading takes the focus first, so that it is read out. */
  protected override firstUpdated(): void {
    requestAnimationFrame(() => this.moveTo(this.active));
  }

  override render(): TemplateResult {
    return html`
      <div class="sheet panel stack">
        <slot></slot>
        <div class="lines ${this.asked.length > MOST_IN_A_COLUMN ? 'many' : ''}">
          ${this.asked.map((asked, index) => this.field(asked, index))}
        </div>
        ${this.frames ? this.sum(this.frames) : nothing}
      </div>
      ${numberPad((key) => this.press(key), this.asked.length > 1)}
      <button class="button primary" @click=${this.save}>${msg('Save')}</button>
    `;
  }

  private field(asked: Asked, index: number): TemplateResult {
    const text = this.typed[index] ?? '';
    const problem = text || this.tried ? scoreProblem(text, this.best) : undefined;
    const working = text && this.frames ? workingOf({ ...asked, score: +text }, this.frames) : '';
    const hint = working || (asked.handicap ? msg(str`Handicap ${asked.handicap}`) : '');
    return html`
      <div class="line ${index === this.active ? 'active' : ''}">
        <label class="clip" for="score-${index}">${asked.name}</label>
        <small
          id="note-${index}"
          class=${problem ? 'error' : 'soft'}
          role=${problem ? 'alert' : nothing}
          >${problem ?? hint}</small
        >
        <input
          id="score-${index}"
          class="figures"
          inputmode="none"
          autocomplete="off"
          aria-describedby="note-${index}"
          aria-invalid=${problem ? 'true' : 'false'}
          .value=${live(text)}
          @click=${() => this.moveTo(index)}
          @focus=${() => (this.active = index)}
          @input=${(event: Event) => this.form.set({ [index]: (event.target as HTMLInputElement).value })}
          @keydown=${this.onKey}
        />
      </div>
    `;
  }

  private sum(frames: number): TemplateResult {
    const bowlers = this.asked.map((one, index) => ({ ...one, score: Number(this.typed[index]) }));
    const { places } = this;
    const whole = this.firstFault() < 0;
    const label = this.finalist ? msg('Total') : msg('Team total');
    return html`
      <div class="sum" role="status">
        <small class="soft">${whole ? fillingOf(bowlers, frames, places) : ''}</small>
        <span>${whole && places > 1 ? `${additionOf(bowlers, frames, places)} =` : label}</span>
        <b class="figures">${whole ? sumOf(bowlers, frames, places).total : '–'}</b>
      </div>
    `;
  }

  private press(key: PadKey): void {
    if (key === 'next') return this.moveTo((this.active + 1) % this.asked.length);
    const { value = '', selectionStart, selectionEnd } = this.inputs[this.active] ?? {};
    const kept = selectionStart === selectionEnd ? value : '';
    // One digit more than the best score has is let in, so that a slip shows as one.
    const longest = String(this.best).length + 1;
    const text = key === 'erase' ? kept.slice(0, -1) : (kept + key).slice(0, longest);
    this.inputs[this.active]?.setRangeText(text, 0, value.length, 'end');
    this.form.set({ [this.active]: text });
  }

  /** What the field holds is selected, so that typing replaces it. */
  private moveTo(index: number): void {
    this.active = index;
    this.inputs[index]?.focus({ preventScroll: true });
    this.inputs[index]?.select();
    if (this.asked.length > TEAM_PLACES) this.inputs[index]?.scrollIntoView({ block: 'nearest' });
  }

  private onKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (this.active === this.asked.length - 1) this.save();
    else this.press('next');
  }

  private firstFault(): number {
    return this.typed.findIndex((text) => scoreProblem(text, this.best));
  }

  private save(): void {
    this.tried = true;
    if (this.firstFault() >= 0) this.moveTo(this.firstFault());
    else this.dispatchEvent(new CustomEvent('scores', { detail: this.typed.map(Number) }));
  }
}
