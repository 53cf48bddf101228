import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { isLeagueNight } from '../../../league/season/calendar.ts';
import { upTo, type Season } from '../../../league/season/season.ts';
import { LIMITS, type Plan } from '../../../league/season/set-up.ts';
import { TEAM_PLACES } from '../../../league/team-total.ts';
import type { Registry } from '../../../plugins/registry.ts';
import type { Seen, Stored } from '../../../storage/records.ts';
import { $roster } from '../../../storage/roster.ts';
import { saveSeason } from '../../../storage/season-desk.ts';
import { addressOf, goInstead } from '../../admin/address.ts';
import { tell } from '../../admin/tell.ts';
import '../../admin/uwo-page-header.ts';
import { Work } from '../../admin/work.ts';
import '../../ui/uwo-field.ts';
import { dropDown, fieldsOf, typedIn } from './form-parts.ts';
import {
  balanceOf,
  formOf,
  hasCalendar,
  planOf,
  textOf,
  type SeasonForm,
  type TextField,
} from './season-form.ts';
import { seasonStyles } from './season.styles.ts';
import './uwo-season-weeks.ts';

/** Sets up a season, or changes one. */
@customElement('uwo-season-form')
export class UwoSeasonForm extends LitElement {
  @property({ attribute: false }) plugins!: Registry;
  @property({ attribute: false }) season?: Stored<Season>;

  @state() private form!: SeasonForm;
  private seen?: Seen;
  private readonly roster = new StoreController(this, $roster);
  private readonly work = new Work(this);

