import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { teamsIn, type Match } from '../../../league/season/match.ts';
import { ruleOn } from '../../../storage/season-scores.ts';
import { tell } from '../../admin/tell.ts';
import { Work } from '../../admin/work.ts';
import '../../ui/uwo-field.ts';
import { dropDown, fieldsOf, typedIn } from './form-parts.ts';
import { seasonStyles } from './season.styles.ts';

/** Postpones a match, has it forfeited, or puts it back as scheduled. */
@customElement('uwo-ruling-form')
export class UwoRulingForm extends LitElement {
  /** The season's key. */
  @property({ attribute: false }) season = '';
  @property({ attribute: false }) match!: Match;

  @state() private postponed = false;
  @state() private date = '';
  /** The forfeiting teams' keys, parted by a space. */
  @state() private forfeits = '';
  private readonly work = new Work(this);

  static override styles = seasonStyles;

  protected override willUpdate(): void {
    if (this.hasUpdated) return;
    const { postponed, date, sides } = this.match;
    this.postponed = postponed;
    this.date = (postponed && date) || '';
    this.forfeits = sides.flatMap(({ team, forfeited }) => (forfeited ? team.key : [])).join(' ');
  }

  override render(): TemplateResult {
    const { match } = this;
    const forfeits = [
      ['', 'Neither team'],
      ...match.sides.map(({ team, name }) => [team.key, name] as const),
      [teamsIn(match).join(' '), 'Both teams'],
    ] as const;
    const nights = [
      [false, 'As scheduled'],
      [true, 'Postponed'],
    ] as const;
    return html`
      <section class="panel stack">
        <h2 class="heading">Postponement or forfeit</h2>
        <p class="soft">
          The kiosk offers a postponed match on its new date. A forfeit gives the other team every
          point.
        </p>
        <div class="fields">
          ${dropDown('Night', nights, this.postponed, (postponed) => (this.postponed = postponed))}
          <uwo-field
            label="New date"
            type="date"
            hint="Empty until one is agreed"
            ?hidden=${!this.postponed}
            .value=${this.date}
            .error=${fieldsOf(this.work.error).postponed}
            @input=${(event: Event) => (this.date = typedIn(event))}
          ></uwo-field>
          ${dropDown<string>('Forfeited by', forfeits, this.forfeits, (keys) => (this.forfeits = keys))}
        </div>
        ${this.work.status()}
        <div class="actions"><button class="button" @click=${this.save}>Save ruling</button></div>
      </section>
    `;
  }

  private async save(): Promise<void> {
    const ruling = {
      postponed: this.postponed ? { to: this.date || undefined } : undefined,
      forfeits: this.forfeits.split(' ').filter(Boolean),
    };
    const saved = await this.work.run('Saving', () => ruleOn(this.season, this.match, ruling));
    if (saved) tell('The ruling is saved.');
  }
}
