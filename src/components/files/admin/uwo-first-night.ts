import cross from '@phosphor-icons/core/bold/x-bold.svg?raw';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { dayOf } from '../../../language/formats.ts';
import { str, type Wording } from '../../../language/phrase.ts';
import { msg, msgParts } from '../../../language/say.ts';
import { isDate } from '../../../league/files/dates.ts';
import { datesOfWeeks } from '../../../league/files/scores/weeks.ts';
import { icon } from '../../ui/icon.ts';
import { baseStyles } from '../../ui/styles.ts';
import '../../ui/uwo-field.ts';
import type { UwoField } from '../../ui/uwo-field.ts';

/**
 * Asks for a season's first night, and for the nights off that put its later weeks back.
 *
 * @fires nights-change - `detail` has `firstNight` and `nightsOff`.
 */
@customElement('uwo-first-night')
export class UwoFirstNight extends LitElement {
  @property({ attribute: false }) question: Wording = '';
  @property() firstNight?: string;
  @property({ attribute: false }) nightsOff: readonly string[] = [];
  /** The file's highest week, once it has been read with a first night. */
  @property({ attribute: false }) lastWeek?: number;

  /** What the field holds while that is no date yet, which must not be drawn over. */
  private typed?: string;

  static override styles = [
    baseStyles,
    css`
      :host {
        display: grid;
        gap: 0.5rem;
        margin-block: 0.5rem;
      }
      .question,
      label {
        font-weight: 600;
      }
      select {
        font-weight: 400;
      }
      .row {
        flex-wrap: wrap;
      }
      .fields {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(16rem, 100%), 1fr));
        align-items: start;
        gap: 0.5rem 1rem;
      }
      label {
        display: grid;
        gap: 0.2rem;
      }
    `,
  ];

  override render(): TemplateResult {
    const { firstNight, lastWeek = 0, nightsOff } = this;
    const later = firstNight ? datesOfWeeks(firstNight, lastWeek, nightsOff).slice(1) : [];
    const last = later.at(-1);
    return html`
      <p class="question">${this.question}</p>
      <div class="fields">
        <uwo-field
          type="date"
          label=${msg('Date of week 1')}
          .value=${this.typed ?? firstNight ?? ''}
          @input=${this.onInput}
        ></uwo-field>
        ${last ? this.nightOffChoice(later) : nothing}
      </div>
      ${
        last
          ? html`<div class="row">
              <p role="status">
                ${msgParts(str`Week ${lastWeek} is then ${html`<b>${dayOf(last)}</b>`}.`)}
              </p>
              ${nightsOff.map((date) => this.nightOff(date))}
            </div>`
          : nothing
      }
    `;
  }

  private nightOffChoice(dates: string[]): TemplateResult {
    const add = ({ target }: { target: HTMLSelectElement }): void => {
      if (target.value) this.announce(this.firstNight, [...this.nightsOff, target.value].sort());
      target.value = '';
    };
    return html`<label>
      ${msg('Nights with no bowling')}
      <select @change=${add}>
        <option value="">${msg('Add one…')}</option>
        ${dates.map((date) => html`<option value=${date}>${dayOf(date)}</option>`)}
      </select>
    </label>`;
  }

  private nightOff(date: string): TemplateResult {
    const others = this.nightsOff.filter((other) => other !== date);
    return html`<button
      class="button"
      aria-label=${msg(str`Off on ${dayOf(date)}: remove`)}
      @click=${() => this.announce(this.firstNight, others)}
    >
      ${msg(str`Off on ${dayOf(date)}`)} ${icon(cross)}
    </button>`;
  }

  /** While its year is typed, the field passes through dates such as 0002-10-02. */
  private onInput({ target }: Event): void {
    const { value } = target as UwoField;
    const date = isDate(value) ? value : undefined;
    this.typed = date ? undefined : value;
    if (date !== this.firstNight) this.announce(date, []);
  }

  private announce(firstNight: string | undefined, nightsOff: string[]): void {
    this.dispatchEvent(new CustomEvent('nights-change', { detail: { firstNight, nightsOff } }));
  }
}
