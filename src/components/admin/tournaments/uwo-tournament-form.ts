import { StoreController } from '@nanostores/lit';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { localTime } from '../../../league/local-time.ts';
import type { Problems } from '../../../league/problems.ts';
import { membersOf } from '../../../league/team.ts';
import {
  newTournament,
  planProblems,
  preview,
  type Plan,
} from '../../../league/tournament/set-up.ts';
import type { Named } from '../../../plugins/contracts.ts';
import type { Registry } from '../../../plugins/registry.ts';
import { Refusal } from '../../../storage/errors.ts';
import { $roster, type StoredRoster } from '../../../storage/roster.ts';
import { createTournament } from '../../../storage/tournaments.ts';
import '../../tournament/uwo-tournament-layout.ts';
import '../../ui/uwo-choice.ts';
import '../../ui/uwo-field.ts';
import type { UwoField } from '../../ui/uwo-field.ts';
import '../../ui/uwo-notice.ts';
import { addressOf, goInstead } from '../address.ts';
import { deskStyles } from '../desk-styles.ts';
import { tell } from '../tell.ts';
import '../uwo-empty.ts';
import '../uwo-page-header.ts';
import { Work } from '../work.ts';
import './uwo-entrant-picker.ts';
import './uwo-handicap-fields.ts';
import type { UwoHandicapFields } from './uwo-handicap-fields.ts';

const SCORING = [
  { id: 'scratch', title: 'Scratch', description: 'Scores count as bowled' },
  { id: 'handicap', title: 'Handicap', description: 'Lower averages get extra pins' },
];

/** Sets up a tournament, and shows its first round before anything is stored. */
@customElement('uwo-tournament-form')
export class UwoTournamentForm extends LitElement {
  @property({ attribute: false }) plugins!: Registry;

  @state() private name = '';
  @state() private chosen: { kind?: string; format?: string; scoring?: string } = {};
  @state() private picked: string[] = [];
  @state() private problems: Problems = {};
  @query('uwo-handicap-fields') private handicaps?: UwoHandicapFields | null;

  private readonly roster = new StoreController(this, $roster);
  private readonly work = new Work(this);
  private readonly drawSeed = Math.floor(Math.random() * 2 ** 31);

  static override styles = [
    deskStyles,
    css`
      .panel {
        gap: 1rem;
      }
      uwo-field {
        max-width: 30rem;
      }
      uwo-choice {
        --option-width: 9.5rem;
      }
    `,
  ];

  override render(): TemplateResult {
    return html`<uwo-page-header heading="Set up a tournament"></uwo-page-header>${this.content()}`;
  }

  private content(): unknown {
    const { value: roster, error } = this.roster.value;
    if (error) return html`<uwo-notice tone="error">${error.message}</uwo-notice>`;
    const plan = roster && this.plan(roster);
    if (!roster || !plan) return nothing;
    if (roster.teams.length >= 2) return this.form(plan, roster);
    return html`
      <uwo-empty heading="Teams come first">
        A tournament needs at least two teams.
        <a slot="actions" class="button primary" href=${addressOf('teams')}>Go to Teams</a>
      </uwo-empty>
    `;
  }

  /** A team that is deleted meanwhile drops out of the plan. */
  private plan(roster: StoredRoster): Plan | undefined {
    const rules = this.choice('kind', this.plugins.offered('pins'));
    const strategy = this.choice('format', this.plugins.offered('brackets'));
    const teams = this.picked.filter((key) => roster.teams.some((team) => team.key === key));
    return (
      rules && strategy && { name: this.name, rules, strategy, teams, drawSeed: this.drawSeed }
    );
  }

  private choice<Item extends Named>(
    what: keyof typeof this.chosen,
    among: Item[],
  ): Item | undefined {
    return among.find(({ id }) => id === this.chosen[what]) ?? among[0];
  }

