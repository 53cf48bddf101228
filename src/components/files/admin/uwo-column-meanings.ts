import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { phrase, str, type Phrase, type Wording } from '../../../language/phrase.ts';
import { msg, say } from '../../../language/say.ts';
import { isRepeatable } from '../../../league/files/columns.ts';
import { HEADINGS } from '../../../league/files/export-words.ts';
import type { BowlerField, FileColumn, Meaning, Meanings } from '../../../league/files/rows.ts';
import { baseStyles } from '../../ui/styles.ts';
import '../../ui/uwo-notice.ts';

const LABELS: Record<Meaning, Wording> = {
  none: phrase('Passed over'),
  score: phrase('Score of a game'),
  date: phrase('Date'),
  week: phrase('Week number'),
  teamNumber: phrase('Team number'),
  memberNumber: phrase('Member number'),
  awardGroup: phrase('Award group'),
  substitute: phrase('Marks a substitute'),
  substituteName: phrase('Substitute who bowled'),
  average: phrase('Average'),
  handicap: phrase('Handicap'),
  entering: phrase('Entering average'),
  opponent: phrase('Opposing team'),
  lane: phrase('Lane'),
  match: phrase('Match number'),
  name: phrase('Full name'),
  firstName: phrase('First name'),
  lastName: phrase('Last name'),
  id: phrase('Player id'),
  team: phrase('Team'),
  rank: phrase('Team rank'),
  absent: phrase('Marks absence'),
  present: phrase('Marks presence'),
  gameNumber: phrase('Game number'),
  time: HEADINGS.time,
  kind: phrase('Kind of game'),
  frames: phrase('Frames a game'),
  random: phrase('Random game'),
  gameKey: phrase('Game key'),
  division: phrase('Division'),
  squad: phrase('Squad'),
  email: phrase('E-mail address'),
  ...partnerLabels(2),
  ...partnerLabels(3),
  ...partnerLabels(4),
  ...partnerLabels(5),
  ...partnerLabels(6),
};

function partnerLabels<Place extends number>(
  place: Place,
): Record<`${BowlerField}${Place}`, Phrase> {
  return {
    [`name${place}`]: phrase(str`Full name of bowler ${place}`),
    [`firstName${place}`]: phrase(str`First name of bowler ${place}`),
    [`lastName${place}`]: phrase(str`Last name of bowler ${place}`),
    [`id${place}`]: phrase(str`Player id of bowler ${place}`),
    [`average${place}`]: phrase(str`Average of bowler ${place}`),
  } as Record<`${BowlerField}${Place}`, Phrase>;
}

const HEADINGS_SHOWN = 12;

/**
 * The columns of a file that is being imported: what each is read as, and a way to change it.
 *
 * @fires meanings-change - `detail` is all of `meanings`, with which to read the file again.
 */
@customElement('uwo-column-meanings')
export class UwoColumnMeanings extends LitElement {
  @property({ attribute: false }) columns: readonly FileColumn[] = [];
  /** What a column of this sort of file can mean. */
  @property({ attribute: false }) offered: readonly Meaning[] = [];
  /** What the user has chosen so far. */
  @property({ attribute: false }) meanings: Meanings = {};
  /** Shows every column's choices, because the file cannot be read as it is. */
  @property({ type: Boolean }) asking = false;

  @state() private open = false;

  static override styles = [
    baseStyles,
    css`
      :host {
        display: contents;
      }
      section {
        gap: 0.5rem;
      }
      h3 {
        flex: 1;
        outline: none;
        font-size: 1.05em;
      }
      dl {
        display: flex;
        flex-wrap: wrap;
        gap: 0.5rem;
      }
      ul {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(12.5rem, 100%), 1fr));
        gap: 0.5rem;
      }
      .column {
        min-width: 0;
        padding: 0.375rem 0.625rem;
        border: 0.0625rem solid var(--text-soft);
        border-radius: var(--field-radius);
        background: var(--surface-raised);
        overflow-wrap: anywhere;
      }
      li.column {
        display: grid;
        grid-template: auto auto auto 1fr / minmax(0, 1fr);
        gap: 0.2rem;
        padding-bottom: 0.625rem;
      }
      dl .column {
        padding-block: 0;
        border-width: 0 0 0 0.1875rem;
        border-radius: 0;
        background: none;
      }
      .none {
        border-style: dashed;
        background: none;
      }
      .doubt {
        border-color: var(--accent);
        box-shadow: 0 0 0 0.125rem var(--accent);
      }
      dd,
      label {
        font-weight: 600;
      }
      label {
        display: -webkit-box;
        -webkit-box-orient: vertical;
        -webkit-line-clamp: 3;
        overflow: hidden;
      }
      dt,
      li p {
        font-size: 0.9em;
      }
      .button {
        flex: none;
        align-self: start;
      }
    `,
  ];