  static override styles = [
    seasonStyles,
    css`
      .teams {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(100%, 12rem), 1fr));
        gap: 0.5rem;
        max-height: 26rem;
        margin: -0.375rem;
        padding: 0.375rem;
        overflow: auto;
      }
      .teams .button {
        border-radius: var(--option-radius);
        overflow-wrap: anywhere;
      }
      .wide {
        grid-column: 1 / -1;
      }
    `,
  ];

  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    this.seen = this.season;
    this.form = formOf(this.season, this.plugins.all('pins')[0]?.id ?? '');
  }

  override render(): TemplateResult {
    const { form, season } = this;
    const kinds = this.plugins.all('pins');
    const kind = kinds.find(({ id }) => id === form.kind);
    const header = html`<uwo-page-header
      heading=${season ? `Edit ${season.name}` : 'New season'}
    ></uwo-page-header>`;
    if (!kind) {
      return html`${header}<uwo-notice tone="error">
          This season needs the plugin “${season?.kind.title}”, which is not installed.
        </uwo-notice>`;
    }
    const plan = planOf(form, kind);
    const sizes = (most: number): [number, string][] => upTo(most).map((n) => [n, String(n)]);
    return html`
      ${header}
      <section class="panel stack">
        <h2 class="heading">The league</h2>
        <div class="fields">
          ${this.field('name', 'Name')}
          ${dropDown(
            'Game',
            kinds.map(({ id, title }) => [id, title]),
            form.kind,
            (id) => this.set({ kind: id }),
          )}
          ${dropDown('Bowlers in a line-up', sizes(TEAM_PLACES), form.places, (places) => this.set({ places }))}
          ${dropDown('Games a night', sizes(LIMITS.games), form.games, (games) => this.set({ games }))}
        </div>
        ${this.problems('kind', 'places', 'games')}
      </section>
      ${this.teams()} ${this.calendar(plan)} ${this.rules()} ${this.work.status()}
      <div class="actions">
        <button class="button primary" @click=${() => this.save(plan)}>
          ${season ? 'Save' : 'Create season'}
        </button>
        <a class="button" href=${season ? addressOf('seasons', season.key) : addressOf('seasons')}>
          Cancel
        </a>
      </div>
    `;
  }

  private teams(): TemplateResult {
    const all = this.roster.value.value?.teams ?? [];
    const { teams } = this.form;
    const toggle = (key: string): void =>
      this.set({
        teams: teams.includes(key) ? teams.filter((one) => one !== key) : [...teams, key],
      });
    return html`
      <section class="panel stack">
        <div class="row spread">
          <h2 class="heading">Teams: ${teams.length} picked</h2>
          ${
            all.length <= LIMITS.teams && teams.length < all.length
              ? html`<button
                  class="button"
                  @click=${() => this.set({ teams: [...new Set([...teams, ...all.map(({ key }) => key)])] })}
                >
                  Pick all
                </button>`
              : nothing
          }
        </div>
        <p class="soft">
          ${LIMITS.fewestTeams} to ${LIMITS.teams} of
          <a href=${addressOf('teams')}>the league’s teams</a>. Of an odd number, one has a bye each
          week.
        </p>
        <div class="teams" role="group" aria-label="Teams">
          ${all.map(
            ({ key, name }) => html`
              <button
                class="button"
                aria-pressed=${teams.includes(key)}
                @click=${() => toggle(key)}
              >
                ${name}
              </button>
            `,
          )}
        </div>
        ${this.problems('teams')}
      </section>
    `;
  }

  private calendar(plan: Plan): TemplateResult {
    return html`
      <section class="panel stack">
        <h2 class="heading">Nights and lanes</h2>
        <div class="fields">
          ${this.field('start', 'First night')}
          ${this.field('time', 'Time', 'On the 24-hour clock')}
          ${this.field('weeks', 'Weeks', 'Holidays aside')}
          ${this.field('lanes', 'Lanes', 'Such as 1-6, 9-10')}
        </div>
        <p aria-live="polite">${balanceOf(plan)}</p>
        ${
          hasCalendar(plan)
            ? html`<uwo-season-weeks
                .plan=${plan}
                @nights=${({ detail }: CustomEvent<Partial<SeasonForm>>) => this.set(detail)}
              ></uwo-season-weeks>`
            : nothing
        }
        ${this.problems('holidays', 'positionRounds')}
      </section>
    `;
  }

  private rules(): TemplateResult {
    return html`
      <div class="cards">
        <section class="panel stack">
          <h2 class="heading">Points</h2>
          <p class="soft">A tie splits the points. Total pins part teams that are level.</p>
          <div class="fields">
            ${this.field('gamePoints', 'For each game')}
            ${this.field('totalPoints', 'For the total')} ${this.field('byePoints', 'For a bye')}
          </div>
        </section>
        <section class="panel stack">
          <h2 class="heading">Handicap</h2>
          <div class="fields">
            ${this.field('percent', 'Per cent', '0 makes a scratch league')}
            ${this.field('base', 'Of the gap to')}
            ${this.field('enteringWeeks', 'Entering average stands for', 'Weeks that the bowler bowls')}
          </div>
        </section>
        <section class="panel stack wide">
          <h2 class="heading">When someone is missing</h2>
          <div class="fields">
            ${this.field('absentLess', 'Absent: average less')}
            ${this.field('vacantScore', 'A vacant place scores')}
            ${this.field('substitutes', 'Most substitutes in a game', '0 allows none')}
          </div>
        </section>
      </div>
    `;
  }

  private field(field: TextField, label: string, hint?: string): TemplateResult {
    const isWords = ['name', 'start', 'time', 'lanes'].includes(field);
    return html`
      <uwo-field
        label=${label}
        type=${field === 'start' ? 'date' : 'text'}
        keys=${isWords ? 'text' : 'numeric'}
        .hint=${hint}
        .error=${fieldsOf(this.work.error)[field]}
        .value=${textOf(this.form, field)}
        @input=${(event: Event) => this.set({ [field]: typedIn(event) })}
      ></uwo-field>
    `;
  }

  private problems(...fields: string[]): unknown[] {
    return fields.map((field) => {
      const problem = fieldsOf(this.work.error)[field];
      return problem ? html`<uwo-notice tone="error">${problem}</uwo-notice>` : nothing;
    });
  }

  private set(change: Partial<SeasonForm>): void {
    this.form = { ...this.form, ...change };
  }

  private async save(plan: Plan): Promise<void> {
    // Holidays that were picked for another weekday are not on the screen any more.
    const holidays = plan.holidays.filter((date) => isLeagueNight(plan.start, date));
    const saved = await this.work.run('Saving', async () => {
      const { key, name } = await saveSeason({ ...plan, holidays }, this.seen);
      goInstead('seasons', key, ...(this.season ? [] : ['schedule']));
      tell(`${name} is saved.`);
    });
    // Having been told of a change made elsewhere, the user may save over it.
    if (!saved) this.seen = this.season;
  }
}