  private form(plan: Plan, roster: StoredRoster): TemplateResult {
    const { least, most } = plan.strategy.teams;
    const teamsProblem = planProblems(plan, [], roster).teams;
    const complain = this.problems.teams || plan.teams.length > most;
    return html`
      <div class="panel stack">
        <uwo-field
          label="Name"
          hint="Up to 30 letters and spaces"
          .value=${this.name}
          .error=${this.problems.name}
          @input=${this.onName}
          @enter=${() => this.create(plan)}
        ></uwo-field>
        ${this.choices('kind', 'Game', this.plugins.offered('pins'))}
        ${this.choices('format', 'Pairing', this.plugins.offered('brackets'))}
        ${this.plugins
          .broken('brackets')
          .map(
            ({ title, reason }) =>
              html`<uwo-notice tone="error">${title} is not available. ${reason}</uwo-notice>`,
          )}
        <uwo-entrant-picker
          .teams=${roster.teams}
          .picked=${plan.teams}
          hint="${plan.teams.length} picked, of ${least} to ${most}. Of equal ranks, the earlier pick counts as the better."
          .error=${complain ? teamsProblem : undefined}
          @change=${({ detail }: CustomEvent<string[]>) => (this.picked = detail)}
        ></uwo-entrant-picker>
        ${this.choices('scoring', 'Scoring', SCORING)} ${this.handicapFields(plan, roster)}
      </div>
      ${teamsProblem ? nothing : this.firstRound(plan, roster)}
      ${Object.keys(this.problems).length > 0 || !this.work.error ? nothing : this.work.status()}
      <div class="actions">
        <button class="button primary" @click=${() => this.create(plan)}>Create</button>
        <a class="button" href=${addressOf('tournaments')}>Cancel</a>
      </div>
    `;
  }

  private choices(what: keyof typeof this.chosen, label: string, among: Named[]): TemplateResult {
    return html`<uwo-choice
      label=${label}
      .options=${among.map(({ id, title, description }) => ({ value: id, label: title, detail: description }))}
      .value=${this.choice(what, among)?.id}
      @choose=${({ detail }: CustomEvent<string>) => (this.chosen = { ...this.chosen, [what]: detail })}
    ></uwo-choice>`;
  }

  private handicapFields({ teams, rules }: Plan, roster: StoredRoster): unknown {
    if (this.chosen.scoring !== 'handicap') return nothing;
    const entered = roster.teams.filter(({ key }) => teams.includes(key));
    const players = new Set(entered.flatMap((team) => membersOf(team, roster.players)));
    return html`<uwo-handicap-fields
      .players=${[...players]}
      .rules=${rules}
    ></uwo-handicap-fields>`;
  }

  private firstRound(plan: Plan, roster: StoredRoster): TemplateResult {
    try {
      const tournament = newTournament(plan, roster, localTime(new Date()).date);
      const progress = preview({ ...tournament, name: 'the new tournament' }, plan.strategy);
      return html`
        <h2 class="heading">Preview</h2>
        <uwo-tournament-layout
          .progress=${progress}
          .plugins=${this.plugins}
        ></uwo-tournament-layout>
      `;
    } catch (error) {
      return html`<uwo-notice tone="error">${(error as Error).message}</uwo-notice>`;
    }
  }

  private onName(event: Event): void {
    this.name = (event.target as UwoField).value;
    this.problems = { ...this.problems, name: undefined };
  }

  private async create(plan: Plan): Promise<void> {
    await this.work.run('Creating', async () => {
      const handicap = await this.handicaps?.settled();
      if (this.handicaps && !handicap) return;
      const { tournament } = await createTournament({ ...plan, handicap });
      goInstead('tournaments', tournament.key);
      tell(`${tournament.name} is set up, and its first round is made.`);
    });
    const { error } = this.work;
    this.problems = error instanceof Refusal ? error.fields : {};
    const atFault = this.problems.name ? 'uwo-field' : this.problems.teams && 'uwo-entrant-picker';
    if (atFault) this.renderRoot.querySelector<HTMLElement>(atFault)?.focus();
  }
}
