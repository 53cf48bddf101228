import { StoreController } from '@nanostores/lit';
import plus from '@phosphor-icons/core/bold/plus-bold.svg?raw';
import cross from '@phosphor-icons/core/bold/x-bold.svg?raw';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { dayOf } from '../../../../language/formats.ts';
import { phrase, str } from '../../../../language/phrase.ts';
import { msg, sayError } from '../../../../language/say.ts';
import { MOST_RATES, pricesProblems } from '../../../../league/visits/prices.ts';
import type { Unit } from '../../../../league/visits/schemas.ts';
import { savePrices, $visitRules } from '../../../../storage/visits/index.ts';
import { deskStyles } from '../../../ui/admin/desk-styles.ts';
import { dropDown, typedIn } from '../../../ui/admin/form-parts.ts';
import { tell } from '../../../ui/admin/tell.ts';
import { confirm } from '../../../ui/ask.ts';
import { iconButton, pictureButton, textButton } from '../../../ui/buttons.ts';
import { FormController, type FieldOptions } from '../../../ui/form-controller.ts';
import { choice, type Option } from '../../../ui/uwo-choice.ts';
import { dateOn, pricesOf, valuesOf, WEEKDAYS, type RateValues } from './price-values.ts';
import { workedLines } from './worked-lines.ts';

const UNITS: Option<Unit>[] = [
  { value: 'game', label: phrase('By the game') },
  { value: 'hour', label: phrase('By the hour') },
];

const NEW_RATE: RateValues = { days: [5, 6], from: '18:00', until: '00:00', game: '', hour: '' };

const ZONES = Intl.supportedValuesOf('timeZone');

const dayName = (day: number, weekday: 'long' | 'short'): string => dayOf(dateOn(day), { weekday });

/** The centre's prices and rates, with a worked example. A centre that has none sees one button. */
@customElement('uwo-prices-form')
export class UwoPricesForm extends LitElement {
  @state() private isBegun = false;
  @state() private example = { weekday: 6, time: '17:00' };

  private readonly rules = new StoreController(this, $visitRules);
  private readonly form = new FormController(this, {
    subject: phrase('the prices'),
    source: () => this.rules.value.value,
    initial: (rules) => valuesOf(rules?.prices, rules?.zone ?? 'UTC'),
  });

  static override styles = [
    deskStyles,
    css`
      h3 {
        margin-top: 0.5rem;
        font-size: 1.05rem;
      }
      uwo-choice {
        max-width: 28rem;
      }
      .rate,
      .example {
        padding: 0.75rem;
        border: 1px solid var(--line);
        border-radius: var(--field-radius);
        --least: 8rem;
      }
      .rate .fields {
        --least: 8rem;
      }
      .rate > .row {
        align-items: start;
      }
      .days {
        flex: 1;
        gap: 0.35rem;
      }
      .days .button {
        padding: 0 0.7rem;
      }
      .example {
        background: var(--tint);
      }
      .example .fields {
        max-width: 28rem;
        --least: 9rem;
      }
    `,
  ];

  override render(): unknown {
    const { value: rules, error } = this.rules.value;
    if (error) return html`<uwo-notice tone="error">${sayError(error)}</uwo-notice>`;
    if (!rules) return nothing;
    const isOpen = Boolean(rules.prices) || this.isBegun || this.form.dirty;
    const offer = html`
      <p>${msg('With none set, the desk counts games and minutes, and charges for nothing.')}</p>
      <div class="actions">${textButton(msg('Set prices'), () => (this.isBegun = true))}</div>
    `;
    return html`
      <section class="panel stack" aria-label=${msg('Prices')}>
        <h2 class="heading">${msg('Prices')}</h2>
        ${isOpen ? this.fields(Boolean(rules.prices)) : offer}
      </section>
    `;
  }

  private fields(hasPrices: boolean): TemplateResult {
    const { form } = this;
    const { by, zone, rates } = form.values;
    const zones = [...new Set([zone, ...ZONES])]
      .sort()
      .map((id) => [id, id.replaceAll('_', ' ')] as const);
    const addRate = (): void => form.set({ rates: [...rates, NEW_RATE] });
    const cancel = (): unknown => form.leave(() => (this.isBegun = false));
    return html`
      ${choice(msg('A visit is usually charged'), UNITS, by, (unit) => form.set({ by: unit }, ['game', 'hour']))}
      <div class="fields" @enter=${() => this.save()}>
        ${form.field('game', { label: msg('A game'), keys: 'decimal', hint: msg('For one bowler’s ten frames') })}
        ${form.field('hour', { label: msg('An hour'), keys: 'decimal', hint: msg('For one lane') })}
        ${dropDown(msg('The centre’s time zone'), zones, zone, (id) => form.set({ zone: id }))}
      </div>
      <h3>${msg('Rates for some hours of the week')}</h3>
      <p class="soft">
        ${msg('A rate may run past midnight. Where two overlap, the one with fewer hours in the week applies.')}
      </p>
      ${rates.map((rate, place) => this.rate(rate, place))}
      <div class="actions" ?hidden=${rates.length >= MOST_RATES}>
        ${pictureButton(msg('Add a rate'), plus, addRate)}
      </div>
      ${this.worked()} ${form.busy ? nothing : form.status()}
      <div class="actions">
        ${textButton(msg('Save the prices'), () => this.save(), 'primary')}
        ${form.dirty || !hasPrices ? textButton(msg('Cancel'), cancel, 'quiet') : nothing}
        ${hasPrices ? textButton(msg('Stop charging'), () => this.stop(), 'quiet') : nothing}
      </div>
    `;
  }