  protected override willUpdate(changed: PropertyValues<this>): void {
    // It stays open after an answer, so that the list does not vanish under the finger.
    if (changed.has('columns') || changed.has('asking')) {
      this.open ||= this.asking || this.columns.some(({ doubt }) => doubt);
    }
  }

  override render(): unknown {
    if (this.columns.length === 0) return nothing;
    const doubts = new Set(this.columns.flatMap(({ doubt }) => say(doubt) ?? []));
    return html`
      <section class="stack">
        <div class="row">
          <h3 id="title" tabindex="-1">${msg('Columns')}</h3>
          <button
            class="button"
            aria-expanded=${this.open}
            ?hidden=${this.asking || doubts.size > 0}
            @click=${() => (this.open = !this.open)}
          >
            ${this.open ? msg('Hide choices') : msg('Change columns')}
          </button>
        </div>
        ${[...doubts].map((doubt) => html`<uwo-notice>${doubt}</uwo-notice>`)}
        ${this.open ? this.choices() : this.summary()}
        <button class="button primary" ?hidden=${doubts.size === 0} @click=${this.confirm}>
          ${msg('Read the columns as shown')}
        </button>
      </section>
    `;
  }

  /** The headings, grouped by meaning in the file's order, with those passed over last. */
  private summary(): TemplateResult {
    const used = [...new Set(this.columns.map(({ meaning }) => meaning))];
    const group = (meaning: Meaning): TemplateResult => {
      const headings = this.columns.flatMap((column) =>
        column.meaning === meaning ? say(column.shownAs ?? column.heading) : [],
      );
      const more = headings.splice(HEADINGS_SHOWN).length;
      const first = headings.join(', ');
      return html`
        <div class="column ${meaning === 'none' ? 'none' : ''}">
          <dt class="soft">${LABELS[meaning]}</dt>
          <dd>${more > 0 ? msg(str`${first} and ${more} more`) : first}</dd>
        </div>
      `;
    };
    return html`<dl>${used.sort((a, b) => +(a === 'none') - +(b === 'none')).map(group)}</dl>`;
  }

  private choices(): TemplateResult {
    return html`<ul>
      ${this.columns.map((column, place) => this.choice(column, `c${place}`))}
    </ul>`;
  }

  private choice(
    { heading, shownAs, samples, meaning, reason, doubt }: FileColumn,
    id: string,
  ): TemplateResult {
    // A choice shows at once, while a long file is still being read again.
    const shown = this.offered.find((option) => option === this.meanings[heading]) ?? meaning;
    const note = doubt ? msg('Please check this one') : reason;
    const choose = ({ target }: { target: HTMLSelectElement }): void =>
      this.choose(heading, this.offered[target.selectedIndex] ?? 'none');
    return html`
      <li class="column ${doubt ? 'doubt' : meaning === 'none' ? 'none' : ''}">
        <label for=${id}>${shownAs ?? heading}</label>
        <p class="soft clip" id="${id}-cells">${samples.join(' · ') || msg('Empty')}</p>
        <select id=${id} aria-describedby="${id}-cells ${id}-note" @change=${choose}>
          ${this.offered.map(
            (option) =>
              html`<option value=${option} .selected=${live(option === shown)}>
                ${LABELS[option]}
              </option>`,
          )}
        </select>
        <p id="${id}-note" class=${doubt ? '' : 'soft'} ?hidden=${!note}>${note}</p>
      </li>
    `;
  }

  private choose(heading: string, meaning: Meaning): void {
    const kept = Object.entries(this.meanings).filter(
      ([, earlier]) => earlier !== meaning || isRepeatable(meaning),
    );
    this.announce([...kept, [heading, meaning]]);
  }

  private confirm(): void {
    // The button that has the focus is about to go.
    this.renderRoot.querySelector('h3')?.focus({ preventScroll: true });
    const doubted = this.columns.filter(({ doubt }) => doubt);
    this.announce([
      ...Object.entries(this.meanings),
      ...doubted.map(({ heading, meaning }) => [heading, meaning] as const),
    ]);
  }

  private announce(choices: (readonly [string, Meaning])[]): void {
    const detail: Meanings = Object.fromEntries(choices);
    this.dispatchEvent(new CustomEvent('meanings-change', { detail }));
  }
}
