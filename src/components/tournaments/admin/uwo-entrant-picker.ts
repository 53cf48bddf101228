import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { str, type Wording } from '../../../language/phrase.ts';
import { msg } from '../../../language/say.ts';
import { searchable, type Keyed } from '../../../league/problems.ts';
import type { Team } from '../../../league/roster/team.ts';
import { baseStyles } from '../../ui/styles.ts';
import '../../ui/uwo-field.ts';
import type { UwoField } from '../../ui/uwo-field.ts';
import '../../ui/uwo-notice.ts';

/** With more teams than this, the rest are found by searching. */
const MOST_SHOWN = 48;

/**
 * Picks a tournament's teams. The order counts, since it settles equal ranks.
 *
 * @fires change - `detail` is the keys of the picked teams, in order.
 */
@customElement('uwo-entrant-picker')
export class UwoEntrantPicker extends LitElement {
  @property({ attribute: false }) teams: readonly Keyed<Team>[] = [];
  @property({ attribute: false }) picked: readonly string[] = [];
  @property() hint = '';
  @property({ attribute: false }) error?: Wording;

  @state() private sought = '';

  static override styles = [
    baseStyles,
    css`
      fieldset {
        min-width: 0;
        margin: 0;
        padding: 0;
        border: 0;
      }
      legend {
        padding: 0;
        font-weight: 600;
      }
      .teams {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(100%, 14rem), 1fr));
        gap: 0.5rem;
      }
      .button {
        justify-content: start;
        padding: 0.375rem 0.75rem;
        border-radius: var(--option-radius);
        overflow-wrap: anywhere;
      }
      input {
        flex: none;
        width: 1.5rem;
        height: 1.5rem;
      }
      small {
        display: block;
        margin-top: 0.15rem;
        font-weight: 400;
      }
    `,
  ];

  override focus(): void {
    this.renderRoot.querySelector('input')?.focus();
  }

  override render(): TemplateResult {
    const sought = searchable(this.sought);
    const found = this.teams.filter(({ name }) => searchable(name).includes(sought));
    const shown = new Set(found.slice(0, MOST_SHOWN));
    const teams = this.teams.filter((team) => shown.has(team) || this.picked.includes(team.key));
    return html`
      <fieldset class="stack" aria-describedby="note">
        <legend>${msg('Teams')}</legend>
        ${
          this.error
            ? html`<uwo-notice id="note" tone="error">${this.error}</uwo-notice>`
            : html`<p id="note" class="soft">${this.hint}</p>`
        }
        ${
          this.teams.length > MOST_SHOWN
            ? html`<uwo-field
                label=${msg('Find a team')}
                type="search"
                hint=${msg(str`Showing ${shown.size} of ${this.teams.length}`)}
                @input=${(event: Event) => (this.sought = (event.target as UwoField).value)}
              ></uwo-field>`
            : nothing
        }
        <div class="teams">${teams.map((team) => this.option(team))}</div>
      </fieldset>
    `;
  }

  private option({ key, name, rank }: Keyed<Team>): TemplateResult {
    const place = this.picked.indexOf(key) + 1;
    const detail = place ? this.picked.filter((other) => other !== key) : [...this.picked, key];
    return html`
      <label class="button">
        <input
          type="checkbox"
          .checked=${live(place > 0)}
          @change=${() => this.dispatchEvent(new CustomEvent('change', { detail }))}
        />
        <span
          >${name}
          <small
            >${place ? msg(str`Rank ${rank} · pick ${place}`) : msg(str`Rank ${rank}`)}</small
          ></span
        >
      </label>
    `;
  }
}