  private rate(rate: RateValues, place: number): TemplateResult {
    const { form } = this;
    const nameOf = (part: string, at = place): string => `rates.${at}.${part}`;
    const change = (changed: Partial<RateValues>): void => {
      const { rates } = form.values;
      const fields = [...Object.keys(changed), 'game', 'hour'].map((part) => nameOf(part));
      form.set({ rates: rates.with(place, { ...rate, ...rates[place], ...changed }) }, fields);
    };
    const field = (part: Exclude<keyof RateValues, 'days'>, options: FieldOptions): unknown =>
      form.field(nameOf(part), {
        ...options,
        value: rate[part],
        set: (text) => change({ [part]: text }),
      });
    const dayButton = (day: number): TemplateResult => {
      const isOn = rate.days.includes(day);
      const days = isOn ? rate.days.filter((one) => one !== day) : [...rate.days, day].sort();
      return html`<button
        class="button"
        aria-label=${dayName(day, 'long')}
        aria-pressed=${isOn}
        @click=${() => change({ days })}
      >
        ${dayName(day, 'short')}
      </button>`;
    };
    // The rates' problems go by place, and removing one moves the places.
    const remove = (): void => {
      const { rates } = form.values;
      const fields = rates.flatMap((_, at) =>
        Object.keys(NEW_RATE).map((part) => nameOf(part, at)),
      );
      form.set({ rates: rates.toSpliced(place, 1) }, fields);
    };
    const daysProblem = form.problem(nameOf('days'));
    return html`
      <div
        class="rate stack"
        role="group"
        aria-label=${msg(str`Rate ${place + 1}`)}
        @enter=${() => this.save()}
      >
        <div class="row">
          <div class="days actions">${WEEKDAYS.map(dayButton)}</div>
          ${iconButton(msg(str`Remove rate ${place + 1}`), cross, remove)}
        </div>
        ${daysProblem ? html`<p class="error" role="alert" tabindex="-1" data-at-fault>${daysProblem}</p>` : nothing}
        <div class="fields">
          ${field('from', { label: msg('From', { id: 'from-time', desc: 'Over the time of day at which something starts' }), type: 'time' })}
          ${field('until', { label: msg('Until'), type: 'time' })}
          ${field('game', { label: msg('A game then'), keys: 'decimal' })}
          ${field('hour', { label: msg('An hour then'), keys: 'decimal' })}
        </div>
      </div>
    `;
  }

  private worked(): TemplateResult {
    const { weekday, time } = this.example;
    const prices = pricesOf(this.form.values);
    const isSound = Object.keys(pricesProblems(prices)).length === 0;
    const days = WEEKDAYS.map((day) => [day, dayName(day, 'long')] as const);
    const lines = isSound ? workedLines(prices, weekday, time) : [];
    return html`
      <div class="example stack" role="group" aria-label=${msg('An example')}>
        <div class="fields">
          ${dropDown<number>(msg('For example, on a'), days, weekday, (day) => (this.example = { weekday: day, time }))}
          <uwo-field
            label=${msg('Starting at')}
            type="time"
            .value=${time}
            @input=${(event: Event) => (this.example = { weekday, time: typedIn(event) })}
          ></uwo-field>
        </div>
        <div aria-live="polite">
          ${lines.map((line) => html`<p>${line}</p>`)}
          ${lines.length > 0 ? nothing : html`<p>${msg('Once all above is filled in, this works out a bill.')}</p>`}
        </div>
      </div>
    `;
  }

  private async save(): Promise<void> {
    if (await this.form.submit((values, seen) => savePrices(pricesOf(values), seen)))
      tell(msg('Saved the prices.'));
  }

  private async stop(): Promise<void> {
    const what = msg(
      'The prices and rates are erased, and parties now on the lanes get no bill. Visits that are over or paid keep theirs.',
    );
    if (!(await confirm(msg('Stop charging?'), what, msg('Erase the prices')))) return;
    if (!(await this.form.submit(() => savePrices(undefined)))) return;
    this.isBegun = false;
    tell(msg('The prices are erased.'));
  }
}
